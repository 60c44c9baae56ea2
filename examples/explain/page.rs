//! A solution path as one HTML page, with a picture of every step.
//!
//! All of its text is the library's or its own, and none of that needs escaping.

use std::{
    collections::BTreeMap,
    fmt::{self, Display, Formatter},
};

use sudokit::{Cause, ChainKind, Deduction, Link, Picture, Technique, Techniques};

use crate::{
    lesson,
    path::{SolutionPath, Step},
};

/// More arrows than this make a tangle, so a longer branch is shown in parts.
const LINKS_PER_PICTURE: usize = 16;

const ABOUT_CHAINS: &str = "A <b>chain</b> supposes something and follows the arrows. A solid arrow is \
    a <b>strong link</b>: this candidate is false, so that one is true, as the last in its cell or \
    house. A dashed arrow is a <b>weak link</b>: this one is true, so that one is false. A \
    <b>group</b> is true if any one of its candidates is.";
const ABOUT_RATINGS: &str = "The puzzle's rating counts only the techniques of Sudoku Explainer. These \
    steps use others too, so the hardest of them rates differently.";

pub struct Page<'a>(pub &'a SolutionPath);

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let SolutionPath { puzzle, ratings, steps } = self.0;
        let title = format!("A Sudoku rated {}, step by step", ratings.hardest());
        writeln!(f, "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'/>")?;
        writeln!(f, "<meta name='viewport' content='width=device-width'/>")?;
        writeln!(f, "<title>{title}</title><style>{}</style></head>", include_str!("page.css"))?;
        writeln!(f, "<body><h1>{title}</h1>")?;

        writeln!(f, "<div class='beside'>{}<div>", Picture::from(puzzle).title(&"The puzzle"))?;
        write_techniques(f, steps)?;
        writeln!(f, "</div></div>")?;
        write_legend(f, self.0)?;

        for run in steps.chunk_by(|step, next| is_single(step) && is_single(next)) {
            match run {
                [step] if !is_single(step) => write_step(f, step)?,
                singles => write_singles(f, singles)?,
            }
        }

        let solution = Picture::from(&puzzle.solution()).givens(puzzle.board().filled());
        writeln!(f, "<section><h2>The solution</h2><div class='beside'>")?;
        writeln!(f, "{}</div></section></body></html>", solution.title(&"The solution"))
    }
}

fn is_single(step: &Step) -> bool {
    Techniques::SINGLES.has(step.deduction.technique())
}

/// A table of the techniques, easiest first, with a link to each step that uses one.
fn write_techniques(f: &mut Formatter<'_>, steps: &[Step]) -> fmt::Result {
    let mut uses: BTreeMap<Technique, Vec<&Step>> = BTreeMap::new();
    for step in steps {
        uses.entry(step.deduction.technique()).or_default().push(step);
    }
    writeln!(f, "<table><tr><th>Technique</th><th>Steps</th></tr>")?;
    for (technique, steps) in uses {
        write!(f, "<tr><td class='name'>{technique}</td><td>")?;
        for Step { number, .. } in steps {
            write!(f, "<a href='#step-{number}'>{number}</a> ")?;
        }
        writeln!(f, "</td></tr>")?;
    }
    writeln!(f, "</table>")
}

/// Says only as much as these steps need.
fn write_legend(f: &mut Formatter<'_>, path: &SolutionPath) -> fmt::Result {
    writeln!(f, "<section><h2>How to read the steps</h2><div class='legend'>")?;
    f.write_str(include_str!("legend.html"))?;
    let steps = || path.steps.iter().map(|step| &step.deduction);
    if steps().any(|step| step.chain_kind().is_some() || step.nodes().len() > 0) {
        writeln!(f, "<p>{ABOUT_CHAINS}</p>")?;
    }
    if steps().map(Deduction::rating).max().is_some_and(|it| it != path.ratings.hardest()) {
        writeln!(f, "<p>{ABOUT_RATINGS}</p>")?;
    }
    writeln!(f, "</div></section>")
}

