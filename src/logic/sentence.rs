//! A step in English.
//!
//! Each technique has a sentence with named gaps, such as `{base}`. A gap takes a list that ends in
//! "and" or, if its name starts with `any`, in "or".

use core::fmt::{self, Display, Formatter};

use super::{
    candidate_set::CandidateSet,
    conclusion::Conclusion,
    deduction::{Chain, Deduction},
    group::Group,
    pattern::ChainKind,
    technique::Techniques,
};
use crate::vocabulary::{Candidates, CellSet, Digit, HouseSet};

/// A sentence counts its removals rather than name more cells than this.
const MOST_CELLS: usize = 20;
/// It skips the middle of a chain with more strong links than this.
const MOST_LINKS: usize = 8;
/// Fewer for a loop, whose sentence also has to turn back.
const MOST_LINKS_OF_LOOP: usize = 6;

impl Deduction {
    /// The most bytes that `Display` writes for a step or a [`Hint`](super::Hint), all of them ASCII.
    ///
    /// Those of [`Techniques::GRADED`] take at most half as many.
    pub const MAX_SENTENCE_LEN: usize = 768;
}

impl Display for Deduction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.conclusion {
            Conclusion::Place(cell, digit) => write!(f, "{cell} is {digit}")?,
            Conclusion::Remove(removals) => self.write_removals(removals, f)?,
        }
        f.write_str(": ")?;
        // Text and gaps take turns.
        let mut pieces = self.sentence.as_bytes().split(|&byte| byte == b'{' || byte == b'}');
        while let Some(text) = pieces.next() {
            text.iter().try_for_each(|&byte| fmt::Write::write_char(f, byte.into()))?;
            pieces.next().map_or(Ok(()), |gap| self.fill(gap, f))?;
        }
        Ok(())
    }
}

/// The sentence of any chain.
pub(super) fn of_chain(step: &Deduction) -> &'static str {
    match (step.chain_kind(), &step.chain, step.placement()) {
        (Some(ChainKind::Cycle), Chain::Short(_), _) => {
            "{loop}; if instead {turn}, and so on backwards round the loop; either way, those \
             candidates go"
        }
        (_, Chain::Short(_), Some(_)) => "{path} after all",
        (_, Chain::Short(_), None) => "{path}; therefore {ends}",
        (Some(ChainKind::Cycle), ..) => {
            "that follows, round a loop of {length} candidates, whether {key cells} is {key digits} or not"
        }
        (Some(ChainKind::Double), ..) => {
            "whether {key cells} is {key digits} or not, a chain leads to that"
        }
        (Some(ChainKind::Cell), ..) => {
            "whether {key cells} is {any key digits}, a chain leads to that"
        }
        (Some(ChainKind::House), ..) => {
            "whether the {key digits} of {base} is in {any key cells}, a chain leads to that"
        }
        _ => {
            "otherwise, chains through {length} candidates show that {key cells} both is and is not \
             {key digits}"
        }
    }
}

impl Deduction {
    /// One clause for each set of cells: "r1c1 and r1c4 cannot be 3 or 4, and r2c2 cannot be 5".
    fn write_removals(&self, removals: &CandidateSet, f: &mut Formatter<'_>) -> fmt::Result {
        // These techniques rule out the same digits for every cell, so one clause will do.
        let is_uniform = Techniques::GRADED.has(self.technique);
        let (cells, mut left, mut separator) = (removals.cells(), removals.digits(), "");
        let cells_of = |digit: Digit| if is_uniform { cells } else { removals.of(digit) };
        if !is_uniform && removals.len() > MOST_CELLS {
            return write!(f, "{} candidates go", removals.len());
        }
        while let Some(cells) = left.lowest().map(cells_of) {
            let digits: Candidates = left.digits().filter(|&it| cells_of(it) == cells).collect();
            write!(f, "{separator}{} cannot be {}", all_of(cells), any_of(digits.digits()))?;
            (left, separator) = (left - digits, ", and ");
        }
        Ok(())
    }

    fn fill(&self, gap: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
        let (name, conjunction) = gap.strip_prefix(b"any ").map_or((gap, AND), |name| (name, OR));
        if let Some(cells) = self.cells_named(name) {
            List { items: cells.iter(), conjunction }.fmt(f)
        } else if let Some(digits) = self.digits_named(name) {
            List { items: digits.digits(), conjunction }.fmt(f)
        } else if let Some(houses) = self.houses_named(name) {
            List { items: houses.iter(), conjunction }.fmt(f)
        } else if name == b"no extras" {
            self.write_extras(f)
        } else if name == b"shares" {
            self.write_shares(f)
        } else {
            self.fill_from_chain(name, f)
        }
    }

    /// Of a grave: "no 1 or 5 in r1c4 and no 7 in r1c8".
    fn write_extras(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for exit in self.pattern.exits() {
            write!(f, "{separator}no {} in {exit}", any_of(self.extras_in_grave(exit).digits()))?;
            separator = AND;
        }
        Ok(())
    }

