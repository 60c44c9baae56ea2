//! Reads puzzles from standard input and solves them with the backend named, so that QEMU can
//! count the instructions. With no backend named it only reads them, which gives the baseline.
//! A name that ends in `-batch` solves them in one batch.

use std::{env, error::Error, hint::black_box, io};

use sudokit::{Backend, Board};

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let boards: Vec<Board> =
        text.lines().map(|line| Board::from_line(line.as_bytes())).collect::<Result<_, _>>()?;
    let Some(name) = env::args().nth(1) else { return Ok(()) };
    let backend = Backend::available()
        .find(|backend| backend.name() == name.trim_end_matches("-batch"))
        .ok_or_else(|| format!("no {name} backend here"))?;
    if name.ends_with("-batch") {
        backend.solve_batch(&boards, |_, result| assert!(black_box(result).is_ok()));
    } else {
        for board in &boards {
            black_box(backend.solve(board)?);
        }
    }
    Ok(())
}
