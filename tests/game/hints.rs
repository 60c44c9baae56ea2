//! Hints in each style of play.

use sudokit::{Cell, Digit, Explainer, Game, Hint, MoveError, Techniques};

use crate::{before_a_removal, classic, rated_puzzles};

/// The hints that a player who obeys them is given.
fn obey(game: &mut Game) -> Vec<Hint> {
    let next = || game.hint().inspect(|hint| game.apply(hint).unwrap());
    std::iter::from_fn(next).take(1000).collect()
}

#[test]
fn every_style_of_play_gets_the_same_path() {
    for puzzle in rated_puzzles().step_by(5) {
        let path: Vec<Hint> = puzzle.board().hints(&puzzle.board()).unwrap().collect();
        let (mut plain, mut automatic, mut jotted) =
            (Game::new(puzzle), Game::new(puzzle), Game::new(puzzle));
        automatic.fill_notes();
        for cell in !puzzle.board().filled() {
            jotted.add_note(cell, Digit::ALL[cell.index() * 4 % 9]).unwrap();
        }
        for game in [&mut plain, &mut automatic, &mut jotted] {
            assert!(game.hints().eq(path.iter().copied()));
            assert_eq!(obey(game), path, "{}", puzzle.board());
            assert!(game.is_won());
        }
    }
}

#[test]
fn an_explainer_stands_in_for_every_reveal() {
    let (mut explainer, mut chains) = (Explainer::boxed(), 0);
    let unrated = rated_puzzles().filter(|puzzle| puzzle.grade().rating().is_none());
    for mut game in unrated.take(5).map(Game::new) {
        while let Some(hint) =
            game.hints().techniques(Techniques::RATED).with(&mut explainer).next()
        {
            let before = game.clone();
            chains += usize::from(!Techniques::TAUGHT.has(hint.technique().unwrap()));
            game.apply(&hint).unwrap();
            assert_ne!(game, before);
        }
        assert!(game.is_won());
    }
    assert!(chains >= 5);
}

#[test]
fn mistakes_come_first_and_wrong_digits_before_missing_marks() {
    let mut game = classic();
    game.fill_notes();
    let first = game.hint().unwrap();
    game.remove_note(Cell::R1C3, Digit::Four).unwrap();
    game.enter(Cell::R9C1, Digit::One).unwrap();
    assert_eq!(
        obey(&mut game)[..3],
        [
            Hint::WrongDigit { cell: Cell::R9C1, digit: Digit::One },
            Hint::MissingMark { cell: Cell::R1C3, digit: Digit::Four },
            first,
        ]
    );
}

#[test]
fn a_removal_is_not_repeated_until_it_is_undone() {
    let mut game = before_a_removal(false);
    let removal = game.hint().unwrap();
    game.apply(&removal).unwrap();
    let next = game.hint();
    assert_ne!(next, Some(removal));

    game.fill_notes();
    assert_eq!(game.hint(), next);
    assert_eq!(Game::from_packed(&game.to_packed()).unwrap().hint(), next);

    assert!(game.undo() && game.undo());
    assert_eq!(game.hint(), Some(removal));
}

#[test]
fn a_removal_that_the_player_has_made_is_not_shown() {
    let mut game = before_a_removal(true);
    let Some(Hint::Deduction(step)) = game.hint() else { unreachable!() };
    let mut hinted = game.clone();
    hinted.apply(&Hint::Deduction(step)).unwrap();
    for (cell, digits) in step.removals() {
        digits.digits().for_each(|digit| game.remove_note(cell, digit).unwrap());
    }
    assert_eq!((game.hint(), game.candidates()), (hinted.hint(), hinted.candidates()));
    assert_eq!(Cell::ALL.map(|cell| game.notes(cell)), Cell::ALL.map(|cell| hinted.notes(cell)));
}

#[test]
fn a_hint_that_is_not_true_of_the_game_is_refused() {
    let mut game = classic();
    game.enter(Cell::R1C3, Digit::Four).unwrap();
    let (before, cell) = (game.clone(), Cell::R1C3);
    for hint in [
        Hint::WrongDigit { cell, digit: Digit::Four },
        Hint::WrongDigit { cell, digit: Digit::One },
        Hint::MissingMark { cell, digit: Digit::One },
        Hint::Reveal { cell, digit: Digit::One },
    ] {
        assert_eq!(game.apply(&hint), Err(MoveError::UnfitHint(cell)));
        assert_eq!(game, before);
    }
}

#[test]
fn a_removal_from_another_game_never_takes_an_answer() {
    let removal = before_a_removal(false).hint().unwrap();
    let mut refusals = 0;
    for puzzle in rated_puzzles().take(60) {
        let mut game = Game::new(puzzle);
        if game.apply(&removal).is_err() {
            assert_eq!(game, Game::new(puzzle));
            refusals += 1;
        }
        let candidates = Game::from_packed(&game.to_packed()).unwrap().candidates();
        assert!(
            puzzle.solution().iter().all(|(cell, digit)| candidates.get(cell).has(digit.unwrap()))
        );
    }
    assert!(refusals > 0);
}
