/* sudokit: 9x9 Sudoku for C99 and C++, with no heap. MIT OR Apache-2.0.
 *
 * A board is 81 bytes in row-major order: 1 to 9, or 0 for a blank. A cell is an index into that.
 * A set of cells is 81 bytes too, with 1 for a member and 0 for the others. A set of digits is a
 * uint16_t with bit 0 for digit 1. A set of techniques is a uint64_t with bit n for technique n.
 * A rating is in tenths on the scale of Sudoku Explainer.
 *
 * - A null or misaligned pointer, or a value out of range, gets SUDOKIT_BAD_ARGUMENT. Any other
 *   pointer must lead to as much memory as its type, `length`, `count` or `capacity` says.
 * - An array that is written may be one that is read, as in sudokit_solve(board, board). So may a
 *   transform. No other struct may overlap another argument.
 * - Outputs are written only with SUDOKIT_OK, except text. That is terminated whenever there is room
 *   for one byte: it is cut short with SUDOKIT_SHORT_BUFFER, and empty with any other failure.
 * - All state is in opaque structs that you own, so calls on different structs may run at the same
 *   time. A struct may be copied by assignment and needs no cleaning up. It must be initialised
 *   before use, though one that is all zeros is safely refused. It may hold addresses, so store
 *   only the packed forms.
 * - A function that takes `fuel` does at most that many bounded pieces of work, and gives
 *   SUDOKIT_PENDING if it needs more. The results are the same however the fuel is divided.
 *
 * Each release makes two promises:
 * 1. A program that follows the last release's header and README keeps working once it is recompiled,
 *    and a seed keeps its puzzles, but for the breaks that CHANGELOG.md lists. All else may change.
 * 2. What you stored with any release opens whole in every later one.
 */

#ifndef SUDOKIT_H
#define SUDOKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses. Later versions may add more. */

typedef int32_t sudokit_status;

#define SUDOKIT_OK 0
#define SUDOKIT_INVALID 1          /* Two digits clash. */
#define SUDOKIT_UNSOLVABLE 2       /* No digits clash, yet there is no solution. */
#define SUDOKIT_BAD_TEXT 3         /* The text is not a board. */
#define SUDOKIT_BAD_ARGUMENT 4     /* Null, out of range or not initialised. */
#define SUDOKIT_AMBIGUOUS 5        /* There are several solutions where one is needed. */
#define SUDOKIT_SHORT_BUFFER 6     /* `length` or `capacity` is too small. */
#define SUDOKIT_PENDING 7          /* The fuel ran out: call again. */
#define SUDOKIT_EXHAUSTED 8        /* There are no more solutions, hints, puzzles or actions. */
#define SUDOKIT_ERASED 9           /* Packed bytes are all 0xFF or all 0x00. */
#define SUDOKIT_UNKNOWN_VERSION 10 /* Packed bytes name a layout that this version lacks. */
#define SUDOKIT_DAMAGED 11         /* Packed bytes are not what was written. */
#define SUDOKIT_GIVEN_CELL 12      /* A move would change a given. */
#define SUDOKIT_FILLED_CELL 13     /* A cell that holds a digit takes no notes. */
#define SUDOKIT_UNFIT_HINT 14      /* The hint was made for another game or position. */
#define SUDOKIT_IMPOSSIBLE 15      /* No puzzle can meet a generator's options. */
#define SUDOKIT_NOT_EQUIVALENT 16  /* No transform turns the one board into the other. */
#define SUDOKIT_ABOVE_CEILING 17   /* The puzzle rates above the ceiling that was set. */
#define SUDOKIT_TOO_HARD 18        /* No technique applies, or nested chains fill the explainer. */

/* A few words of English for any status. Never null. */
const char *sudokit_status_text(sudokit_status status);

/* ---- Opaque structs. Their sizes are the same on every processor, but may change between versions. */

#define SUDOKIT_SOLVER_SIZE 768
#define SUDOKIT_PUZZLE_SIZE 176
#define SUDOKIT_HINT_SIZE 448
#define SUDOKIT_HINTS_SIZE 1088
#define SUDOKIT_GRADER_SIZE 640
#define SUDOKIT_GENERATOR_SIZE 1664
#define SUDOKIT_GAME_SIZE 1168

#define SUDOKIT_ALIGNMENT 8

/* On 32-bit x86, GCC and Clang would otherwise give a uint64_t less. */
#ifdef __GNUC__
#define SUDOKIT_ALIGNED_ __attribute__((aligned(SUDOKIT_ALIGNMENT)))
#else
#define SUDOKIT_ALIGNED_
#endif

