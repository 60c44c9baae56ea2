//! Steering a climb towards puzzles that are too hard to meet by chance.
//!
//! Rating one takes as long as trying thousands of changes. So the climb first raises the draft's
//! [resistance](super::resistance), which is quick to measure, and rates only a draft with enough.

use core::{ops::Range, task::Poll};

use super::{
    draft::{Draft, draw_seed},
    order::Order,
    plaid::Plaid,
    resistance::Gauge,
};
use crate::{equivalence::Transform, logic::Technique, random::Random, vocabulary::Symmetry};

/// The calls that steer, as pointers, so that only a [plan](super::plan) with them links them.
pub(super) struct Guide {
    pub(super) set_course: fn(&Order, &mut Random) -> Course,
    pub(super) measure: fn(&mut Gauge, &Draft, Range<u16>) -> Poll<u16>,
}

pub(super) const GUIDE: &Guide = &Guide { set_course: Course::towards, measure: Gauge::advance };

/// What a draft must be like to be worth rating.
#[derive(Clone)]
pub(super) struct Course {
    pub(super) resistance: u16,
    pub(super) plaid: Option<Plaid>,
}

impl Course {
    /// Every draft is worth rating.
    pub(super) const NONE: Self = Self { resistance: 0, plaid: None };

    fn towards(order: &Order, random: &mut Random) -> Self {
        // With more clues, too few candidates are left for resistance to tell how hard a draft is.
        let fewest = order.pattern.map_or(order.clue_range().fewest, |cells| cells.len() as u8);
        let tenths = if fewest <= 32 { likely_tenths(order) } else { 0 };
        // At each resistance, a good share of drafts have the rating.
        let resistance = match tenths {
            ..=82 => 0,
            83..=84 => 100,
            85..=88 => 170,
            89..=90 => 240,
            91 => 320,
            92 => 420,
            93 => 500,
            94..=97 => 600,
            98..=99 => 750,
            100.. => 870,
        };
        // A plaid makes puzzles more alike, so it is kept for those that are slow to find without.
        // A pattern leaves no choice of cells, and a quarter turn too little.
        let has_room = order.pattern.is_none() && order.symmetry != Symmetry::QuarterTurn;
        let plaid = (tenths >= 92 && has_room)
            .then(|| Plaid::new(&Transform::from_seed_keeping(draw_seed(random), order.symmetry)));
        Self { resistance, plaid }
    }
}

/// The least that a puzzle for the order is likely to rate.
fn likely_tenths(order: &Order) -> u8 {
    // A technique is needed only where all before it fail, so these rate above their easiest forms.
    let by_technique = match order.required {
        Some(Technique::AlsXz | Technique::AlsXyWing | Technique::MultipleChains) => 83,
        Some(Technique::DynamicChains) => 88,
        Some(Technique::DynamicChainsWithPatterns) => 93,
        Some(nested) if nested >= Technique::NestedChains => 100,
        _ => 0,
    };
    order.level.map_or(0, |level| level.bounds().0.tenths()).max(by_technique)
}
