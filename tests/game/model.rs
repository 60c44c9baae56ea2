//! Random play, against a plain model that keeps a copy of every position.

use proptest::prelude::*;
use sudokit::{Cell, Digit, Game, Hint, Puzzle};

use crate::{
    rated_puzzles,
    support::{
        reference::{self, Digits},
        seeded,
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Square {
    digit: u8,
    jotted: [bool; 10],
    rubbed_out: [bool; 10],
    ruled_out: [bool; 10],
}

#[derive(Clone, Debug, PartialEq)]
struct Position {
    squares: [Square; 81],
    automatic: bool,
}

impl Position {
    fn start(givens: &Digits) -> Self {
        Self {
            squares: givens.map(|digit| Square { digit, ..Square::default() }),
            automatic: false,
        }
    }

    fn digits(&self) -> Digits {
        self.squares.map(|square| square.digit)
    }

    fn is_automatic(&self, cell: usize, digit: usize) -> bool {
        let holds = |peer: usize| usize::from(self.squares[peer].digit) == digit;
        self.automatic && !(0..81).any(|peer| holds(peer) && reference::are_peers(cell, peer))
    }

    fn shows(&self, cell: usize, digit: usize) -> bool {
        let square = &self.squares[cell];
        square.digit == 0
            && (square.jotted[digit] || self.is_automatic(cell, digit) && !square.rubbed_out[digit])
    }

    fn enter(&mut self, cell: usize, digit: usize) {
        self.squares[cell].digit = digit as u8;
        for peer in (0..81).filter(|&peer| reference::are_peers(cell, peer)) {
            self.squares[peer].jotted[digit] = false;
        }
    }

    fn set_note(&mut self, cell: usize, digit: usize, is_shown: bool) {
        let is_automatic = self.is_automatic(cell, digit);
        let square = &mut self.squares[cell];
        if is_shown {
            square.rubbed_out[digit] = false;
            square.jotted[digit] |= !is_automatic;
        } else {
            square.rubbed_out[digit] |= is_automatic;
            square.jotted[digit] = false;
        }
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
                        square.jotted[digit] = false;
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
    fn act(&mut self, is_entry: bool, action: impl FnOnce(&mut Position)) {
        let before = self.now.clone();
        action(&mut self.now);
        let changed =
            (0..81).filter(|&cell| before.squares[cell] != self.now.squares[cell]).count()
                + usize::from(before.automatic != self.now.automatic);
        if changed > 0 {
            self.future.clear();
            self.past.push((before, if is_entry { 1 } else { changed }));
            while self.past.iter().map(|(_, room)| room).sum::<usize>() > self.capacity {
                self.past.remove(0);
            }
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
    FillNotes,
    Restart,
    Undo,
    Redo,
    Reload,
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
        2 => Just(Move::FillNotes),
        1 => Just(Move::Restart),
        14 => Just(Move::Undo),
        10 => Just(Move::Redo),
        1 => Just(Move::Reload),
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
            model.act(true, |now| _ = is_players.then(|| now.enter(index, value)));
        }
        Move::Erase => {
            assert_eq!(game.erase(cell).is_ok(), is_players);
            model.act(false, |now| _ = is_players.then(|| now.squares[index].digit = 0));
        }
        Move::AddNote | Move::RemoveNote | Move::ToggleNote => {
            let (result, is_shown) = match kind {
                Move::AddNote => (game.add_note(cell, digit), true),
                Move::RemoveNote => (game.remove_note(cell, digit), false),
                _ => (game.toggle_note(cell, digit), !model.now.shows(index, value)),
            };
            assert_eq!(result.is_ok(), is_open);
            model.act(false, |now| _ = is_open.then(|| now.set_note(index, value, is_shown)));
        }
        Move::FillNotes => {
            game.fill_notes();
            model.act(false, |now| {
                now.automatic = true;
                for square in &mut now.squares {
                    (square.jotted, square.rubbed_out) = Default::default();
                }
            });
        }
        Move::Restart => {
            game.restart();
            let start = Position::start(&model.givens);
            model.act(false, |now| *now = start);
        }
        Move::Undo => assert_eq!(game.undo(), model.travel(true)),
        Move::Redo => assert_eq!(game.redo(), model.travel(false)),
        Move::Reload => {
            let loaded = Game::from_packed(&game.to_packed()).unwrap().with_history();
            assert_eq!(loaded, *game);
            (*game, model.past, model.future) = (loaded, vec![], vec![]);
        }
        Move::Hint => {
            let hint = game.hint();
            assert_eq!(hint.is_none(), game.is_won());
            if let Some(hint) = hint {
                game.apply(&hint).unwrap();
                model.act(hint.placement().is_some(), |now| now.follow(&hint));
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
