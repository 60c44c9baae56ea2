/* Transforms and the canonical form. */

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
