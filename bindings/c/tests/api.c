/* Tests every function of the header, as C99 and as C++, on the host and on chips. Buffers come from
 * malloc with no byte to spare, so that Valgrind sees any access past an end.
 *
 * Define SMALL_RAM for a chip that has no room for an explainer. */

#include "api/support.h"

/* Each part may use those before it. */
#include "api/boards.h"
#include "api/hints.h"
#include "api/generating.h"
#include "api/transforms.h"
#include "api/game.h"
#include "api/saves.h"
#include "api/refusals.h"
#ifndef SMALL_RAM
#include "api/whole_scale.h"
#endif

static void statuses(void) {
    for (sudokit_status status = SUDOKIT_OK; status <= SUDOKIT_TOO_HARD; status++)
        CHECK(strcmp(sudokit_status_text(status), sudokit_status_text(-1)) != 0);
    CHECK(strcmp(sudokit_status_text(INT32_MAX), "unknown status") == 0);
}

static void library(void) {
    CHECK(sudokit_version() == SUDOKIT_VERSION);
    CHECK(sudokit_size_of(SUDOKIT_STRUCT_GAME) == sizeof(sudokit_game));
    CHECK(sudokit_size_of(SUDOKIT_STRUCT_GAME_VIEW) == sizeof(sudokit_game_view));
    CHECK(sudokit_size_of(UINT8_MAX) == 0);
}

int main(void) {
    static void (*const tests[])(void) = {
        statuses, library,
        parsing, validity, packing, solving, solving_in_steps, mending,
        grading, choosing_techniques, hinting, writing_text, refused_text,
        generating, generating_to_order, giving_up, least_alignment,
        transforming, comparing,
        playing, keeping_notes, grouping, hinting_in_a_game,
        saving, opening_an_older_game, loading_in_place, losing_power, sharing,
        bad_arguments,
#ifndef SMALL_RAM
        whole_scale,
#endif
    };

    board = (uint8_t *)malloc(81);
    other = (uint8_t *)malloc(81);
    for (size_t index = 0; index < sizeof tests / sizeof *tests; index++) tests[index]();
    free(board);
    free(other);
    puts("passed");
    return EXIT_SUCCESS;
}
