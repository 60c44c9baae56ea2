/* Reading, checking, packing, solving and mending boards. */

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

/* Compares each repair with a count of the solutions that it leaves. */
static void mending(void) {
    uint16_t digits[81];
    uint64_t count;

    load(CLASSIC);
    board[0] = 2;
    OK(sudokit_repairs(board, digits, other));
    CHECK(digits[0] == 1 << 4 && other[0] == 1);
    for (int cell = 0; cell < 81; cell++) {
        uint8_t typed = board[cell];
        for (board[cell] = 0; board[cell] <= 9; board[cell]++) {
            OK(sudokit_count_solutions(board, 2, &count));
            CHECK((count == 1) == (board[cell] ? digits[cell] >> (board[cell] - 1) & 1 : other[cell]));
        }
        board[cell] = typed;
    }
    OK(sudokit_possible_digits(board, digits));
    CHECK(digits[0] == 0 && digits[80] == 0);

    /* The 1 and the 3 of these four cells can trade places. */
    load(SOLVED);
    board[32] = board[35] = board[41] = board[44] = 0;
    OK(sudokit_possible_digits(board, digits));
    for (int cell = 0; cell < 81; cell++) CHECK(digits[cell] == (board[cell] ? 1 << (board[cell] - 1) : 0x05));
    OK(sudokit_repairs(board, digits, board));
    CHECK(digits[32] == 0x05 && digits[0] == 0 && count_of(board) == 0);
}
