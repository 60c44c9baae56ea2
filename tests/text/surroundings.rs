//! Labels, solutions and other things that stand beside a board.

use sudokit::{Board, Cell, Digit, ParseErrorKind, PencilMarks};

use crate::{
    LINE, SOLUTION, assert_reads, assert_refused, board, grid,
    notations::{NOTATIONS, rows},
    records,
};

fn puzzles(text: &str) -> Vec<String> {
    let streamed = Board::read_all(text.as_bytes()).map(|it| it.unwrap().to_string());
    let found: Vec<_> = Board::parse_all(text).map(|it| it.unwrap().to_string()).collect();
    assert_eq!(found, streamed.collect::<Vec<_>>());
    found
}

/// Puts each of `labels` before a row of `frame`.
fn labelled(frame: &str, labels: &[&str]) -> String {
    let mut labels = labels.iter();
    let label = |line: &str| {
        let label = if line.starts_with('|') { labels.next().unwrap() } else { "" };
        format!("{label:2} {line}\n")
    };
    frame.lines().map(label).collect()
}

const NUMBERS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

#[test]
fn rows_may_have_labels_that_count() {
    let frame = format!("{:#}", board(LINE));
    for (heading, labels) in [
        ("     a b c   d e f   g h i", NUMBERS),
        ("     1 2 3   4 5 6   7 8 9", ["A", "B", "C", "D", "E", "F", "G", "H", "J"]),
        ("     c1 c2 c3 c4 c5 c6 c7 c8 c9", ["r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9"]),
    ] {
        let text = format!("{heading}\n{}", labelled(&frame, &labels));
        assert_reads(&text, LINE);
        assert_eq!(records(text.repeat(2)), [LINE, LINE]);
        assert_refused(&text.replacen("6 . . |", "6 . |", 1), "row 2 has 8 cells");
    }
    assert_reads(&labelled(&frame, &NUMBERS), LINE);
}

#[test]
fn a_pandas_index_is_no_cell() {
    let rows = <[[u8; 9]; 9]>::from(board(LINE));
    for (heading, between) in [(",0,1,2,3,4,5,6,7,8", ","), ("   0  1  2  3  4  5  6  7  8", "  ")]
    {
        let row = |(index, row): (usize, &[u8; 9])| {
            format!("{index}{between}{}", row.map(|it| it.to_string()).join(between))
        };
        let lines: Vec<_> = rows.iter().enumerate().map(row).collect();
        assert_reads(&format!("{heading}\n{}", lines.join("\n")), LINE);
    }
}

#[test]
fn spaces_are_blanks_only_in_lines_of_nine() {
    let text = grid(LINE).replace('.', " ");
    assert_reads(&text, LINE);
    assert_eq!(records(format!("{text}\n{text}")), [LINE, LINE]);
    for changed in
        [text.replace('\n', "  \n"), text.replace("    \n", "\n"), text.replacen(' ', "", 1)]
    {
        let found: Vec<_> = Board::parse_all(&changed).collect();
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{changed}");
    }
}

#[test]
fn a_plus_marks_a_digit_that_the_player_placed() {
    let mut position = board(LINE);
    position.set(Cell::R1C3, Digit::Four);
    assert_reads(&format!(":0000:x:53+4{}:473 788::", &LINE[3..]), &position.to_string());
}

#[test]
fn a_board_may_name_a_file() {
    assert_reads(&format!("https://example.com/{}.html", LINE.replace('.', "0")), LINE);
}

#[test]
fn highlights_among_marks_are_ignored() {
    let marks = PencilMarks::from(&board(LINE));
    for highlighted in [" #26 ", " -26 ", " 26* ", " 26# ", " 2-6 ", " -2-6 ", " a26 ", " B#26 "] {
        assert_eq!(format!("{marks:#}").replace(" 26 ", highlighted).parse(), Ok(marks));
    }
}

