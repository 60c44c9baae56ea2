//! Text that could be read in two ways.

use sudokit::Board;

use crate::{LINE, SOLUTION, assert_reads, assert_refused, grid, records};

const EMPTY_ROW: &str = ".........";

/// The classic board with `row` emptied.
fn without(row: usize) -> String {
    let mut line = LINE.to_owned();
    line.replace_range(row * 9..row * 9 + 9, EMPTY_ROW);
    line
}

fn sheet(line: &str, delimiter: &str) -> String {
    let row = |row: &str| row.chars().map(|c| c.to_string().replace('.', "")).collect::<Vec<_>>();
    grid(line).lines().map(|text| row(text).join(delimiter) + "\n").collect()
}

/// Puts `rule` between the bands of a grid.
fn ruled(grid: &str, rule: &str) -> String {
    let rows: Vec<_> = grid.lines().collect();
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

#[test]
fn nine_dashes_are_a_row_only_among_dash_blanks() {
    for line in (0..9).map(without) {
        let dashed = grid(&line).replace('.', "-");
        assert_reads(&dashed, &line);
        assert_reads(&ruled(&dashed, "-----------"), &line);
        assert_reads(&ruled(&dashed, "---------"), &line);
        assert_reads(&ruled(&grid(&line), "---------"), &line);
        assert!(Board::parse(grid(&line).replace(EMPTY_ROW, "---------")).is_err());
    }
    assert_reads(&format!("Sudoku 12\n---------\n{}", grid(LINE).replace('.', "-")), LINE);
}

#[test]
fn empty_rows_are_no_spacers_for_the_rest_of_a_damaged_grid() {
    let framed = |line: &str| format!("{:#}\n\n", crate::board(line)).replace('.', "-");
    let next = format!("{}{EMPTY_ROW}{}", &without(1)[..45], &LINE[54..]);
    let text = framed(LINE).replace("| - 6 - | - - -", "| - 6 | - - -") + &framed(&next);
    assert_eq!(records(text), ["row 7 has 8 cells, 9 needed, at line 10, column 1", &next]);
}

#[test]
fn rules_never_stand_in_for_lost_rows() {
    assert_refused(&ruled(&grid(LINE)[..70], "---------"), "7 rows");
    assert_refused(&ruled(&grid(LINE)[..70], "*********"), "7 rows");
}

#[test]
fn the_foot_of_a_frame_is_no_row_of_a_full_board() {
    let rows = SOLUTION.as_bytes().chunks(9).map(|row| {
        let boxes: Vec<_> = row.chunks(3).map(|it| str::from_utf8(it).unwrap()).collect();
        format!("|{}|\n", boxes.join("|"))
    });
    let framed = |count| rows.clone().take(count).collect::<String>() + "'---'---'---'";
    assert_reads(&framed(9), SOLUTION);
    assert_refused(&framed(8), "8 rows");
}

#[test]
fn a_stray_bracket_makes_no_row_of_a_rule() {
    let text = ruled(&grid(LINE), "---------").replacen("6.\n-", "6.[-", 1);
    assert_refused(&text, "unexpected character '[' at line 3");
}

#[test]
fn one_empty_field_makes_no_rows_of_spacers() {
    let with_zeros = sheet(&LINE.replace('.', "0"), ",");
    let seven_rows: Vec<_> = with_zeros.lines().take(7).collect();
    let cut = seven_rows.join("\n");
    assert_refused(&format!("{}\n,,,,,,,,\n,,,,,,,,", &cut[..cut.len() - 1]), "7 rows");

    // In several rows, empty fields are one of the sheet's blanks.
    let first_row = with_zeros.lines().next().unwrap();
    let mixed = sheet(&without(8), ",").replacen("5,3,,,7,,,,", first_row, 1);
    assert_reads(&mixed, &without(8));
}

#[test]
fn a_cut_row_of_floats_is_no_tight_row() {
    let eight_rows = "1.0 0.0 3.0 0.0 5.0 0.0 7.0 0.0 9.0\n".repeat(8);
    assert_refused(&format!("{eight_rows}1.0 0.0 3.0"), "row 9 has 3 cells");
    assert_refused(&format!("{eight_rows}1.0000000"), "row 9 has 1 cell");
}

#[test]
fn a_board_may_be_all_blank() {
    let empty = ".".repeat(81);
    for blank in [".", "0"] {
        assert_reads(&empty.replace('.', blank), &empty);
        assert_reads(&grid(&empty).replace('.', blank), &empty);
    }
    assert_reads(&sheet(&empty, "\t"), &empty);
    assert_reads(&",".repeat(80), &empty);
    assert_refused(&empty[1..], "80 cells");
}

#[test]
fn long_rules_are_no_boards() {
    for rule in [
        "-".repeat(80),
        "-".repeat(81),
        "*".repeat(81),
        "=".repeat(81),
        format!("*{}*", "-".repeat(79)),
        "*".repeat(100),
    ] {
        assert_reads(&format!("{rule}\n{LINE}\n{rule}\n"), LINE);
    }
}

#[test]
fn the_digits_of_titles_are_no_cells() {
    for title in [
        "Puzzle 123456789",
        "No. 123456",
        "#1207",
        "1",
        "001",
        "12.",
        "20240315",
        "15.03.2024",
        "1207 - 2024-03-15",
        "3/15/2024 10:30",
        "9x9",
        "int grid[9][9]",
        "(level 4)",
        "数独 12345678",
        "--- Puzzle 1 ---",
        "Difficulty........5",
        "sha256 e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        "550e8400-e29b-41d4-a716-446655440000",
        "25 clues, 0 guesses, 1 solution, 0.004 s",
    ] {
        let list = LINE.chars().map(String::from).collect::<Vec<_>>().join(",") + "\n";
        for board in [grid(LINE), sheet(LINE, ","), format!("{LINE}\n"), list] {
            assert_reads(&format!("{title}\n{board}"), LINE);
            assert_reads(&format!("{title}\n\n{board}{title}\n"), LINE);
        }
        assert_refused(&format!("{title}\n{}", &LINE[1..]), "80 cells");
    }
}

#[test]
fn a_board_in_a_comment_is_not_read() {
    for comment in ["#", " # ", "\t# was ", "//", "\n#", "\n\t# ", "\n// "] {
        assert_reads(&format!("{SOLUTION}{comment}{}", ".".repeat(81)), SOLUTION);
    }
}

#[test]
fn a_solution_never_hides_a_damaged_puzzle() {
    for (puzzle, cause) in [
        (&LINE[1..], "80 cells, 81 needed, at line 1, column 3"),
        (&LINE.replace('.', "o"), "unexpected character 'o' at line 1, column 5"),
        (&LINE[..20].replace('.', "0"), "20 cells, 81 needed, at line 1, column 3"),
        (&LINE[..15], "15 cells, 81 needed, at line 1, column 3"),
    ] {
        assert_eq!(records(format!("7,{puzzle},{SOLUTION}")), [cause, SOLUTION]);
    }
    assert_refused(&format!("{},{}{{", &LINE[1..], &SOLUTION[1..]), "80 cells");
    assert_refused(&format!("{} {}", &LINE[..40], &LINE[40..]), "40 cells");
}

#[test]
fn a_row_that_counts_up_is_a_header_only_above_nine_more() {
    for line in [LINE.into(), without(0), without(2), without(4)] {
        assert_reads(&format!("1,2,3,4,5,6,7,8,9\n{}", sheet(&line, ",")), &line);
        assert_reads(&format!("0,1,2,3,4,5,6,7,8\n{}", sheet(&line, ",")), &line);
        assert_refused(&format!("123456789\n{}", grid(&line)), "10 rows");
    }
    // The empty row could be the board's last, or a spacer below a board that begins 1 to 9.
    assert_refused(&format!("1,2,3,4,5,6,7,8,9\n{}", sheet(&without(8), ",")), "empty rows");
    assert_refused(&format!("0,1,2,3,4,5,6,7,8\n{}", &sheet(LINE, ",")[12..]), "8 rows");
    let counting = format!("123456789{}", &LINE[9..]);
    assert_reads(&sheet(&counting, ","), &counting);
}

#[test]
fn a_markdown_header_never_stands_in_for_a_lost_row() {
    let rows: String =
        sheet(LINE, " | ").lines().skip(1).flat_map(|row| ["| ", row, " |\n"]).collect();
    let rule = "|---".repeat(9);
    assert_refused(&format!("{}|\n{rule}|\n{rows}", "|   ".repeat(9)), "8 rows");
    assert_reads(&format!("| 5 | 3 | | | 7 | | | | |\n{rule}|\n{rows}"), LINE);
}

#[test]
fn a_point_after_a_digit_is_a_float_only_among_floats() {
    let spaced = sheet(&LINE.replace('.', "x"), " ").replace('x', ".");
    assert_reads(&spaced, LINE);
    assert_refused(&spaced.replacen("3 .", "3 4.", 1), "row 1 has 10 cells");
    assert_refused(&spaced.replacen('3', "3.5", 1), "row 1 has 11 cells");
}

#[test]
fn the_end_of_an_empty_field_begins_no_string() {
    for blank in ["\"\"", "\" \"", "''"] {
        let row =
            |first: &str, len: usize| format!("{first}{}\n", format!(",{blank}").repeat(len - 1));
        assert_refused(&(row("1", 10) + &row("2", 9).repeat(8)), "row ");
    }
}

#[test]
fn a_long_row_below_an_empty_one_is_no_caption() {
    let line = format!("{EMPTY_ROW}{}", &without(4)[9..]);
    let text =
        ruled(&grid(&line).replace('.', "-"), "---------").replace("6--195---", "6-2-195-18");
    assert_refused(&text, "empty rows");
}

#[test]
fn a_damaged_empty_row_makes_no_rows_of_the_rules_beside_it() {
    let line = format!("{}{EMPTY_ROW}{}", &without(2)[..54], &LINE[63..]);
    let rows = ruled(&grid(&line).replace('.', "-"), "---------");
    let damaged = rows.replacen("---------\n---------", "----------\n---------", 1);
    assert_refused(&format!("---------\n{damaged}\n---------"), "3 rows");
    let upside_down: Vec<_> = damaged.lines().rev().collect();
    assert_refused(&format!("---------\n{}\n---------", upside_down.join("\n")), "");
}

#[test]
fn a_line_of_fields_with_few_holes_is_not_lost() {
    assert_refused(&"1,2,3,4,5,6,,8,".repeat(9), "73 cells");
}

#[test]
fn a_trimmed_sheet_is_refused() {
    assert_refused(sheet(LINE, "\t").replace("\t\t\t\t\n", "\n").as_str(), "row 1 has 5 cells");
    assert_refused(sheet(&without(0), "\t").trim_start(), "8 rows");
    assert_refused(sheet(&without(8), "\t").trim_end(), "8 rows");
}

#[test]
fn spare_fields_and_rows_are_dropped_only_where_that_is_sure() {
    let csv = sheet(LINE, ",");
    let spacer = ",,,,,,,,\n";
    assert_reads(&csv.replace('\n', ",,\n"), LINE);
    assert_reads(&csv.replace('\n', &format!("{}\n", ",".repeat(40))), LINE);
    assert_reads(&format!("Title,,,,,,,,\n{spacer}{csv}{spacer}{spacer}"), LINE);
    assert_reads(&ruled(&csv, ",,,,,,,,"), LINE);
    assert_reads(&format!("{spacer}{}", sheet(&without(4), ",")), &without(4));
    assert_eq!(records(format!("{csv}{spacer}{csv}")), [LINE, LINE]);

    // Either empty row could be the board's, and so could either empty column.
    assert_refused(&format!("{spacer}{}", sheet(&without(8), ",")), "empty rows that could be");
    assert_refused(&",1,2,3,4,5,6,7,8,\n".repeat(9), "more than 9 columns");
    assert_refused(&csv.replacen('\n', ",\n", 1), "row 1 has 10 cells");
}

#[test]
fn grids_with_nothing_between_them_are_refused() {
    assert_refused(&grid(LINE).repeat(2), "no telling where the grid ends");
}

#[test]
fn a_frame_with_spaces_for_blanks_must_line_up() {
    let row = "| 1   3 |   5   | 7     |\n";
    assert_reads(&row.repeat(9), &"1.3.5.7..".repeat(9));
    assert_refused(&format!("{}| 5 | 7 | 4 |\n", row.repeat(8)), "row 9 is not laid out");
    assert_refused(&format!("{}| 1 3 | 5 | 7 |\n", row.repeat(8)), "row 9 is not laid out");
    assert_refused(
        &format!("{}| 123   |   5   | 7     |\n", row.repeat(8)),
        "row 9 is not laid out",
    );
}

#[test]
fn a_symbol_in_the_padding_of_a_frame_shifts_no_cells() {
    let rows = "| 1 3 |  5  | 7   |\n".repeat(8);
    let (full, rest) = ("| 123 | 456 | 789 |", rows.split_once('\n').unwrap().1);
    for slip in ["| 2140| 879 | 35  |", "| 529 |.31  | 647 |"] {
        assert_refused(&format!("{rows}{slip}"), "unexpected character");
        // Only the third row shows that the frame has spaces for blanks.
        let found = records(format!("{slip}\n{full}\n{rest}"));
        assert!(!found.is_empty() && found.iter().all(|it| it.contains(" at line ")), "{found:?}");
    }
}

#[test]
fn a_frame_that_writes_its_blanks_may_be_padded_on_either_side() {
    for row in ["|1.3  |.5.  |7..  |\n", "|  1.3|  .5.|  7..|\n", "| 1.3 |.5.  | 7.. |\n"] {
        assert_reads(&row.repeat(9), &"1.3.5.7..".repeat(9));
    }
}

#[test]
fn a_frame_has_no_spare_rows_or_columns() {
    let (rows, empty) = ("| 1   3 |   5   | 7     |\n".repeat(9), "|       |       |       |\n");
    assert_refused(&format!("{empty}{rows}"), "10 rows");
    assert_refused(&format!("{rows}{empty}"), "10 rows");

    let row = "| 1 | | 3 | | 5 | | 7 | | |\n";
    assert_refused(&format!("{}4{row}", row.repeat(8)), "row 9 has 11 cells");
}

#[test]
fn twenty_seven_clue_triples_are_no_board() {
    let clues = LINE.char_indices().filter(|&(_, clue)| clue != '.').take(27);
    for first in [0, 1] {
        let triples = |within: &str, after: &str| -> String {
            let triple = |(index, clue)| {
                format!("{}{within}{}{within}{clue}{after}", first + index / 9, first + index % 9)
            };
            clues.clone().map(triple).collect()
        };
        for text in [triples("", " "), triples(",", ",\n")] {
            assert_refused(&text, "27 rows of 3 values (a list of clues?");
        }
    }
}

#[test]
fn damage_is_named_and_placed() {
    let json = format!("{:?}", [[0, 1, 2, 3, 4, 5, 6, 7, 8]; 9]);
    for (text, message) in [
        (" \r\n\t".into(), "no board: the input is empty"),
        ("hello".into(), "no board: the text has no 81 cells or nine rows"),
        (LINE.replacen('7', "\u{1B}", 1), r"unexpected character '\u{1b}' at line 1, column 5"),
        (
            format!("é {}", LINE.replacen('7', "Ｏ", 1)),
            "unexpected character 'Ｏ' at line 1, column 7",
        ),
        (
            format!("\u{FEFF}{}", LINE.replacen('7', "🙂", 1)),
            "unexpected character '🙂' at line 1, column 5",
        ),
        (grid(LINE).replacen('7', "l", 1), "unexpected character 'l' at line 1, column 5"),
        (grid(LINE).replace("79", "7g"), "unexpected character 'g' at line 9, column 9"),
        (
            grid(LINE).replace("\n6..", "\r\n\r6."),
            "row 2 has 8 cells, 9 needed, at line 3, column 1",
        ),
        (sheet(LINE, ",").replacen('9', "nine", 1), "unexpected character 'n' at line 2, column 7"),
        (
            sheet(LINE, ",").replace("4,,,8,,3,,,1", "4,,,8,,3,,,#N/A"),
            "unexpected character '#' at line 5, column 12",
        ),
        (
            sheet(LINE, ",").replacen("9,5", "9;5", 1),
            "unexpected character ';' at line 2, column 8",
        ),
        (format!("{:#?}", [[1, 2, 0, 4]; 4]), "4 cells in each row (a grid of 4x4"),
        (
            sheet(LINE, ",").replacen("8,,,,6", "Infinity,,,,6", 1),
            "unexpected character 'I' at line 4, column 1",
        ),
        (
            sheet(LINE, ",").replacen("5,3", "unknown,3", 1),
            "unexpected character 'u' at line 1, column 1",
        ),
        (json.replacen('8', "-1", 1), "unexpected character '-' at line 1, column 27"),
        (
            json.replacen("8], [0", "8], [12", 1),
            "value 12 in row 2 is not 1-9 or blank, at line 1, column 32",
        ),
        (json.replace(", 8]]", ""), "row 9 has 8 cells, 9 needed, at line 1, column 235"),
        ("[[1,2,0,4],[3,0,1,2],[0,1,4,3],[4,3,2,0]]".into(), "4 cells in each row (a grid of 4x4"),
        ("1,,3,\n,4,,2\n2,,,3\n,3,2,\n".into(), "4 cells in each row (a grid of 4x4"),
        ("1..4.A..C.7..G.2\n".repeat(16), "16 cells in each row (a grid of 16x16"),
        ("1..434..23.1.12.".into(), "16 cells (a 4x4 grid?)"),
        (format!("{:?}", [[1, 9, 2]; 27]), "27 rows of 3 values (a list of clues?"),
        (
            LINE.repeat(9),
            "729 cells (pencil marks, or nine boards run together), 81 needed, at line 1, column 1",
        ),
        (
            "1.3.56\n".repeat(6),
            "6 cells in each row (a grid of 6x6; only 9x9 is read) at line 1, column 1",
        ),
    ] {
        assert_refused(&text, message);
    }
}
