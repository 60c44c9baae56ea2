/* Tests every function of the header, as C99 and as C++, on the host and on chips. Buffers come from
 * malloc with no byte to spare, so that Valgrind sees any access past an end. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudokit.h"

static void check(bool holds, int line) {
    if (!holds) {
        printf("api.c:%d fails\n", line);
        exit(EXIT_FAILURE);
    }
}

#define CHECK(condition) check(condition, __LINE__)
#define OK(call) CHECK((call) == SUDOKIT_OK)
#define REFUSED(call) CHECK((call) == SUDOKIT_BAD_ARGUMENT)

static const char CLASSIC[] = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char SOLVED[] = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
static const char UNRATED[] = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/* From tests/data/rated.txt: a unique rectangle, 4.5. */
static const char HARD[] = "2.48..6.33....14..1...2.5....6.....8..254.1....3..9..4..1....2.5....7......31....";
/* From tests/data/generated.txt: seed 20260102, medium, with a half turn. */
static const char DAILY[] = "..4....6.3....6518.6.5..4...8..2...44.......26...1..3...2..9.7.8137....5.9....2..";

static uint8_t *board, *other;
static sudokit_puzzle puzzle;
static sudokit_hint hint;
static sudokit_hint_parts parts;
static sudokit_game game;
static sudokit_game_view view;

static void load(const char *line) { OK(sudokit_parse_line(line, 81, board)); }

static void load_puzzle(const char *line) {
    load(line);
    OK(sudokit_puzzle_init(&puzzle, board));
}

static bool reads(const uint8_t *digits, const char *line) {
    for (int cell = 0; cell < 81; cell++)
        if (digits[cell] != (line[cell] == '.' ? 0 : line[cell] - '0')) return false;
    return true;
}

static int count_of(const uint8_t *cells) {
    int count = 0;
    for (int cell = 0; cell < 81; cell++) count += cells[cell] != 0;
    return count;
}

static void statuses(void) {
    for (sudokit_status status = SUDOKIT_OK; status <= SUDOKIT_NOT_EQUIVALENT; status++)
        CHECK(strcmp(sudokit_status_text(status), sudokit_status_text(-1)) != 0);
    CHECK(strcmp(sudokit_status_text(INT32_MAX), "unknown status") == 0);
}

static void library(void) {
    CHECK(sudokit_version() == SUDOKIT_VERSION);
    CHECK(sudokit_size_of(SUDOKIT_STRUCT_GAME) == sizeof(sudokit_game));
    CHECK(sudokit_size_of(SUDOKIT_STRUCT_GAME_VIEW) == sizeof(sudokit_game_view));
    CHECK(sudokit_size_of(UINT8_MAX) == 0);
}

static void parsing(void) {
    static const char rows[] = "\xEF\xBB\xBF" "53..7....\r\n6..195...\r\n.98....6.\r\n8...6...3\r\n"
                               "4..8.3..1\r\n7...2...6\r\n.6....28.\r\n...419..5\r\n....8..79\r\n";
    char message[100];

    OK(sudokit_parse(rows, strlen(rows), board));
    CHECK(reads(board, CLASSIC));
    CHECK(sudokit_parse_line(rows, strlen(rows), board) == SUDOKIT_BAD_TEXT);
    OK(sudokit_parse_message(rows, strlen(rows), message, sizeof message));
    CHECK(message[0] == 0);
    OK(sudokit_parse_message(CLASSIC, 80, message, sizeof message));
    CHECK(strstr(message, "80") != NULL);

    for (size_t length = 1; length <= 81; length++) {
        char *text = (char *)memcpy(malloc(length), SOLVED, length);
        sudokit_status expected = length == 81 ? SUDOKIT_OK : SUDOKIT_BAD_TEXT;
        CHECK(sudokit_parse(text, length, board) == expected);
        CHECK(sudokit_parse_line(text, length, board) == expected);
        CHECK(reads(board, length == 81 ? SOLVED : CLASSIC));
        free(text);
    }
    CHECK(sudokit_parse("", 0, board) == SUDOKIT_BAD_TEXT);
    REFUSED(sudokit_parse(CLASSIC, (size_t)-1, board));

    memcpy(board, CLASSIC, 81);
    OK(sudokit_parse((const char *)board, 81, board));
    CHECK(reads(board, CLASSIC));
}

static void validity(void) {
    load(CLASSIC);
    CHECK(sudokit_is_valid(board));
    board[2] = 7;
    CHECK(!sudokit_is_valid(board));
    OK(sudokit_conflicts(board, board));
    CHECK(count_of(board) == 2 && board[2] == 1 && board[4] == 1);
}

