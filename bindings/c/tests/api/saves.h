/* A game as packed bytes and as text. */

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
    memset(&game, 0, sizeof game);
    OK(sudokit_game_load_newest(&game, bytes + size - 4, bytes, size));
    CHECK(look()->notes[2] == 1 << 8 && view.board[72] == 3);
    free(bytes);
}

static void loading_in_place(void) {
    const size_t size = SUDOKIT_PACKED_GAME_SIZE;
    uint8_t *bytes = (uint8_t *)malloc(size);

    load_puzzle(HARD);
    OK(sudokit_game_init(&game, &puzzle));
    OK(sudokit_game_toggle_corner_note(&game, 1, 9));
    OK(sudokit_game_pack(&game, bytes, size));
    OK(sudokit_game_enter(&game, 1, 5));
    CHECK(sudokit_game_load(&game, bytes, size - 1) == SUDOKIT_SHORT_BUFFER && look()->board[1] == 5 && view.can_undo);
    OK(sudokit_game_load(&game, bytes, size));
    CHECK(reads(look()->board, HARD) && !view.can_undo);

    memset(&game, 0, sizeof game);
    CHECK(sudokit_game_load(&game, bytes, size - 1) == SUDOKIT_SHORT_BUFFER);
    REFUSED(sudokit_game_describe(&game, &view));
    OK(sudokit_game_load(&game, bytes, size));
    CHECK(reads(look()->board, HARD) && corner_notes_of(1) == 1 << 8);
    free(bytes);
}

static void losing_power(void) {
    const size_t size = SUDOKIT_PACKED_GAME_SIZE, page = size + 16;
    uint8_t *pages[] = {(uint8_t *)malloc(page), (uint8_t *)malloc(page)}, *bytes = (uint8_t *)malloc(size), slot;

    memset(pages[0], 0xFF, page);
    memset(pages[1], 0xFF, page);
    load_puzzle(CLASSIC);
    OK(sudokit_game_init(&game, &puzzle));
    CHECK(sudokit_game_load_newest(&game, pages[0], pages[1], page) == SUDOKIT_ERASED);
    CHECK(sudokit_game_pack_for(&game, pages[0], pages[1], size - 1, &slot, bytes, size) == SUDOKIT_SHORT_BUFFER);
    CHECK(sudokit_game_pack_for(&game, pages[0], pages[1], page, &slot, bytes, size - 1) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_game_pack_for(&game, pages[0], pages[1], page, &slot, pages[0], page));
    CHECK(slot == 0);

    for (uint8_t digit = 1; digit <= 4; digit++) {
        OK(sudokit_game_enter(&game, 2, digit));
        OK(sudokit_game_pack_for(&game, pages[0], pages[1], page, &slot, bytes, size));
        CHECK(slot == digit % 2);
        for (size_t written = 0; written <= size; written += size / 4) {
            memset(pages[slot], 0xFF, page);
            memcpy(pages[slot], bytes, written);
            memset(&game, 0, sizeof game);
            OK(sudokit_game_load_newest(&game, pages[0], pages[1], page));
            CHECK(look()->board[2] == (written == size ? digit : digit - 1));
        }
    }
    free(pages[0]);
    free(pages[1]);
    free(bytes);
}

static void sharing(void) {
    static const char record[] =
        ":0000:x:53+1.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:222::";
    static const char empty[] = ".................................................................................";
    char text[sizeof record];

    OK(sudokit_game_parse(record, strlen(record), &game));
    CHECK(look()->board[2] == 1 && !view.givens[2] && view.notes[10] == 0x48);
    CHECK(sudokit_game_text(&game, text, sizeof text - 1) == SUDOKIT_SHORT_BUFFER);
    OK(sudokit_game_text(&game, text, sizeof text));
    CHECK(strcmp(text, record) == 0);
    OK(sudokit_game_parse_message(record, strlen(record), text, sizeof text));
    CHECK(text[0] == 0);

    CHECK(sudokit_game_parse(CLASSIC, 80, &game) == SUDOKIT_BAD_TEXT);
    CHECK(sudokit_game_parse(empty, 81, &game) == SUDOKIT_AMBIGUOUS && look()->board[2] == 1);
    OK(sudokit_game_parse_message(empty, 81, text, sizeof text));
    CHECK(strstr(text, "more than one solution") != NULL);
    OK(sudokit_game_parse(HARD, 81, &game));
    CHECK(reads(look()->board, HARD) && count_of(view.givens) == count_of(view.board));
}
