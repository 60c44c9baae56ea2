//! Puzzles by the techniques and ratings that grades lack.

use std::collections::HashSet;

use sudokit::{
    Board,
    Difficulty::{Diabolical, Easy, Hard},
    Explainer, Generator, GeneratorStep, Grader, OrderError, Puzzle, Rating, Symmetry, Technique,
    Techniques,
};

use super::{
    check, fnv1a,
    orders::{heart, hints_solve},
};

type Lent<'a> = Generator<&'a mut Explainer>;

fn new(seed: u64) -> Generator {
    Generator::new(seed)
}

fn rated(generator: Lent<'_>, lowest: u8, highest: u8) -> Lent<'_> {
    generator.ratings(Rating::from_tenths(lowest)..=Rating::from_tenths(highest)).unwrap()
}

fn tenths(puzzle: &Puzzle) -> u8 {
    Explainer::boxed().rate(&puzzle.board()).unwrap().hardest().tenths()
}

/// The last technique in the default hints, which must reveal nothing.
fn last_hinted(puzzle: &Puzzle) -> Technique {
    puzzle.hints(&puzzle.board()).map(|hint| hint.technique().unwrap()).max().unwrap()
}

fn last_rated(puzzle: &Puzzle) -> Technique {
    let mut explainer = Explainer::boxed();
    let mut grader = Grader::new(puzzle).with(&mut explainer);
    grader.finish().unwrap();
    Techniques::all().members().rfind(|&technique| grader.steps(technique) > 0).unwrap()
}

#[test]
fn every_taught_technique_can_be_required() {
    for technique in (Techniques::TAUGHT - Techniques::GRADED).members() {
        let puzzle = new(1).requiring(technique).next().unwrap();
        check(&puzzle, Symmetry::None);
        assert_eq!(last_hinted(&puzzle), technique);
    }
}

#[test]
fn chains_can_be_required_with_an_explainer() {
    use Technique::*;
    let mut explainer = Explainer::boxed();
    for technique in [WxyzWing, YCycle, MixedCycle, MixedChain, Nishio, DynamicChains] {
        let puzzles: Vec<_> = new(1).requiring(technique).with(&mut explainer).take(3).collect();
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            assert_eq!(last_rated(&puzzle), technique);
            let hints = puzzle.hints(&puzzle.board()).techniques(Techniques::RATED);
            let used = hints.with(&mut explainer).map(|hint| hint.technique().unwrap());
            assert_eq!(used.max(), Some(technique));
        }
    }
}

#[test]
fn puzzles_have_the_rating_asked_for() {
    let mut explainer = Explainer::boxed();
    for (lowest, highest) in [(45, 56), (54, 62), (66, 66), (70, 75), (83, 83), (85, 89), (90, 255)]
    {
        let puzzles: Vec<_> = rated(new(1).with(&mut explainer), lowest, highest).take(3).collect();
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            check(&puzzle, Symmetry::None);
            assert!((lowest..=highest).contains(&tenths(&puzzle)), "{lowest}: {}", puzzle.board());
        }
    }
}

#[test]
fn the_top_of_the_scale_is_reached() {
    let mut explainer = Explainer::boxed();
    let generator = new(1).symmetry(Symmetry::HalfTurn).with(&mut explainer);
    let puzzle = rated(generator, 100, 255).next().unwrap();
    check(&puzzle, Symmetry::HalfTurn);
    assert!(tenths(&puzzle) >= 100);
}

/// Two unrelated solved boards agree in 9 cells on average.
#[test]
fn successive_hard_puzzles_are_unrelated() {
    let mut explainer = Explainer::boxed();
    let puzzles = rated(new(1).with(&mut explainer), 92, 94).take(4);
    let solutions: Vec<_> = puzzles.map(|it| it.solution()).collect();
    assert_eq!(solutions.iter().map(Board::canonical).collect::<HashSet<_>>().len(), 4);
    for pair in solutions.windows(2) {
        assert!(pair[0].iter().zip(&pair[1]).filter(|(a, b)| a == b).count() < 27);
    }
}