static void packing(void) {
    const size_t size = SUDOKIT_PACKED_BOARD_SIZE;
    uint8_t *bytes = (uint8_t *)malloc(size);

    load(CLASSIC);
    CHECK(sudokit_pack(board, bytes, size - 1) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_pack(board, bytes, size));
    CHECK(bytes[0] == 0x53 && bytes[40] == 0x91);
    CHECK(sudokit_unpack(bytes, size - 1, other) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_unpack(bytes, size, other));
    CHECK(reads(other, CLASSIC));
    OK(sudokit_pack(board, board, 81));
    OK(sudokit_unpack(board, 81, board));
    CHECK(reads(board, CLASSIC));

    bytes[0] = 0xA0;
    CHECK(sudokit_unpack(bytes, size, other) == SUDOKIT_DAMAGED);
    bytes[40] = 0x92;
    CHECK(sudokit_unpack(bytes, size, other) == SUDOKIT_UNKNOWN_VERSION);
    memset(bytes, 0xFF, size);
    CHECK(sudokit_unpack(bytes, size, other) == SUDOKIT_ERASED);
    free(bytes);
}

static void solving(void) {
    uint64_t count;

    load(CLASSIC);
    OK(sudokit_count_solutions(board, UINT64_MAX, &count));
    CHECK(count == 1);
    OK(sudokit_solve(board, other));
    CHECK(reads(other, SOLVED));

    board[2] = 1;
    CHECK(sudokit_solve(board, other) == SUDOKIT_UNSOLVABLE);
    CHECK(sudokit_puzzle_init(&puzzle, board) == SUDOKIT_UNSOLVABLE);
    board[2] = 5;
    CHECK(sudokit_solve(board, other) == SUDOKIT_INVALID && reads(other, SOLVED));
    CHECK(sudokit_puzzle_init(&puzzle, board) == SUDOKIT_INVALID);
    OK(sudokit_count_solutions(board, 10, &count));
    CHECK(count == 0);
    board[2] = 0;
    OK(sudokit_solve(board, board));
    CHECK(reads(board, SOLVED));

    memset(board, 0, 81);
    CHECK(sudokit_puzzle_init(&puzzle, board) == SUDOKIT_AMBIGUOUS);
    OK(sudokit_count_solutions(board, 100, &count));
    CHECK(count == 100);

    load_puzzle(CLASSIC);
    OK(sudokit_puzzle_board(&puzzle, board));
    OK(sudokit_puzzle_solution(&puzzle, other));
    CHECK(reads(board, CLASSIC) && reads(other, SOLVED));
}

static void solving_in_steps(void) {
    sudokit_solver solver, copy;
    sudokit_status status;

    load(UNRATED);
    OK(sudokit_solver_init(&solver, board));
    CHECK(sudokit_solver_step(&solver, 0, other) == SUDOKIT_PENDING);
    CHECK(sudokit_solver_step(&solver, 3, other) == SUDOKIT_PENDING);
    copy = solver;
    memset(&solver, 0, sizeof solver);
    while ((status = sudokit_solver_step(&copy, 1, other)) == SUDOKIT_PENDING) {}
    OK(status);
    OK(sudokit_solve(board, board));
    CHECK(memcmp(board, other, 81) == 0);
    CHECK(sudokit_solver_step(&copy, UINT32_MAX, other) == SUDOKIT_EXHAUSTED);
}

static sudokit_grade grade_both_ways(void) {
    sudokit_grader grader;
    sudokit_grade grade, stepped;
    sudokit_status status;

    OK(sudokit_puzzle_grade(&puzzle, &grade));
    OK(sudokit_grader_init(&grader, &puzzle));
    while ((status = sudokit_grader_step(&grader, 1, &stepped)) == SUDOKIT_PENDING) {}
    OK(status);
    CHECK(stepped.rating == grade.rating && stepped.techniques == grade.techniques);
    return grade;
}

static void grading(void) {
    sudokit_grade grade;

    load_puzzle(CLASSIC);
    grade = grade_both_ways();
    CHECK(grade.rating == 12 && grade.difficulty == SUDOKIT_EASY);
    CHECK(grade.techniques == (1 << SUDOKIT_TECHNIQUE_LAST_CELL | 1 << SUDOKIT_TECHNIQUE_HIDDEN_SINGLE_IN_BOX));
    load_puzzle(HARD);
    grade = grade_both_ways();
    CHECK(grade.rating == 45 && grade.difficulty == SUDOKIT_HARD);
    CHECK(grade.techniques >> SUDOKIT_TECHNIQUE_UNIQUE_RECTANGLE == 1);
    load_puzzle(UNRATED);
    grade = grade_both_ways();
    CHECK(grade.rating == SUDOKIT_UNRATED && grade.difficulty == SUDOKIT_DIABOLICAL);
}

static bool next_hint(sudokit_hints *hints) {
    sudokit_status status;

    while ((status = sudokit_hints_step(hints, 1, &hint)) == SUDOKIT_PENDING) {}
    if (status == SUDOKIT_EXHAUSTED) return false;
    OK(status);
    OK(sudokit_hint_describe(&hint, &parts));
    return true;
}

