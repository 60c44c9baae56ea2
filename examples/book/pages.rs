//! Lays a book out in pages: the title and contents, the levels, and the solutions.

use std::fmt::{self, Display, Formatter};

use html_escape::encode_text;
use sudokit::Picture;

use crate::chapter::{Chapter, Entry};

const SOLUTIONS_PER_PAGE: usize = 12;
const RULES: &str = "Fill each grid so that every row, column and box holds the digits 1 to 9. \
    Each puzzle has one solution, and needs no guessing. They grow harder as you go: the figure \
    above a grid rates its hardest step, on the scale of Sudoku Explainer.";

/// `Display` gives it as HTML.
pub struct Book<'a> {
    pub title: &'a str,
    pub chapters: &'a [Chapter],
    pub per_page: usize,
}

impl Display for Book<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'/>")?;
        writeln!(f, "<title>{}</title>", encode_text(self.title))?;
        writeln!(f, "<style>{}</style></head><body>", include_str!("pages.css"))?;
        self.write_title_page(f)?;

        for (index, chapter) in self.chapters.iter().enumerate() {
            let pages = chapter.entries.chunks(self.per_page);
            for (page, entries) in (self.first_page(index)..).zip(pages) {
                self.open_page(f, page, chapter.level.name, self.per_page)?;
                entries.iter().try_for_each(|entry| self.write_puzzle(f, entry))?;
                close_page(f, page)?;
            }
        }

        let entries: Vec<&Entry> = self.chapters.iter().flat_map(|it| &it.entries).collect();
        for (page, entries) in (self.solution_page(1)..).zip(entries.chunks(SOLUTIONS_PER_PAGE)) {
            self.open_page(f, page, "Solutions", SOLUTIONS_PER_PAGE)?;
            entries.iter().try_for_each(|entry| write_solution(f, entry))?;
            close_page(f, page)?;
        }
        writeln!(f, "</body></html>")
    }
}

impl Book<'_> {
    /// The page on which the chapter at `index` starts. The title has page 1.
    fn first_page(&self, index: usize) -> usize {
        let pages = |chapter: &Chapter| chapter.entries.len().div_ceil(self.per_page);
        2 + self.chapters[..index].iter().map(pages).sum::<usize>()
    }

    fn solution_page(&self, number: usize) -> usize {
        self.first_page(self.chapters.len()) + (number - 1) / SOLUTIONS_PER_PAGE
    }

    fn write_title_page(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let title = encode_text(self.title);
        writeln!(f, "<section class='title'><h1 dir='auto'>{title}</h1><p>{RULES}</p><table>")?;
        let levels = self.chapters.iter().map(|it| (it.level.name, it.level.advice));
        for (index, (name, advice)) in levels.chain([("Solutions", "")]).enumerate() {
            let page = self.first_page(index);
            write!(f, "<tr><th>{name}</th><td>{advice}</td>")?;
            writeln!(f, "<td><a href='#page-{page}'>{page}</a></td></tr>")?;
        }
        writeln!(f, "</table></section>")
    }

    fn open_page(
        &self,
        f: &mut Formatter<'_>,
        page: usize,
        name: &str,
        grids: usize,
    ) -> fmt::Result {
        writeln!(f, "<section id='page-{page}'><header><h2>{name}</h2>")?;
        writeln!(f, "<bdi>{}</bdi></header><div class='grids of-{grids}'>", encode_text(self.title))
    }

    fn write_puzzle(&self, f: &mut Formatter<'_>, entry: &Entry) -> fmt::Result {
        let (Entry { number, puzzle, rating }, page) = (entry, self.solution_page(entry.number));
        write!(f, "<figure class='puzzle'><figcaption><b>{number}</b> <span>rated {rating} · ")?;
        writeln!(f, "<a href='#page-{page}'>solution on page {page}</a></span></figcaption>")?;
        writeln!(f, "{}</figure>", Picture::from(puzzle).title(&format!("Puzzle {number}")))
    }
}

fn close_page(f: &mut Formatter<'_>, page: usize) -> fmt::Result {
    writeln!(f, "</div><footer>{page}</footer></section>")
}

fn write_solution(f: &mut Formatter<'_>, Entry { number, puzzle, .. }: &Entry) -> fmt::Result {
    let picture = Picture::from(&puzzle.solution()).givens(puzzle.board().filled());
    writeln!(f, "<figure class='solution'><figcaption><b>{number}</b></figcaption>")?;
    writeln!(f, "{}</figure>", picture.title(&format!("Solution {number}")))
}
