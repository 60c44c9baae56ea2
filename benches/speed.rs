//! The time of each job, on each backend where there is a choice.

mod corpora;

use std::{hint::black_box, time::Duration};

use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput, measurement::WallTime};
use sudokit::{
    Backend, Board, Cell, Difficulty, Digit, Explainer, Generator, PencilMarks, Puzzle, Symmetry,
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
    bench_sukaku(&mut criterion);
    bench_analyse(&mut criterion);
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
        self.0.bench_function(name, |bencher| bencher.iter(&mut work));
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

/// The throughput is in solutions.
fn bench_many_solutions(criterion: &mut Criterion) {
    const SOLUTIONS: usize = 10_000;
    let without_six_clues = |puzzle: Puzzle| {
        let mut board = puzzle.board();
        board.filled().iter().take(6).for_each(|cell| board.clear(cell));
        board
    };
    let has_enough = |board: &Board| board.solutions().nth(SOLUTIONS).is_some();
    let boards: Vec<Board> =
        Generator::new(1).map(without_six_clues).filter(has_enough).take(10).collect();

    let mut group = Group::new(criterion, "solutions", boards.len() * SOLUTIONS);
    group.bench_each("list", &boards, |board| {
        board.solutions().take(SOLUTIONS).for_each(|solution| _ = black_box(solution));
    });
    for backend in Backend::available() {
        group.bench_each(&format!("count/{}", backend.name()), &boards, |board| {
            backend.count_solutions(board, SOLUTIONS as u64)
        });
    }
}

fn bench_sukaku(criterion: &mut Criterion) {
    let lines = include_str!("data/sukaku.txt").lines().filter(|line| !line.starts_with('#'));
    let puzzles: Vec<PencilMarks> =
        lines.map(|line| PencilMarks::parse(line).expect("a line of pencil marks")).collect();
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

fn bench_explainer(criterion: &mut Criterion) {
    let generator = Generator::new(1).difficulty(Difficulty::Diabolical);
    let boards: Vec<Board> = generator.take(100).map(|puzzle| puzzle.board()).collect();
    let mut explainer = Explainer::boxed();
    Group::new(criterion, "diabolical", boards.len())
        .bench_each("rate", &boards, |board| explainer.rate(board));
}

fn bench_generator(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    let mut bench = |name: &str, mut generator: Generator| {
        group.bench_function(name, |bencher| bencher.iter(|| generator.next()));
    };
    bench("minimal", Generator::new(1));
    for difficulty in Difficulty::ALL {
        let generator = Generator::new(1).difficulty(difficulty).symmetry(Symmetry::HalfTurn);
        bench(&format!("{difficulty:?}"), generator);
    }
}

fn keep<Answer>(index: usize, answer: Answer) {
    black_box((index, answer));
}