/* Follows the hints from the puzzle's board, and checks each against the solution. */
static void follow(sudokit_hints *hints, int *removals, int *reveals) {
    *removals = *reveals = 0;
    OK(sudokit_puzzle_board(&puzzle, board));
    OK(sudokit_puzzle_solution(&puzzle, other));
    while (next_hint(hints)) {
        *reveals += parts.kind == SUDOKIT_HINT_REVEAL;
        if (parts.cell != SUDOKIT_NONE) board[parts.cell] = parts.digit;
        for (int cell = 0; cell < 81; cell++) {
            *removals += parts.removals[cell] != 0;
            CHECK((parts.removals[cell] >> (other[cell] - 1) & 1) == 0);
        }
    }
    CHECK(memcmp(board, other, 81) == 0);
}

static void hinting(void) {
    sudokit_hints hints;
    int removals, reveals;

    load_puzzle(HARD);
    OK(sudokit_hints_init(&hints, &puzzle, board));
    follow(&hints, &removals, &reveals);
    CHECK(removals > 0 && reveals == 0);
    load(HARD);
    OK(sudokit_hints_init_singles(&hints, &puzzle, board));
    follow(&hints, &removals, &reveals);
    CHECK(removals == 0 && reveals > 0);

    load_puzzle(CLASSIC);
    board[2] = 1;
    OK(sudokit_hints_init(&hints, &puzzle, board));
    CHECK(next_hint(&hints) && parts.kind == SUDOKIT_HINT_WRONG_DIGIT);
    CHECK(parts.cell == 2 && parts.digit == 1 && parts.technique == SUDOKIT_NONE);
    CHECK(count_of(parts.cells) == 1 && parts.cells[2] && count_of(parts.region) == 9);
    CHECK(next_hint(&hints) && parts.kind == SUDOKIT_HINT_DEDUCTION);
    CHECK(parts.cell == 5 && parts.digit == 8 && parts.digits == 1 << 7 && parts.houses == 1ul << 19);
    CHECK(parts.technique == SUDOKIT_TECHNIQUE_HIDDEN_SINGLE_IN_BOX && parts.rating == 12);
}

/* Uses the last hint of `hinting`. */
static void writing_text(void) {
    static const char whole[] = "r1c6 is 8: it is the only place for 8 in box 2";
    char name[32] = "x";

    for (size_t capacity = 1; capacity <= sizeof whole; capacity++) {
        char *text = (char *)malloc(capacity);
        sudokit_status expected = capacity == sizeof whole ? SUDOKIT_OK : SUDOKIT_SHORT_BUFFER;
        CHECK(sudokit_hint_sentence(&hint, text, capacity) == expected);
        CHECK(strlen(text) == capacity - 1 && memcmp(text, whole, capacity - 1) == 0);
        free(text);
    }
    CHECK(sudokit_hint_sentence(&hint, name, 0) == SUDOKIT_SHORT_BUFFER && name[0] == 'x');
    OK(sudokit_technique_name(SUDOKIT_TECHNIQUE_HIDDEN_QUAD, name, sizeof name));
    CHECK(strcmp(name, "hidden quad") == 0);
}

static void refused_text(void) {
    char text[] = "x";

    REFUSED(sudokit_technique_name(SUDOKIT_NONE, text, sizeof text));
    CHECK(text[0] == 0);
    text[0] = 'x';
    REFUSED(sudokit_hint_sentence(NULL, text, sizeof text));
    CHECK(text[0] == 0);
    text[0] = 'x';
    REFUSED(sudokit_parse_message(NULL, 81, text, sizeof text));
    CHECK(text[0] == 0);
}

static sudokit_generator generator;

static void generate(void) {
    OK(sudokit_generator_next(&generator, &puzzle));
    OK(sudokit_puzzle_board(&puzzle, board));
}

/* The puzzles are from tests/data/generated.txt. */
static void generating(void) {
    sudokit_status status;

    OK(sudokit_generator_init(&generator, UINT64_MAX));
    generate();
    CHECK(reads(board, "...4.....9.3.7..8.....12..4..8.26...5.........27..8.......4..383.5....9....8..1.5"));

    OK(sudokit_generator_init(&generator, 20260102));
    OK(sudokit_generator_set_difficulty(&generator, SUDOKIT_MEDIUM));
    OK(sudokit_generator_set_symmetry(&generator, SUDOKIT_SYMMETRY_HALF_TURN));
    REFUSED(sudokit_generator_set_difficulty(&generator, SUDOKIT_DIABOLICAL + 1));
    REFUSED(sudokit_generator_set_symmetry(&generator, UINT8_MAX));
    REFUSED(sudokit_generator_set_ratings(&generator, 30, 20));
    while ((status = sudokit_generator_step(&generator, 1, &puzzle)) == SUDOKIT_PENDING) {}
    OK(status);
    OK(sudokit_puzzle_board(&puzzle, board));
    CHECK(reads(board, DAILY));

    OK(sudokit_generator_init(&generator, 9));
    OK(sudokit_generator_set_ratings(&generator, 17, 23));
    OK(sudokit_generator_set_symmetry(&generator, SUDOKIT_SYMMETRY_MIRROR));
    generate();
    CHECK(reads(board, ".63...57....2.7.......6......85.97..3...4...8..5...4....23.61...1.....3.8..1.2..9"));
}

