//! Texts of many boards.

use crate::{LINE, SOLUTION, grid, records};

#[test]
fn each_bad_line_is_reported_once() {
    let text = [LINE, &LINE[1..], &LINE[..12], SOLUTION, &LINE.replace('7', "?"), LINE].join("\n");
    assert_eq!(
        records(text),
        [
            LINE,
            "80 cells, 81 needed, at line 2, column 1",
            "12 cells, 81 needed, at line 3, column 1",
            SOLUTION,
            "unexpected character '?' at line 5, column 5",
            LINE,
        ]
    );
}

#[test]
fn a_short_grid_does_not_take_the_next_one_with_it() {
    let (whole, short) = (grid(LINE), grid(LINE).split_off(10));
    for divider in ["\n", "Grid 02\n", "# next\n", "=========\n"] {
        let found = records([&*short, &whole, &whole].join(divider));
        assert_eq!(found, ["8 rows (72 cells), 9 needed, at line 1, column 1", LINE, LINE]);
    }
}

#[test]
fn a_lost_band_is_not_made_up_from_the_next_grid() {
    let whole = format!("{:#}\n\n", crate::board(LINE));
    let short = &whole[4 * 26..];
    let found = records([short, &whole, &whole].concat());
    assert_eq!(found, ["6 rows (54 cells), 9 needed, at line 2, column 1", LINE, LINE]);
}

#[test]
fn a_second_board_is_an_error_where_one_is_asked_for() {
    let error = sudokit::Board::parse(format!("{LINE}\n\n{LINE}")).unwrap_err();
    assert_eq!(error.to_string(), "several boards, one needed; the second is at line 3, column 1");
}

#[test]
fn notations_may_be_mixed() {
    let rows = <[[u8; 9]; 9]>::from(crate::board(LINE));
    let text = format!("{}{SOLUTION}\n{rows:?}\n{:#}\n{LINE}", grid(LINE), crate::board(SOLUTION));
    assert_eq!(records(text), [LINE, SOLUTION, LINE, SOLUTION, LINE]);
}

#[test]
fn every_element_of_a_list_is_a_board() {
    let lines = [LINE, SOLUTION, LINE];
    let nested = lines.map(|line| <[[u8; 9]; 9]>::from(crate::board(line)));
    let flat = lines.map(|line| crate::board(line).to_digits());
    let objects = lines.map(|line| format!(r#"{{"puzzle":"{line}","solution":"{SOLUTION}"}}"#));
    for text in [
        format!("{lines:?}"),
        format!("{lines:#?}"),
        format!("{nested:?}"),
        format!("{nested:#?}"),
        format!("{flat:?}"),
        format!("[{}]", objects.join(",")),
        objects.join("\n"),
    ] {
        assert_eq!(records(&text), lines, "{text}");
    }
}

#[test]
fn only_a_solution_is_dropped_after_a_board() {
    assert_eq!(records(format!("{LINE} {SOLUTION} {LINE}")), [LINE, LINE]);
}

#[test]
fn an_unclosed_list_does_not_take_the_next_board_with_it() {
    let found = records(format!("[{}\n{LINE}", "0, ".repeat(50)));
    assert_eq!(found, ["no closing bracket for the list at line 1, column 2", LINE]);
}
