/* Grades, ratings and hints. */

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

static uint8_t role_of(int cell, int digit) {
    uint8_t roles[729];

    OK(sudokit_hint_highlights(&hint, roles));
    return roles[9 * cell + digit - 1];
}

/* Checks the sentence and the highlights of `hint` against its parts, and gives the set of its roles. */
static unsigned check_drawing(void) {
    const bool is_graded = parts.technique == SUDOKIT_NONE || (SUDOKIT_TECHNIQUES_GRADED >> parts.technique & 1);
    uint8_t *roles = (uint8_t *)malloc(SUDOKIT_SENTENCE_SIZE);
    unsigned seen = 0;

    OK(sudokit_hint_sentence(&hint, (char *)roles, is_graded ? 385 : SUDOKIT_SENTENCE_SIZE));
    roles = (uint8_t *)realloc(roles, 729);
    OK(sudokit_hint_highlights(&hint, roles));
    for (int index = 0; index < 729; index++) {
        const int cell = index / 9, digit = index % 9 + 1;
        CHECK((roles[index] == SUDOKIT_ROLE_PLACED) == (cell == parts.cell && digit == parts.digit));
        CHECK((roles[index] == SUDOKIT_ROLE_REMOVED) == (parts.removals[cell] >> (digit - 1) & 1));
        if (roles[index] != SUDOKIT_NONE) seen |= 1u << roles[index];
    }
    free(roles);
    return seen;
}

struct path {
    uint64_t techniques;
    unsigned roles;
    int removals, reveals;
};

/* Follows the hints from the puzzle's board, and checks each against the solution. */
static struct path follow(sudokit_hints *hints) {
    struct path path = {0, 0, 0, 0};

    OK(sudokit_puzzle_board(&puzzle, board));
    OK(sudokit_puzzle_solution(&puzzle, other));
    while (next_hint(hints)) {
        if (parts.technique != SUDOKIT_NONE) path.techniques |= 1ull << parts.technique;
        path.roles |= check_drawing();
        path.reveals += parts.kind == SUDOKIT_HINT_REVEAL;
        if (parts.cell != SUDOKIT_NONE) board[parts.cell] = parts.digit;
        for (int cell = 0; cell < 81; cell++) {
            path.removals += parts.removals[cell] != 0;
            CHECK((parts.removals[cell] >> (other[cell] - 1) & 1) == 0);
        }
    }
    CHECK(memcmp(board, other, 81) == 0);
    return path;
}

static void choosing_techniques(void) {
    sudokit_hints hints;
    struct path path;

    load_puzzle(CHAINED);
    OK(sudokit_hints_init(&hints, &puzzle, board));
    REFUSED(sudokit_hints_set_techniques(&hints, SUDOKIT_TECHNIQUES_ALL + 1));
    path = follow(&hints);
    CHECK(path.reveals > 0 && (path.techniques & ~SUDOKIT_TECHNIQUES_GRADED) == 0);

    load(CHAINED);
    OK(sudokit_hints_init_singles(&hints, &puzzle, board));
    OK(sudokit_hints_set_techniques(&hints, SUDOKIT_TECHNIQUES_TAUGHT));
    path = follow(&hints);
    CHECK(path.techniques >> SUDOKIT_TECHNIQUE_ALTERNATING_CHAIN & 1 && path.roles >> SUDOKIT_ROLE_ON & 1);

    /* Where every search fails, every search has run, for the measure of the stack. */
    load_puzzle(UNRATED);
    OK(sudokit_hints_init(&hints, &puzzle, board));
    OK(sudokit_hints_set_techniques(&hints, SUDOKIT_TECHNIQUES_ALL));
    CHECK(follow(&hints).reveals > 0);

    load_puzzle(CLASSIC);
    OK(sudokit_hints_init(&hints, &puzzle, board));
    OK(sudokit_hints_set_techniques(&hints, 1 << SUDOKIT_TECHNIQUE_NAKED_SINGLE));
    CHECK(follow(&hints).techniques == 1 << SUDOKIT_TECHNIQUE_NAKED_SINGLE);
}

static void hinting(void) {
    sudokit_hints hints;
    struct path path;

    load_puzzle(HARD);
    OK(sudokit_hints_init(&hints, &puzzle, board));
    path = follow(&hints);
    CHECK(path.removals > 0 && path.reveals == 0 && path.roles >> SUDOKIT_ROLE_FIN & 1);
    load(HARD);
    OK(sudokit_hints_init_singles(&hints, &puzzle, board));
    path = follow(&hints);
    CHECK(path.removals == 0 && path.reveals > 0);

    load_puzzle(CLASSIC);
    board[2] = 1;
    OK(sudokit_hints_init(&hints, &puzzle, board));
    CHECK(next_hint(&hints) && parts.kind == SUDOKIT_HINT_WRONG_DIGIT);
    CHECK(parts.cell == 2 && parts.digit == 1 && parts.technique == SUDOKIT_NONE);
    CHECK(count_of(parts.cells) == 1 && parts.cells[2] && count_of(parts.region) == 9);
    CHECK(role_of(2, 1) == SUDOKIT_ROLE_REMOVED && role_of(2, 4) == SUDOKIT_NONE);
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
