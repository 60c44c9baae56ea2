//! Prints a name and a figure on each line, for `budgets.txt`. Runs on the Cortex-M0.

#![no_std]
#![no_main]

use core::{hint::black_box, iter};

use semihosting::{println, process};
use sudokit::{
    Board, Difficulty, Generator, GeneratorStep, PencilMarks, Solver, Step, Symmetry, Transform,
};
use sudokit_chips::{
    data,
    meter::{instructions, stack},
};

#[cortex_m_rt::entry]
fn main() -> ! {
    for measure in [reading, solving, stepping, explaining, generating, equivalence] {
        black_box(measure)();
    }
    process::exit(0)
}

fn most(name: &str, figures: impl Iterator<Item = u64>) {
    println!("{name} {}", figures.max().unwrap());
}

fn mean(figures: impl Iterator<Item = u64>) -> u64 {
    let (count, sum) = figures.fold((0, 0), |(count, sum), figure| (count + 1, sum + figure));
    sum / count
}

fn puzzles() -> impl Iterator<Item = Board> {
    data::rated().map(|(puzzle, _)| puzzle)
}

/// The deepest and longest searches, and boards with clashes or many solutions.
fn awkward_boards() -> impl Iterator<Item = Board> {
    iter::once(Board::EMPTY).chain(data::adversarial().chain(data::counts()).map(|pair| pair.0))
}

fn reading() {
    most(
        "instructions-is_valid",
        awkward_boards().map(|it| instructions(|| black_box(&it).is_valid())),
    );
    let parse = || Board::parse(black_box(data::ROWS)).is_ok_and(|board| board.is_valid());
    println!("stack-parse {}", stack(parse));
}

fn solving() {
    let cost = |board: Board| instructions(|| black_box(&board).solve());
    println!("instructions-solve-mean {}", mean(puzzles().map(cost)));
    most("instructions-solve-most", awkward_boards().map(cost));
    most("stack-solve", awkward_boards().map(|board| stack(|| board.solve())));
}

fn stepping() {
    let mut solver = Solver::idle();
    let (mut longest, mut deepest) = (0, 0);
    for board in awkward_boards().chain(puzzles()) {
        deepest = deepest.max(stack(|| solver.load(&board)));
        let mut pending = true;
        while pending {
            longest =
                longest.max(instructions(|| pending = matches!(solver.step(1), Step::Pending)));
        }
        solver.load(&board);
        deepest = deepest.max(stack(|| solver.step(u32::MAX)));
    }
    println!("instructions-step {longest}");
    println!("size-solver {}", size_of::<Solver>());
    println!("ram-solver {}", size_of::<Solver>() as u64 + deepest);
}

/// The marks before each deduction that `puzzle` leads to, and after the last.
fn positions(puzzle: Board) -> impl Iterator<Item = PencilMarks> {
    iter::successors(Some(PencilMarks::from(&puzzle)), |marks| {
        let mut next = *marks;
        next.apply(&marks.hint()?);
        Some(next)
    })
}

fn explaining() {
    let all_positions = || puzzles().flat_map(positions);
    most("stack-hint", all_positions().map(|marks| stack(|| marks.hint())));
    most("instructions-hint-most", all_positions().map(|marks| instructions(|| marks.hint())));

    let whole_game = |puzzle: &Board| match &mut puzzle.hints(puzzle) {
        Ok(hints) => hints.for_each(|hint| _ = black_box(&hint)),
        Err(error) => panic!("{error}"),
    };
    most("stack-game-hints", puzzles().map(|puzzle| stack(|| whole_game(&puzzle))));

    most("stack-grade", puzzles().map(|puzzle| stack(|| puzzle.grade())));
    println!("instructions-grade-mean {}", mean(puzzles().map(|it| instructions(|| it.grade()))));
}

fn generating() {
    const PUZZLES: u64 = 100;
    let size = size_of::<Generator>() as u64;
    let (mut longest_step, mut deepest_step, mut deepest_next) = (0, 0, 0);
    for difficulty in Difficulty::ALL {
        let mut generator = Generator::new(1).difficulty(difficulty).symmetry(Symmetry::HalfTurn);
        let costs = (0..PUZZLES).map(|_| instructions(|| generator.next()));
        println!("instructions-generate-{difficulty} {}", mean(costs));

        for _ in 0..5 {
            deepest_next = deepest_next.max(stack(|| generator.next()));
            deepest_step = deepest_step.max(stack(|| generator.step(u32::MAX)));
            let mut pending = true;
            while pending {
                let step = || pending = matches!(generator.step(1), GeneratorStep::Pending);
                longest_step = longest_step.max(instructions(step));
            }
        }
    }
    println!("instructions-generator-step {longest_step}");
    println!("ram-generator-next {}", size + deepest_next);
    println!("ram-generator-step {}", size + deepest_step);
}

fn equivalence() {
    let disguise = |board: &Board| board.transformed(&Transform::from_seed(black_box(1)));
    most("stack-transform", puzzles().map(|puzzle| stack(|| disguise(&puzzle))));
    most("instructions-transform", puzzles().map(|puzzle| instructions(|| disguise(&puzzle))));

    let boards = data::canonical().map(|(board, _)| board);
    most("stack-canonical", boards.map(|board| stack(|| board.canonical())));
    let cost = mean(puzzles().map(|puzzle| instructions(|| puzzle.canonical())));
    println!("instructions-canonical-mean {cost}");
}
