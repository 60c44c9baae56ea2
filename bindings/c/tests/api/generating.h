/* The generator. */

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
