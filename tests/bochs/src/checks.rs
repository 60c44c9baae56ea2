//! Each job that has vector code, against known answers, the plain rules and `portable`.

use core::array;

use sudokit::{
    Backend, Board, Candidates, Cell, Digit, Generator, PencilMarks, Solutions, SolveError,
    Transform,
};

/// Where counting and listing stop.
const LIMIT: usize = 20;
/// More boards than a batch has lanes, and no multiple of them.
const BATCH: usize = 301;

pub fn run() {
    generating();
    // Emulation is slow, and the other backends are tested on the host.
    if Backend::fastest().name() != "avx512" {
        return;
    }
    known_counts();
    let mut source = Source(1);
    let boards = array::from_fn(|_| source.board());
    let counts = boards.map(|board| portable().count_solutions(&board, LIMIT as u64));
    for (board, count) in boards.iter().zip(counts) {
        validating(board);
        solving(board, count);
    }
    batches(&boards, &counts);
    (0..100).for_each(|_| solving_marks(&source.marks()));
}

fn portable() -> Backend {
    Backend::available().last().unwrap()
}

/// The lines of a file of `text:count`.
fn counted(file: &str) -> impl Iterator<Item = (&str, u64)> {
    let fields = file.lines().map(|line| line.split_once(':').unwrap());
    fields.map(|(text, count)| (text, count.parse().unwrap()))
}

fn known_counts() {
    for (file, limit) in [
        (include_str!("../../data/counts.txt"), 1000),
        (include_str!("../../data/adversarial.txt"), 2),
    ] {
        for (line, count) in counted(file) {
            let board = Board::parse(line).unwrap();
            assert_eq!(board.count_solutions(limit), count.min(limit), "{line}");
        }
    }
    for (line, count) in counted(include_str!("../../data/slow-marks.txt")) {
        assert_eq!(PencilMarks::parse(line).unwrap().count_solutions(2), count, "{line}");
    }
}

/// Whether the digit in `cell` is repeated in its row, column or box.
fn clashes(digits: &[u8; 81], cell: usize) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let mut peers = (0..9).flat_map(|n| [row * 9 + n, n * 9 + column, corner + n / 3 * 9 + n % 3]);
    digits[cell] != 0 && peers.any(|peer| peer != cell && digits[peer] == digits[cell])
}

fn solves(solution: &Board, marks: &PencilMarks) -> bool {
    let digits = solution.to_digits();
    solution.iter().all(|(cell, digit)| {
        digit.is_some_and(|digit| marks.get(cell).has(digit)) && !clashes(&digits, cell.index())
    })
}

fn validating(board: &Board) {
    let digits = board.to_digits();
    let conflicts = Cell::ALL.into_iter().filter(|cell| clashes(&digits, cell.index())).collect();
    assert_eq!(board.conflicts(), conflicts, "{board}");
    assert_eq!(board.is_valid(), conflicts.is_empty(), "{board}");
}

fn check_solution(result: Result<Board, SolveError>, marks: &PencilMarks, count: u64) {
    let is_right = result.map_or(count == 0, |solution| solves(&solution, marks));
    assert!(is_right, "{marks} gave {result:?}");
}

fn check_list(solutions: Solutions, marks: &PencilMarks, count: u64) {
    let mut listed = [None; LIMIT];
    for (index, solution) in solutions.take(LIMIT).enumerate() {
        assert!(solves(&solution, marks) && !listed.contains(&Some(solution)), "{marks}");
        listed[index] = Some(solution);
    }
    assert_eq!(listed.iter().flatten().count() as u64, count, "{marks}");
}

fn solving(board: &Board, count: u64) {
    assert_eq!(board.count_solutions(LIMIT as u64), count, "{board}");
    assert_eq!(board.solve_unique(), portable().solve_unique(board), "{board}");
    check_solution(board.solve(), &board.into(), count);
    check_list(board.solutions(), &board.into(), count);
}

fn solving_marks(marks: &PencilMarks) {
    let count = portable().count_marks_solutions(marks, LIMIT as u64);
    assert_eq!(marks.count_solutions(LIMIT as u64), count, "{marks}");
    assert_eq!(marks.solve_unique(), portable().solve_marks_unique(marks), "{marks}");
    check_solution(marks.solve(), marks, count);
    check_list(marks.solutions(), marks, count);
}

fn batches(boards: &[Board; BATCH], counts: &[u64; BATCH]) {
    let mut answers = [0; BATCH];
    Board::solve_batch(boards, |index, result| {
        check_solution(result, &(&boards[index]).into(), counts[index]);
        answers[index] += 1;
    });
    assert_eq!(answers, [1; BATCH]);

    let mut counted = [None; BATCH];
    Board::count_solutions_batch(boards, LIMIT as u64, |index, count| {
        assert_eq!(counted[index].replace(count), None);
    });
    assert_eq!(counted, counts.map(Some));
}

/// Only the generator searches with a digit forbidden.
fn generating() {
    let plain = include_str!("../../data/generated.txt").lines();
    for line in plain.filter(|line| line.contains(" any None ")) {
        let mut fields = line.split(' ');
        let expected = Board::parse(fields.next().unwrap()).unwrap();
        let mut generator = Generator::new(fields.next().unwrap().parse().unwrap());
        assert_eq!(generator.next().unwrap().board(), expected);
    }
}

/// Seeded boards and marks of every density, some with no solution.
struct Source(u64);

impl Source {
    const SOLVED: &[u8] =
        b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    /// From the high bits of a linear congruential generator.
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn solved(&self) -> Board {
        Board::from_line(Self::SOLVED).unwrap().transformed(&Transform::from_seed(self.0))
    }

    fn board(&mut self) -> Board {
        let mut board = self.solved();
        let clues = [8, 18, 24, 28, 32, 36, 50, 80][self.below(8)];
        Cell::ALL.into_iter().filter(|_| self.below(81) >= clues).for_each(|it| board.clear(it));
        if self.below(2) == 0 {
            board.set(Cell::ALL[self.below(81)], Digit::ALL[self.below(9)]);
        }
        board
    }

    fn marks(&mut self) -> PencilMarks {
        let mut sets = [Candidates::empty(); 81];
        for (set, (_, answer)) in sets.iter_mut().zip(&self.solved()) {
            *set = Digit::ALL
                .into_iter()
                .filter(
                    |&it| if answer == Some(it) { self.below(150) > 0 } else { self.below(3) == 0 },
                )
                .collect();
        }
        sets.into()
    }
}
