//! A picture, and the order in which its layers are drawn.

use core::{
    fmt::{self, Display, Formatter, Write},
    iter::{self, Empty},
};

use super::{
    arrow::{Arrow, Obstacles},
    chain, colouring,
    contents::Contents,
    crosshatch,
    escape::Escaping,
    grid,
    key::Key,
    marking::Marking,
    point::GRID,
};
use crate::{
    board::{Board, PencilMarks},
    game::Game,
    logic::{Deduction, Link},
    solve::Puzzle,
    vocabulary::{Cell, CellSet},
};

/// The room round everything, for the outer half of the thickest line.
const MARGIN: i32 = 9;
const UNITS_PER_PIXEL: i32 = 3;

/// A board, a puzzle, pencil marks or a game, which `Display` writes as SVG.
///
/// The text is a whole file, and can also go straight into HTML. Its look may change between
/// versions. The [manual](crate::manual::pictures) says what each mark means.
///
/// `L` is the iterator of any [links](Self::links).
///
/// ```
/// use sudokit::{Board, PencilMarks, Picture};
///
/// let marks = PencilMarks::from(&Board::parse(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
/// )?);
/// let step = marks.hint().unwrap();
/// let svg = Picture::from(&marks).deduction(&step).title(&step).to_string();
/// assert!(svg.starts_with("<svg ") && svg.contains("<title>r1c6 is 8: "));
/// # Ok::<(), sudokit::ParseError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Picture<'a, L = Empty<Link>> {
    contents: Contents,
    step: Option<&'a Deduction>,
    links: L,
    title: Option<&'a dyn Display>,
    has_key: bool,
}

impl<'a, L> Picture<'a, L> {
    /// Draws the digits in `cells` as givens, and the others as a player's entries.
    ///
    /// Until then every digit is a given, unless a game knows better.
    pub const fn givens(mut self, cells: CellSet) -> Self {
        self.contents.givens = cells;
        self
    }

    /// Shows `step`, which was found in this position: its houses, its
    /// [highlights](Deduction::highlights), and arrows along its [nodes](Deduction::nodes). It also
    /// names the rows and columns.
    pub const fn deduction(mut self, step: &'a Deduction) -> Self {
        self.step = Some(step);
        self
    }

    /// Shows these links of a chain, in place of the deduction's own nodes and its ons and offs.
    ///
    /// Branches suppose different things, so a picture of one branch, or part of one, is the
    /// clearest. A candidate that the links make both true and false gets a star.
    pub fn links<I>(self, links: I) -> Picture<'a, I::IntoIter>
    where
        I: IntoIterator<Item = Link, IntoIter: Clone>,
    {
        let Self { contents, step, title, has_key, .. } = self;
        Picture { contents, step, links: links.into_iter(), title, has_key }
    }

    /// Names the picture, for screen readers and as a tooltip. The text is escaped.
    pub const fn title(mut self, title: &'a dyn Display) -> Self {
        self.title = Some(title);
        self
    }

    /// Adds a key, in English, to the marks and arrows that the picture has.
    pub const fn with_key(mut self) -> Self {
        self.has_key = true;
        self
    }

