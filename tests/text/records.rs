//! Texts of many boards.

use crate::{LINE, SOLUTION, grid, records};

/// A solved board that does not solve `LINE`.
fn other_solution() -> String {
    SOLUTION.chars().rev().collect()
}

#[test]
fn a_number_sign_hides_no_board() {
    let text = format!("{LINE}\n#1 {LINE}\n#2. {}\n# 3 {LINE}\n#{LINE}", &LINE[1..]);
    assert_eq!(records(text), [LINE, LINE, "80 cells, 81 needed, at line 3, column 5"]);
}

#[test]
fn a_markdown_table_that_is_cut_short_is_reported() {
    let table = format!("{}|\n{}|\n| 5 | 3 | | | 7 | | | | |\n", "| ".repeat(9), "|---".repeat(9));
    let found = records(format!("{LINE}\n\n{table}\n{LINE}"));
    assert_eq!(found, [LINE, "1 row (9 cells), 9 needed, at line 5, column 1", LINE]);
}

#[test]
fn a_frame_that_is_cut_short_before_any_clue_is_reported() {
    for row in ["| . . . | . . . | . . . |", "| - - - | - - - | - - - |"] {
        let found = records(format!("+-------+-------+-------+\n{row}\n\n{LINE}"));
        assert_eq!(found, ["1 row (9 cells), 9 needed, at line 2, column 1", LINE]);
    }
}

#[test]
fn a_text_with_digits_and_no_board_is_an_error() {
    assert_eq!(
        records("<td>5</td><td>3</td>"),
        ["no board: the text has no 81 cells or nine rows"]
    );
    assert!(records("# 12 puzzles to come\nnone yet").is_empty());
}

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
fn a_long_row_is_not_blamed_again_as_a_row_with_a_label() {
    let spaced: String = grid(&LINE.replace('.', "0")).chars().flat_map(|it| [it, ' ']).collect();
    let found = records(spaced.replacen("7 0 0 0 2", "7 0 0 0 0 2", 1));
    assert_eq!(found, ["row 6 has 10 cells, 9 needed, at line 6, column 1"]);
}

#[test]
fn a_board_of_letters_among_others_is_reported() {
    let letters = LINE.replace(|it: char| it.is_ascii_digit(), "A");
    let found = records(format!("{LINE}\n{letters}"));
    assert_eq!(found, [LINE, "unexpected character 'A' at line 2, column 1"]);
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
    let other = other_solution();
    let text = format!("{}{other}\n{rows:?}\n{:#}\n{LINE}", grid(LINE), crate::board(&other));
    assert_eq!(records(text), [LINE, &other, LINE, &other, LINE]);
}

#[test]
fn every_element_of_a_list_is_a_board() {
    let lines = [LINE, &other_solution(), LINE];
    let nested = lines.map(|line| <[[u8; 9]; 9]>::from(crate::board(line)));
    let flat = lines.map(|line| crate::board(line).to_digits());
    let objects = lines.map(|line| format!(r#"{{"puzzle":"{line}","level":3}}"#));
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
fn only_a_board_that_solves_its_neighbour_is_left_out() {
    let (other, wrong) = (other_solution(), SOLUTION.replacen('4', "2", 1));
    assert_eq!(records(format!("{LINE} {SOLUTION} {LINE}")), [LINE, LINE]);
    assert_eq!(records(format!("{LINE},{wrong}")), [LINE, &wrong]);
    assert_eq!(records(format!("{SOLUTION} {other} {SOLUTION}")), [SOLUTION, &other, SOLUTION]);
}

#[test]
fn an_unclosed_list_does_not_take_the_next_board_with_it() {
    let found = records(format!("[{}\n{LINE}", "0, ".repeat(50)));
    assert_eq!(found, ["50 cells, 81 needed, at line 1, column 2", LINE]);
}