/* The FNV-1a hash of the lines of the next three puzzles. */
static uint32_t hash_of_three(void) {
    uint32_t hash = 0x811C9DC5;

    for (int count = 0; count < 3; count++) {
        generate();
        for (int cell = 0; cell < 81; cell++) hash = (hash ^ (board[cell] ? '0' + board[cell] : '.')) * 0x01000193;
    }
    return hash;
}

/* The hashes are from tests/generate/orders.rs. */
static void generating_to_order(void) {
    static const char heart[] = ".11...11.1..1.1..11...1...11.1...1.11...1...1.1.....1...1.1.1.....1.1...1...1...1";

    OK(sudokit_generator_init(&generator, 4));
    OK(sudokit_generator_set_clues(&generator, 44, 46));
    OK(sudokit_generator_set_difficulty(&generator, SUDOKIT_EASY));
    OK(sudokit_generator_set_symmetry(&generator, SUDOKIT_SYMMETRY_HALF_TURN));
    REFUSED(sudokit_generator_set_clues(&generator, 46, 44));
    REFUSED(sudokit_generator_set_required(&generator, SUDOKIT_NONE));
    REFUSED(sudokit_generator_set_techniques(&generator, UINT64_MAX));
    load(CLASSIC);
    REFUSED(sudokit_generator_set_pattern(&generator, board));
    CHECK(hash_of_three() == 0xF3F9C9FA);

    OK(sudokit_generator_init(&generator, 7));
    load(heart);
    OK(sudokit_generator_set_pattern(&generator, board));
    OK(sudokit_generator_set_difficulty(&generator, SUDOKIT_HARD));
    CHECK(hash_of_three() == 0x97C693FB);

    OK(sudokit_generator_init(&generator, 9));
    OK(sudokit_generator_set_required(&generator, SUDOKIT_TECHNIQUE_POINTING));
    CHECK(hash_of_three() == 0x6E1B8E06);

    OK(sudokit_generator_init(&generator, 18));
    OK(sudokit_generator_set_techniques(&generator, 1 << SUDOKIT_TECHNIQUE_NAKED_SINGLE));
    OK(sudokit_generator_set_symmetry(&generator, SUDOKIT_SYMMETRY_QUARTER_TURN));
    CHECK(hash_of_three() == 0x41CC3E9A);
}

static void giving_up(void) {
    char message[64];
    sudokit_status status;

    OK(sudokit_generator_init(&generator, 1));
    OK(sudokit_generator_set_clues(&generator, 16, 16));
    CHECK(sudokit_generator_check(&generator) == SUDOKIT_IMPOSSIBLE);
    OK(sudokit_generator_check_message(&generator, message, sizeof message));
    CHECK(strcmp(message, "no puzzle has fewer than 17 clues") == 0);
    CHECK(sudokit_generator_next(&generator, &puzzle) == SUDOKIT_EXHAUSTED);

    OK(sudokit_generator_set_clues(&generator, 17, 17));
    OK(sudokit_generator_set_attempt_limit(&generator, 2));
    OK(sudokit_generator_check(&generator));
    OK(sudokit_generator_check_message(&generator, message, sizeof message));
    CHECK(message[0] == 0);
    while ((status = sudokit_generator_step(&generator, 100, &puzzle)) == SUDOKIT_PENDING) {}
    CHECK(status == SUDOKIT_EXHAUSTED);
}

static const sudokit_transform IDENTITY = {
    false, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {1, 2, 3, 4, 5, 6, 7, 8, 9}};

/* Checks that the transform does to `board` what the header says of its parts. */
static void check_parts(const sudokit_transform *transform) {
    OK(sudokit_transform_board(transform, board, other));
    for (int cell = 0; cell < 81; cell++) {
        int row = transform->rows[cell / 9], column = transform->columns[cell % 9];
        uint8_t source = (uint8_t)(transform->transpose ? column * 9 + row : row * 9 + column), image;
        OK(sudokit_transform_cell(transform, source, &image));
        CHECK(image == cell && other[cell] == (board[source] ? transform->digits[board[source] - 1] : 0));
    }
}