/// Small pictures side by side, since singles are many and quickly seen.
fn write_singles(f: &mut Formatter<'_>, steps: &[Step]) -> fmt::Result {
    writeln!(f, "<section class='singles'>")?;
    for step @ Step { number, game, deduction, .. } in steps {
        let mut game = game.clone();
        if step.needs_no_notes() {
            game.clear_notes();
        }
        let picture = Picture::from(&game).deduction(deduction).title(deduction);
        writeln!(f, "<div id='step-{number}'>")?;
        write_heading(f, step)?;
        writeln!(f, "{picture}\n<p>{deduction}.</p>")?;
        if step.is_new {
            write_lesson(f, step)?;
        }
        writeln!(f, "</div>")?;
    }
    writeln!(f, "</section>")
}

fn write_step(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let Step { number, game, deduction, links, .. } = step;
    let picture = Picture::from(game).deduction(deduction).title(deduction).with_key();
    let sentence = deduction.to_string();
    let sentence = match sentence.split_once(": ") {
        Some((conclusion, reason)) => format!("<p><b>{conclusion}:</b> {reason}.</p>"),
        None => format!("<p>{sentence}.</p>"),
    };

    writeln!(f, "<section id='step-{number}'>")?;
    write_heading(f, step)?;
    if links.is_empty() || deduction.nodes().len() > 0 {
        writeln!(f, "<div class='beside'>{picture}\n<div>{sentence}")?;
        write_lesson(f, step)?;
        if !links.is_empty() {
            write_links(f, links)?;
        }
        return writeln!(f, "</div></div></section>");
    }
    writeln!(f, "{sentence}")?;
    write_lesson(f, step)?;
    let branches: Vec<_> = links.chunk_by(|_, next| next.cause() != Cause::Assumption).collect();
    for (case, &branch) in (1..).zip(&branches) {
        if branches.len() > 1 {
            writeln!(f, "<h3>Case {case} of {}</h3>", branches.len())?;
        }
        write_branch(f, &picture, branch)?;
    }
    let moral = match deduction.chain_kind() {
        Some(ChainKind::Contradiction) => "That is a contradiction, so what was supposed is wrong.",
        _ => "One of these cases is true, and they all end alike.",
    };
    writeln!(f, "<p>{moral}</p></section>")
}

fn write_branch(f: &mut Formatter<'_>, picture: &Picture<'_>, branch: &[Link]) -> fmt::Result {
    let part_len = branch.len().div_ceil(branch.len().div_ceil(LINKS_PER_PICTURE));
    for (index, part) in branch.chunks(part_len).enumerate() {
        // What was supposed stays in view, as does the first side of a contradiction.
        let earlier = branch[..index * part_len].iter().filter(|link| is_notable(link));
        let picture = picture.clone().links(earlier.chain(part).copied());
        writeln!(f, "<div class='beside'>{picture}")?;
        write_links(f, part)?;
        writeln!(f, "</div>")?;
    }
    Ok(())
}

fn write_heading(f: &mut Formatter<'_>, Step { number, deduction, .. }: &Step) -> fmt::Result {
    let (technique, rating) = (deduction.technique(), deduction.rating());
    writeln!(f, "<h2>{number}. <span class='name'>{technique}</span> <small>{rating}</small></h2>")
}

/// The lesson is open only where its technique is new.
fn write_lesson(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let open = if step.is_new { " open=''" } else { "" };
    let lesson = lesson::how_it_works(step.deduction.technique());
    writeln!(f, "<details{open}><summary>How it works</summary>{lesson}</details>")
}

fn is_notable(link: &Link) -> bool {
    link.is_end() || link.cause() == Cause::Assumption
}

fn write_links(f: &mut Formatter<'_>, links: &[Link]) -> fmt::Result {
    writeln!(f, "<ul>")?;
    for link in links {
        let state = if link.statement().is_on { "on" } else { "off" };
        let emphasis = if is_notable(link) { " notable" } else { "" };
        writeln!(f, "<li class='{state}{emphasis}'>{link}</li>")?;
    }
    writeln!(f, "</ul>")
}
