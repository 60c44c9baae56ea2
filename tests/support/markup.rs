//! Reads pictures and pages back, as XML.

use roxmltree::{Document, Node, ParsingOptions};
use sudokit::{Board, Cell};

/// The examples write HTML that is also XML, so a stray tag is an error.
pub fn parse_page(html: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(html, options).unwrap()
}

pub fn elements<'a, 'b>(root: Node<'a, 'b>, name: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    root.descendants().filter(move |node| node.tag_name().name() == name)
}

/// A piece of text on a picture's grid.
pub struct Writing<'a> {
    pub cell: Cell,
    /// The ninth of the cell that it is in, from 1 to 9 in reading order.
    pub ninth: usize,
    pub text: &'a str,
    pub is_large: bool,
    pub is_bold: bool,
}

pub fn writings<'a>(svg: Node<'a, '_>) -> Vec<Writing<'a>> {
    let read = |node: Node<'a, '_>| {
        let inherited = |name| node.ancestors().find_map(|it| it.attribute(name));
        let number = |name| inherited(name).unwrap().parse::<usize>().ok();
        let size = number("font-size")?;
        let (x, y) = (number("x")? / 60, (number("y")? - size / 3) / 60);
        Some(Writing {
            cell: Cell::new(y / 3, x / 3)?,
            ninth: y % 3 * 3 + x % 3 + 1,
            text: node.text()?,
            is_large: size > 100,
            is_bold: inherited("font-weight") == Some("bold"),
        })
    };
    elements(svg, "text").filter_map(read).collect()
}

/// The large digits of a picture, and those of them that are bold.
pub fn digits_and_givens(svg: Node<'_, '_>) -> (Board, Board) {
    let (mut digits, mut givens) = ([0; 81], [0; 81]);
    for writing in writings(svg).iter().filter(|it| it.is_large) {
        digits[writing.cell.index()] = writing.text.parse().unwrap();
        givens[writing.cell.index()] = digits[writing.cell.index()] * u8::from(writing.is_bold);
    }
    (Board::from_digits(digits).unwrap(), Board::from_digits(givens).unwrap())
}