/* The boards are from tests/values/transform.rs. */
static void transforming(void) {
    sudokit_transform transform, next;

    load(CLASSIC);
    OK(sudokit_transform_from_seed(2026, SUDOKIT_SYMMETRY_NONE, &transform));
    OK(sudokit_transform_board(&transform, board, other));
    CHECK(reads(other, "1..963....68...1..34..5....8...1..4.2..8.4.9.5...7..1..1....8.7....8.56....296.3."));
    OK(sudokit_transform_from_seed(2026, SUDOKIT_SYMMETRY_HALF_TURN, &transform));
    OK(sudokit_transform_board(&transform, board, other));
    CHECK(reads(other, "4........96......8.75128.....7.1.5...928.476...3.9.2.....93685.8......17........9"));

    for (uint64_t seed = 0; seed < 8; seed++) {
        OK(sudokit_transform_from_seed(seed, SUDOKIT_SYMMETRY_NONE, &next));
        load(CLASSIC);
        check_parts(&transform);
        OK(sudokit_transform_board(&next, other, other));
        OK(sudokit_transform_then(&transform, &next, &transform));
        OK(sudokit_transform_board(&transform, board, board));
        CHECK(memcmp(board, other, 81) == 0);
        OK(sudokit_transform_inverse(&transform, &next));
        OK(sudokit_transform_then(&transform, &next, &next));
        CHECK(memcmp(&next, &IDENTITY, sizeof next) == 0);
    }
    REFUSED(sudokit_transform_from_seed(1, UINT8_MAX, &transform));
    REFUSED(sudokit_transform_cell(&transform, 81, other));
}

/* The board and its form are from tests/data/canonical.txt. */
static void comparing(void) {
    sudokit_transform transform;

    load("..3......27..9.31..96..7..2...4281.............9173...3..5..67..27.1..83......2..");
    OK(sudokit_canonical(board, other));
    CHECK(reads(other, "..............1234..2...567.....3....2347...17..1.8.4...7.......48.3.9..36.7.4..2"));
    OK(sudokit_transform_between(board, other, &transform));
    OK(sudokit_transform_board(&transform, board, board));
    CHECK(memcmp(board, other, 81) == 0);
    load(SOLVED);
    CHECK(sudokit_transform_between(board, other, &transform) == SUDOKIT_NOT_EQUIVALENT);
    OK(sudokit_canonical(board, board));
    CHECK(board[0] == 1 && board[8] == 9);
}

static const sudokit_game_view *look(void) {
    OK(sudokit_game_describe(&game, &view));
    return &view;
}

static void playing(void) {
    load_puzzle(CLASSIC);
    OK(sudokit_game_init(&game, &puzzle));
    CHECK(reads(look()->board, CLASSIC) && count_of(view.givens) == 30 && view.remaining[4] == 6);
    CHECK(!view.can_undo && sudokit_game_undo(&game) == SUDOKIT_EXHAUSTED);
    CHECK(!view.can_redo && sudokit_game_redo(&game) == SUDOKIT_EXHAUSTED);
    CHECK(sudokit_game_enter(&game, 0, 1) == SUDOKIT_GIVEN_CELL);
    CHECK(sudokit_game_erase(&game, 0) == SUDOKIT_GIVEN_CELL);
    REFUSED(sudokit_game_enter(&game, 81, 1));
    REFUSED(sudokit_game_enter(&game, 2, 0));
    REFUSED(sudokit_game_add_note(&game, 2, 10));
    REFUSED(sudokit_game_erase(&game, 81));

    OK(sudokit_game_add_note(&game, 3, 1));
    OK(sudokit_game_add_note(&game, 3, 2));
    OK(sudokit_game_toggle_note(&game, 3, 5));
    OK(sudokit_game_remove_note(&game, 3, 2));
    CHECK(look()->notes[3] == 0x11);
    OK(sudokit_game_enter(&game, 2, 5));
    CHECK(sudokit_game_add_note(&game, 2, 1) == SUDOKIT_FILLED_CELL);
    CHECK(look()->notes[3] == 0x01 && view.board[2] == 5 && view.remaining[4] == 5);
    CHECK(count_of(view.conflicts) == 2 && view.conflicts[0] && count_of(view.wrong) == 1 && view.wrong[2]);
    OK(sudokit_game_undo(&game));
    CHECK(look()->notes[3] == 0x11 && view.board[2] == 0 && view.can_undo && view.can_redo);
    OK(sudokit_game_redo(&game));
    OK(sudokit_game_hint(&game, &hint));
    OK(sudokit_game_erase(&game, 2));
    CHECK(sudokit_game_apply(&game, &hint) == SUDOKIT_UNFIT_HINT);

    OK(sudokit_game_fill_notes(&game));
    CHECK(look()->notes[2] == 0x0B);
    OK(sudokit_game_remove_note(&game, 2, 4));
    {
        sudokit_hints hints;
        OK(sudokit_game_hints(&game, &hints));
        CHECK(next_hint(&hints) && parts.kind == SUDOKIT_HINT_MISSING_MARK && parts.digit == 4);
    }
    while (sudokit_game_hint(&game, &hint) == SUDOKIT_OK) OK(sudokit_game_apply(&game, &hint));
    CHECK(sudokit_game_hint(&game, &hint) == SUDOKIT_EXHAUSTED && look()->is_won && reads(view.board, SOLVED));
    OK(sudokit_game_restart(&game));
    CHECK(!look()->is_won && reads(view.board, CLASSIC));
}

