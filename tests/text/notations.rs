//! Writers for the notations that people and tools use. They take ragged rows too, so that tests
//! can lose or add a cell.

use crate::support::reference::Digits;

pub type Rows = Vec<Vec<u8>>;

pub fn rows(digits: &Digits) -> Rows {
    digits.chunks(9).map(<[u8]>::to_vec).collect()
}

/// How to write a board.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// The text of a digit, with `@` in its place.
    digit: &'static str,
    /// The text of a blank. `?` is whichever symbol the test chooses.
    blank: &'static str,
    /// Before a row, between its cells, between its boxes, and after it.
    row: [&'static str; 4],
    /// Before the board, between its rows, between its bands, and after it.
    board: [&'static str; 4],
}

impl Notation {
    pub fn write(&self, rows: &Rows, symbol: char) -> String {
        let cell = |&digit: &u8| match digit {
            0 => self.blank.replace('?', &symbol.to_string()),
            _ => self.digit.replace('@', &digit.to_string()),
        };
        join(rows.iter().map(|row| join(row.iter().map(cell), self.row)), self.board)
    }

    /// Like `write`, with a `slip` somewhere from the first row to the last.
    pub fn write_with_slip(
        &self,
        rows: &Rows,
        symbol: char,
        slip: impl Fn(&str) -> String,
    ) -> String {
        let [before, between, third, after] = self.board;
        let bare = Self { board: ["", between, third, ""], ..*self };
        [before, &slip(&bare.write(rows, symbol)), after].concat()
    }
}

fn join(items: impl Iterator<Item = String>, [before, between, third, after]: [&str; 4]) -> String {
    let mut text = String::from(before);
    for (index, item) in items.enumerate() {
        text += match index {
            0 => "",
            3 | 6 => third,
            _ => between,
        };
        text += &item;
    }
    text + after
}

const fn notation(
    digit: &'static str,
    blank: &'static str,
    row: [&'static str; 4],
    board: [&'static str; 4],
) -> Notation {
    Notation { digit, blank, row, board }
}

const fn line(before: &'static str, between: &'static str, after: &'static str) -> Notation {
    notation("@", "?", TIGHT, [before, between, between, after])
}

const fn grid(row: [&'static str; 4], board: [&'static str; 4]) -> Notation {
    notation("@", "?", row, board)
}

const fn even(
    before: &'static str,
    between: &'static str,
    after: &'static str,
) -> [&'static str; 4] {
    [before, between, between, after]
}

const TIGHT: [&str; 4] = even("", "", "");
const SPACED: [&str; 4] = even("", " ", "");
const BOXED: [&str; 4] = ["| ", " ", " | ", " |"];
const TABLE: [&str; 4] = even("| ", " | ", " |");
const COMMAS: [&str; 4] = even("", ",", "");
const LIST: [&str; 4] = even("[", ", ", "]");
const STACKED: [&str; 4] = even("", "\n", "");
const FRAME: [&str; 4] = [
    "+-------+-------+-------+\n",
    "\n",
    "\n+-------+-------+-------+\n",
    "\n+-------+-------+-------+",
];

#[rustfmt::skip]
pub const NOTATIONS: &[Notation] = &[
    // Lines
    line("", "", ""),
    line("  \"", "", "\","),
    line("let puzzle = '", "", "'; // hard"),
    line("00015097c6c3 ", "", "  7.2"),
    line("da39a3ee5e6b4b0d3255bfef95601890afd80709\t", "", "\t2024-03-15"),
    line("id,puzzle,clues\n123456789,", "", ",29"),
    line("Puzzle,Givens,Difficulty,\n", "", ",25,Expert,"),
    line("Puzzle #12: ", "", " (SE 9.0) [minimal]"),
    line("12) ", "", "#comment"),
    line("", "", ":1:"),
    line("<https://example.org/sudoku?bd=", "", "&level=3>"),
    line("{\"id\": 7, \"name\": \"No. #3\", \"puzzle\": \"", "", "\", \"rating\": 1.2}"),
    line("{\n  \"id\": 1207,\n  \"puzzle\": \"", "", "\",\n  \"seed\": 123456789\n}"),
    line("| id | puzzle |\n|---|---|\n| 1 | `", "", "` |"),
    line("", " ", ""),
    line("", "/", ""),
    line("|", "|", "|"),
    line("17 ", " ", " 3.4 # note"),
    line("\"", ",", "\""),
    line("\"", "\\n", "\\n\""),
    grid(["", "", " ", ""], SPACED),
    grid(["", "", "|", ""], SPACED),
    grid(SPACED, SPACED),
    grid(SPACED, even("", "; ", "")),
    grid(COMMAS, COMMAS),
    notation("@", "", COMMAS, COMMAS),
    // Grids
    grid(TIGHT, STACKED),
    grid(TIGHT, even("Grid 01\n", "\n", "")),
    grid(TIGHT, even("[Puzzle]\n", "\n", "\nNumber of Givens: 25\nDifficulty: Easy")),
    grid(TIGHT, even("#AAnonymous\n#B14-02-2021\n", "\n", "")),
    grid(TIGHT, even("1207\n", "\n", "\n3.4")),
    grid(TIGHT, even("2024-03-15\n", "\n", "\n12:30:45")),
    grid(TIGHT, even("Stuck :(\n```text\n", "\n", "\n```\nAny ideas?")),
    grid(TIGHT, ["", "\n", "\n---------\n", ""]),
    grid(TIGHT, ["---------\n", "\n", "\n---------\n", "\n---------"]),
    grid(TIGHT, even("", "\n\n", "")),
    grid(even("\t\t\t", "", "  // row"), STACKED),
    grid(even("\"", "", "\","), STACKED),
    grid(even("> ", " ", " "), STACKED),
    grid(SPACED, even("Puzzle 1207, 2024-03-15 (level 4)\n\n", "\n", "\n\nSolved in 0.012 s")),
    grid(SPACED, even("9 9\n", "\n", "")),
    grid(["", " ", "   ", ""], ["", "\n", "\n\n", ""]),
    grid(["", "", " ", ""], ["", "\n", "\n\n", ""]),
    grid(["", "", "\t", ""], STACKED),
    grid(["", "", "|", ""], ["", "\n", "\n-----------\n", ""]),
    grid(["", "", "|", ""], ["", "\n", "\n---+---+---\n", ""]),
    grid(["", "", "|", ""], ["", "\n", "\n---|---|---\n", ""]),
    grid([" |", "", "|", "|"], [" *-----------*\n", "\n", "\n |---+---+---|\n", "\n *-----------*"]),
    grid(["|", "", "|", "|"], [".---.---.---.\n", "\n", "\n:---+---+---:\n", "\n'---'---'---'"]),
    grid([" ", " ", " | ", ""], ["", "\n", "\n-------|-------|-------\n", ""]),
    grid(["", " ", " |", " "], ["", "\n", "\n------+------+------\n", ""]),
    grid(["", " ", "  | ", ""], ["", "\n", "\n- - - - - - - - - - - - \n", ""]),
    grid(["", "", "!", ""], ["", "\n", "\n---!---!---\n", ""]),
    grid(["", " ", " | ", ""], ["", "\n", "\n.....................\n", ""]),
    grid(["", " ", " : ", ""], ["", "\n", "\n=====================\n", ""]),
    grid(["", "  ", " || ", ""], STACKED),
    grid(BOXED, FRAME),
    grid(BOXED, ["[code]\no-------o-------o-------o\n", "\n", "\no-------o-------o-------o\n", "\n[/code]"]),
    grid(BOXED, ["  1 2 3   4 5 6   7 8 9\n+-------+-------+-------+\n", "\n", "\n+-------+-------+-------+\n", ""]),
    grid(["│ ", " ", " │ ", " │"], ["┌───────┬───────┬───────┐\n", "\n", "\n├───────┼───────┼───────┤\n", "\n└───────┴───────┴───────┘"]),
    notation("@", " ", BOXED, FRAME),
    notation("@", " ", ["| ", "", " | ", " |"], FRAME),
    notation("@", " ", ["|", " ", " |", " |"], FRAME),
    notation("@", " ", ["|  ", " ", "  |  ", "  |"], FRAME),
    grid(["| ", "", " | ", " |"], FRAME),
    grid(["|", "", " |", " |"], FRAME),
    notation("@", " ", ["| ", "  ", " | ", " |"], FRAME),
    notation("@", " ", ["|", "", "|", "|"], ["+---+---+---+\n", "\n", "\n+---+---+---+\n", "\n+---+---+---+"]),
    notation("@", " ", ["|", " ", "|", "|"], FRAME),
    notation("@", " ", ["| ", "   ", " | ", " |"], FRAME),
    notation("@", " ", TABLE, even("+---+---+\n", "\n+---+---+\n", "\n+---+---+")),
    notation("@", " ", ["|| ", " | ", " || ", " ||"], ["++===+===++\n", "\n++---+---++\n", "\n++===+===++\n", "\n++===+===++"]),
    notation("@", " ", ["║ ", " │ ", " ║ ", " ║"], ["╔═══╤═══╗\n", "\n╟───┼───╢\n", "\n╠═══╪═══╣\n", "\n╚═══╧═══╝"]),
    notation("@", " ", TABLE, even("# Sudoku 12\n\n| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n", "\n", "")),
    notation("@", " ", TABLE, even("|   |   |   |   |   |   |   |   |   |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |\n", "\n", "")),
    notation("@", "", even("|", "|", "|"), even("||||||||||\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n", "\n", "")),
    notation("**@**", " ", TABLE, even("| A | B | C | D | E | F | G | H | I |\n|-|-|-|-|-|-|-|-|-|\n", "\n", "")),
    grid(TABLE, even("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---------|---------|---------|---------|---------|---------|---------|---------|---------|\n", "\n", "")),
    // Arrays
    notation("@", "-1", LIST, even("cells = [\n", ",\n", "\n]")),
    notation("@", "0", LIST, ["/* A puzzle,\n   1 2 3 4 5 6 7 8 9 */\n[\n", ",\n", ",\n\n", "\n]"]),
    notation("@", "0", LIST, even("{\"counts\": [3, 4, 3, 3, 4, 3, 3, 4, 3], \"grid\": [", ", ", "], \"scores\": [12, 7, 30, 4]}")),
    notation("@", "0", LIST, LIST),
    notation("@", "0", LIST, STACKED),
    notation("@", "0", even("", ", ", ""), LIST),
    notation("@", "0", even("    ", ", ", ","), even("uint8_t grid[81] = {\n", "\n", "\n};")),
    notation("@", "0", even("", ", ", ","), STACKED),
    notation("@", "null", even("  [\n    ", ",\n    ", "\n  ]"), even("{\"size\": 9, \"board\": [\n", ",\n", "\n], \"tags\": [1, 2]}")),
    notation("@", "None", even("(", ", ", ")"), even("grid = (\n", ",\n", ",\n)")),
    notation("\"@\"", "\"?\"", even("[", ",", "]"), even("Input: board = \n[", "\n,", "]\nOutput: true")),
    notation("\"@\"", "\"\"", LIST, LIST),
    notation("'@'", "' '", LIST, even("board = [", ",\n", "]")),
    notation("'@'", "'?'", even("[", " ", "]"), even("[", "\n ", "]")),
    notation("b'@'", "b'?'", LIST, even("let board: [[u8; 9]; 9] = [\n", ",\n", ",\n];")),
    notation("@u8", "0", even("vec![", ", ", "],"), even("let board = vec![\n", "\n", "\n];")),
    notation("Some(@)", "None", LIST, LIST),
    notation("np.int64(@)", "np.int64(0)", LIST, LIST),
    notation("@", "0", LIST, even("np.array([", ",\n          ", "], dtype=np.uint8)")),
    notation("@", "0", even("", " ", ""), even("array([", "\n", "]).reshape(9, 9)")),
    notation("@.", "0.", even("[", " ", "]"), even("[", "\n ", "]")),
    notation("@.", "nan", LIST, even("array([", ",\n", "])")),
    notation("@.0", "0.0", LIST, LIST),
    notation("@.000000000000000000e+00", "0.000000000000000000e+00", SPACED, STACKED),
    notation("@", "0", even("  {", ", ", "}, /* row */"), ["int grid[9][9] = { // 30 clues\n", "\n", "\n\n", "\n};"]),
    notation("'@'", "'?'", even("{", ",", "}"), even("char[][] board = new char[][]{", ",", "};")),
    notation("@", "0", SPACED, even("A = [", ";\n", "];")),
    grid(even("\"", "", "\""), LIST),
    grid(even("\"", "", "\""), even("puzzle = (", "\n          ", ")")),
    grid(even("  \"", "", "\""), even("{\n\"rows\": [\n", ",\n", "\n]\n}")),
    notation("@", "0", even("{\"cells\": [", ", ", "]}"), LIST),
    grid(SPACED, even("<pre>", "\n", "</pre>")),
    grid(SPACED, even("<pre class=\"grid\">", "\n", "</pre>")),
    grid(even("  \"", ",", "\","), even("rows = [\n", "\n", "\n]")),
    grid(TIGHT, even("[code]", "\n", "[/code]")),
    grid(even("  - ", "", ""), even("givens:\n", "\n", "")),
    notation("@", "0", even("- [", ", ", "]"), even("size: 9\nrows:\n", "\n", "")),
    notation("@", "0", even("- - ", "\n  - ", ""), STACKED),
    grid(TIGHT, even("PUZZLE = \"\"\"", "\n", "\"\"\"")),
    grid(SPACED, even("{\"stdin\": \"", "\\n", "\", \"id\": 7}")),
    grid(even("    \"", "", "\""), even("val rows =\n", " +\n", "")),
    // Sheets
    notation("@", " ", ["|", "|", "|", "|."], even("\\begin{sudoku}\n", "\n", "\n\\end{sudoku}")),
    grid(COMMAS, STACKED),
    notation("@", "NA", COMMAS, even("\"X1\",\"X2\",\"X3\",\"X4\",\"X5\",\"X6\",\"X7\",\"X8\",\"X9\"\n", "\n", "")),
    grid(even("", "\t", ""), STACKED),
    notation("@", "", COMMAS, STACKED),
    notation("@", "", even("", "\t", ""), STACKED),
    notation("@", "", even("", "|", ""), STACKED),
    notation("@", " ", even("", ", ", ""), STACKED),
    notation("@.0", "", COMMAS, STACKED),
    notation("\"@\"", "\"\"", COMMAS, STACKED),
    notation("\"@\"", "", even("", ";", ""), even("sep=;\n", "\n", "")),
    notation("@", "", even("", ";", ""), even("Sudoku 12;;;;;;;;\n", "\n", "\nLevel 3;;;;;;;;")),
    notation("@", "", COMMAS, even("\"Sudoku, No. 12\",,,,,,,,\nc1,c2,c3,c4,c5,c6,c7,c8,c9\n", "\n", "")),
    notation("@", "", even("", "\t", ""), even("A\tB\tC\tD\tE\tF\tG\tH\tI\n", "\n", "")),
    notation("@", "", COMMAS, even("", "\n\n", "")),
    notation("@", "0", COMMAS, even("Title,,,,,,,,\n,,,,,,,,\n", "\n", "\n,,,,,,,,\n,,,,,,,,")),
];

/// What editors and other systems do to text without changing what it says.
pub const DAMAGE: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| format!("\n\n{text}\n\n").into(),
    |text| format!("\u{FEFF}{text}\n").replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.replace('\n', "  \n").into(),
    |text| [b"# Gr\xF6\xDFe: 9, d\xE9j\xE0 vu\n", text.as_bytes(), b"\n\x1A"].concat(),
    |text| text.replace(' ', "\u{A0}").into(),
    |text| text.replace("...", "…").into(),
    |text| text.replace(",\"", ",“").replace('"', "”").replace('\'', "’").into(),
    |text| text.chars().map(full_width).collect::<String>().replace("＼ｎ", "\\n").into(),
];

fn full_width(character: char) -> char {
    match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xFEE0).unwrap(),
        _ => character,
    }
}
