//! A bar chart of each contender's speed as a multiple of the peer's, in SVG.

use crate::{Timing, corpora::Corpus};

const WIDTH: f64 = 860.0;
const HEIGHT: f64 = 330.0;
const MARGIN: f64 = 20.0;
const BASELINE: f64 = 295.0;
const TALLEST_BAR: f64 = 205.0;

/// The peer, the portable backend, and then a light and a dark shade for each vector backend.
const COLOURS: [&str; 6] = ["#9aa0a6", "#3a9d6e", "#8db8e8", "#2b6cb8", "#f4b183", "#d9601a"];

pub fn draw(corpora: &[Corpus], columns: &[Vec<Timing>], processor: &str) -> String {
    let speedup = |column: &[Timing], timing: &Timing| column[0].nanoseconds / timing.nanoseconds;
    let speedups =
        columns.iter().flat_map(|column| column.iter().map(|timing| speedup(column, timing)));
    let scale = TALLEST_BAR / speedups.fold(1.0, f64::max);

    let title = format!(
        "Speed to a first solution, as a multiple of the sudoku crate's: {processor}, one thread"
    );
    let mut shapes = vec![
        rectangle(0.0, 0.0, WIDTH, HEIGHT, "#ffffff"),
        text(WIDTH / 2.0, 26.0, "middle", 16, &title),
    ];
    let legend = columns.first().map_or(&[][..], Vec::as_slice);
    for ((timing, colour), (x, _)) in
        legend.iter().zip(COLOURS).zip(slots(90.0, WIDTH - 140.0, legend.len()))
    {
        shapes.push(rectangle(x, 43.0, 12.0, 12.0, colour));
        shapes.push(text(x + 17.0, 54.0, "start", 13, &timing.contender));
    }
    let groups = slots(MARGIN, WIDTH - 2.0 * MARGIN, columns.len());
    for ((corpus, column), (left, width)) in corpora.iter().zip(columns).zip(groups) {
        shapes.push(text(left + width / 2.0, BASELINE + 22.0, "middle", 14, &corpus.name));
        let bars = slots(left + 7.0, width - 14.0, column.len());
        for ((timing, colour), (x, width)) in column.iter().zip(COLOURS).zip(bars) {
            let speedup = speedup(column, timing);
            let top = BASELINE - speedup * scale;
            shapes.push(rectangle(x + 1.0, top, width - 2.0, BASELINE - top, colour));
            shapes.push(text(x + width / 2.0, top - 5.0, "middle", 11, &format!("{speedup:.1}")));
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {HEIGHT}' width='{WIDTH}' \
         font-family='sans-serif' fill='#202124'>\n{}\n</svg>\n",
        shapes.join("\n")
    )
}

/// The left edge and the width of `count` equal parts of a span.
#[allow(clippy::cast_precision_loss, reason = "counts are small")]
fn slots(left: f64, width: f64, count: usize) -> impl Iterator<Item = (f64, f64)> {
    let part = width / count as f64;
    (0..count).map(move |index| (left + part * index as f64, part))
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str) -> String {
    format!("<rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' fill='{colour}'/>")
}

fn text(x: f64, y: f64, anchor: &str, size: u8, content: &str) -> String {
    let content = content.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}' font-size='{size}'>{content}</text>"
    )
}