#[test]
fn ratings_combine_with_symmetry_clues_and_patterns() {
    let mut explainer = Explainer::boxed();
    for (lowest, highest) in [(70, 75), (85, 90)] {
        let mut first = |generator: Generator, symmetry| {
            let generator = generator.symmetry(symmetry).with(&mut explainer);
            let puzzle = rated(generator, lowest, highest).next().unwrap();
            check(&puzzle, symmetry);
            assert!((lowest..=highest).contains(&tenths(&puzzle)));
            puzzle.board().filled()
        };
        first(new(2), Symmetry::QuarterTurn);
        assert_eq!(first(new(2).clues(22..=22), Symmetry::None).len(), 22);
        assert_eq!(first(new(2).clues(34..=34), Symmetry::HalfTurn).len(), 34);
        assert_eq!(first(new(2).pattern(heart()), Symmetry::Mirror), heart());
    }
}

#[test]
fn the_highest_ratings_combine_with_symmetry_and_clues() {
    let mut explainer = Explainer::boxed();
    for (symmetry, clues) in
        [(Symmetry::None, 24), (Symmetry::HalfTurn, 21), (Symmetry::Diagonal, 23)]
    {
        let generator = new(2).symmetry(symmetry).clues(clues..=clues).with(&mut explainer);
        let puzzle = rated(generator, 92, 99).next().unwrap();
        check(&puzzle, symmetry);
        assert_eq!(puzzle.board().filled().len(), clues);
        assert!((92..=99).contains(&tenths(&puzzle)));
    }
}

#[test]
fn a_taught_technique_combines_with_the_other_options() {
    let wing = || new(3).requiring(Technique::WWing);
    for difficulty in [Hard, Diabolical] {
        let puzzle = wing().difficulty(difficulty).pattern(heart()).next().unwrap();
        assert_eq!(last_hinted(&puzzle), Technique::WWing);
        assert_eq!((puzzle.grade().difficulty(), puzzle.board().filled()), (difficulty, heart()));
    }

    let lesson = Techniques::SINGLES | Techniques::W_WING;
    let puzzle = wing().techniques(lesson).symmetry(Symmetry::HalfTurn).next().unwrap();
    check(&puzzle, Symmetry::HalfTurn);
    assert!(last_hinted(&puzzle) == Technique::WWing && hints_solve(&puzzle, lesson));
    assert_eq!(
        new(3).techniques(lesson).requiring(Technique::WWing).next(),
        wing().techniques(lesson).next()
    );

    let puzzle = rated(wing().with(&mut Explainer::boxed()), 66, 72).next().unwrap();
    assert!(last_hinted(&puzzle) == Technique::WWing && (66..=72).contains(&tenths(&puzzle)));
}

#[test]
fn with_an_explainer_every_allowed_technique_counts() {
    let mut explainer = Explainer::boxed();
    let allowed = Techniques::SINGLES | Techniques::XY_CHAIN;
    let order = || new(4).techniques(allowed).difficulty(Diabolical);
    assert_eq!(order().check(), Err(OrderError::TechniquesTooEasy));
    let puzzle = order().with(&mut explainer).next().unwrap();
    assert!(puzzle.grade().difficulty() == Diabolical && hints_solve(&puzzle, allowed));

    let allowed = Techniques::SINGLES | Techniques::NISHIO;
    let puzzle = new(4).with(&mut explainer).techniques(allowed).difficulty(Hard).next().unwrap();
    let mut hints = puzzle.hints(&puzzle.board()).techniques(allowed).with(&mut explainer);
    assert!(hints.all(|hint| hint.technique().is_some()) && puzzle.grade().difficulty() == Hard);
}

#[test]
fn without_one_a_graded_order_counts_only_graded_techniques() {
    let puzzles = |allowed| new(5).techniques(allowed).difficulty(Hard).take(5);
    assert!(puzzles(Techniques::all()).eq(puzzles(Techniques::GRADED)));
}

