//! The processor time of each job, on each backend where there is a choice.

mod corpora;

use std::{hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput, measurement::WallTime};
use sudokit::{
    Backend, Board, Cell, Difficulty, Digit, Explainer, Game, Generator, PencilMarks, Picture,
    Puzzle, Rating, Solver, Symmetry,
};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for corpus in corpora::load() {
        bench_corpus(Group::new(&mut criterion, &corpus.name, corpus.boards.len()), &corpus.boards);
    }
    bench_full_boards(&mut criterion);
    bench_many_solutions(&mut criterion);
    bench_big_counts(&mut criterion);
    bench_sukaku(&mut criterion);
    bench_analyse(&mut criterion);
    bench_play(&mut criterion);
    bench_explainer(&mut criterion);
    bench_generator(&mut criterion);
    criterion.final_summary();
}

/// Jobs that each go through the same number of inputs.
struct Group<'a>(BenchmarkGroup<'a, WallTime>);

impl<'a> Group<'a> {
    fn new(criterion: &'a mut Criterion, name: &str, inputs: usize) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(inputs as u64)).sampling_mode(SamplingMode::Flat);
        Self(group)
    }

    fn bench(&mut self, name: &str, mut work: impl FnMut()) {
        self.0.bench_function(name, |bencher| {
            bencher.iter_custom(|repeats| {
                let start = ThreadTime::now();
                (0..repeats).for_each(|_| work());
                start.elapsed()
            });
        });
    }

    fn bench_each<Input, Output>(
        &mut self,
        name: &str,
        inputs: &[Input],
        mut work: impl FnMut(&Input) -> Output,
    ) {
        self.bench(name, || {
            for input in inputs {
                black_box(work(black_box(input)));
            }
        });
    }
}

fn bench_corpus(mut group: Group<'_>, boards: &[Board]) {
    let lines: Vec<String> = boards.iter().map(Board::to_string).collect();
    let grids: Vec<String> = boards.iter().map(|board| format!("{board:#}")).collect();
    group.bench_each("parse/line", &lines, |line| Board::parse(line));
    group.bench_each("parse/grid", &grids, |grid| Board::parse(grid));
    group.bench_each("validate", boards, Board::is_valid);
    group.bench_each("grade", boards, Board::grade);
    group.bench_each("canonical", boards, Board::canonical);
    group.bench_each("solve/in-steps", boards, |board| Solver::new(board).step(u32::MAX));
    for backend in Backend::available() {
        let name = backend.name();
        group.bench_each(&format!("solve/{name}"), boards, |board| backend.solve(board));
        group.bench_each(&format!("uniqueness/{name}"), boards, |board| {
            backend.count_solutions(board, 2)
        });
        group.bench(&format!("solve-batch/{name}"), || backend.solve_batch(boards, keep));
        group.bench(&format!("uniqueness-batch/{name}"), || {
            backend.count_solutions_batch(boards, 2, keep);
        });
    }
}

fn bench_full_boards(criterion: &mut Criterion) {
    let solved: Vec<Board> = Generator::new(1).take(1000).map(|it| it.solution()).collect();
    let mut mistyped = solved.clone();
    for (board, &cell) in mistyped.iter_mut().zip(Cell::ALL.iter().cycle()) {
        board.set(cell, Digit::One);
    }
    let mut group = Group::new(criterion, "full", solved.len());
    group.bench_each("canonical", &solved, Board::canonical);
    group.bench_each("conflicts", &mistyped, Board::conflicts);
}

/// The throughput is in solutions, few enough that they are enumerated.
fn bench_many_solutions(criterion: &mut Criterion) {
    const SOLUTIONS: usize = 1000;
    let without_six_clues = |puzzle: Puzzle| {
        let mut board = puzzle.board();
        board.filled().iter().take(6).for_each(|cell| board.clear(cell));
        board
    };
    let has_enough = |board: &Board| board.solutions().nth(SOLUTIONS).is_some();
    let boards: Vec<Board> =
        Generator::new(1).map(without_six_clues).filter(has_enough).take(128).collect();

    let mut group = Group::new(criterion, "solutions", boards.len() * SOLUTIONS);
    group.bench_each("list", &boards, |board| {
        board.solutions().take(SOLUTIONS).for_each(|solution| _ = black_box(solution));
    });
    for backend in Backend::available() {
        let (name, limit) = (backend.name(), SOLUTIONS as u64);
        group.bench_each(&format!("count/{name}"), &boards, |board| {
            backend.count_solutions(board, limit)
        });
        group.bench(&format!("count-batch/{name}"), || {
            backend.count_solutions_batch(&boards, limit, keep);
        });
    }
}

