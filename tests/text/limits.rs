//! Large and degenerate input. A reader that was worse than linear would not finish these.

use sudokit::{Board, PencilMarks};

use crate::{LINE, assert_reads, board, records, stream::streamed};

const RECORD_LIMIT: usize = 16 << 10;

#[test]
fn a_record_may_reach_the_limit() {
    let digits = board(LINE).to_digits().map(|digit| digit.to_string());
    let padded =
        |len: usize| digits.join(",").replacen(',', &format!(",{}", " ".repeat(len - 161)), 1);
    assert_reads(&padded(RECORD_LIMIT), LINE);
    let found = records(padded(RECORD_LIMIT + 1));
    assert_eq!(found[0], "a record longer than 16 KiB at line 1, column 1");
}

#[test]
fn reading_goes_on_after_a_longer_one() {
    for length in [RECORD_LIMIT + 1, 30 * RECORD_LIMIT] {
        let text = format!("{LINE}\r\n{}\r\n{}", "1".repeat(length), &LINE[1..]);
        let expected = [
            LINE,
            "a record longer than 16 KiB at line 2, column 1",
            "80 cells, 81 needed, at line 3, column 1",
        ];
        assert_eq!(records(&text), expected);
        assert_eq!(streamed(text.as_bytes()), expected);
    }
}

#[test]
fn padding_and_comments_have_no_limit() {
    let long = " ".repeat(20 * RECORD_LIMIT);
    for text in [format!("{long}{LINE}{long}"), format!("#{long}{LINE}\n/*{long}{LINE}*/{LINE}")] {
        assert_eq!(records(&text), [LINE]);
        assert_eq!(streamed(text.as_bytes()), [LINE]);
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

#[test]
fn repeats_are_no_board() {
    let bytes = b"\0\t\n \"#,-./01:[ax|\x80\xe2\xff".map(|byte| vec![byte]).into_iter();
    let phrases = [
        "[\n",
        "1\n",
        "1,",
        "[1,\n",
        "/* ",
        "\"\" ",
        "Some(",
        "\"#1 ",
        "123456789\n",
        "123456789 ",
        "…",
        "\r\n",
    ];
    for unit in bytes.chain(phrases.map(Vec::from)) {
        let text = unit.repeat(40_000 / unit.len());
        assert!(PencilMarks::parse(&text).is_err(), "{unit:?}");
        assert!(Board::read_all(&*text).all(|record| record.is_err()), "{unit:?}");
    }
}
