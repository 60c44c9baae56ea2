/* Playing. */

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
        CHECK(role_of(2, 4) == SUDOKIT_ROLE_PATTERN);
    }
    while (sudokit_game_hint(&game, &hint) == SUDOKIT_OK) OK(sudokit_game_apply(&game, &hint));
    CHECK(sudokit_game_hint(&game, &hint) == SUDOKIT_EXHAUSTED && look()->is_won && reads(view.board, SOLVED));
    OK(sudokit_game_restart(&game));
    CHECK(!look()->is_won && reads(view.board, CLASSIC));
}

static uint16_t corner_notes_of(int cell) {
    uint16_t notes[81];

    OK(sudokit_game_corner_notes(&game, notes));
    return notes[cell];
}

static void keeping_notes(void) {
    load_puzzle(CLASSIC);
    OK(sudokit_game_init(&game, &puzzle));
    OK(sudokit_game_set_notes(&game, 3, 0x122));
    OK(sudokit_game_toggle_corner_note(&game, 3, 2));
    OK(sudokit_game_toggle_corner_note(&game, 3, 4));
    REFUSED(sudokit_game_set_notes(&game, 3, 0x200));
    REFUSED(sudokit_game_set_notes(&game, 81, 1));
    REFUSED(sudokit_game_toggle_corner_note(&game, 3, 0));
    CHECK(sudokit_game_set_notes(&game, 0, 1) == SUDOKIT_GIVEN_CELL);
    CHECK(look()->notes[3] == 0x122 && corner_notes_of(3) == 0x00A);

    OK(sudokit_game_enter(&game, 2, 2));
    CHECK(sudokit_game_toggle_corner_note(&game, 2, 1) == SUDOKIT_FILLED_CELL);
    CHECK(look()->notes[3] == 0x120 && corner_notes_of(3) == 0x008);
    OK(sudokit_game_set_notes(&game, 3, 0));
    CHECK(look()->notes[3] == 0 && corner_notes_of(3) == 0x008);
    OK(sudokit_game_fill_notes(&game));
    OK(sudokit_game_clear_notes(&game));
    CHECK(look()->notes[3] == 0 && corner_notes_of(3) == 0 && view.board[2] == 2);
}

static void grouping(void) {
    static const sudokit_move every_kind[] = {
        {SUDOKIT_MOVE_TOGGLE_CORNER_NOTE, 5, 1}, {SUDOKIT_MOVE_CLEAR_NOTES, 255, 65535},
        {SUDOKIT_MOVE_FILL_NOTES, 0, 0},         {SUDOKIT_MOVE_ENTER, 2, 4},
        {SUDOKIT_MOVE_ENTER, 5, 8},              {SUDOKIT_MOVE_ERASE, 5, 0},
        {SUDOKIT_MOVE_SET_NOTES, 3, 0x023},      {SUDOKIT_MOVE_ADD_NOTE, 3, 9},
        {SUDOKIT_MOVE_REMOVE_NOTE, 3, 1},        {SUDOKIT_MOVE_TOGGLE_NOTE, 3, 2},
        {SUDOKIT_MOVE_TOGGLE_CORNER_NOTE, 3, 6},
    };
    static const sudokit_move out_of_range[] = {
        {SUDOKIT_MOVE_CLEAR_NOTES + 1, 2, 1}, {SUDOKIT_MOVE_ERASE, 81, 0},
        {SUDOKIT_MOVE_ENTER, 2, 0x101},       {SUDOKIT_MOVE_SET_NOTES, 2, 0x200},
    };
    sudokit_move selection[] = {{SUDOKIT_MOVE_ADD_NOTE, 2, 1}, {SUDOKIT_MOVE_ADD_NOTE, 0, 1}, {SUDOKIT_MOVE_ADD_NOTE, 3, 1}};

    load_puzzle(CLASSIC);
    OK(sudokit_game_init(&game, &puzzle));
    OK(sudokit_game_group(&game, every_kind, sizeof every_kind / sizeof *every_kind));
    CHECK(look()->board[2] == 4 && view.board[5] == 0 && view.notes[3] == 0x120 && view.notes[5] == 0x0A2);
    CHECK(corner_notes_of(3) == 0x020 && corner_notes_of(5) == 0);
    OK(sudokit_game_undo(&game));
    CHECK(reads(look()->board, CLASSIC) && view.notes[3] == 0 && !view.can_undo);

    CHECK(sudokit_game_group(&game, selection, 3) == SUDOKIT_GIVEN_CELL);
    CHECK(look()->notes[2] == 1 && view.notes[3] == 1);
    OK(sudokit_game_undo(&game));

    for (size_t index = 0; index < sizeof out_of_range / sizeof *out_of_range; index++) {
        selection[2] = out_of_range[index];
        REFUSED(sudokit_game_group(&game, selection, 3));
    }
    REFUSED(sudokit_game_group(&game, selection, SIZE_MAX / 4 + 2));
    OK(sudokit_game_group(&game, selection, 0));
    CHECK(look()->notes[2] == 0 && !view.can_undo && view.can_redo);
}

/* Plays CHAINED to the end by the first hint of each search, and gives the set of their techniques. */
static uint64_t play_by(sudokit_status (*start)(sudokit_hints *hints)) {
    sudokit_hints hints;
    uint64_t used = 0;

    load_puzzle(CHAINED);
    OK(sudokit_game_init(&game, &puzzle));
    for (OK(start(&hints)); next_hint(&hints); OK(start(&hints))) {
        if (parts.technique != SUDOKIT_NONE) used |= 1ull << parts.technique;
        OK(sudokit_game_apply(&game, &hint));
    }
    CHECK(look()->is_won);
    return used;
}

static sudokit_status start_singles(sudokit_hints *hints) { return sudokit_game_hints_singles(&game, hints); }

static sudokit_status start_graded(sudokit_hints *hints) { return sudokit_game_hints(&game, hints); }

static sudokit_status start_taught(sudokit_hints *hints) {
    OK(start_graded(hints));
    return sudokit_hints_set_techniques(hints, SUDOKIT_TECHNIQUES_TAUGHT);
}

static void hinting_in_a_game(void) {
    uint64_t used = 0;

    load_puzzle(CHAINED);
    OK(sudokit_game_init(&game, &puzzle));
    while (sudokit_game_hint(&game, &hint) == SUDOKIT_OK) {
        OK(sudokit_hint_describe(&hint, &parts));
        if (parts.technique != SUDOKIT_NONE) used |= 1ull << parts.technique;
        OK(sudokit_game_apply(&game, &hint));
    }
    CHECK((used & ~SUDOKIT_TECHNIQUES_SINGLES) != 0 && (used & ~SUDOKIT_TECHNIQUES_GRADED) == 0);
    CHECK(play_by(start_graded) == used);
    CHECK((play_by(start_singles) & ~SUDOKIT_TECHNIQUES_SINGLES) == 0);
    CHECK((play_by(start_taught) & ~SUDOKIT_TECHNIQUES_GRADED) != 0);
}
