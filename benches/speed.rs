//! Parsing, validating, solving and proving uniqueness, on each backend.

mod corpora;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode, Throughput};
use sudokit::{Backend, Board};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for corpus in corpora::load() {
        bench_corpus(&mut criterion, &corpus.name, &corpus.boards);
    }
    criterion.final_summary();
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
    for backend in Backend::available() {
        let name = backend.name();
        bench(&format!("solve/{name}"), &|| each(boards, |board| backend.solve(board)));
        bench(&format!("uniqueness/{name}"), &|| {
            each(boards, |board| backend.count_solutions(board, 2))
        });
        bench(&format!("solve-batch/{name}"), &|| backend.solve_batch(boards, keep));
        bench(&format!("uniqueness-batch/{name}"), &|| {
            backend.count_solutions_batch(boards, 2, keep)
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
