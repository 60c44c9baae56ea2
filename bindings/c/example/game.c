/* A whole game: make a puzzle, go wrong, save, load, and follow the hints to the end. */

#include <stdio.h>
#include <stdlib.h>

#include "sudokit.h"

static sudokit_game game;
static uint8_t eeprom[SUDOKIT_PACKED_GAME_SIZE];

static void require(sudokit_status status) {
    if (status != SUDOKIT_OK) {
        printf("error: %s\n", sudokit_status_text(status));
        exit(EXIT_FAILURE);
    }
}

/* Stands for what a main loop must not neglect: a watchdog, a display, the buttons. */
static void do_other_work(void) {}

static void start_game(uint64_t seed) {
    sudokit_generator generator;
    sudokit_puzzle puzzle;
    sudokit_status status;

    require(sudokit_generator_init(&generator, seed));
    require(sudokit_generator_set_difficulty(&generator, SUDOKIT_HARD));
    require(sudokit_generator_set_symmetry(&generator, SUDOKIT_SYMMETRY_HALF_TURN));
    while ((status = sudokit_generator_step(&generator, 1, &puzzle)) == SUDOKIT_PENDING) do_other_work();
    require(status);
    require(sudokit_game_init(&game, &puzzle));
}

static void draw(void) {
    sudokit_game_view view;

    require(sudokit_game_describe(&game, &view));
    for (int cell = 0; cell < 81; cell++) {
        putchar(view.board[cell] ? '0' + view.board[cell] : '.');
        putchar(view.wrong[cell] ? '?' : ' ');
        if (cell % 9 == 8) putchar('\n');
    }
    puts(view.is_won ? "You have won." : "");
}

/* Shows the next hint and acts on it. Gives false once the game is won. */
static bool take_hint(void) {
    sudokit_hints hints;
    sudokit_hint hint;
    sudokit_status status;
    char sentence[SUDOKIT_SENTENCE_SIZE];

    require(sudokit_game_hints(&game, &hints));
    require(sudokit_hints_set_techniques(&hints, SUDOKIT_TECHNIQUES_TAUGHT));
    while ((status = sudokit_hints_step(&hints, 1, &hint)) == SUDOKIT_PENDING) do_other_work();
    if (status == SUDOKIT_EXHAUSTED) return false;
    require(status);
    require(sudokit_hint_sentence(&hint, sentence, sizeof sentence));
    puts(sentence);
    require(sudokit_game_apply(&game, &hint));
    return true;
}

int main(void) {
    start_game(20260103);
    require(sudokit_game_fill_notes(&game));
    require(sudokit_game_enter(&game, 0, 3));
    draw();

    require(sudokit_game_pack(&game, eeprom, sizeof eeprom));
    require(sudokit_game_load(&game, eeprom, sizeof eeprom));

    while (take_hint()) {}
    draw();
    return EXIT_SUCCESS;
}
