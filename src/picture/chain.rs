//! The arrows of a short chain's nodes, and of a long chain's links.

use core::fmt::{self, Formatter};

use super::{
    arrow::{Arrow, Obstacles},
    mark::{self, CHAIN},
    point::Point,
};
use crate::logic::{Cause, ChainKind, Deduction, Link, Node, Role, Statement};

pub(super) fn draw_nodes(
    f: &mut Formatter<'_>,
    step: &Deduction,
    obstacles: Obstacles<'_>,
) -> fmt::Result {
    groups(step).try_for_each(|group| draw_band(f, points(group)))?;
    start(step).into_iter().flat_map(points).try_for_each(|point| mark::ring(f, point))?;
    arrows(step).try_for_each(|(arrow, ends)| arrow.draw_between(f, ends, obstacles))
}

/// Whether the nodes are those of almost locked sets. Their marks show what lies within each set,
/// so only the weak links between sets are drawn.
fn is_of_sets(step: &Deduction) -> bool {
    step.highlights().any(|it| it.role == Role::FirstSet)
}

/// Doubly linked sets are a loop too. They have no one digit that the conclusion turns on.
fn is_loop(step: &Deduction) -> bool {
    step.chain_kind() == Some(ChainKind::Cycle)
        || is_of_sets(step) && step.pattern().key_digits().is_empty()
}

/// The node that a short chain supposes to be false.
pub(super) fn start(step: &Deduction) -> Option<Node> {
    step.nodes().next().filter(|_| !is_of_sets(step))
}

/// The nodes of several cells.
pub(super) fn groups(step: &Deduction) -> impl Iterator<Item = Node> {
    step.nodes().filter(|node| node.cells.len() > 1 && !is_of_sets(step))
}

/// Each arrow from node to node, with the two nearest of their candidates.
pub(super) fn arrows(step: &Deduction) -> impl Iterator<Item = (Arrow, [Point; 2])> {
    let closing = step.nodes().next().filter(|_| is_loop(step));
    let links = step.nodes().zip(step.nodes().skip(1).chain(closing));
    links.filter(|(_, to)| !(to.is_on && is_of_sets(step))).filter_map(|(from, to)| {
        let pairs = points(from).flat_map(|start| points(to).map(move |end| [start, end]));
        let nearest = pairs.min_by_key(|&[start, end]| (end - start).length())?;
        Some((if to.is_on { Arrow::Strong } else { Arrow::Weak }, nearest))
    })
}

/// Draws what leads to `link`.
pub(super) fn draw_link(
    f: &mut Formatter<'_>,
    link: &Link,
    obstacles: Obstacles<'_>,
) -> fmt::Result {
    let point = |statement: Statement| Point::candidate(statement.cell, statement.digit);
    let (arrow, end) = (arrow_to(link), point(link.statement()));
    if link.cause() == Cause::Assumption {
        mark::ring(f, end)?;
    }
    link.reasons().try_for_each(|reason| arrow.draw_between(f, [point(reason), end], obstacles))
}

pub(super) const fn arrow_to(link: &Link) -> Arrow {
    match link.cause() {
        Cause::Pattern(_) | Cause::InnerChain(_) => Arrow::Indirect,
        _ if link.statement().is_on => Arrow::Strong,
        _ => Arrow::Weak,
    }
}

fn points(node: Node) -> impl Iterator<Item = Point> {
    node.cells.iter().map(move |cell| Point::candidate(cell, node.digit))
}

/// Joins candidates that act as one.
pub(super) fn draw_band(f: &mut Formatter<'_>, points: impl Iterator<Item = Point>) -> fmt::Result {
    write!(f, r#"<path fill="none" stroke="{CHAIN}" stroke-opacity=".25" stroke-width="68" "#)?;
    f.write_str(r#"stroke-linecap="round" stroke-linejoin="round" d="M"#)?;
    for point in points {
        write!(f, " {point}")?;
    }
    f.write_str("\"/>\n")
}
