//! The library's public calls, each made with arguments about which the optimiser knows nothing.
//!
//! Add every new function here, but for those that only return a field.

use core::{fmt::Display, str::FromStr};

#[allow(clippy::wildcard_imports, reason = "every name is used")]
use sudokit::{prelude::*, *};

use crate::{keep, unknown};

trait Function<Arguments> {
    fn call_with_unknowns(self);
}

macro_rules! function_of {
    ($($argument:ident)*) => {
        impl<F: FnOnce($($argument),*) -> T, T, $($argument),*> Function<($($argument,)*)> for F {
            #[inline(never)]
            fn call_with_unknowns(self) {
                keep(&self($(unknown::<$argument>()),*));
            }
        }
    };
}
function_of!();
function_of!(A);
function_of!(A B);
function_of!(A B C);

macro_rules! call {
    ($($function:expr),+ $(,)?) => { $($function.call_with_unknowns();)+ };
}

macro_rules! display {
    ($($type:ty),+ $(,)?) => { call![$(<$type as Display>::fmt),+] };
}

fn drain(items: impl Iterator) {
    items.for_each(|item| keep(&item));
}

/// Parsing, validating, solving, counting, stepping and packing.
pub fn core() {
    call![
        Board::from_line,
        |text: &[u8]| Board::parse(text).is_valid(),
        |text: &[u8]| Board::parse(text),
        |text: &[u8]| drain(Board::parse_all(text)),
        |text: &[u8]| PencilMarks::parse(text),
        Board::from_digits,
        Board::from_packed,
        Board::to_packed,
        Board::is_valid,
        Board::is_solved,
        Board::first_clash,
        Board::conflicts,
        Board::solve,
        Board::solve_unique,
        Board::count_solutions,
        Board::solutions,
        |boards| Board::solve_batch(boards, |_, answer| keep(&answer)),
        |boards, limit| Board::count_solutions_batch(boards, limit, |_, count| keep(&count)),
        |board: &Board| PencilMarks::from(board),
        PencilMarks::solve,
        PencilMarks::solve_unique,
        PencilMarks::count_solutions,
        PencilMarks::solutions,
        Solutions::next,
        Solver::new,
        Solver::load,
        Solver::load_marks,
        Solver::step,
        Verifier::new,
        Verifier::step,
        Puzzle::new,
    ];
}

pub fn everything() {
    core();
    vocabulary();
    boards();
    text();
    equivalence();
    analysing();
    hints();
    grading();
    explaining();
    generating();
    playing();
    other_games();
    drawing();
}

fn vocabulary() {
    call![
        Digit::new,
        |value: u8| Digit::try_from(value),
        |value: char| Digit::try_from(value),
        Cell::new,
        Cell::from_index,
        Cell::row,
        Cell::column,
        Cell::house,
        Cell::houses,
        Cell::peers,
        House::new,
        House::kind,
        House::position,
        House::cells,
        Candidates::len,
        Candidates::single,
        Candidates::digits,
        Digits::next,
        CellSet::of,
        CellSet::len,
        CellSet::contains,
        CellSet::insert,
        CellSet::remove,
        CellSet::first,
        Cells::next,
    ];
}

fn boards() {
    call![
        |rows: &[&[u8]]| Board::from_rows(rows),
        |rows: &[&[char]]| Board::from_rows(rows),
        |digits: &[u8]| Board::try_from(digits),
        |rows: [[u8; 9]; 9]| Board::try_from(rows),
        |rows: [[char; 9]; 9]| Board::try_from(rows),
        |board: Board| <[[u8; 9]; 9]>::from(board),
        |board: Board| <[[char; 9]; 9]>::from(board),
        |board: &Board, cell| board[cell],
        Board::get,
        Board::set,
        Board::clear,
        Board::filled,
        Board::candidates,
        BoardIter::next,
        BoardIter::next_back,
        PencilMarks::get,
        PencilMarks::set,
        PencilMarks::insert,
        PencilMarks::remove,
        PencilMarks::place,
        PencilMarks::to_board,
        |marks: &PencilMarks| drain(marks.iter()),
    ];
}

fn text() {
    call![Cell::from_str, Difficulty::from_str, Rating::from_str, Technique::from_str];
    display![Board, PencilMarks, Candidates, Cell, Digit, House, HouseKind];
    display![Deduction, Hint, Difficulty, Grade, Rating, Technique];
    display![ArrayError, Clash, InvalidCellError, InvalidDigitError, ParseError, ParseNameError];
    display![LoadError, MoveError, OrderError, RatingRangeError];
    display![SolveError, TransformError, UnpackError];
}

fn equivalence() {
    call![
        Transform::from_seed,
        Transform::from_seed_keeping,
        Transform::relabel,
        Transform::reorder_bands,
        Transform::reorder_stacks,
        Transform::reorder_rows,
        Transform::reorder_columns,
        Transform::then,
        Transform::inverse,
        Transform::between,
        Board::canonical,
        Board::count_automorphisms,
        Board::transformed,
        PencilMarks::transformed,
        Cell::transformed,
        CellSet::transformed,
        House::transformed,
        Digit::transformed,
        Candidates::transformed,
    ];
}