#[test]
fn an_explainer_changes_no_order_that_has_no_use_for_it() {
    let mut explainer = Explainer::boxed();
    let orders = [
        new(6),
        new(6).difficulty(Diabolical),
        new(6).difficulty(Easy).clues(30..=30),
        new(6).requiring(Technique::UniqueRectangle),
        new(6).requiring(Technique::XyChain),
        new(6).techniques(Techniques::GRADED).difficulty(Diabolical),
    ];
    for mut generator in orders {
        generator.next();
        assert!(generator.clone().with(&mut explainer).take(3).eq(generator.take(3)));
    }
    let plain = new(6).ratings(Rating::from_tenths(40)..=Generator::MAX_RATING).unwrap();
    assert!(rated(new(6).with(&mut explainer), 40, 52).take(9).eq(plain.take(9)));
    let replaced = rated(new(6).with(&mut explainer), 90, 99).difficulty(Hard);
    assert!(replaced.take(3).eq(new(6).difficulty(Hard).take(3)));
}

/// Each order has the hash of its first puzzle. Steps use another solver, and pause the ratings.
/// A failure breaks every user's daily puzzle: mend the code, never the hash.
#[test]
fn seeds_give_the_golden_puzzles_at_once_and_in_steps() {
    type Options = fn(Lent<'_>) -> Lent<'_>;
    let golden: [(Options, u32); 7] = [
        (|it| rated(it, 70, 75), 0x9e23_0fa5),
        (|it| rated(it, 85, 89), 0xddd7_6f2e),
        (|it| rated(it, 90, 99).symmetry(Symmetry::HalfTurn), 0x701c_4704),
        (|it| rated(it, 93, 99), 0xaa65_9767),
        (|it| it.requiring(Technique::WWing), 0x28a3_6cd3),
        (|it| it.requiring(Technique::AlsXz), 0xdc15_dd35),
        (|it| it.requiring(Technique::MultipleChains), 0x7bbf_cf3f),
    ];
    let mut explainer = Explainer::boxed();
    for ((order, hash), fuel) in golden.into_iter().zip([1, 37].into_iter().cycle()) {
        let puzzle = order(new(7).with(&mut explainer)).next().unwrap();
        let mut generator = order(new(7).with(&mut explainer));
        assert_eq!(fnv1a(&puzzle.board().to_string()), hash);
        let mut steps = std::iter::repeat_with(|| generator.step(fuel));
        let outcome = steps.find(|&step| step != GeneratorStep::Pending);
        assert_eq!(outcome, Some(GeneratorStep::Generated(puzzle)));
    }
}

#[test]
fn the_iterator_can_take_over_from_steps() {
    let mut generator = new(7).requiring(Technique::XyChain).clues(26..=26);
    let expected = generator.clone().next();
    for _ in 0..40 {
        assert_eq!(generator.step(29), GeneratorStep::Pending);
        assert_eq!(generator.clone().next(), expected);
    }
}

#[test]
fn impossible_orders_end_at_once_with_the_reason() {
    use OrderError::*;
    use Technique::{Nishio, WWing, XyChain};
    let mut explainer = Explainer::boxed();
    let mut refuses = |order: fn(Lent<'_>) -> Lent<'_>, reason| {
        let mut generator = order(new(0).with(&mut explainer));
        assert_eq!((generator.check(), generator.next()), (Err(reason), None));
    };
    refuses(|it| rated(it, 120, 255), HarderThanKnown);
    refuses(|it| rated(it, 13, 14), NoSuchRating);
    refuses(|it| rated(it, 54, 74).requiring(Nishio), RequiredAgainstRatings(Nishio));
    refuses(|it| it.difficulty(Easy).requiring(WWing), RequiredAgainstRatings(WWing));
    refuses(|it| it.difficulty(Hard).requiring(XyChain), RequiredAgainstRatings(XyChain));
    refuses(|it| it.techniques(Techniques::RATED).requiring(WWing), RequiredButNotAllowed(WWing));
    refuses(|it| rated(it, 70, 75).techniques(Techniques::GRADED), TechniquesTooEasy);

    let backwards = Rating::from_tenths(90)..=Rating::from_tenths(80);
    assert!(new(0).with(&mut explainer).ratings(backwards).is_err());
}
