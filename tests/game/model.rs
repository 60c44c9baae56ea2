//! Random play, against a plain model that keeps a copy of every position.

use proptest::prelude::*;
use sudokit::{Candidates, Cell, Digit, Game, Hint, Puzzle};

use crate::{
    rated_puzzles,
    support::{
        reference::{self, Digits},
        seeded,
    },
};

/// A note that the player wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Note {
    #[default]
    Absent,
    /// Hidden while a peer's entry holds its digit.
    Plain,
    /// Written in spite of such an entry.
    Pinned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Square {
    digit: u8,
    is_given: bool,
    is_by_hand: bool,
    jotted: [Note; 10],
    corner: [Note; 10],
    rubbed_out: [bool; 10],
    ruled_out: [bool; 10],
}

impl Square {
    fn clear(&mut self, is_by_hand: bool) {
        (self.jotted, self.rubbed_out) = Default::default();
        self.is_by_hand = is_by_hand;
    }

    /// The changes that the history needs: one for each stored word that differs.
    fn distance(&self, other: &Self) -> usize {
        let first = |it: &Self| {
            (it.digit, it.jotted.map(|note| note != Note::Absent), it.rubbed_out, it.ruled_out)
        };
        let second =
            |it: &Self| (it.jotted.map(|note| note == Note::Pinned), it.corner, it.is_by_hand);
        usize::from(first(self) != first(other)) + usize::from(second(self) != second(other))
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Position {
    squares: [Square; 81],
    automatic: bool,
}

impl Position {
    fn start(givens: &Digits) -> Self {
        Self {
            squares: givens.map(|digit| Square {
                digit,
                is_given: digit != 0,
                ..Square::default()
            }),
            automatic: false,
        }
    }

    fn digits(&self) -> Digits {
        self.squares.map(|square| square.digit)
    }

    fn holders(&self, cell: usize, digit: usize) -> impl Iterator<Item = &Square> {
        let holds = move |peer: &usize| {
            usize::from(self.squares[*peer].digit) == digit && reference::are_peers(cell, *peer)
        };
        (0..81).filter(holds).map(|peer| &self.squares[peer])
    }

    fn is_entered_nearby(&self, cell: usize, digit: usize) -> bool {
        self.holders(cell, digit).any(|peer| !peer.is_given)
    }

    fn has_automatic(&self, cell: usize) -> bool {
        self.automatic && !self.squares[cell].is_by_hand
    }

    fn is_automatic(&self, cell: usize, digit: usize) -> bool {
        self.has_automatic(cell) && self.holders(cell, digit).next().is_none()
    }

    fn is_visible(&self, note: Note, cell: usize, digit: usize) -> bool {
        self.squares[cell].digit == 0
            && (note == Note::Pinned || note == Note::Plain && !self.is_entered_nearby(cell, digit))
    }

    fn shows(&self, cell: usize, digit: usize) -> bool {
        let square = &self.squares[cell];
        self.is_visible(square.jotted[digit], cell, digit)
            || square.digit == 0 && !square.rubbed_out[digit] && self.is_automatic(cell, digit)
    }

    fn shows_corner(&self, cell: usize, digit: usize) -> bool {
        self.is_visible(self.squares[cell].corner[digit], cell, digit)
    }

    fn new_note(&self, cell: usize, digit: usize) -> Note {
        if self.is_entered_nearby(cell, digit) { Note::Pinned } else { Note::Plain }
    }

    fn enter(&mut self, cell: usize, digit: usize) {
        self.squares[cell].digit = digit as u8;
        for peer in (0..81).filter(|&peer| reference::are_peers(cell, peer)) {
            let Square { jotted, corner, .. } = &mut self.squares[peer];
            for note in [&mut jotted[digit], &mut corner[digit]] {
                if *note == Note::Pinned {
                    *note = Note::Plain;
                }
            }
        }
    }

    fn set_note(&mut self, cell: usize, digit: usize, is_shown: bool) {
        if self.shows(cell, digit) == is_shown {
            return;
        }
        let (has_automatic, is_automatic) =
            (self.has_automatic(cell), self.is_automatic(cell, digit));
        let note = self.new_note(cell, digit);
        let square = &mut self.squares[cell];
        if is_shown {
            square.rubbed_out[digit] = false;
            if !is_automatic {
                square.jotted[digit] = note;
            }
        } else {
            square.rubbed_out[digit] |= is_automatic || !has_automatic;
            square.jotted[digit] = Note::Absent;
            if has_automatic && !(1..=9).any(|digit| self.shows(cell, digit)) {
                self.squares[cell].clear(true);
            }
        }
    }

    fn set_notes(&mut self, cell: usize, digits: &[usize]) {
        if digits.is_empty() {
            return self.squares[cell].clear(self.automatic);
        }
        // Adding comes first, so that the cell is never bare.
        for &digit in digits {
            self.set_note(cell, digit, true);
        }
        (1..=9).for_each(|digit| self.set_note(cell, digit, digits.contains(&digit)));
    }

    fn toggle_corner(&mut self, cell: usize, digit: usize) {
        let is_shown = self.shows_corner(cell, digit);
        self.squares[cell].corner[digit] =
            if is_shown { Note::Absent } else { self.new_note(cell, digit) };
    }

    fn follow(&mut self, hint: &Hint) {
        let value = |digit: Digit| usize::from(digit.get());
        match (hint, hint.placement()) {
            (_, Some((cell, digit))) => self.enter(cell.index(), value(digit)),
            (Hint::WrongDigit { cell, .. }, _) => self.squares[cell.index()].digit = 0,
            (Hint::MissingMark { cell, digit }, _) => {
                self.set_note(cell.index(), value(*digit), true);
            }
            (Hint::Deduction(step), _) => {
                for (cell, digits) in step.removals() {
                    let square = &mut self.squares[cell.index()];
                    for digit in digits.digits().map(value) {
                        assert!(!square.ruled_out[digit], "shown twice: {hint}");
                        square.ruled_out[digit] = true;
                        square.rubbed_out[digit] |= self.automatic;
                        square.jotted[digit] = Note::Absent;
                    }
                }
            }
            _ => unreachable!("{hint:?}"),
        }
    }
}

struct Model {
    givens: Digits,
    now: Position,
    /// The position before each action, and the room that the action takes.
    past: Vec<(Position, usize)>,
    future: Vec<(Position, usize)>,
    capacity: usize,
}

impl Model {
    fn act(&mut self, action: impl FnOnce(&mut Position)) {
        let before = self.now.clone();
        action(&mut self.now);
        let squares = before.squares.iter().zip(&self.now.squares);
        let room = squares.map(|(old, new)| old.distance(new)).sum::<usize>()
            + usize::from(before.automatic != self.now.automatic);
        if room > 0 {
            self.future.clear();
            self.past.push((before, room));
        }
    }

    /// Makes one action of all but the first `earlier` ones.
    fn join(&mut self, earlier: usize) {
        let joined =
            self.past.drain(earlier..).reduce(|(start, sum), (_, room)| (start, sum + room));
        self.past.extend(joined);
    }

    fn forget_what_does_not_fit(&mut self) {
        while self.past.iter().map(|(_, room)| room).sum::<usize>() > self.capacity {
            self.past.remove(0);
        }
    }

    fn travel(&mut self, is_back: bool) -> bool {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let Some((position, room)) = from.pop() else { return false };
        to.push((std::mem::replace(&mut self.now, position), room));
        true
    }
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Enter,
    Erase,
    AddNote,
    RemoveNote,
    ToggleNote,
    SetNotes,
    ClearCell,
    ToggleCorner,
    FillNotes,
    ClearNotes,
    Group,
    Restart,
    Undo,
    Redo,
    Reload,
    Serde,
    Hint,
}

/// Moves with a cell and a digit, from few enough of each that they often meet.
fn moves() -> impl Strategy<Value = Vec<(Move, usize, usize)>> {
    let kind = prop_oneof![
        8 => Just(Move::Enter),
        4 => Just(Move::Erase),
        12 => Just(Move::AddNote),
        6 => Just(Move::RemoveNote),
        6 => Just(Move::ToggleNote),
        3 => Just(Move::SetNotes),
        2 => Just(Move::ClearCell),
        10 => Just(Move::ToggleCorner),
        2 => Just(Move::FillNotes),
        1 => Just(Move::ClearNotes),
        4 => Just(Move::Group),
        1 => Just(Move::Restart),
        14 => Just(Move::Undo),
        10 => Just(Move::Redo),
        1 => Just(Move::Reload),
        2 => Just(Move::Serde),
        30 => Just(Move::Hint),
    ];
    let cell = prop_oneof![0..21_usize, 0..81_usize];
    proptest::collection::vec((kind, cell, prop_oneof![1..=2_usize, 1..=9_usize]), 0..400)
}

fn play<const HISTORY: usize>(puzzle: Puzzle, moves: &[(Move, usize, usize)]) {
    let mut game = Game::new(puzzle).with_history::<HISTORY>();
    let givens = puzzle.board().to_digits();
    let now = Position::start(&givens);
    let mut model = Model { givens, now, past: vec![], future: vec![], capacity: HISTORY };
    for &(kind, cell, digit) in moves {
        make_move(&mut game, &mut model, kind, cell, digit);
        model.forget_what_does_not_fit();
        assert_agree(&game, &model, &puzzle.solution().to_digits());
    }
}

fn make_move<const HISTORY: usize>(
    game: &mut Game<HISTORY>,
    model: &mut Model,
    kind: Move,
    index: usize,
    value: usize,
) {
    let (cell, digit) = (Cell::ALL[index], Digit::ALL[value - 1]);
    let (is_players, is_open) = (model.givens[index] == 0, model.now.squares[index].digit == 0);
    match kind {
        Move::Enter => {
            assert_eq!(game.enter(cell, digit).is_ok(), is_players);
            model.act(|now| _ = is_players.then(|| now.enter(index, value)));
        }
        Move::Erase => {
            assert_eq!(game.erase(cell).is_ok(), is_players);
            model.act(|now| _ = is_players.then(|| now.squares[index].digit = 0));
        }
        Move::AddNote | Move::RemoveNote | Move::ToggleNote => {
            let (result, is_shown) = match kind {
                Move::AddNote => (game.add_note(cell, digit), true),
                Move::RemoveNote => (game.remove_note(cell, digit), false),
                _ => (game.toggle_note(cell, digit), !model.now.shows(index, value)),
            };
            assert_eq!(result.is_ok(), is_open);
            model.act(|now| _ = is_open.then(|| now.set_note(index, value, is_shown)));
        }
        Move::SetNotes | Move::ClearCell => {
            let values = [value, 1 + index % 9];
            let values = if let Move::SetNotes = kind { &values[..] } else { &[] };
            let notes: Candidates = values.iter().map(|value| Digit::ALL[value - 1]).collect();
            assert_eq!(game.set_notes(cell, notes).is_ok(), is_open);
            model.act(|now| _ = is_open.then(|| now.set_notes(index, values)));
        }
        Move::ToggleCorner => {
            assert_eq!(game.toggle_corner_note(cell, digit).is_ok(), is_open);
            model.act(|now| _ = is_open.then(|| now.toggle_corner(index, value)));
        }
        Move::Group => {
            let earlier = model.past.len();
            let kinds = [Move::ToggleCorner, Move::AddNote, Move::Enter, Move::ToggleNote];
            game.group(|game| {
                for (step, kind) in kinds.into_iter().enumerate() {
                    make_move(game, model, kind, (index + step / 2) % 81, value);
                }
            });
            model.join(earlier);
        }
        Move::ClearNotes => {
            game.clear_notes();
            model.act(|now| {
                now.automatic = false;
                for square in &mut now.squares {
                    square.clear(false);
                    square.corner = Default::default();
                }
            });
        }
        Move::FillNotes => {
            game.fill_notes();
            model.act(|now| {
                now.automatic = true;
                now.squares.iter_mut().for_each(|square| square.clear(false));
            });
        }
        Move::Restart => {
            game.restart();
            let start = Position::start(&model.givens);
            model.act(|now| *now = start);
        }
        Move::Undo => assert_eq!(game.undo(), model.travel(true)),
        Move::Redo => assert_eq!(game.redo(), model.travel(false)),
        Move::Reload => {
            let saved = game.clone();
            game.load(&saved.to_packed()).unwrap();
            assert_eq!(*game, saved);
            (model.past, model.future) = (vec![], vec![]);
        }
        Move::Serde => {
            *game = serde_json::from_value(serde_json::to_value(&game).unwrap()).unwrap();
        }
        Move::Hint => {
            let hint = game.hint();
            assert_eq!(hint.is_none(), game.is_won());
            if let Some(hint) = hint {
                game.apply(&hint).unwrap();
                model.act(|now| now.follow(&hint));
            }
        }
    }
}

fn assert_agree<const HISTORY: usize>(game: &Game<HISTORY>, model: &Model, solution: &Digits) {
    let digits = model.now.digits();
    assert_eq!(game.board().to_digits(), digits);
    assert_eq!(game.is_won(), digits == *solution);
    assert_eq!(game.can_undo(), !model.past.is_empty());
    assert_eq!(game.can_redo(), !model.future.is_empty());

    let (conflicts, wrong_cells) = (game.conflicts(), game.wrong_cells());
    for (index, cell) in Cell::ALL.into_iter().enumerate() {
        let notes = (1..=9).filter(|&digit| model.now.shows(index, digit));
        assert!(game.notes(cell).digits().map(|digit| digit.index() + 1).eq(notes), "{cell}");
        let corner = (1..=9).filter(|&digit| model.now.shows_corner(index, digit));
        assert!(game.corner_notes(cell).digits().map(|it| it.index() + 1).eq(corner), "{cell}");
        assert_eq!(game.is_given(cell), model.givens[index] != 0);
        assert_eq!(conflicts.contains(cell), reference::clashes(&digits, index));
        assert_eq!(wrong_cells.contains(cell), ![0, solution[index]].contains(&digits[index]));
    }
    for digit in Digit::ALL {
        let entered = (0..81).filter(|&cell| digits[cell] == digit.get()).count();
        assert_eq!(game.remaining(digit), 9 - entered.min(9));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn play_agrees_with_the_model(index in 0..200_usize, moves in moves()) {
        let puzzle = rated_puzzles().nth(index).unwrap();
        play::<100>(puzzle, &moves);
        play::<5>(puzzle, &moves);
        play::<0>(puzzle, &moves[..moves.len() / 8]);
    }
}
