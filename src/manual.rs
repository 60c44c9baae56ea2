//! The manual, a page to a topic.
//!
//! These modules hold no code.

/// Shows each page of `docs`, and makes `cargo test` run its examples.
macro_rules! pages {
    ($($(#[$attribute:meta])* $page:ident)+) => {$(
        $(#[$attribute])*
        #[doc = include_str!(concat!("../docs/", stringify!($page), ".md"))]
        #[cfg_attr(not(doctest), doc = include_str!("../docs/links.html"))]
        pub mod $page {}
    )+};
}

pages! {
    design
    equivalence
    firmware
    formats
    game
    generating
    hints
    mending
    performance
    pictures
    solvers
    #[cfg(feature = "serde")]
    storing
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
