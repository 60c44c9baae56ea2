//! Times every backend in WebAssembly on the puzzles from standard input, and prints the
//! microseconds a puzzle, one by one and in a batch.
#![expect(unsafe_code, reason = "input, output and the clock are imported from the host")]

use std::hint::black_box;

use sudokit::{Backend, Board};

const ROUNDS: usize = 7;

// Supplied by `.ci/run-wasm.mjs`.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn read_stdin(buffer: *mut u8, capacity: usize) -> usize;
    fn write_stdout(bytes: *const u8, length: usize) -> usize;
    safe fn milliseconds() -> f64;
}

fn main() {
    let boards: Vec<Board> = read_input()
        .chunks(82)
        .map(|line| Board::from_line(line.trim_ascii_end()).expect("one puzzle a line"))
        .collect();
    let count = f64::from(u32::try_from(boards.len()).expect("wasm32 cannot hold more"));

    // The backends take turns, so that a busy moment slows both.
    let mut best: Vec<_> = Backend::available().map(|backend| (backend, [f64::MAX; 2])).collect();
    for _ in 0..ROUNDS {
        for (backend, [single, batch]) in &mut best {
            let start = milliseconds();
            for board in &boards {
                black_box(backend.solve(board).expect("a solvable puzzle"));
            }
            let middle = milliseconds();
            backend.solve_batch(&boards, |_, result| assert!(black_box(result).is_ok()));
            (*single, *batch) = (single.min(middle - start), batch.min(milliseconds() - middle));
        }
    }
    for (backend, least) in best {
        let (name, [single, batch]) = (backend.name(), least.map(|least| least * 1000.0 / count));
        print(&format!("{name} {single}\n{name}-batch {batch}\n"));
    }
}

fn read_input() -> Vec<u8> {
    let (mut input, mut buffer) = (Vec::new(), [0; 4096]);
    loop {
        // SAFETY: the host writes at most `capacity` bytes to the buffer.
        match unsafe { read_stdin(buffer.as_mut_ptr(), buffer.len()) } {
            0 => return input,
            length => input.extend(&buffer[..length]),
        }
    }
}

fn print(text: &str) {
    // SAFETY: the host reads only `length` bytes.
    let written = unsafe { write_stdout(text.as_ptr(), text.len()) };
    assert_eq!(written, text.len());
}