/// Each board is named by its number of solutions.
fn bench_big_counts(criterion: &mut Criterion) {
    let mut group = Group::new(criterion, "count", 1);
    for line in records(include_str!("../tests/data/big-counts.txt")).step_by(2) {
        let (board, count) = line.split_once(':').expect("a board and its count");
        let board = Board::parse(board).expect("a board");
        group.bench_each(count, &[board], |board| board.count_solutions(u64::MAX));
    }
}

fn bench_sukaku(criterion: &mut Criterion) {
    let puzzles: Vec<PencilMarks> = records(include_str!("data/sukaku.txt"))
        .map(|line| PencilMarks::parse(line).expect("a line of pencil marks"))
        .collect();
    let mut group = Group::new(criterion, "sukaku", puzzles.len());
    for backend in Backend::available() {
        group.bench_each(&format!("uniqueness/{}", backend.name()), &puzzles, |marks| {
            backend.count_marks_solutions(marks, 2)
        });
    }
}

fn bench_analyse(criterion: &mut Criterion) {
    let puzzles: Vec<Puzzle> = Generator::new(1).take(100).collect();
    let (mut loose, mut mistyped) = (Vec::new(), Vec::new());
    for (puzzle, &digit) in puzzles.iter().zip(Digit::ALL.iter().cycle()) {
        let (mut fewer, mut changed) = (puzzle.board(), puzzle.board());
        fewer.filled().iter().take(3).for_each(|cell| fewer.clear(cell));
        changed.filled().iter().take(1).for_each(|cell| changed.set(cell, digit));
        loose.push(fewer);
        mistyped.push(changed);
    }
    let mut group = Group::new(criterion, "analyse", puzzles.len());
    group.bench_each("possible-digits", &loose, Board::possible_digits);
    group.bench_each("repairs", &mistyped, |board| board.repairs().count());
    group.bench_each("neighbours", &puzzles, |puzzle| puzzle.neighbours().count());
}

/// What an app does for a player, on minimal puzzles.
fn bench_play(criterion: &mut Criterion) {
    let puzzles: Vec<Puzzle> = Generator::new(1).take(1000).collect();
    let games: Vec<Game> = puzzles.iter().copied().map(Game::new).collect();
    let saves: Vec<_> = games.iter().map(Game::to_packed).collect();
    let marks: Vec<PencilMarks> = games.iter().map(Game::candidates).collect();
    let mut group = Group::new(criterion, "play", puzzles.len());
    group.bench_each("hint", &games, Game::hint);
    group.bench_each("all-hints", &games, |game| game.hints().count());
    group.bench_each("save", &games, Game::to_packed);
    group.bench_each("load", &saves, |save| -> Result<Game, _> { Game::from_packed(save) });
    group.bench_each("picture", &marks, |marks| Picture::from(marks).to_string());
    drop(group);

    let marks = &marks[..20];
    Group::new(criterion, "position", marks.len())
        .bench_each("deductions", marks, |marks| marks.deductions().count());
}

fn bench_explainer(criterion: &mut Criterion) {
    let generator = Generator::new(1).difficulty(Difficulty::Diabolical);
    let diabolical: Vec<Board> = generator.take(100).map(|puzzle| puzzle.board()).collect();
    let chains: Vec<Board> = records(include_str!("../tests/data/rated-hard.txt"))
        .map(|line| Board::parse(&line[..81]).expect("a board and its ratings"))
        .collect();
    let mut explainer = Explainer::boxed();
    for (name, boards) in [("diabolical-generated", diabolical), ("rated-5.4-to-9.0", chains)] {
        Group::new(criterion, name, boards.len())
            .bench_each("rate", &boards, |board| explainer.rate(board));
    }
}

fn bench_generator(criterion: &mut Criterion) {
    let mut group = Group::new(criterion, "generate", 1);
    let mut bench = |name: &str, generator: &mut dyn Iterator<Item = Puzzle>| {
        group.bench(name, || _ = black_box(generator.next()));
    };
    bench("minimal", &mut Generator::new(1));
    for difficulty in Difficulty::ALL {
        let mut generator = Generator::new(1).difficulty(difficulty).symmetry(Symmetry::HalfTurn);
        bench(&format!("{difficulty:?}"), &mut generator);
    }
    let (mut explainer, ratings) =
        (Explainer::boxed(), Rating::from_tenths(70)..=Rating::from_tenths(75));
    let generator = Generator::new(1).with(&mut explainer).ratings(ratings);
    bench("rated-7.0-to-7.5", &mut generator.expect("ratings on the scale"));
}

/// The lines of a data file, less its comments.
fn records(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn keep<Answer>(index: usize, answer: Answer) {
    black_box((index, answer));
}
