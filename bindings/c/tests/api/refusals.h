/* Arguments that are null, out of range or not initialised. */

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
    REFUSED(sudokit_repairs(bad, view.notes, other));
    REFUSED(sudokit_possible_digits(bad, view.notes));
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
    const sudokit_move move = {SUDOKIT_MOVE_FILL_NOTES, 0, 0};

    REFUSED(sudokit_solver_step((sudokit_solver *)bad, 1, other));
    REFUSED(sudokit_grader_step((sudokit_grader *)bad, 1, &grade));
    REFUSED(sudokit_hints_step((sudokit_hints *)bad, 1, &hint));
    REFUSED(sudokit_hints_set_techniques((sudokit_hints *)bad, 1));
    REFUSED(sudokit_puzzle_board(bad_puzzle, other));
    REFUSED(sudokit_puzzle_solution(bad_puzzle, other));
    REFUSED(sudokit_puzzle_grade(bad_puzzle, &grade));
    REFUSED(sudokit_grader_init(&grader, bad_puzzle));
    REFUSED(sudokit_hints_init(&hints, bad_puzzle, board));
    REFUSED(sudokit_hints_init_singles(&hints, bad_puzzle, board));
    REFUSED(sudokit_game_init(&game, bad_puzzle));
    REFUSED(sudokit_hint_describe(bad_hint, &parts));
    REFUSED(sudokit_hint_sentence(bad_hint, (char *)other, 81));
    REFUSED(sudokit_hint_highlights(bad_hint, (uint8_t *)&hints));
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
    REFUSED(sudokit_game_corner_notes(bad_game, view.notes));
    REFUSED(sudokit_game_toggle_corner_note(bad_game, 2, 1));
    REFUSED(sudokit_game_set_notes(bad_game, 2, 1));
    REFUSED(sudokit_game_clear_notes(bad_game));
    REFUSED(sudokit_game_group(bad_game, &move, 1));
    REFUSED(sudokit_game_hints_singles(bad_game, &hints));
    REFUSED(sudokit_game_pack_for(bad_game, board, board, 81, other, other, 81));
    REFUSED(sudokit_game_text(bad_game, (char *)other, 81));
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
    REFUSED(sudokit_game_load(NULL, board, 81));
    REFUSED(sudokit_game_load(&game, NULL, 81));
    REFUSED(sudokit_game_load_newest(NULL, board, board, 81));
    REFUSED(sudokit_game_load_newest(&game, NULL, board, 81));
    REFUSED(sudokit_game_load_newest(&game, board, NULL, 81));
    REFUSED(sudokit_game_pack_for(&game, NULL, board, 81, other, other, 81));
    REFUSED(sudokit_game_pack_for(&game, board, board, 81, NULL, other, 81));
    REFUSED(sudokit_game_corner_notes(&game, NULL));
    REFUSED(sudokit_game_group(&game, NULL, 1));
    REFUSED(sudokit_game_hints_singles(&game, NULL));
    REFUSED(sudokit_game_text(&game, NULL, 81));
    REFUSED(sudokit_game_parse(NULL, 81, &game));
    REFUSED(sudokit_game_parse(CLASSIC, 81, NULL));
    REFUSED(sudokit_game_parse_message(NULL, 81, (char *)other, 81));
    REFUSED(sudokit_game_parse_message(CLASSIC, 81, NULL, 81));
    REFUSED(sudokit_hint_highlights(&hint, NULL));
    REFUSED(sudokit_repairs(board, NULL, other));
    REFUSED(sudokit_repairs(board, view.notes, NULL));
    REFUSED(sudokit_possible_digits(board, NULL));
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