    /// Opens the `svg` element, and gives it a white ground.
    fn open(&self, f: &mut Formatter<'_>, names_width: i32, key_height: i32) -> fmt::Result {
        let (edge, width) = (-MARGIN - names_width, names_width + GRID + 2 * MARGIN);
        let height = width + key_height;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        write!(f, r#"width="{}" height="{}" "#, width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL)?;
        write!(f, r#"viewBox="{edge} {edge} {width} {height}" "#)?;
        writeln!(f, r#"font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#)?;
        if let Some(title) = self.title {
            f.write_str("<title>")?;
            write!(Escaping(f), "{title}")?;
            f.write_str("</title>\n")?;
        }
        writeln!(f, r##"<path d="M{edge} {edge}h{width}v{height}h-{width}z" fill="#fff"/>"##)
    }
}

impl<L: Iterator<Item = Link> + Clone> Picture<'_, L> {
    fn has_links(&self) -> bool {
        self.links.clone().next().is_some()
    }

    /// The step whose nodes are to be drawn.
    fn short_chain(&self) -> Option<&Deduction> {
        self.step.filter(|_| !self.has_links())
    }

    fn marking(&self) -> Marking {
        let mut marking = Marking::EMPTY;
        self.links.clone().for_each(|link| marking.add_link(&link));
        if let Some(step) = self.step {
            marking.add_step(step);
            marking.add_ruled_out(step, &self.contents);
        }
        marking
    }

    fn key(&self, marking: &Marking) -> Key<'_> {
        let mut key = Key::new(self.step);
        if self.has_key {
            key.add_marks(marking);
            self.links.clone().for_each(|link| key.add_link(&link));
            self.short_chain().into_iter().for_each(|step| key.add_nodes(step));
        }
        key
    }
}

impl<L: Iterator<Item = Link> + Clone> Display for Picture<'_, L> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (contents, marking) = (&self.contents, &self.marking());
        let (key, obstacles) = (self.key(marking), Obstacles { contents, marking });
        let has_names = self.step.is_some() || self.has_links();

        self.open(f, if has_names { grid::NAMES_WIDTH } else { 0 }, key.height())?;
        if has_names {
            grid::draw_names(f)?;
        }
        self.step.map_or(Ok(()), |step| grid::draw_base(f, step))?;
        marking.draw_tints(f)?;
        grid::draw_lines(f)?;
        if let Some(step) = self.step {
            grid::draw_cover(f, step)?;
            crosshatch::draw(f, step, contents)?;
        }
        contents.draw_digits(f)?;
        contents.draw_notes(f, &|cell| marking.digits(cell))?;
        for ends in self.step.into_iter().flat_map(|step| colouring::pairs(step, contents)) {
            Arrow::Pair.draw_between(f, ends, obstacles)?;
        }
        self.short_chain().map_or(Ok(()), |step| chain::draw_nodes(f, step, obstacles))?;
        self.links.clone().try_for_each(|link| chain::draw_link(f, &link, obstacles))?;
        marking.draw(f, contents)?;
        key.draw(f)?;
        f.write_str("</svg>")
    }
}

impl<L> fmt::Debug for Picture<'_, L> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut parts = f.debug_struct("Picture");
        parts
            .field("digits", &self.contents.digits)
            .field("step", &self.step)
            .finish_non_exhaustive()
    }
}

/// The digits, with no notes.
impl From<&Board> for Picture<'_> {
    fn from(board: &Board) -> Self {
        let contents = Contents::new(board);
        Self { contents, step: None, links: iter::empty(), title: None, has_key: false }
    }
}

/// The clues, and nothing of the solution.
impl From<&Puzzle> for Picture<'_> {
    fn from(puzzle: &Puzzle) -> Self {
        Self::from(&puzzle.board())
    }
}

/// A digit in each cell that [counts as filled](PencilMarks::to_board), and notes in the others.
impl From<&PencilMarks> for Picture<'_> {
    fn from(marks: &PencilMarks) -> Self {
        let board = marks.to_board();
        let mut picture = Self::from(&board);
        for cell in !board.filled() {
            picture.contents.notes.set(cell, marks.get(cell));
        }
        picture
    }
}

/// What the player sees: givens, entries and both kinds of notes.
impl<const HISTORY: usize> From<&Game<HISTORY>> for Picture<'_> {
    fn from(game: &Game<HISTORY>) -> Self {
        let givens = Cell::ALL.iter().copied().filter(|&cell| game.is_given(cell)).collect();
        let mut picture = Self::from(&game.board()).givens(givens);
        for &cell in &Cell::ALL {
            picture.contents.notes.set(cell, game.notes(cell));
            picture.contents.corner_notes.set(cell, game.corner_notes(cell));
        }
        picture
    }
}