/* Ends the bytes with the CRC-32 of those before. */
static void seal(uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;

    for (size_t bit = 0; bit < 8 * (size - 4); bit++)
        crc = crc >> 1 ^ ((crc ^ bytes[bit / 8] >> bit % 8) & 1) * 0xEDB88320;
    for (size_t index = 0; index < 4; index++) bytes[size - 4 + index] = (uint8_t)(~crc >> 8 * index);
}

static void saving(void) {
    const size_t size = SUDOKIT_PACKED_GAME_SIZE;
    uint8_t *bytes = (uint8_t *)malloc(size);

    load_puzzle(HARD);
    OK(sudokit_game_init(&game, &puzzle));
    OK(sudokit_game_enter(&game, 1, 9));
    CHECK(sudokit_game_pack(&game, bytes, size - 1) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_game_pack(&game, bytes, size));
    memset(&game, 0, sizeof game);
    memset(&puzzle, 0, sizeof puzzle);
    CHECK(sudokit_game_unpack(bytes, size - 1, &game) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_game_unpack(bytes, size, &game));
    OK(sudokit_game_puzzle(&game, &puzzle));
    OK(sudokit_puzzle_board(&puzzle, board));
    CHECK(reads(board, HARD));

    bytes[100] ^= 1;
    CHECK(sudokit_game_unpack(bytes, size, &game) == SUDOKIT_DAMAGED);
    bytes[0] = 200;
    seal(bytes, size);
    CHECK(sudokit_game_unpack(bytes, size, &game) == SUDOKIT_UNKNOWN_VERSION);
    memset(bytes, 0xFF, size);
    CHECK(sudokit_game_unpack(bytes, size, &game) == SUDOKIT_ERASED);
    CHECK(look()->board[1] == 9);
    free(bytes);
}

/* A game as version 0.2 packed it, with a note of 9 in r1c3 and a 3 in r9c1. */
static void opening_an_older_game(void) {
    const size_t size = 330;
    uint8_t *bytes = (uint8_t *)malloc(SUDOKIT_PACKED_GAME_SIZE);

    memset(bytes, 0xFF, SUDOKIT_PACKED_GAME_SIZE);
    memset(bytes, 0, size);
    bytes[0] = 1;
    load(CLASSIC);
    for (int cell = 0; cell < 81; cell++) bytes[5 + 4 * cell] = board[cell] ? (uint8_t)(0x80 | board[cell] << 3) : 0;
    bytes[3 + 4 * 2] = 1;
    bytes[5 + 4 * 72] = 3 << 3;
    seal(bytes, size);
    CHECK(sudokit_game_unpack(bytes, size - 1, &game) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_game_unpack(bytes, size, &game));
    OK(sudokit_game_unpack(bytes, SUDOKIT_PACKED_GAME_SIZE, &game));
    CHECK(count_of(look()->givens) == 30 && view.notes[2] == 1 << 8 && view.board[72] == 3);
    free(bytes);
}

/* Of two structs that are 8 bytes apart, one is on no wider boundary. */
static void least_alignment(void) {
    char *memory = (char *)malloc(sizeof(sudokit_generator) + 8);
    sudokit_generator *first = (sudokit_generator *)memory, *second = (sudokit_generator *)(memory + 8);

    OK(sudokit_generator_init(first, 20260102));
    OK(sudokit_generator_set_difficulty(first, SUDOKIT_MEDIUM));
    memmove(second, first, sizeof *first);
    OK(sudokit_generator_set_symmetry(second, SUDOKIT_SYMMETRY_HALF_TURN));
    CHECK(sudokit_generator_step(second, 20, &puzzle) == SUDOKIT_PENDING);
    memmove(first, second, sizeof *first);
    OK(sudokit_generator_next(first, &puzzle));
    OK(sudokit_puzzle_board(&puzzle, board));
    CHECK(reads(board, DAILY));
    free(memory);
}

/* Room for any struct, and for a misaligned pointer into it. */
static union {
    sudokit_solver solver;
    sudokit_hints hints;
    sudokit_grader grader;
    sudokit_generator generator;
    sudokit_game game;
} spare;

static void refuse_board(const uint8_t *bad) {
    uint64_t count;
    sudokit_transform transform;

    CHECK(!sudokit_is_valid(bad));
    REFUSED(sudokit_conflicts(bad, other));
    REFUSED(sudokit_pack(bad, other, 81));
    REFUSED(sudokit_solve(bad, other));
    REFUSED(sudokit_count_solutions(bad, 1, &count));
    REFUSED(sudokit_solver_init(&spare.solver, bad));
    REFUSED(sudokit_puzzle_init(&puzzle, bad));
    REFUSED(sudokit_hints_init(&spare.hints, &puzzle, bad));
    REFUSED(sudokit_hints_init_singles(&spare.hints, &puzzle, bad));
    REFUSED(sudokit_transform_board(&IDENTITY, bad, other));
    REFUSED(sudokit_transform_between(bad, view.board, &transform));
    REFUSED(sudokit_transform_between(view.board, bad, &transform));
    REFUSED(sudokit_canonical(bad, other));
}

