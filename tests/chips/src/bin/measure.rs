//! Prints a name and a figure on each line, for `budgets.txt`. Runs on the Cortex-M0.

#![no_std]
#![no_main]

use core::{hint::black_box, iter, task::Poll};

use semihosting::{println, process};
use sudokit::{
    Board, Cell, Difficulty, Game, Generator, GeneratorStep, Grader, Hints, PencilMarks, Puzzle,
    Solver, Step, Symmetry, Technique, Transform,
};
use sudokit_chips::{
    data,
    meter::{instructions, longest_step, stack},
};

#[cortex_m_rt::entry]
fn main() -> ! {
    for measure in [reading, solving, stepping, hinting, grading, generating, playing, equivalence]
    {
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
    let as_marks = |board: Board| instructions(|| PencilMarks::from(&board).solve());
    most("instructions-solve-marks-most", awkward_boards().map(as_marks));
    let marks = puzzles().step_by(8).map(|puzzle| PencilMarks::from(&puzzle));
    most("stack-solve-marks", marks.map(|marks| stack(|| marks.solve())));
}

fn stepping() {
    let mut solver = Solver::idle();
    let (mut longest, mut deepest) = (0, 0);
    for board in awkward_boards().chain(puzzles()) {
        deepest = deepest.max(stack(|| solver.load(&board)));
        longest = longest.max(longest_step(|| matches!(solver.step(1), Step::Pending)));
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

fn solved_puzzles() -> impl Iterator<Item = Puzzle> {
    puzzles().map(|board| Puzzle::new(board).unwrap())
}

/// Between them, they need every technique of the default hints, and some need more.
fn hard_puzzles() -> impl Iterator<Item = Board> {
    puzzles().chain(data::rated_hard())
}

fn hinting() {
    let (mut longest, mut deepest) = (0, 0);
    for marks in hard_puzzles().flat_map(positions) {
        longest = longest.max(instructions(|| marks.hint()));
        deepest = deepest.max(stack(|| marks.hint()));
    }
    println!("instructions-hint-most {longest}");
    println!("stack-hint {deepest}");

    let games = || hard_puzzles().map(|board| Game::new(Puzzle::new(board).unwrap()));
    let deepest = |mut game: Game| {
        let mut deepest = 0;
        while !game.is_won() {
            let mut next = None;
            deepest = deepest.max(stack(|| next = game.hint()));
            deepest = deepest.max(stack(|| game.apply(next.as_ref().unwrap())));
        }
        deepest
    };
    most("stack-game-hint", games().map(deepest));

    let longest_in_game = |puzzle: Puzzle| {
        let mut hints = puzzle.hints(&puzzle.board());
        longest_step(|| !matches!(hints.step(1), Poll::Ready(None)))
    };
    most("instructions-hints-step", games().map(|game| longest_in_game(game.puzzle())));
    println!("size-hints {}", size_of::<Hints>());
}

fn grading() {
    most("stack-grade", puzzles().map(|puzzle| stack(|| puzzle.grade())));
    println!("instructions-grade-mean {}", mean(puzzles().map(|it| instructions(|| it.grade()))));

    let longest_in_grade = |puzzle: Puzzle| {
        let mut grader = Grader::new(&puzzle);
        longest_step(|| grader.step(1).is_pending())
    };
    most("instructions-grader-step", solved_puzzles().map(longest_in_grade));
    println!("size-grader {}", size_of::<Grader>());
}

/// Each game with automatic notes, so that a move changes as much as it can.
fn games() -> impl Iterator<Item = Game> {
    solved_puzzles().step_by(8).map(|puzzle| {
        let mut game = Game::new(puzzle);
        game.fill_notes();
        game
    })
}

fn playing() {
    let (mut longest_move, mut longest_hints) = (0, 0);
    for mut game in games() {
        for (cell, digit) in &game.puzzle().solution() {
            let digit = digit.unwrap();
            let costs = [
                instructions(|| game.toggle_note(cell, digit)),
                instructions(|| game.enter(cell, digit)),
                instructions(|| game.undo()),
                instructions(|| game.redo()),
            ];
            longest_move = costs.into_iter().fold(longest_move, u64::max);
            longest_hints = longest_hints.max(instructions(|| game.hints()));
        }
    }
    println!("instructions-game-move {longest_move}");
    println!("instructions-game-hints {longest_hints}");
    println!("size-game {}", size_of::<Game>());

    let notes = |game: &Game| Cell::ALL.iter().for_each(|&cell| _ = black_box(game.notes(cell)));
    most("instructions-game-notes", games().map(|game| instructions(|| notes(&game))));
    most("instructions-game-save", games().map(|game| instructions(|| game.to_packed())));
    let saved_games = games().map(|game| game.to_packed());
    most("stack-game-load", saved_games.map(|bytes| stack(|| Game::from_packed(&bytes))));
    let in_place = |mut game: Game| {
        let bytes = game.to_packed();
        stack(|| game.load(&bytes))
    };
    most("stack-game-load-in-place", games().map(in_place));
}

/// Generators that search towards their order.
fn orders() -> impl Iterator<Item = Generator> {
    let orders: [fn(Generator) -> Generator; 3] = [
        |it| it.clues(22..=22),
        |it| it.requiring(Technique::XWing),
        |it| it.pattern(puzzles().next().unwrap().filled()).difficulty(Difficulty::Medium),
    ];
    orders.into_iter().map(|order| order(Generator::new(1)))
}

fn generating() {
    const PUZZLES: u64 = 100;
    let size = size_of::<Generator>() as u64;
    let (mut longest, mut deepest_step, mut deepest_next) = (0, 0, 0);
    for difficulty in Difficulty::ALL {
        let mut generator = Generator::new(1).difficulty(difficulty).symmetry(Symmetry::HalfTurn);
        let costs = (0..PUZZLES).map(|_| instructions(|| generator.next()));
        println!("instructions-generate-{difficulty} {}", mean(costs));

        for _ in 0..5 {
            deepest_next = deepest_next.max(stack(|| generator.next()));
            deepest_step = deepest_step.max(stack(|| generator.step(u32::MAX)));
            let step = || matches!(generator.step(1), GeneratorStep::Pending);
            longest = longest.max(longest_step(step));
        }
    }
    let mut deepest_order = 0;
    for mut generator in orders() {
        deepest_order = deepest_order.max(stack(|| generator.next()));
        deepest_order = deepest_order.max(stack(|| generator.step(u32::MAX)));
        let step = || matches!(generator.step(1), GeneratorStep::Pending);
        longest = longest.max(longest_step(step));
    }
    println!("instructions-generator-step {longest}");
    println!("ram-generator-next {}", size + deepest_next);
    println!("ram-generator-step {}", size + deepest_step);
    println!("ram-generator-order {}", size + deepest_order);
}

fn equivalence() {
    let disguise = |board: &Board| board.transformed(&Transform::from_seed(black_box(1)));
    most("stack-transform", puzzles().map(|puzzle| stack(|| disguise(&puzzle))));
    most("instructions-transform", puzzles().map(|puzzle| instructions(|| disguise(&puzzle))));

    let boards = data::canonical().map(|(board, _)| board);
    most("stack-canonical", boards.map(|board| stack(|| board.canonical())));
    let cost = mean(puzzles().map(|puzzle| instructions(|| puzzle.canonical())));
    println!("instructions-canonical-mean {cost}");
    let solutions = solved_puzzles().step_by(8).map(|puzzle| puzzle.solution());
    let cost = mean(solutions.map(|solution| instructions(|| solution.canonical())));
    println!("instructions-canonical-solved {cost}");
}
