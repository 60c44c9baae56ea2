//! Pencil marks as text.

use proptest::prelude::*;
use sudokit::{Candidates, Cell, Digit, PencilMarks, SolveError};

use crate::{LINE, SOLUTION, board, grid, notations::DAMAGE, support::seeded};

fn classic() -> PencilMarks {
    PencilMarks::from(&board(LINE))
}

fn message(text: impl AsRef<[u8]>) -> String {
    PencilMarks::parse(text).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_written_reads_back(
        bits in proptest::array::uniform::<_, 81>(prop_oneof![4 => 0..512_u16, 1 => Just(0), 1 => Just(511)]),
        damage in 0..DAMAGE.len(),
    ) {
        let marks = PencilMarks::from(bits.map(Candidates::from_bits_retain));
        let line = marks.to_string();
        let cells: Vec<_> = (0..81).map(|cell| &line[cell * 9..][..9]).collect();
        let rows = |between| cells.chunks(9).map(|row| row.join(between)).collect::<Vec<_>>().join("\n");
        for text in [format!("{marks:#}"), format!("{marks:?}"), line.replace('.', "0"), rows(""), rows(" ")] {
            prop_assert_eq!(PencilMarks::parse(DAMAGE[damage](&text)), Ok(marks), "\n{}", text);
        }
    }
}

#[test]
fn a_few_notes_or_none_read_back() {
    let mut marks = PencilMarks::from([Candidates::empty(); 81]);
    for (index, digit) in (0..81).zip(Digit::ALL.into_iter().cycle()) {
        for text in [format!("{marks}"), format!("{marks:#}"), format!("{marks:?}")] {
            assert_eq!(PencilMarks::parse(&text), Ok(marks), "{text}");
        }
        marks.insert(Cell::ALL[index * 7 % 81], digit);
    }
}

#[test]
fn a_grid_lines_up_its_columns() {
    let text = format!("{:#}", classic());
    let top: Vec<_> = text.lines().take(2).collect();
    assert_eq!(
        top,
        [
            "+-----------------+--------------+-----------------+",
            "| 5   3    124    | 26   7  2468 | 1489  1249 248  |"
        ]
    );
}

#[test]
fn a_cell_with_no_candidate_has_no_solution() {
    let mut marks = classic();
    marks.set(Cell::R5C5, Candidates::empty());
    let read: PencilMarks = format!("{marks:#}").parse().unwrap();
    assert_eq!((read, read.solve()), (marks, Err(SolveError::Unsolvable)));
}

#[test]
fn a_forum_post_is_read_for_its_grid() {
    let grid = format!("{:#}", classic()).replace(" 26 ", " *26 ");
    let post = format!(
        "Puzzle 12, SE 7.2/1.2/1.2\n{LINE}\n[code]\n{grid}\n[/code]\nAfter 3 steps, r1c3 <> 4"
    );
    assert_eq!(PencilMarks::parse(post), Ok(classic()));
    assert_eq!(PencilMarks::parse(format!("7,{},{SOLUTION} # 9.1", classic())), Ok(classic()));
}

#[test]
fn boards_are_not_marks() {
    let expected = "81 characters of pencil marks, 729 needed, at line 1, column 1";
    assert_eq!(message(format!("{LINE}\n").repeat(9)), expected);
    assert_eq!(message(LINE.repeat(9)), "unexpected character '5' at line 1, column 1");
    assert_eq!(
        message(format!("{:#}", board(LINE))),
        "unexpected character '.' at line 2, column 7"
    );
    assert!(message(grid(LINE)).starts_with("no board"));
}

#[test]
fn damage_is_named_and_placed() {
    let row = "1 2 3 45 45 6 7 8 9\n";
    let line = classic().to_string();
    for (text, expected) in [
        (String::new(), "no board: the input is empty"),
        (line[1..].into(), "728 characters of pencil marks, 729 needed, at line 1, column 1"),
        (
            format!("{line}\n{line}"),
            "several boards, one needed; the second is at line 2, column 1",
        ),
        (row.repeat(8), "8 rows (72 cells), 9 needed, at line 1, column 1"),
        (row.repeat(10), "10 rows (90 cells), 9 needed, at line 1, column 1"),
        (row.repeat(8) + &row[2..], "row 9 has 8 cells, 9 needed, at line 9, column 1"),
        (row.repeat(9).replacen("45", "44", 1), "unexpected character '4' at line 1, column 8"),
        (row.repeat(9).replacen("45", "4.5", 1), "unexpected character '.' at line 1, column 8"),
    ] {
        assert_eq!(message(text), expected);
    }
}

#[test]
fn a_comment_of_several_lines_hides_marks_only_if_it_is_closed() {
    for marks in [format!("{}", classic()), format!("{:#}", classic())] {
        let unclosed = |line| format!("no `*/` for the comment at line {line}, column 1");
        let below = marks.lines().count() + 1;
        assert_eq!(message(format!("/* old\n{marks}")), unclosed(1));
        assert_eq!(message(format!("{marks}\n/* old\n{marks}")), unclosed(below));
        assert_eq!(PencilMarks::parse(format!("/* old\n{marks}\n*/\n{marks}")), Ok(classic()));
    }
}
