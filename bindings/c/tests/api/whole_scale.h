/* The calls that take an explainer. */

/* From tests/data/rated-hard.txt: 9.0. */
static const char DYNAMIC[] = "34.8...59..1.........5..6....9.17..8.......2..5..6..1..2.1.3....8...9...7...8...4";

static void rating(sudokit_explainer *explainer) {
    sudokit_ratings ratings;

    load_puzzle(CHAINED);
    OK(sudokit_puzzle_rate(&puzzle, SUDOKIT_NONE, explainer, &ratings));
    CHECK(ratings.hardest == 83 && ratings.first_placement == 12 && ratings.first_step == 12);
    OK(sudokit_puzzle_rate(&puzzle, 83, explainer, &ratings));
    CHECK(sudokit_puzzle_rate(&puzzle, 82, explainer, &ratings) == SUDOKIT_ABOVE_CEILING);
    REFUSED(sudokit_puzzle_rate(&puzzle, SUDOKIT_NONE, NULL, &ratings));
    REFUSED(sudokit_puzzle_rate(&puzzle, SUDOKIT_NONE, explainer, NULL));
    REFUSED(sudokit_puzzle_rate(NULL, SUDOKIT_NONE, explainer, &ratings));

    load_puzzle(DYNAMIC);
    OK(sudokit_puzzle_rate(&puzzle, SUDOKIT_NONE, explainer, &ratings));
    CHECK(ratings.hardest == 90);
}

static void explaining(sudokit_explainer *explainer) {
    sudokit_status status;
    uint64_t used = 0;

    load_puzzle(DYNAMIC);
    OK(sudokit_game_init(&game, &puzzle));
    REFUSED(sudokit_game_explain(&game, UINT64_MAX, explainer, &hint));
    REFUSED(sudokit_game_explain(&game, SUDOKIT_TECHNIQUES_ALL, NULL, &hint));
    REFUSED(sudokit_game_explain(&game, SUDOKIT_TECHNIQUES_ALL, explainer, NULL));
    REFUSED(sudokit_game_explain(NULL, SUDOKIT_TECHNIQUES_ALL, explainer, &hint));

    /* The deepest search, for the measure of the stack. */
    OK(sudokit_game_explain(&game, 1ull << SUDOKIT_TECHNIQUE_NESTED_DYNAMIC_CHAINS, explainer, &hint));
    OK(sudokit_hint_describe(&hint, &parts));
    CHECK(parts.technique == SUDOKIT_TECHNIQUE_NESTED_DYNAMIC_CHAINS);

    while ((status = sudokit_game_explain(&game, SUDOKIT_TECHNIQUES_ALL, explainer, &hint)) == SUDOKIT_OK) {
        OK(sudokit_hint_describe(&hint, &parts));
        CHECK(parts.kind == SUDOKIT_HINT_DEDUCTION);
        check_drawing();
        used |= 1ull << parts.technique;
        OK(sudokit_game_apply(&game, &hint));
    }
    CHECK(status == SUDOKIT_EXHAUSTED && look()->is_won);
    CHECK((used & ~SUDOKIT_TECHNIQUES_TAUGHT) != 0);
}

/* The two explainers are 8 bytes apart, so one is on no wider boundary. Neither is initialised. */
static void whole_scale(void) {
    char *memory = (char *)malloc(sizeof(sudokit_explainer) + 8);

    CHECK(memory != NULL);
    rating((sudokit_explainer *)memory);
    explaining((sudokit_explainer *)(memory + 8));
    free(memory);
}