#[test]
fn a_puzzle_with_its_solution_is_that_puzzle() {
    let [puzzle, solution] =
        [LINE, SOLUTION].map(|line| format!("{:?}", <[[u8; 9]; 9]>::from(board(line))));
    for text in [
        format!("{SOLUTION},{LINE}"),
        format!("{LINE},{SOLUTION}"),
        format!(r#"{{"grid": {puzzle}, "solution": {solution}}}"#),
        format!(r#"{{"solution": {solution}, "grid": {puzzle}}}"#),
    ] {
        assert_eq!(Board::parse(&text), Ok(board(LINE)), "{text}");
        assert_eq!(puzzles(&format!("{text}\n{text}")), [LINE, LINE]);
    }
    let other = SOLUTION.replace('1', "a").replace('2', "1").replace('a', "2");
    assert_eq!(puzzles(&format!("{LINE}\n{other}")), [LINE, &other]);
}

#[test]
fn unknown_notations_are_refused_with_their_cause() {
    let spaced: String = grid(LINE).chars().flat_map(|it| [it, ' ']).collect();
    let triples = "1,9,2;\n".repeat(27);
    for (text, cause) in [
        (spaced.replace('.', "#"), "unexpected character '#' at line 1, column 5"),
        (grid(LINE).replace('.', "o"), "unexpected character 'o' at line 1, column 3"),
        (LINE.replacen('7', "#", 1), "unexpected character '#' at line 1, column 5"),
        ("puzzle\n5.3E+80".into(), "a number in E notation"),
        (format!("givens = [{triples}];"), "27 rows of 3 values"),
        (triples.replace(';', ""), "27 rows of 3 values"),
        (format!("/* old\n{LINE}"), "no `*/` for the comment"),
    ] {
        assert!(Board::parse_all(&text).next().is_some(), "{text}");
        assert_refused(&text, cause);
    }
    let found = records(format!("{SOLUTION},{}", LINE[..20].replace('.', "0")));
    assert_eq!(found[1], "20 cells, 81 needed, at line 1, column 83");
}

#[test]
fn every_notation_may_be_double_spaced() {
    for notation in NOTATIONS {
        let text = notation.write(&rows(&board(LINE).to_digits()), '.');
        assert_reads(&text.replace('\n', "\n\n"), LINE);
    }
}

#[test]
fn an_empty_row_survives_the_blanks_of_a_date_or_a_null() {
    let line = format!("{}.........{}", &LINE[..27], &LINE[36..]);
    assert_reads(&format!("20240315\n{}", grid(&line).replace('.', "_")), &line);
    let fields = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(",") + "\n";
    let sheet: String = grid(&line).lines().map(fields).collect();
    assert_reads(&sheet.replacen('.', "NaN", 1).replace('.', ""), &line);
}

#[test]
fn another_list_never_completes_a_short_grid() {
    let rows = <[[u8; 9]; 9]>::from(board(LINE));
    let text = format!(r#"{{"grid": {:?}, "counts": {:?}}}"#, &rows[..8], rows[0]);
    assert_refused(&text, "8 rows");
}

#[test]
fn a_stray_bracket_or_quote_is_reported() {
    let boxes = grid(&LINE.replace('.', "0")).replace('\n', "");
    let rows = boxes.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    let rows: Vec<_> = rows.map(|row| [&row[..3], &row[3..6], &row[6..]].join("\t")).collect();
    assert_refused(
        &format!("[{}", rows.join("\n")),
        "unexpected character '[' at line 1, column 1",
    );

    let strings = <[[char; 9]; 9]>::from(board(LINE))
        .map(|row| row.map(|it| it.to_string().replace('.', "")));
    let text = format!("{strings:?}").replacen(r#", "7""#, r#"," "7""#, 1);
    assert!(Board::parse_all(&text).flatten().all(|it| it == board(LINE)), "{text}");
}

#[test]
fn a_grid_cut_short_is_not_joined_to_the_next() {
    let [plain, framed] = [grid(LINE), format!("{:#}\n", board(LINE))];
    for whole in [plain, framed] {
        let lines: Vec<_> = whole.lines().collect();
        for kept in 2..lines.len() - 1 {
            let found = records(format!("{}\n\n{whole}", lines[..kept].join("\n")));
            assert!(found.len() == 2 && found[0].contains("9 needed"), "{found:?}");
            assert_eq!(found[1], LINE);
        }
    }
}

#[test]
fn a_stray_bracket_joins_no_grids() {
    let spaced: String = grid(LINE).chars().flat_map(|it| [it, ' ']).collect();
    let found = records(format!("[{spaced}\n{spaced}\n{spaced}"));
    assert_eq!(found, [LINE, LINE, LINE]);
}

#[test]
fn an_unclosed_comment_is_reported_at_the_line_that_opens_it() {
    for (text, line) in [
        ("title\n/* old\nnotes".to_owned(), 2),
        ("[\n\n/* old\nnotes".into(), 3),
        ("[5,\n/* old\nnotes".into(), 2),
        (format!("{LINE}\n/* one\n*/\n[\n/* two\n"), 5),
        ("/* one\n*/ /* two\nnotes".into(), 2),
    ] {
        let error = Board::parse_all(&text).last().unwrap().unwrap_err();
        assert_eq!((error.kind(), error.line()), (ParseErrorKind::UnclosedComment, line), "{text}");
    }
}

#[test]
fn a_board_between_two_comments_of_several_lines_is_read() {
    let spaced: String = LINE.chars().flat_map(|it| [it, ' ']).collect();
    assert_eq!(records(format!("/* one\n*/ {spaced} /* two\n*/")), [LINE]);
}
