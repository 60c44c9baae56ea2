//! Boards on which other Sudoku programs have hung or gone wrong.

use crate::support::reference;
use sudokit::{Backend, House, SolveError, prelude::*};

#[derive(Clone, Copy)]
enum Answer {
    Clash(House),
    Count(u64),
    Only(&'static str),
    Plenty,
}

#[track_caller]
fn check(text: &str, answer: Answer) {
    const LIMIT: u64 = 1000;
    let count = match answer {
        Answer::Clash(_) => 0,
        Answer::Count(count) => count,
        Answer::Only(_) => 1,
        Answer::Plenty => LIMIT,
    };
    assert_eq!(Board::parse(text).is_valid(), !matches!(answer, Answer::Clash(_)));
    let board = Board::parse(text).unwrap();
    assert_eq!(board.is_solved(), count == 1 && !text.contains('.'));
    for backend in Backend::available() {
        assert_eq!(backend.count_solutions(&board, LIMIT), count, "{backend:?}");
        let result = backend.solve(&board);
        match (answer, result) {
            (Answer::Clash(house), Err(SolveError::Invalid(clash))) => {
                assert_eq!(clash.house(), house);
            }
            (Answer::Count(0), _) => assert_eq!(result, Err(SolveError::Unsolvable)),
            (Answer::Only(expected), Ok(solution)) => assert_eq!(solution.to_string(), expected),
            (_, Ok(solution)) => {
                assert!(reference::solves(&solution.to_digits(), &reference::digits(text)));
            }
            _ => panic!("{backend:?} gave {result:?}"),
        }
        let unique = if count > 1 { Err(SolveError::Ambiguous) } else { result };
        assert_eq!(backend.solve_unique(&board), unique, "{backend:?}");
    }
}

macro_rules! pitfalls {
    ($($name:ident: $text:literal => $answer:expr,)+) => {
        $(#[test]
        fn $name() {
            check($text, $answer);
        })+
    };
}

pitfalls! {
    clash_in_the_last_row:
        ".........................................................................4.....4."
        => Answer::Clash(House::Row9),
    clash_in_the_last_column:
        ".................6.....................................................6........."
        => Answer::Clash(House::Column9),
    sparse_top_rows_that_defeat_a_fixed_cell_order:
        ".........5..21987....73..568..3..6..26...7.....598...24.2..3...7...6.2.5..3....9."
        => Answer::Only("987654321536219874124738956871325649269147583345986712452893167798461235613572498"),
    two_blank_bands:
        "2148793566731259485894362........................................................"
        => Answer::Plenty,
    clash_in_an_otherwise_solvable_puzzle:
        "2...2......35..1.4......2.98.2....3.36...59..91.....5227.6134.8..9..8..6...4....."
        => Answer::Clash(House::Row1),
    clash_in_a_full_board:
        "214879356673125948589436271748593162196247583352681794461752839837914625925368411"
        => Answer::Clash(House::Column9),
    clash_in_the_last_box_only:
        "............................................................9...................9"
        => Answer::Clash(House::Box9),
    latin_square_that_breaks_the_boxes:
        "123456789234567891345678912456789123567891234678912345789123456891234567912345678"
        => Answer::Clash(House::Box1),
    same_digit_either_side_of_a_box_corner:
        "....................9.........9.................................................."
        => Answer::Plenty,
    valid_with_a_cell_that_has_no_candidate:
        "1234.6789...............................5........................................"
        => Answer::Count(0),
    mistyped_given_that_clashes_with_nothing:
        "65...17.8...3.7.....2....6.58.4...9.29..3..56761.....3346..5.....5.7...1.......2."
        => Answer::Count(0),
    already_solved:
        "214879356673125948589436271748593162196247583352681794461752839837914625925368417"
        => Answer::Only("214879356673125948589436271748593162196247583352681794461752839837914625925368417"),
    empty:
        "................................................................................."
        => Answer::Plenty,
    only_the_last_cell_blank:
        "21487935667312594858943627174859316219624758335268179446175283983791462592536841."
        => Answer::Only("214879356673125948589436271748593162196247583352681794461752839837914625925368417"),
    swappable_rectangle:
        "6.9251.484583679121.2849.65583416297294738156761592483346125879825974631917683524"
        => Answer::Count(2),
    given_lost_from_a_puzzle:
        "....8...5..82...9.....59.3...45..8.....863.72....1....1.....6...291....786.32...4"
        => Answer::Count(9),
    unique_thanks_to_the_last_cell:
        "1....82......12.3.5.6...4.......9.5.6..5.1..3...7..6.98..1...9..41..5...96.8.7..2"
        => Answer::Count(1),
    ambiguous_if_the_last_cell_is_dropped:
        "1....82......12.3.5.6...4.......9.5.6..5.1..3...7..6.98..1...9..41..5...96.8.7..."
        => Answer::Count(6),
    classic_example:
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
        => Answer::Count(1),
    classic_example_with_an_eight:
        "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
        => Answer::Clash(House::Box1),
}
