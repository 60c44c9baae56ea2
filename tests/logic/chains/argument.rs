//! Checks that a chain proves what it claims, from its links and the rules of Sudoku alone.

use std::collections::HashSet;

use sudokit::{
    Cause, Cell, ChainKind, Deduction, Digit, Link, PencilMarks, Statement, Technique, Techniques,
};

use crate::support::reference::{Masks, are_peers};

/// Panics unless `step` is a pattern, or a complete argument that starts from `marks`.
pub fn check(step: &Deduction, marks: &PencilMarks) {
    let links: Vec<Link> = super::links(step, marks);
    assert!(step.nodes().len() == 0 || step.links().eq(links.iter().copied()), "{step:?}");
    let Some(kind) = step.chain_kind() else {
        return assert!(links.is_empty(), "{step:?}");
    };
    // A group's cells are supposed off together.
    let goes_on = |link: &Link, next: &Link| {
        next.cause() != Cause::Assumption
            || link.cause() == Cause::Assumption && !link.is_end() && !next.statement().is_on
    };
    let branches: Vec<&[Link]> = links.chunk_by(goes_on).collect();
    for branch in &branches {
        assert_eq!(branch[0].cause(), Cause::Assumption, "{step:?}");
        for (index, link) in branch.iter().enumerate() {
            let is_earlier = |reason| branch[..index].iter().any(|it| it.statement() == reason);
            assert!(link.reasons().all(is_earlier) && follows(link, marks), "{link} in {step:?}");
        }
    }

    let cases: Vec<Statement> = branches.iter().map(|branch| branch[0].statement()).collect();
    let ends: Vec<Statement> = links.iter().filter(|it| it.is_end()).map(Link::statement).collect();
    let claims = claims(step);
    let all_lead_to_the_claim =
        ends.len() == cases.len() && ends.iter().all(|&end| claims == [end]);
    let holds = match kind {
        ChainKind::Cycle | ChainKind::Reversal => {
            // The first node is off, or else one of its cells is on.
            let supposed =
                links.iter().filter(|it| it.cause() == Cause::Assumption).map(Link::statement);
            let (ons, offs): (Vec<_>, Vec<_>) = supposed.partition(|case| case.is_on);
            let reaches_claims = |branch: &&[Link]| {
                let ends: HashSet<_> =
                    branch.iter().filter(|it| it.is_end()).map(Link::statement).collect();
                ends == claims.iter().copied().collect()
            };
            let is_refutation = ons.is_empty() && claims == [opposite(cases[0])];
            (is_refutation || offs.iter().copied().map(opposite).eq(ons.iter().copied()))
                && branches.iter().all(reaches_claims)
        }
        ChainKind::Double => all_lead_to_the_claim && cases == [cases[0], opposite(cases[0])],
        ChainKind::Cell => all_lead_to_the_claim && cases == members(Cause::Cell, cases[0], marks),
        ChainKind::House => {
            let mut houses = cases[0].cell.houses().into_iter().map(Cause::House);
            all_lead_to_the_claim && houses.any(|house| cases == members(house, cases[0], marks))
        }
        ChainKind::Contradiction => {
            cases.len() == 1
                && claims == [opposite(cases[0])]
                && ends == [ends[0], opposite(ends[0])]
        }
        _ => false,
    };
    assert!(holds, "{step:?}: {links:#?}");

    if !Techniques::RATED.has(step.technique()) {
        return;
    }
    // An inner chain adds a size that the links do not show.
    let rating = rating(step, &branches);
    if links.iter().any(|link| matches!(link.cause(), Cause::InnerChain(_))) {
        assert!(step.rating().tenths() >= rating, "{step:?}");
    } else {
        assert_eq!(step.rating().tenths(), rating, "{step:?}");
    }
}

/// What the step places or removes.
pub fn claims(step: &Deduction) -> Vec<Statement> {
    let placement = step.placement().map(|(cell, digit)| Statement { cell, digit, is_on: true });
    let removals = step.removals().flat_map(|(cell, digits)| {
        digits.digits().map(move |digit| Statement { cell, digit, is_on: false })
    });
    placement.into_iter().chain(removals).collect()
}

fn opposite(statement: Statement) -> Statement {
    Statement { is_on: !statement.is_on, ..statement }
}

fn are_rivals(a: Statement, b: Statement) -> bool {
    if a.digit == b.digit { are_peers(a.cell.index(), b.cell.index()) } else { a.cell == b.cell }
}