/* Declares a struct, and refuses to compile if its size or alignment is not the library's. */
#define SUDOKIT_OPAQUE_(name, size)                                               \
    typedef struct name { uint64_t opaque[size / 8] SUDOKIT_ALIGNED_; } name;     \
    struct name##_after_a_byte_ { char byte; name state; };                       \
    typedef char name##_has_the_right_layout_[                                    \
        sizeof(name) == size &&                                                   \
        offsetof(struct name##_after_a_byte_, state) == SUDOKIT_ALIGNMENT ? 1 : -1]

SUDOKIT_OPAQUE_(sudokit_solver, SUDOKIT_SOLVER_SIZE);       /* A search that can pause. */
SUDOKIT_OPAQUE_(sudokit_puzzle, SUDOKIT_PUZZLE_SIZE);       /* A board and its only solution. */
SUDOKIT_OPAQUE_(sudokit_hint, SUDOKIT_HINT_SIZE);           /* One thing to tell a player. */
SUDOKIT_OPAQUE_(sudokit_hints, SUDOKIT_HINTS_SIZE);         /* The way from a position to the end. */
SUDOKIT_OPAQUE_(sudokit_grader, SUDOKIT_GRADER_SIZE);       /* Grading that can pause. */
SUDOKIT_OPAQUE_(sudokit_generator, SUDOKIT_GENERATOR_SIZE); /* A source of puzzles. */
SUDOKIT_OPAQUE_(sudokit_game, SUDOKIT_GAME_SIZE);           /* A puzzle being played. */

/* ---- Boards */

/* Reads one board from UTF-8 text in any common layout. The text needs no terminator. */
sudokit_status sudokit_parse(const char *text, size_t length, uint8_t board[81]);

/* Says why and where sudokit_parse refuses the text. The message is empty if it does not. */
sudokit_status sudokit_parse_message(const char *text, size_t length, char *message, size_t capacity);

/* Reads exactly 81 of 1 to 9, `.` and 0, in a small fraction of the flash of sudokit_parse. */
sudokit_status sudokit_parse_line(const char *text, size_t length, uint8_t board[81]);

/* Whether no digit repeats in a row, column or box. False for a null pointer or a value above 9. */
bool sudokit_is_valid(const uint8_t board[81]);

/* The set of cells whose digit clashes with another. */
sudokit_status sudokit_conflicts(const uint8_t board[81], uint8_t cells[81]);

/* Any board as the first SUDOKIT_PACKED_BOARD_SIZE bytes of a buffer, with no checksum. */
#define SUDOKIT_PACKED_BOARD_SIZE 41
sudokit_status sudokit_pack(const uint8_t board[81], uint8_t *bytes, size_t capacity);

/* May give SUDOKIT_ERASED, SUDOKIT_UNKNOWN_VERSION or SUDOKIT_DAMAGED. */
sudokit_status sudokit_unpack(const uint8_t *bytes, size_t length, uint8_t board[81]);

/* ---- Solving */

/* A solution, or SUDOKIT_INVALID or SUDOKIT_UNSOLVABLE. To demand that it be the only one, use
 * sudokit_puzzle_init. */
sudokit_status sudokit_solve(const uint8_t board[81], uint8_t solution[81]);

/* Counts solutions, and stops at `limit`. A board with a clash has none. Except on a microcontroller, a
 * limit above 1,000 may take 256 KiB of stack, to count in bulk. */
sudokit_status sudokit_count_solutions(const uint8_t board[81], uint64_t limit, uint64_t *count);

/* Starts a search for every solution. A board with a clash has none. */
sudokit_status sudokit_solver_init(sudokit_solver *solver, const uint8_t board[81]);

/* The next solution, or SUDOKIT_PENDING or SUDOKIT_EXHAUSTED. A unit of fuel is under 10,000
 * instructions on a Cortex-M0. */
sudokit_status sudokit_solver_step(sudokit_solver *solver, uint32_t fuel, uint8_t solution[81]);

/* ---- Puzzles. Grades, hints and games start from one, so they need not solve it again. */

/* Solves the board. May give SUDOKIT_INVALID, SUDOKIT_UNSOLVABLE or SUDOKIT_AMBIGUOUS. */
sudokit_status sudokit_puzzle_init(sudokit_puzzle *puzzle, const uint8_t board[81]);
sudokit_status sudokit_puzzle_board(const sudokit_puzzle *puzzle, uint8_t board[81]);
sudokit_status sudokit_puzzle_solution(const sudokit_puzzle *puzzle, uint8_t solution[81]);

/* ---- Mending a board that has no solution or several. Each call solves many boards. */

/* Every change to one cell that would leave exactly one solution: the set of digits that could be
 * written in each cell, and the set of cells whose clue could go. */
sudokit_status sudokit_repairs(const uint8_t board[81], uint16_t digits[81], uint8_t removable[81]);

/* The set of digits that each cell has in some solution. The cells with several are the loose ones. */
sudokit_status sudokit_possible_digits(const uint8_t board[81], uint16_t digits[81]);

/* ---- Techniques. Grades use those up to the hidden quad, in this order. Later versions may add more. */

#define SUDOKIT_TECHNIQUE_LAST_CELL 0
#define SUDOKIT_TECHNIQUE_HIDDEN_SINGLE_IN_BOX 1
#define SUDOKIT_TECHNIQUE_HIDDEN_SINGLE_IN_LINE 2
#define SUDOKIT_TECHNIQUE_DIRECT_POINTING 3
#define SUDOKIT_TECHNIQUE_DIRECT_CLAIMING 4
#define SUDOKIT_TECHNIQUE_DIRECT_HIDDEN_PAIR 5
#define SUDOKIT_TECHNIQUE_NAKED_SINGLE 6
#define SUDOKIT_TECHNIQUE_DIRECT_HIDDEN_TRIPLE 7
#define SUDOKIT_TECHNIQUE_POINTING 8
#define SUDOKIT_TECHNIQUE_CLAIMING 9
#define SUDOKIT_TECHNIQUE_NAKED_PAIR 10
#define SUDOKIT_TECHNIQUE_X_WING 11
#define SUDOKIT_TECHNIQUE_HIDDEN_PAIR 12
#define SUDOKIT_TECHNIQUE_NAKED_TRIPLE 13
#define SUDOKIT_TECHNIQUE_SWORDFISH 14
#define SUDOKIT_TECHNIQUE_HIDDEN_TRIPLE 15
#define SUDOKIT_TECHNIQUE_SKYSCRAPER 16
#define SUDOKIT_TECHNIQUE_TWO_STRING_KITE 17
#define SUDOKIT_TECHNIQUE_TURBOT_CRANE 18
#define SUDOKIT_TECHNIQUE_GROUPED_STRONG_LINKS 19
#define SUDOKIT_TECHNIQUE_XY_WING 20
#define SUDOKIT_TECHNIQUE_XYZ_WING 21
#define SUDOKIT_TECHNIQUE_UNIQUE_RECTANGLE 22
#define SUDOKIT_TECHNIQUE_UNIQUE_LOOP 23
#define SUDOKIT_TECHNIQUE_NAKED_QUAD 24
#define SUDOKIT_TECHNIQUE_JELLYFISH 25
#define SUDOKIT_TECHNIQUE_HIDDEN_QUAD 26
#define SUDOKIT_TECHNIQUE_THREE_STRONG_LINKS 27
#define SUDOKIT_TECHNIQUE_WXYZ_WING 28
#define SUDOKIT_TECHNIQUE_BIVALUE_UNIVERSAL_GRAVE 29
#define SUDOKIT_TECHNIQUE_VWXYZ_WING 30
#define SUDOKIT_TECHNIQUE_ALIGNED_PAIR_EXCLUSION 31
#define SUDOKIT_TECHNIQUE_X_CYCLE 32
#define SUDOKIT_TECHNIQUE_X_CHAIN 33
#define SUDOKIT_TECHNIQUE_Y_CYCLE 34
#define SUDOKIT_TECHNIQUE_MIXED_CYCLE 35
#define SUDOKIT_TECHNIQUE_MIXED_CHAIN 36
#define SUDOKIT_TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION 37
#define SUDOKIT_TECHNIQUE_NISHIO 38
#define SUDOKIT_TECHNIQUE_MULTIPLE_CHAINS 39
#define SUDOKIT_TECHNIQUE_DYNAMIC_CHAINS 40
#define SUDOKIT_TECHNIQUE_DYNAMIC_CHAINS_WITH_PATTERNS 41
#define SUDOKIT_TECHNIQUE_NESTED_CHAINS 42
#define SUDOKIT_TECHNIQUE_NESTED_MULTIPLE_CHAINS 43
#define SUDOKIT_TECHNIQUE_NESTED_DYNAMIC_CHAINS 44
#define SUDOKIT_TECHNIQUE_EMPTY_RECTANGLE 45
#define SUDOKIT_TECHNIQUE_FINNED_X_WING 46
#define SUDOKIT_TECHNIQUE_REMOTE_PAIR 47
#define SUDOKIT_TECHNIQUE_W_WING 48
#define SUDOKIT_TECHNIQUE_HIDDEN_RECTANGLE 49
#define SUDOKIT_TECHNIQUE_SIMPLE_COLOURING 50
#define SUDOKIT_TECHNIQUE_FINNED_SWORDFISH 51
#define SUDOKIT_TECHNIQUE_FINNED_JELLYFISH 52
#define SUDOKIT_TECHNIQUE_XY_CHAIN 53
#define SUDOKIT_TECHNIQUE_SUE_DE_COQ 54
#define SUDOKIT_TECHNIQUE_ALTERNATING_CHAIN 55
#define SUDOKIT_TECHNIQUE_ALS_XZ 56
#define SUDOKIT_TECHNIQUE_ALS_XY_WING 57

/* Some sets of them. */
#define SUDOKIT_TECHNIQUES_SINGLES 0x47ull
#define SUDOKIT_TECHNIQUES_GRADED 0x7FFFFFFull
#define SUDOKIT_TECHNIQUES_TAUGHT 0x3FFE00027FFFFFFull /* The graded, and the rest that players know by name. */
#define SUDOKIT_TECHNIQUES_ALL 0x3FFFFFFFFFFFFFFull

/* The English name, such as "naked pair". */
sudokit_status sudokit_technique_name(uint8_t technique, char *name, size_t capacity);

/* ---- Grading */

#define SUDOKIT_EASY 0       /* Rated below 1.5. */
#define SUDOKIT_MEDIUM 1     /* From 1.5 to 2.4. */
#define SUDOKIT_HARD 2       /* From 2.5 to 4.9. */
#define SUDOKIT_DIABOLICAL 3 /* From 5.0, or unrated. */

#define SUDOKIT_UNRATED 255 /* The rating of a puzzle that the graded techniques do not finish. */

typedef struct sudokit_grade {
    uint64_t techniques; /* The set of those that were used. */
    uint8_t rating;      /* Of the hardest step, or SUDOKIT_UNRATED. */
    uint8_t difficulty;
} sudokit_grade;

/* Rates the puzzle by solving it as a person would. */
sudokit_status sudokit_puzzle_grade(const sudokit_puzzle *puzzle, sudokit_grade *grade);

/* The same in steps. A unit of fuel is at most 300,000 instructions on a Cortex-M0. */
sudokit_status sudokit_grader_init(sudokit_grader *grader, const sudokit_puzzle *puzzle);
sudokit_status sudokit_grader_step(sudokit_grader *grader, uint32_t fuel, sudokit_grade *grade);

/* ---- Hints */

#define SUDOKIT_HINT_WRONG_DIGIT 0  /* `digit` in `cell` is a mistake. */
#define SUDOKIT_HINT_MISSING_MARK 1 /* Rubbing out the note of `digit` in `cell` was a mistake. */
#define SUDOKIT_HINT_DEDUCTION 2    /* A technique puts `digit` in `cell`, or makes `removals`. */
#define SUDOKIT_HINT_REVEAL 3       /* No technique applies, and the solution has `digit` in `cell`. */

#define SUDOKIT_NONE 255 /* No cell, technique, role or ceiling. */

/* What a screen needs to draw a hint, or to word it in another language. */
typedef struct sudokit_hint_parts {
    uint32_t houses;       /* The pattern's rows in bits 0-8, columns in 9-17 and boxes in 18-26. */
    uint16_t digits;       /* The set of the pattern's digits. */
    uint16_t removals[81]; /* The set of digits that each cell loses. */
    uint8_t region[81];    /* The set of cells to show first: it holds the hint, and gives little away. */
    uint8_t cells[81];     /* The set of the pattern's cells, or just `cell` if this is no deduction. */
    uint8_t kind;
    uint8_t technique;     /* SUDOKIT_NONE unless this is a deduction. */
    uint8_t rating;        /* 0 unless this is a deduction. */
    uint8_t cell;          /* SUDOKIT_NONE if the hint only makes removals. */
    uint8_t digit;         /* 0 if the hint only makes removals. */
} sudokit_hint_parts;

/* Starts the hints that lead from the player's board to the solution, mistakes first. Each takes it
 * that the player has acted on those before it. They use the graded techniques. */
sudokit_status sudokit_hints_init(sudokit_hints *hints, const sudokit_puzzle *puzzle, const uint8_t player[81]);

/* The same with singles alone, in far less flash. Where none applies, a digit is revealed. */
sudokit_status sudokit_hints_init_singles(sudokit_hints *hints, const sudokit_puzzle *puzzle, const uint8_t player[81]);

/* Uses this set of techniques from now on, such as SUDOKIT_TECHNIQUES_TAUGHT. It takes the flash of
 * them all, and the next steps may take more stack. It passes over the chains that need an explainer:
 * those from the X-cycle to the mixed chain, and from Nishio to the nested dynamic chains. */
sudokit_status sudokit_hints_set_techniques(sudokit_hints *hints, uint64_t techniques);

/* The next hint, or SUDOKIT_PENDING or SUDOKIT_EXHAUSTED. With taught techniques, fuel is as for a grader. */
sudokit_status sudokit_hints_step(sudokit_hints *hints, uint32_t fuel, sudokit_hint *hint);

sudokit_status sudokit_hint_describe(const sudokit_hint *hint, sudokit_hint_parts *parts);

/* One English sentence, such as "r1c6 is 8: it is the only place for 8 in box 2". Any fits in
 * SUDOKIT_SENTENCE_SIZE bytes, and that of a graded technique in 385. */
#define SUDOKIT_SENTENCE_SIZE 769
sudokit_status sudokit_hint_sentence(const sudokit_hint *hint, char *sentence, size_t capacity);

/* The part that a candidate plays in a hint. Later versions may add more. */
#define SUDOKIT_ROLE_PLACED 0
#define SUDOKIT_ROLE_REMOVED 1    /* A wrong digit has this role too. */
#define SUDOKIT_ROLE_PATTERN 2    /* In the pattern, or what joins two sets. A missing mark has it too. */
#define SUDOKIT_ROLE_FIN 3        /* A fish's fin, or an extra candidate of a rectangle, loop or grave. */
#define SUDOKIT_ROLE_ON 4         /* A chain makes it true. */
#define SUDOKIT_ROLE_OFF 5        /* A chain makes it false. */
#define SUDOKIT_ROLE_FIRST_SET 6  /* In the first of two sets or colours, or the pivot of a wing. */
#define SUDOKIT_ROLE_SECOND_SET 7 /* In the second, or the cells that a pivot acts with. */

/* The candidates to colour: roles[9 * cell + digit - 1] is a role, or SUDOKIT_NONE. */
sudokit_status sudokit_hint_highlights(const sudokit_hint *hint, uint8_t roles[729]);

/* ---- Generating. A seed and options give the same puzzles as in Rust. */

#define SUDOKIT_SYMMETRY_NONE 0
#define SUDOKIT_SYMMETRY_HALF_TURN 1
#define SUDOKIT_SYMMETRY_QUARTER_TURN 2
#define SUDOKIT_SYMMETRY_MIRROR 3   /* From left to right. */
#define SUDOKIT_SYMMETRY_DIAGONAL 4 /* In the diagonal from r1c1 to r9c9. */

/* Starts on minimal puzzles of any difficulty. Consecutive seeds give unrelated puzzles, so a date
 * will do. So do different options with one seed. */
sudokit_status sudokit_generator_init(sudokit_generator *generator, uint64_t seed);

/* Options, which combine in any order. Each but the limit drops the puzzle in progress, and one that
 * is refused changes nothing. */
sudokit_status sudokit_generator_set_symmetry(sudokit_generator *generator, uint8_t symmetry);
sudokit_status sudokit_generator_set_difficulty(sudokit_generator *generator, uint8_t difficulty);
/* In place of a difficulty. The range is inclusive, and must not be empty or end above 52. */
sudokit_status sudokit_generator_set_ratings(sudokit_generator *generator, uint8_t lowest, uint8_t highest);
/* The number of clues, as an inclusive range that must not be empty. Each below 21 takes many times
 * as long. */
sudokit_status sudokit_generator_set_clues(sudokit_generator *generator, uint8_t fewest, uint8_t most);
/* The clues are in exactly this set of cells. */
sudokit_status sudokit_generator_set_pattern(sudokit_generator *generator, const uint8_t cells[81]);
/* The puzzles need this technique, and nothing harder. */
sudokit_status sudokit_generator_set_required(sudokit_generator *generator, uint8_t technique);
/* The puzzles can be solved with this set of techniques alone. */
sudokit_status sudokit_generator_set_techniques(sudokit_generator *generator, uint64_t techniques);
/* Gives up once this many attempts in a row have missed, in place of 100,000. With only a difficulty
 * or a symmetry it never gives up. */
sudokit_status sudokit_generator_set_attempt_limit(sudokit_generator *generator, uint32_t limit);

/* SUDOKIT_IMPOSSIBLE if the options are known to allow no puzzle. Others may still be too rare. */
sudokit_status sudokit_generator_check(const sudokit_generator *generator);

/* Says why they are impossible. The message is empty if they are not. */
sudokit_status sudokit_generator_check_message(const sudokit_generator *generator, char *message, size_t capacity);

/* The next puzzle, or SUDOKIT_EXHAUSTED once it has given up on options that it cannot meet. */
sudokit_status sudokit_generator_next(sudokit_generator *generator, sudokit_puzzle *puzzle);

/* The same in steps. */
sudokit_status sudokit_generator_step(sudokit_generator *generator, uint32_t fuel, sudokit_puzzle *puzzle);

/* ---- Transforms. Each keeps a board's number of solutions, and the techniques that solve it. */

/* The parts apply in this order. You may fill them in yourself, and store them. */
typedef struct sudokit_transform {
    bool transpose;     /* Whether rows and columns trade places. */
    uint8_t rows[9];    /* The old rows, 0 to 8, from the new top down. Those of a box stay together. */
    uint8_t columns[9]; /* Likewise, from the new left. */
    uint8_t digits[9];  /* What each digit becomes, digit 1 first. */
} sudokit_transform;

/* One drawn at random from those that keep a symmetry of the clues, or from all with
 * SUDOKIT_SYMMETRY_NONE. A seed gives the same one as in Rust, in every version. */
sudokit_status sudokit_transform_from_seed(uint64_t seed, uint8_t symmetry, sudokit_transform *transform);

/* The transform that does `first` and then `second`, and the one that undoes another. */
sudokit_status sudokit_transform_then(const sudokit_transform *first, const sudokit_transform *second,
                                      sudokit_transform *both);
sudokit_status sudokit_transform_inverse(const sudokit_transform *transform, sudokit_transform *inverse);

/* What a board becomes, and where a cell goes. */
sudokit_status sudokit_transform_board(const sudokit_transform *transform, const uint8_t board[81], uint8_t image[81]);
sudokit_status sudokit_transform_cell(const sudokit_transform *transform, uint8_t cell, uint8_t *image);

/* A transform that turns the one board into the other, or SUDOKIT_NOT_EQUIVALENT. */
sudokit_status sudokit_transform_between(const uint8_t from[81], const uint8_t to[81], sudokit_transform *transform);

/* The least board that any transform makes of this one. Equivalent boards, and no others, share it. */
sudokit_status sudokit_canonical(const uint8_t board[81], uint8_t canonical[81]);

/* ---- Playing. A move that is refused changes nothing. */

/* What a screen shows of a game. */
typedef struct sudokit_game_view {
    uint16_t notes[81];    /* The set of digits to show in each open cell. */
    uint8_t board[81];     /* The givens and the player's digits. */
    uint8_t givens[81];    /* The set of cells that cannot change. */
    uint8_t conflicts[81]; /* The set of cells whose digit a peer holds too. */
    uint8_t wrong[81];     /* The set of cells whose digit is not the solution's. */
    uint8_t remaining[9];  /* How many more of each digit the board needs, digit 1 first. */
    bool can_undo;
    bool can_redo;
    bool is_won;
} sudokit_game_view;

sudokit_status sudokit_game_init(sudokit_game *game, const sudokit_puzzle *puzzle);
sudokit_status sudokit_game_puzzle(const sudokit_game *game, sudokit_puzzle *puzzle);
sudokit_status sudokit_game_describe(const sudokit_game *game, sudokit_game_view *view);

/* The set of digits to show in the corners of each open cell: a second layer, which hints ignore. */
sudokit_status sudokit_game_corner_notes(const sudokit_game *game, uint16_t notes[81]);

/* These may give SUDOKIT_GIVEN_CELL. A digit may be wrong, and is cleared from its peers' notes. */
sudokit_status sudokit_game_enter(sudokit_game *game, uint8_t cell, uint8_t digit);
sudokit_status sudokit_game_erase(sudokit_game *game, uint8_t cell);

/* These may give SUDOKIT_GIVEN_CELL or SUDOKIT_FILLED_CELL. */
sudokit_status sudokit_game_add_note(sudokit_game *game, uint8_t cell, uint8_t digit);
sudokit_status sudokit_game_remove_note(sudokit_game *game, uint8_t cell, uint8_t digit);
sudokit_status sudokit_game_toggle_note(sudokit_game *game, uint8_t cell, uint8_t digit);
sudokit_status sudokit_game_toggle_corner_note(sudokit_game *game, uint8_t cell, uint8_t digit);
/* Makes the cell show just this set, which may be empty. Its corner notes stay. */
sudokit_status sudokit_game_set_notes(sudokit_game *game, uint8_t cell, uint16_t digits);

/* Gives each open cell the notes that its peers leave it. From then on they follow the board. */
sudokit_status sudokit_game_fill_notes(sudokit_game *game);

/* Removes every note, corner notes included. */
sudokit_status sudokit_game_clear_notes(sudokit_game *game);

/* The kinds of move in a group. Each does what the function of its name does. */
#define SUDOKIT_MOVE_ENTER 0
#define SUDOKIT_MOVE_ERASE 1
#define SUDOKIT_MOVE_ADD_NOTE 2
#define SUDOKIT_MOVE_REMOVE_NOTE 3
#define SUDOKIT_MOVE_TOGGLE_NOTE 4
#define SUDOKIT_MOVE_SET_NOTES 5
#define SUDOKIT_MOVE_TOGGLE_CORNER_NOTE 6
#define SUDOKIT_MOVE_FILL_NOTES 7
#define SUDOKIT_MOVE_CLEAR_NOTES 8

/* A field that the kind has no use for is ignored. */
typedef struct sudokit_move {
    uint8_t kind;
    uint8_t cell;
    uint16_t value; /* A digit or, to set notes, a set of digits. */
} sudokit_move;

/* Makes `count` moves as one action for undo, as for a selection of cells. With SUDOKIT_BAD_ARGUMENT
 * it makes none. Otherwise it makes all that are not refused, and gives the status of the first that is. */
sudokit_status sudokit_game_group(sudokit_game *game, const sudokit_move *moves, size_t count);

/* Goes back to the givens. This too can be undone. */
sudokit_status sudokit_game_restart(sudokit_game *game);

/* One whole action, or SUDOKIT_EXHAUSTED. The history holds the last 100 ordinary moves. */
sudokit_status sudokit_game_undo(sudokit_game *game);
sudokit_status sudokit_game_redo(sudokit_game *game);

/* What to tell the player now, or SUDOKIT_EXHAUSTED if the game is won. Mistakes come first, and
 * then the graded techniques. */
sudokit_status sudokit_game_hint(const sudokit_game *game, sudokit_hint *hint);

/* Starts the search for that hint, for sudokit_hints_step to do in steps. For other techniques, call
 * sudokit_hints_set_techniques first. */
sudokit_status sudokit_game_hints(const sudokit_game *game, sudokit_hints *hints);

/* The same with singles alone, in far less flash. */
sudokit_status sudokit_game_hints_singles(const sudokit_game *game, sudokit_hints *hints);

/* Does what the hint says, so that the next builds on it. May give SUDOKIT_UNFIT_HINT or
 * SUDOKIT_GIVEN_CELL for a hint that is not this game's. */
sudokit_status sudokit_game_apply(sudokit_game *game, const sudokit_hint *hint);

/* ---- Saving and sharing a game */

/* All but the history as the first SUDOKIT_PACKED_GAME_SIZE bytes of a buffer, with a checksum. A later
 * version may need more bytes, so leave room between saves. */
#define SUDOKIT_PACKED_GAME_SIZE 656
sudokit_status sudokit_game_pack(const sudokit_game *game, uint8_t *bytes, size_t capacity);

/* Initialises the game, and solves its puzzle again. One that an earlier version packed may be
 * shorter, with anything after it. May give SUDOKIT_ERASED, SUDOKIT_UNKNOWN_VERSION or SUDOKIT_DAMAGED. */
sudokit_status sudokit_game_unpack(const uint8_t *bytes, size_t length, sudokit_game *game);

/* The same in place, with less stack. The game must be initialised already or all zeros, as a static is. */
sudokit_status sudokit_game_load(sudokit_game *game, const uint8_t *bytes, size_t length);

/* To survive a loss of power, save in two slots that are erased separately, such as two pages of flash.
 * Given the `length` bytes that each holds now, this packs the game and says which to write it to: 0 for
 * the first or 1 for the second. That slot never holds the newest whole save. */
sudokit_status sudokit_game_pack_for(const sudokit_game *game, const uint8_t *first, const uint8_t *second,
                                     size_t length, uint8_t *slot, uint8_t *bytes, size_t capacity);

/* Loads the newer of the whole saves in two such slots, as sudokit_game_load does. It gives
 * SUDOKIT_ERASED only if both are erased. */
sudokit_status sudokit_game_load_newest(sudokit_game *game, const uint8_t *first, const uint8_t *second, size_t length);

/* HoDoKu's record of the position, such as ":0000:x:53+4.7...79:222 497::". It has the givens, the
 * entries and the candidates that are gone, but no place for notes that the player has added. Any fits in
 * SUDOKIT_GAME_TEXT_SIZE bytes. */
#define SUDOKIT_GAME_TEXT_SIZE 2396
sudokit_status sudokit_game_text(const sudokit_game *game, char *text, size_t capacity);

/* Initialises the game from such a record, or from any text that sudokit_parse reads. May give
 * SUDOKIT_BAD_TEXT, or what sudokit_puzzle_init gives. */
sudokit_status sudokit_game_parse(const char *text, size_t length, sudokit_game *game);

/* Says why and where sudokit_game_parse refuses the text. The message is empty if it does not. */
sudokit_status sudokit_game_parse_message(const char *text, size_t length, char *message, size_t capacity);

/* ---- The whole scale, with every kind of chain. These take up to 48 KiB of stack. Most calls last
 * milliseconds on a desktop, and those on the hardest known puzzles seconds. */

/* Memory for one call at a time to work in. It needs no initialising, and is too large for most stacks. */
#define SUDOKIT_EXPLAINER_SIZE 262208
SUDOKIT_OPAQUE_(sudokit_explainer, SUDOKIT_EXPLAINER_SIZE);

/* The three that collectors quote. All are 0 for a full board. */
typedef struct sudokit_ratings {
    uint8_t hardest;         /* ER: of the hardest step. */
    uint8_t first_placement; /* EP: of the hardest up to the first placement. */
    uint8_t first_step;      /* ED. */
} sudokit_ratings;

/* May give SUDOKIT_TOO_HARD. A ceiling saves the time of the steps that rate above it, and gives
 * SUDOKIT_ABOVE_CEILING if one is needed. For no ceiling, pass SUDOKIT_NONE. */
sudokit_status sudokit_puzzle_rate(const sudokit_puzzle *puzzle, uint8_t ceiling, sudokit_explainer *explainer,
                                   sudokit_ratings *ratings);

/* As sudokit_game_hint, with any set of techniques. SUDOKIT_TECHNIQUES_ALL finds a reason where others
 * would reveal a digit. */
sudokit_status sudokit_game_explain(const sudokit_game *game, uint64_t techniques, sudokit_explainer *explainer,
                                    sudokit_hint *hint);

/* ---- The library itself, for a program that loads it at run time or from another language. */

#define SUDOKIT_VERSION 300 /* 10000 * major + 100 * minor + patch. */

/* The SUDOKIT_VERSION of the library. */
uint32_t sudokit_version(void);

#define SUDOKIT_STRUCT_SOLVER 0
#define SUDOKIT_STRUCT_PUZZLE 1
#define SUDOKIT_STRUCT_HINT 2
#define SUDOKIT_STRUCT_HINTS 3
#define SUDOKIT_STRUCT_GRADER 4
#define SUDOKIT_STRUCT_GENERATOR 5
#define SUDOKIT_STRUCT_GAME 6
#define SUDOKIT_STRUCT_GRADE 7
#define SUDOKIT_STRUCT_HINT_PARTS 8
#define SUDOKIT_STRUCT_GAME_VIEW 9
#define SUDOKIT_STRUCT_TRANSFORM 10
#define SUDOKIT_STRUCT_MOVE 11
#define SUDOKIT_STRUCT_RATINGS 12
#define SUDOKIT_STRUCT_EXPLAINER 13

/* The bytes that the library needs for a struct of this kind, or 0 if it has no such kind. An array
 * of uint64_t is aligned well enough for any of them. */
size_t sudokit_size_of(uint8_t kind);

#ifdef __cplusplus
}
#endif

#endif
