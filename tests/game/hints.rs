//! Hints in each style of play.

use std::task::Poll;

use sudokit::{
    Candidates, Cell, Deduction, Digit, Explainer, Game, Hint, MoveError, Puzzle, Techniques,
};

use crate::{before_a_removal, classic, puzzle, rated_puzzles};

/// The hints that a player who obeys them is given.
fn obey(game: &mut Game) -> Vec<Hint> {
    let next = || game.hint().inspect(|hint| game.apply(hint).unwrap());
    std::iter::from_fn(next).take(1000).collect()
}

/// A game in which the player has jotted the candidates of each cell that is `chosen`.
fn noted_by_hand(puzzle: Puzzle, chosen: impl Fn(Cell) -> bool) -> Game {
    let mut game = Game::new(puzzle);
    for cell in (!puzzle.board().filled()).iter().filter(|&cell| chosen(cell)) {
        game.set_notes(cell, puzzle.board().candidates(cell)).unwrap();
    }
    game
}

/// Does what `hint` says without telling the game. Gives whether that changed anything.
fn follow_by_hand(game: &mut Game, hint: &Hint) -> bool {
    let before = game.clone();
    if let Some((cell, digit)) = hint.placement() {
        game.enter(cell, digit).unwrap();
    }
    for (cell, digits) in hint.removals() {
        digits.digits().for_each(|digit| game.remove_note(cell, digit).unwrap());
    }
    *game != before
}

#[test]
fn a_player_who_follows_each_hint_by_hand_wins() {
    for puzzle in rated_puzzles().step_by(5) {
        let mut game = noted_by_hand(puzzle, |_| true);
        while let Some(hint) = game.hint() {
            assert!(follow_by_hand(&mut game, &hint), "{hint} in {game}");
        }
        assert!(game.is_won());
    }
}

#[test]
fn so_does_one_who_follows_chains_by_hand() {
    let mut explainer = Explainer::boxed();
    let needs_chains = |puzzle: &Puzzle| {
        puzzle.hints(&puzzle.board()).any(|hint| matches!(hint, Hint::Reveal { .. }))
    };
    let lines = include_str!("../data/rated-hard.txt").lines();
    let mut puzzles = lines.filter(|line| !line.starts_with('#')).map(|line| puzzle(&line[..81]));
    let mut game = noted_by_hand(puzzles.find(needs_chains).unwrap(), |_| true);
    let mut chains = 0;
    while let Some(step) = game.deductions().with(&mut explainer).next() {
        assert!(follow_by_hand(&mut game, &Hint::Deduction(step)), "{step} in {game}");
        chains += usize::from(!Techniques::TAUGHT.has(step.technique()));
    }
    assert!(game.is_won() && chains > 0);
}

#[test]
fn a_hint_that_was_followed_in_the_cells_that_have_notes_does_not_come_again() {
    let mut removals = 0;
    for puzzle in rated_puzzles().step_by(5) {
        let mut game = noted_by_hand(puzzle, |cell| cell.index() % 2 == 0);
        while let Some(hint) = game.hint() {
            if follow_by_hand(&mut game, &hint) {
                assert_ne!(game.hint(), Some(hint), "{game}");
                removals += hint.removals().count();
            } else {
                assert!(hint.removals().any(|(cell, _)| game.notes(cell).is_empty()), "{hint}");
                game.apply(&hint).unwrap();
            }
        }
    }
    assert!(removals > 50, "{removals}");
}

#[test]
fn a_removal_that_the_player_never_noted_is_known() {
    let mut game = before_a_removal(false);
    let (removal, candidates) = (game.hint().unwrap(), game.candidates());
    let mut told = game.clone();
    told.apply(&removal).unwrap();
    for (cell, digits) in removal.removals() {
        assert_eq!(game.hint(), Some(removal), "a bare cell shows nothing");
        game.set_notes(cell, candidates.get(cell) - digits).unwrap();
    }
    assert_eq!(game.hint(), told.hint());
    assert!(game.deductions().eq(told.deductions()));
}

#[test]
fn jotted_notes_are_never_blamed_or_reasoned_from() {
    for puzzle in rated_puzzles().step_by(5) {
        let path: Vec<Hint> = puzzle.hints(&puzzle.board()).collect();
        let mut game = Game::new(puzzle);
        for cell in !puzzle.board().filled() {
            game.add_note(cell, Digit::ALL[cell.index() * 4 % 9]).unwrap();
        }
        let mut rest = path.iter();
        assert!(game.hints().all(|hint| rest.any(|step| *step == hint)), "{game}");
        obey(&mut game);
        assert!(game.is_won());
    }
}

#[test]
fn the_steps_for_a_chosen_cell_build_on_what_was_rubbed_out_anywhere() {
    let mut compared = 0;
    for puzzle in rated_puzzles().step_by(20) {
        let (mut by_hand, mut told) = (noted_by_hand(puzzle, |_| true), Game::new(puzzle));
        // The player passes over the singles.
        let Some(step) = told.deductions().find(|step| step.placement().is_none()) else {
            continue;
        };
        follow_by_hand(&mut by_hand, &Hint::Deduction(step));
        told.apply(&Hint::Deduction(step)).unwrap();
        for cell in !puzzle.board().filled() {
            let mut paused = by_hand.deductions().at(cell);
            let first = std::iter::repeat_with(|| paused.step(1)).find(Poll::is_ready);
            assert_eq!(
                first,
                Some(Poll::Ready(told.deductions().at(cell).next())),
                "{cell} {told}"
            );
            compared += 1;
        }
    }
    assert!(compared > 300, "{compared}");
}

#[test]
fn each_of_the_last_cells_has_a_step() {
    for mut game in rated_puzzles().step_by(10).map(Game::new) {
        while let Some(hint) = game.hint() {
            let open = !game.board().filled();
            for cell in open.iter().filter(|_| open.len() <= 3) {
                let placement =
                    game.deductions().at(cell).next().as_ref().and_then(Deduction::placement);
                assert_eq!(
                    placement,
                    game.puzzle().solution().get(cell).map(|digit| (cell, digit))
                );
            }
            game.apply(&hint).unwrap();
        }
    }
}

#[test]
fn a_cell_that_its_peers_leave_bare_does_not_give_its_answer_away() {
    let mut game = classic();
    game.fill_notes();
    game.set_notes(Cell::R1C3, Candidates::TWO).unwrap();
    game.enter(Cell::R1C9, Digit::Two).unwrap();
    assert!(game.notes(Cell::R1C3).is_empty());
    assert!(obey(&mut game).iter().all(|hint| hint.technique().is_some()) && game.is_won());
}

#[test]
fn every_style_of_play_gets_the_same_path() {
    for puzzle in rated_puzzles().step_by(5) {
        let path: Vec<Hint> = puzzle.board().hints(&puzzle.board()).unwrap().collect();
        let (mut plain, mut automatic) = (Game::new(puzzle), Game::new(puzzle));
        let mut jotted = noted_by_hand(puzzle, |cell| cell.index() % 3 > 0);
        automatic.fill_notes();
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
