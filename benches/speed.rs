//! The time of each main operation, and of solving and proving uniqueness on each backend.

mod corpora;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode, Throughput};
use sudokit::{Backend, Board, Difficulty, Generator, Symmetry};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for corpus in corpora::load() {
        bench_corpus(&mut criterion, &corpus.name, &corpus.boards);
    }
    bench_generator(&mut criterion);
    criterion.final_summary();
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

fn bench_corpus(criterion: &mut Criterion, name: &str, boards: &[Board]) {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(boards.len() as u64)).sampling_mode(SamplingMode::Flat);
    let mut bench = |name: &str, work: &dyn Fn()| {
        group.bench_function(name, |bencher| bencher.iter(work));
    };

    let lines: Vec<String> = boards.iter().map(Board::to_string).collect();
    let grids: Vec<String> = boards.iter().map(|board| format!("{board:#}")).collect();
    bench("parse/line", &|| each(&lines, |line| Board::parse(line)));
    bench("parse/grid", &|| each(&grids, |grid| Board::parse(grid)));
    bench("validate", &|| each(boards, Board::is_valid));
    bench("grade", &|| each(boards, Board::grade));
    bench("canonical", &|| each(boards, Board::canonical));
    for backend in Backend::available() {
        let name = backend.name();
        bench(&format!("solve/{name}"), &|| each(boards, |board| backend.solve(board)));
        bench(&format!("uniqueness/{name}"), &|| {
            each(boards, |board| backend.count_solutions(board, 2));
        });
        bench(&format!("solve-batch/{name}"), &|| backend.solve_batch(boards, keep));
        bench(&format!("uniqueness-batch/{name}"), &|| {
            backend.count_solutions_batch(boards, 2, keep);
        });
    }
}

fn each<Input, Output>(inputs: &[Input], work: impl Fn(&Input) -> Output) {
    for input in inputs {
        black_box(work(black_box(input)));
    }
}

fn keep<Answer>(index: usize, answer: Answer) {
    black_box((index, answer));
}
