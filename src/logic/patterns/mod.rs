//! The searches and their sentences, a file for each family of techniques.

mod uniqueness;

pub(super) mod aligned;
pub(super) mod almost_locked;
pub(super) mod alternating;
pub(super) mod colouring;
pub(super) mod finned_fish;
pub(super) mod fish;
pub(super) mod graves;
pub(super) mod intersections;
pub(super) mod large_wings;
pub(super) mod rectangles;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod three_links;
pub(super) mod two_links;
pub(super) mod unique_loops;
pub(super) mod w_wing;
pub(super) mod wings;