static void refuse_transform(const sudokit_transform *bad) {
    sudokit_transform transform;

    REFUSED(sudokit_transform_then(bad, &IDENTITY, &transform));
    REFUSED(sudokit_transform_then(&IDENTITY, bad, &transform));
    REFUSED(sudokit_transform_inverse(bad, &transform));
    REFUSED(sudokit_transform_board(bad, board, other));
    REFUSED(sudokit_transform_cell(bad, 0, other));
}

/* Passes `bad` for each opaque struct that a function reads. */
static void refuse_state(void *bad) {
    sudokit_puzzle *bad_puzzle = (sudokit_puzzle *)bad;
    sudokit_hint *bad_hint = (sudokit_hint *)bad;
    sudokit_generator *bad_generator = (sudokit_generator *)bad;
    sudokit_game *bad_game = (sudokit_game *)bad;
    sudokit_grader grader;
    sudokit_hints hints;
    sudokit_grade grade;

    REFUSED(sudokit_solver_step((sudokit_solver *)bad, 1, other));
    REFUSED(sudokit_grader_step((sudokit_grader *)bad, 1, &grade));
    REFUSED(sudokit_hints_step((sudokit_hints *)bad, 1, &hint));
    REFUSED(sudokit_puzzle_board(bad_puzzle, other));
    REFUSED(sudokit_puzzle_solution(bad_puzzle, other));
    REFUSED(sudokit_puzzle_grade(bad_puzzle, &grade));
    REFUSED(sudokit_grader_init(&grader, bad_puzzle));
    REFUSED(sudokit_hints_init(&hints, bad_puzzle, board));
    REFUSED(sudokit_hints_init_singles(&hints, bad_puzzle, board));
    REFUSED(sudokit_game_init(&game, bad_puzzle));
    REFUSED(sudokit_hint_describe(bad_hint, &parts));
    REFUSED(sudokit_hint_sentence(bad_hint, (char *)other, 81));
    REFUSED(sudokit_game_apply(&game, bad_hint));
    REFUSED(sudokit_generator_set_symmetry(bad_generator, 0));
    REFUSED(sudokit_generator_set_difficulty(bad_generator, 0));
    REFUSED(sudokit_generator_set_ratings(bad_generator, 10, 20));
    REFUSED(sudokit_generator_set_clues(bad_generator, 20, 30));
    REFUSED(sudokit_generator_set_pattern(bad_generator, view.givens));
    REFUSED(sudokit_generator_set_required(bad_generator, 0));
    REFUSED(sudokit_generator_set_techniques(bad_generator, 1));
    REFUSED(sudokit_generator_set_attempt_limit(bad_generator, 1));
    REFUSED(sudokit_generator_check(bad_generator));
    REFUSED(sudokit_generator_check_message(bad_generator, (char *)other, 81));
    REFUSED(sudokit_generator_next(bad_generator, &puzzle));
    REFUSED(sudokit_generator_step(bad_generator, 1, &puzzle));
    REFUSED(sudokit_game_puzzle(bad_game, &puzzle));
    REFUSED(sudokit_game_describe(bad_game, &view));
    REFUSED(sudokit_game_enter(bad_game, 2, 1));
    REFUSED(sudokit_game_erase(bad_game, 2));
    REFUSED(sudokit_game_add_note(bad_game, 2, 1));
    REFUSED(sudokit_game_remove_note(bad_game, 2, 1));
    REFUSED(sudokit_game_toggle_note(bad_game, 2, 1));
    REFUSED(sudokit_game_fill_notes(bad_game));
    REFUSED(sudokit_game_restart(bad_game));
    REFUSED(sudokit_game_undo(bad_game));
    REFUSED(sudokit_game_redo(bad_game));
    REFUSED(sudokit_game_hint(bad_game, &hint));
    REFUSED(sudokit_game_hints(bad_game, &hints));
    REFUSED(sudokit_game_apply(bad_game, &hint));
    REFUSED(sudokit_game_pack(bad_game, other, 81));
}