fn analysing() {
    call![Board::possible_digits, |board: &Board| drain(board.repairs())];
    call![|puzzle: &Puzzle| drain(puzzle.neighbours())];
}

fn hints() {
    call![
        PencilMarks::hint,
        PencilMarks::hint_with,
        PencilMarks::hint_at,
        |marks: &PencilMarks| drain(marks.deductions()),
        PencilMarks::apply,
        Puzzle::hints,
        Board::hints,
        <Hints>::techniques,
        <Hints>::next,
        <Hints>::step,
        <Deductions>::techniques,
        <Deductions>::at,
        <Deductions>::step,
        |deduction: &Deduction| drain(deduction.highlights()),
        |deduction: &Deduction| drain(deduction.nodes()),
        |deduction: &Deduction| drain(deduction.links()),
        Pattern::fins,
        Hint::place_to_look,
        Hint::placement,
        |hint: &Hint| drain(hint.removals()),
        |pattern: &Pattern| drain(pattern.base().chain(pattern.cover())),
        Pattern::ends,
        Pattern::pivot,
        Pattern::wings,
        Pattern::key_digits,
        Pattern::uniqueness_type,
        Pattern::pair,
        Pattern::exits,
        Pattern::partners,
        |deduction: &Deduction| drain(deduction.houses()),
        |deduction: &Deduction| drain(deduction.removals()),
        Technique::rating,
        Techniques::up_to,
        |techniques: Techniques| drain(techniques.members()),
    ];
}

fn grading() {
    call![
        Board::grade,
        Puzzle::grade,
        Grade::difficulty,
        Grader::new,
        Grader::for_marks,
        <Grader>::step,
        <Grader>::finish,
        <Grader>::steps,
        <Grader>::open_cells,
        Grade::cmp,
    ];
}

fn explaining() {
    call![
        Explainer::new,
        Explainer::rate,
        Explainer::rate_marks,
        |hints: Hints, explainer: &mut Explainer| drain(hints.with(explainer)),
        |steps: Deductions, explainer: &mut Explainer| drain(steps.with(explainer)),
        Grader::with,
        <Grader<&mut Explainer>>::set_ceiling,
        <Grader<&mut Explainer>>::step,
        |explainer: &mut Explainer, marks: &PencilMarks, step: &Deduction| {
            drain(explainer.links(marks, step));
        },
        Link::statement,
        |link: &Link| drain(link.reasons()),
        Link::cause,
    ];
    display![Obstacle, Link, Ratings, Statement];
}

fn generating() {
    call![
        Generator::new,
        <Generator>::difficulty,
        <Generator>::ratings,
        <Generator>::symmetry,
        <Generator>::clues,
        <Generator>::pattern,
        <Generator>::requiring,
        <Generator>::techniques,
        <Generator>::attempt_limit,
        <Generator>::check,
        <Generator>::next,
        <Generator>::step,
        Generator::with,
        <Generator<&mut Explainer>>::ratings,
        <Generator<&mut Explainer>>::requiring,
        <Generator<&mut Explainer>>::next,
        <Generator<&mut Explainer>>::step,
        Board::is_minimal,
        Board::minimized,
    ];
}

/// A game without hints or saving.
pub fn moves() {
    call![
        Game::new,
        <Game>::puzzle,
        <Game>::board,
        <Game>::get,
        <Game>::is_given,
        <Game>::notes,
        <Game>::conflicts,
        <Game>::wrong_cells,
        <Game>::remaining,
        <Game>::is_won,
        <Game>::enter,
        <Game>::erase,
        <Game>::add_note,
        <Game>::remove_note,
        <Game>::toggle_note,
        <Game>::fill_notes,
        <Game>::restart,
        <Game>::undo,
        <Game>::redo,
    ];
}

pub fn saving() {
    call![<Game>::to_packed, Game::from_packed];
}

/// A game with everything that does not need an `Explainer`.
pub fn playing() {
    moves();
    saving();
    call![<Game>::hint, <Game>::hints, <Game>::apply];
    display![Hint];
}

fn other_games() {
    call![
        <Game>::candidates,
        <Game>::corner_notes,
        <Game>::toggle_corner_note,
        <Game>::set_notes,
        <Game>::clear_notes,
        <Game>::idle,
        Game::from_str,
        <Game>::start,
        <Game>::load,
        <Game>::load_newest,
        <Game>::to_packed_for,
        <Game>::deductions,
        <Game>::with_history::<0>,
        Game::<0>::fill_notes,
        Game::<0>::undo
    ];
    display![Game, ParseGameError];
}

fn drawing() {
    call![
        |board: &Board| Picture::from(board),
        |puzzle: &Puzzle| Picture::from(puzzle),
        |marks: &PencilMarks| Picture::from(marks),
        |game: &Game| Picture::from(game),
        <Picture>::givens,
        <Picture>::deduction,
        <Picture>::links::<Option<Link>>,
        <Picture>::title,
        <Picture>::with_key,
    ];
    display![Picture, Picture<core::option::IntoIter<Link>>];
}
