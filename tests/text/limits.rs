//! Large and degenerate input. A reader that was worse than linear would not finish these.

use sudokit::{Board, PencilMarks};

use crate::{LINE, assert_reads, records};

const LINE_LIMIT: usize = 4 << 20;

#[test]
fn a_line_may_reach_the_limit() {
    assert_reads(&(LINE.to_owned() + &" ".repeat(LINE_LIMIT - 81)), LINE);
}

#[test]
fn reading_goes_on_after_a_longer_line() {
    for length in [LINE_LIMIT + 1, 3 * LINE_LIMIT] {
        let text = format!("{LINE}\r\n{}\r\n{}", "1".repeat(length), &LINE[1..]);
        let expected = [
            LINE,
            "a line longer than 4 MiB at line 2, column 1",
            "80 cells, 81 needed, at line 3, column 1",
        ];
        assert_eq!(records(&text), expected);
        assert_eq!(Board::read_all(text.as_bytes()).count(), 3);
    }
}

#[test]
fn brackets_nest_to_any_depth() {
    assert_reads(&format!("{}{LINE}{}", "[".repeat(100_000), "]".repeat(100_000)), LINE);
}

#[test]
fn one_line_may_hold_many_boards() {
    let text = format!("{:?}", vec![LINE; 20_000]);
    assert_eq!(Board::parse_all(&text).flatten().count(), 20_000);
}

fn assert_repeats_are_no_board(size: usize) {
    let bytes = (0..=255).map(|byte| vec![byte]);
    let phrases = [
        "[\n",
        "1\n",
        "1,",
        "[1,\n",
        "/* ",
        "\"\" ",
        "Some(",
        "123456789\n",
        "123456789 ",
        "…",
        "\r\n",
    ];
    for unit in bytes.chain(phrases.map(Vec::from)) {
        let text = unit.repeat(size / unit.len());
        assert!(Board::parse(&text).is_err() && PencilMarks::parse(&text).is_err(), "{unit:?}");
        assert!(Board::read_all(&*text).all(|record| record.is_err()), "{unit:?}");
    }
}

#[test]
fn repeats_are_no_board() {
    assert_repeats_are_no_board(50_000);
}

#[test]
#[ignore = "reads 80 GB"]
fn a_hundred_megabytes_of_repeats_are_no_board() {
    assert_repeats_are_no_board(100_000_000);
}