    /// Of a Sue de Coq: "the 8 and 9 of row 4, and the 2, 4 and 7 of box 4".
    fn write_shares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (pattern, mut separator) = (&self.pattern, "");
        let digits_in = |cells: CellSet| self.candidates.digits_in(cells - pattern.key_cells);
        for house in pattern.base.iter() {
            let share = digits_in(house.cells()) | (pattern.digits - digits_in(!house.cells()));
            write!(f, "{separator}the {} of {house}", all_of(share.digits()))?;
            separator = ", and ";
        }
        Ok(())
    }

    fn cells_named(&self, name: &[u8]) -> Option<CellSet> {
        let pattern = &self.pattern;
        Some(match name {
            b"cells" => pattern.cells,
            b"key cells" => pattern.key_cells & pattern.cells,
            b"other cells" => pattern.cells - pattern.key_cells,
            b"partners" => pattern.partners(),
            b"clash" => pattern.key_cells.iter().find_map(|cell| {
                Some(CellSet::of(cell) | (cell.peers() & pattern.key_cells).first()?.into())
            })?,
            _ => return None,
        })
    }

    fn digits_named(&self, name: &[u8]) -> Option<Candidates> {
        let pattern = &self.pattern;
        let tied = || self.candidates.digits_in(pattern.key_cells) - pattern.key_digits;
        Some(match name {
            b"digits" => pattern.digits,
            b"key digits" => pattern.key_digits,
            b"other digits" => pattern.digits - pattern.key_digits,
            b"placed" => self.placement()?.1.into(),
            b"pivot digits" => self.candidates.digits_in(pattern.key_cells),
            b"tied" => tied(),
            b"untied" => pattern.digits - tied(),
            b"link 1" => self.groups().get(1)?.digit.into(),
            b"link 2" => self.groups().get(3)?.digit.into(),
            _ => return None,
        })
    }

    fn houses_named(&self, name: &[u8]) -> Option<HouseSet> {
        let pattern = &self.pattern;
        Some(match name {
            b"base" => pattern.base,
            b"cover" => pattern.cover,
            b"own cover" => pattern.cover & HouseSet::holding(pattern.cells),
            b"other cover" => pattern.cover - HouseSet::holding(pattern.cells),
            _ => return None,
        })
    }

    fn fill_from_chain(&self, name: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
        let (links, _) = self.groups().as_chunks::<2>();
        match (name, self.groups()) {
            (b"length", _) => write!(f, "{}", self.candidates.len()),
            (b"path", _) => write_path(links, MOST_LINKS, f),
            (b"loop", _) => write_path(links, MOST_LINKS_OF_LOOP, f),
            (b"turn", &[first, .., next, _]) => write!(f, "{}, then {}", On(first), On(next)),
            (b"route", _) => all_of(links.iter().filter_map(|[group, _]| group.cell())).fmt(f),
            (b"ends", &[first, .., last]) if first.digit == last.digit => {
                write!(f, "{} is {}", any_of(first.cells() | last.cells()), last.digit)
            }
            (b"ends", &[first, .., last]) => write!(f, "{}, or {}", On(first), On(last)),
            (&[b's', b'e', b't', b' ', number], _) => {
                let set = links.get(usize::from(number.wrapping_sub(b'1')));
                let cells = set.map_or(CellSet::EMPTY, |[group, _]| group.cells());
                let digits = self.candidates.digits_in(cells).digits();
                f.write_str(if cells.has_several() { "the set of " } else { "" })?;
                write!(f, "{} ({})", all_of(cells), all_of(digits))
            }
            _ => Err(fmt::Error),
        }
    }
}

/// "if r1c1 is not 5, then r1c1 is 3, so the 3 of row 4 is in r4c7".
fn write_path(links: &[[Group; 2]], most_links: usize, f: &mut Formatter<'_>) -> fmt::Result {
    let skipped = if links.len() > most_links { 3..links.len() - 1 } else { 0..0 };
    for (position, &[off, on]) in links.iter().enumerate() {
        match position {
            0 if off.cell().is_some() => {
                write!(f, "if {} is not {}, then ", all_of(off.cells()), off.digit)?;
            }
            0 => write!(f, "if {} are not {}, then ", all_of(off.cells()), off.digit)?,
            _ if skipped.contains(&position) => continue,
            _ if skipped.end == position => write!(f, ", and after {} more links ", skipped.len())?,
            _ => f.write_str(", so ")?,
        }
        if off.digit == on.digit {
            write!(f, "the {} of {} is in {}", on.digit, on.house, any_of(on.cells()))?;
        } else {
            On(on).fmt(f)?;
        }
    }
    Ok(())
}

/// "r1c1 or r1c2 is 3".
struct On(Group);

impl Display for On {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", any_of(self.0.cells()), self.0.digit)
    }
}

const AND: &str = " and ";
const OR: &str = " or ";

/// "a", "a and b", "a, b and c".
pub(super) fn all_of(items: impl IntoIterator<Item: Display, IntoIter: Clone>) -> impl Display {
    List { items: items.into_iter(), conjunction: AND }
}

/// "a", "a or b", "a, b or c".
fn any_of(items: impl IntoIterator<Item: Display, IntoIter: Clone>) -> impl Display {
    List { items: items.into_iter(), conjunction: OR }
}

struct List<I> {
    items: I,
    conjunction: &'static str,
}

impl<I: Iterator<Item: Display> + Clone> Display for List<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut left = self.items.clone().count();
        self.items.clone().try_for_each(|item| {
            left -= 1;
            write!(f, "{item}")?;
            f.write_str(match left {
                0 => "",
                1 => self.conjunction,
                _ => ", ",
            })
        })
    }
}