/// The ons of the candidates in the cell of `statement`, or of its digit in a house.
fn members(cause: Cause, statement: Statement, marks: &PencilMarks) -> Vec<Statement> {
    let on = Statement { is_on: true, ..statement };
    let all: Vec<Statement> = match cause {
        Cause::House(house) => house.cells().iter().map(|cell| Statement { cell, ..on }).collect(),
        _ => Digit::ALL.map(|digit| Statement { digit, ..on }).into(),
    };
    all.into_iter().filter(|it| marks.get(it.cell).has(it.digit)).collect()
}

fn follows(link: &Link, marks: &PencilMarks) -> bool {
    let (statement, reasons) = (link.statement(), link.reasons().collect::<HashSet<_>>());
    let mut erased = *marks;
    for reason in &reasons {
        erased.remove(reason.cell, reason.digit);
    }
    let rests_on_offs = !statement.is_on && reasons.iter().all(|reason| !reason.is_on);
    marks.get(statement.cell).has(statement.digit)
        && match link.cause() {
            Cause::Assumption => reasons.is_empty(),
            cause @ (Cause::Cell | Cause::House(_)) => {
                let mut rivals = members(cause, statement, marks);
                let count = rivals.len();
                rivals.retain(|&rival| are_rivals(rival, statement));
                rivals.len() == count - 1
                    && if statement.is_on {
                        reasons == rivals.into_iter().map(opposite).collect()
                    } else {
                        reasons.len() == 1 && rivals.iter().any(|rival| reasons.contains(rival))
                    }
            }
            // The patterns of hints share no code with those inside chains.
            Cause::Pattern(technique) => {
                let steps = erased.deductions().techniques(technique.into());
                let mut removals = steps.flat_map(|it| it.removals());
                rests_on_offs
                    && removals
                        .any(|(cell, lost)| cell == statement.cell && lost.has(statement.digit))
            }
            Cause::InnerChain(technique) => {
                erased.set(statement.cell, statement.digit.into());
                let sets = Cell::ALL.map(|cell| erased.get(cell).bits());
                rests_on_offs && is_refuted(sets, u32::from(technique >= Technique::DynamicChains))
            }
            _ => false,
        }
}

/// Whether singles reach a contradiction, helped by trials that nest `depth` deep.
fn is_refuted(mut masks: Masks, depth: u32) -> bool {
    let houses: [[usize; 9]; 27] = std::array::from_fn(|house| {
        let n = house % 9;
        std::array::from_fn(|i| {
            [n * 9 + i, i * 9 + n, n / 3 * 27 + n % 3 * 3 + i / 3 * 9 + i % 3][house / 9]
        })
    });
    loop {
        let before = masks;
        for (house, bit) in houses.iter().flat_map(|house| (0..9).map(move |it| (house, 1 << it))) {
            let places: Vec<usize> =
                house.iter().copied().filter(|&it| masks[it] & bit != 0).collect();
            match places.iter().find(|&&cell| masks[cell] == bit || places.len() == 1) {
                Some(&cell) => {
                    for &other in &places {
                        masks[other] &= !bit;
                    }
                    masks[cell] = bit;
                }
                None if places.is_empty() => return true,
                None => {}
            }
        }
        if masks.contains(&0) {
            return true;
        }
        if masks == before && depth > 0 {
            for (cell, bit) in (0..81 * 9).map(|index| (index / 9, 1 << (index % 9))) {
                let mut trial = masks;
                trial[cell] = bit;
                if masks[cell] & bit != 0 && masks[cell] != bit && is_refuted(trial, depth - 1) {
                    masks[cell] &= !bit;
                }
            }
        }
        if masks == before {
            return false;
        }
    }
}

/// The rating in tenths, from the number of statements that each end rests on.
fn rating(step: &Deduction, branches: &[&[Link]]) -> u8 {
    // The scale counts a removal twice: as supposed, and as refuted.
    let is_removal = step.chain_kind() == Some(ChainKind::Reversal) && step.placement().is_none();
    let mut size = step.nodes().len() + if is_removal { 2 } else { 0 };
    for branch in branches.iter().filter(|_| step.nodes().len() == 0) {
        for end in (0..branch.len()).filter(|&index| branch[index].is_end()) {
            let mut needed = HashSet::from([branch[end].statement()]);
            for link in branch[..=end].iter().rev() {
                if needed.contains(&link.statement()) {
                    needed.extend(link.reasons());
                }
            }
            size += needed.len();
        }
    }
    let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
    step.technique().rating().tenths()
        + thresholds.iter().filter(|&&it| size > it + 2).count() as u8
}