static void refuse_null_buffers(void) {
    REFUSED(sudokit_parse(NULL, 81, other));
    REFUSED(sudokit_parse(CLASSIC, 81, NULL));
    REFUSED(sudokit_parse_line(NULL, 81, other));
    REFUSED(sudokit_parse_line(CLASSIC, 81, NULL));
    REFUSED(sudokit_parse_message(NULL, 81, (char *)other, 81));
    REFUSED(sudokit_parse_message(CLASSIC, 81, NULL, 81));
    REFUSED(sudokit_conflicts(board, NULL));
    REFUSED(sudokit_pack(board, NULL, 81));
    REFUSED(sudokit_unpack(NULL, 81, other));
    REFUSED(sudokit_unpack(board, 81, NULL));
    REFUSED(sudokit_solve(board, NULL));
    REFUSED(sudokit_count_solutions(board, 1, NULL));
    REFUSED(sudokit_solver_init(NULL, board));
    OK(sudokit_solver_init(&spare.solver, board));
    REFUSED(sudokit_solver_step(&spare.solver, 1, NULL));
    REFUSED(sudokit_puzzle_init(NULL, board));
    REFUSED(sudokit_puzzle_board(&puzzle, NULL));
    REFUSED(sudokit_puzzle_solution(&puzzle, NULL));
    REFUSED(sudokit_technique_name(0, NULL, 81));
    REFUSED(sudokit_puzzle_grade(&puzzle, NULL));
    REFUSED(sudokit_grader_init(NULL, &puzzle));
    OK(sudokit_grader_init(&spare.grader, &puzzle));
    REFUSED(sudokit_grader_step(&spare.grader, 1, NULL));
    REFUSED(sudokit_hints_init(NULL, &puzzle, board));
    REFUSED(sudokit_hints_init_singles(NULL, &puzzle, board));
    OK(sudokit_hints_init(&spare.hints, &puzzle, board));
    REFUSED(sudokit_hints_step(&spare.hints, 1, NULL));
    REFUSED(sudokit_hint_describe(&hint, NULL));
    REFUSED(sudokit_hint_sentence(&hint, NULL, 81));
    REFUSED(sudokit_generator_init(NULL, 1));
    REFUSED(sudokit_generator_set_pattern(&generator, NULL));
    REFUSED(sudokit_generator_check_message(&generator, NULL, 81));
    REFUSED(sudokit_generator_next(&generator, NULL));
    REFUSED(sudokit_generator_step(&generator, 1, NULL));
    REFUSED(sudokit_transform_from_seed(1, 0, NULL));
    REFUSED(sudokit_transform_then(&IDENTITY, &IDENTITY, NULL));
    REFUSED(sudokit_transform_inverse(&IDENTITY, NULL));
    REFUSED(sudokit_transform_board(&IDENTITY, board, NULL));
    REFUSED(sudokit_transform_cell(&IDENTITY, 0, NULL));
    REFUSED(sudokit_transform_between(board, board, NULL));
    REFUSED(sudokit_canonical(board, NULL));
    REFUSED(sudokit_game_init(NULL, &puzzle));
    REFUSED(sudokit_game_puzzle(&game, NULL));
    REFUSED(sudokit_game_describe(&game, NULL));
    REFUSED(sudokit_game_hint(&game, NULL));
    REFUSED(sudokit_game_hints(&game, NULL));
    REFUSED(sudokit_game_pack(&game, NULL, SUDOKIT_PACKED_GAME_SIZE));
    REFUSED(sudokit_game_unpack(NULL, SUDOKIT_PACKED_GAME_SIZE, &game));
    REFUSED(sudokit_game_unpack(board, 81, NULL));
}

static void bad_arguments(void) {
    load_puzzle(CLASSIC);
    OK(sudokit_game_init(&game, &puzzle));
    OK(sudokit_game_hint(&game, &hint));
    OK(sudokit_generator_init(&generator, 1));

    refuse_board(NULL);
    for (int cell = 0; cell < 81; cell++) {
        board[cell] = cell % 2 ? 10 : (uint8_t)(255 - cell);
        refuse_board(board);
        load(CLASSIC);
    }
    refuse_transform(NULL);
    for (size_t index = 0; index < sizeof IDENTITY; index++) {
        sudokit_transform transform = IDENTITY;
        ((uint8_t *)&transform)[index] ^= 2; /* Out of range, or a repeat. */
        refuse_transform(&transform);
    }
    refuse_null_buffers();
    refuse_state(NULL);
    memset(&spare, 0, sizeof spare);
    refuse_state(&spare);

    /* A struct of another kind, and one at an address that its type does not allow. */
    REFUSED(sudokit_game_undo((sudokit_game *)&generator));
    memcpy((char *)&spare + 1, &game, sizeof game);
    refuse_state((char *)&spare + 1);
}

int main(void) {
    static void (*const tests[])(void) = {
        statuses, library, parsing, validity, packing, solving, solving_in_steps, grading, hinting, writing_text,
        refused_text, generating, generating_to_order, giving_up, transforming, comparing, playing, saving,
        opening_an_older_game, least_alignment, bad_arguments,
    };

    board = (uint8_t *)malloc(81);
    other = (uint8_t *)malloc(81);
    for (size_t index = 0; index < sizeof tests / sizeof *tests; index++) tests[index]();
    free(board);
    free(other);
    puts("passed");
    return EXIT_SUCCESS;
}
