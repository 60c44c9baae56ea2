//! Checks known answers. Runs on every chip.

#![no_std]
#![no_main]

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
use semihosting::{println, process};
use sudokit::{
    Board, Game, GeneratorStep, Grader, PencilMarks, Puzzle, Rating, SolveError, Solver, Step,
    Transform, UnpackError,
};
use sudokit_chips::data::{self, solves};

#[entry]
fn main() -> ! {
    let tests: &[(&str, fn())] = &[
        ("parsing and packing", parsing_and_packing),
        ("solving", solving),
        ("counting", counting),
        ("stepping", stepping),
        ("grading", grading),
        ("hints", hints),
        ("generating", generating),
        ("playing", playing),
        ("equivalence", equivalence),
        #[cfg(target_arch = "riscv32")]
        ("explaining", explaining),
    ];
    for (name, test) in tests {
        core::hint::black_box(test)();
        println!("ok: {name}");
    }
    process::exit(0)
}

fn parsing_and_packing() {
    let board = Board::parse(data::ROWS).unwrap();
    assert!(board.is_valid());
    assert_eq!(board.to_digits()[..5], [5, 3, 0, 0, 7]);
    assert_eq!(Board::parse(&data::ROWS[1..]).unwrap_err().line(), 1);

    assert_eq!(board.to_packed()[..3], [0x53, 0x00, 0x70]);
    assert_eq!(Board::from_packed(&[0xFF; Board::PACKED_LEN]), Err(UnpackError::Erased));
    for (board, _) in data::counts() {
        assert_eq!(Board::from_packed(&board.to_packed()), Ok(board));
    }
}

fn solving() {
    for (board, count) in data::counts().chain(data::adversarial()) {
        let none = board.first_clash().map_or(SolveError::Unsolvable, SolveError::Invalid);
        assert_eq!(board.is_valid(), board.conflicts().is_empty(), "{board}");
        match (count, board.solve(), board.solve_unique()) {
            (0, Err(any), Err(unique)) => assert_eq!((any, unique), (none, none), "{board}"),
            (1, Ok(any), Ok(unique)) => assert!(any == unique && solves(&any, &board), "{board}"),
            (2.., Ok(any), Err(SolveError::Ambiguous)) => assert!(solves(&any, &board), "{board}"),
            outcome => panic!("{board}: {outcome:?}"),
        }
    }
}

fn counting() {
    const LIMIT: u64 = 1000;
    for (board, count) in data::counts() {
        assert_eq!(board.count_solutions(LIMIT), count.min(LIMIT), "{board}");
        assert_eq!(PencilMarks::from(&board).count_solutions(LIMIT), count.min(LIMIT), "{board}");
    }
}

fn stepping() {
    const LIMIT: u64 = 50;
    let mut solver = Solver::idle();
    for (board, count) in data::counts() {
        solver.load(&board);
        let (mut at_once, mut found) = (board.solutions(), 0);
        while found < LIMIT {
            match solver.step(1) {
                Step::Pending => {}
                Step::Solved(solution) => {
                    assert!(solves(&solution, &board) && at_once.next() == Some(solution));
                    found += 1;
                }
                Step::Exhausted => break,
            }
        }
        assert_eq!(found, count.min(LIMIT), "{board}");
    }
}

fn grading() {
    const EXACT_UP_TO: Rating = Rating::from_tenths(52);
    for (puzzle, rating) in data::rated() {
        let graded = puzzle.grade().unwrap().rating().filter(|&graded| graded <= EXACT_UP_TO);
        assert_eq!(graded, (rating <= EXACT_UP_TO).then_some(rating), "{puzzle}");
    }
    for (puzzle, _) in data::rated().step_by(8) {
        let mut grader = Grader::new(&Puzzle::new(puzzle).unwrap());
        while grader.step(1).is_pending() {}
        assert_eq!(Ok(grader.finish()), puzzle.grade(), "{puzzle}");
    }
}

/// Only the RISC-V machine has the RAM for this.
#[cfg(target_arch = "riscv32")]
fn explaining() {
    let mut explainer = sudokit::Explainer::new();
    let is_quick = |&(_, rating): &(Board, Rating)| rating <= Rating::from_tenths(75);
    for (puzzle, rating) in data::rated().filter(is_quick).step_by(3) {
        assert_eq!(explainer.rate(&puzzle).unwrap().hardest(), rating, "{puzzle}");
    }
}

fn playing() {
    for (board, _) in data::rated().step_by(24) {
        let mut game = Game::new(Puzzle::new(board).unwrap());
        game.fill_notes();
        while let Some(hint) = game.hint() {
            game.apply(&hint).unwrap();
        }
        assert!(game.is_won() && solves(&game.board(), &board), "{board}");
        assert!(game.undo() && !game.is_won(), "{board}");
        assert!(Game::from_packed(&game.to_packed()).is_ok_and(|loaded| loaded == game), "{board}");
    }
}

fn hints() {
    for (puzzle, _) in data::rated().step_by(8) {
        let mut played = puzzle;
        for (cell, digit) in puzzle.hints(&puzzle).unwrap().filter_map(|hint| hint.placement()) {
            played.set(cell, digit);
        }
        assert!(solves(&played, &puzzle), "{puzzle}");
    }
}

fn generating() {
    for (expected, settings) in data::generated() {
        let mut generator = data::generator(settings);
        let stepped = loop {
            match generator.step(100) {
                GeneratorStep::Pending => {}
                GeneratorStep::Generated(puzzle) => break puzzle,
                GeneratorStep::Exhausted => panic!("no puzzle for {settings}"),
            }
        };
        assert_eq!(stepped.board(), expected, "{settings}");
        assert!(solves(&stepped.solution(), &expected), "{settings}");
        generator = data::generator(settings);
        assert_eq!(generator.next(), Some(stepped), "{settings}");
    }
}

fn equivalence() {
    for ((board, canonical), seed) in data::canonical().zip(0..) {
        let transform = Transform::from_seed(seed);
        let disguised = board.transformed(&transform);
        assert_eq!(disguised.transformed(&transform.inverse()), board);
        assert_eq!((board.canonical(), disguised.canonical()), (canonical, canonical), "{board}");
    }
}
