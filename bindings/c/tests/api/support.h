/* What the tests share. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudokit.h"

static void check(bool holds, const char *file, int line) {
    if (!holds) {
        printf("%s:%d fails\n", file, line);
        exit(EXIT_FAILURE);
    }
}

#define CHECK(condition) check(condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == SUDOKIT_OK)
#define REFUSED(call) CHECK((call) == SUDOKIT_BAD_ARGUMENT)

static const char CLASSIC[] = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char SOLVED[] = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
static const char UNRATED[] = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/* From tests/data/rated.txt: a unique rectangle, 4.5. */
static const char HARD[] = "2.48..6.33....14..1...2.5....6.....8..254.1....3..9..4..1....2.5....7......31....";
/* From tests/data/rated-hard.txt: 8.3. */
static const char CHAINED[] = "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.";
/* From tests/data/generated.txt: seed 20260102, medium, with a half turn. */
static const char DAILY[] = "..4....6.3....6518.6.5..4...8..2...44.......26...1..3...2..9.7.8137....5.9....2..";

static uint8_t *board, *other;
static sudokit_puzzle puzzle;
static sudokit_hint hint;
static sudokit_hint_parts parts;
static sudokit_game game;
static sudokit_game_view view;

static void load(const char *line) { OK(sudokit_parse_line(line, 81, board)); }

static void load_puzzle(const char *line) {
    load(line);
    OK(sudokit_puzzle_init(&puzzle, board));
}

static bool reads(const uint8_t *digits, const char *line) {
    for (int cell = 0; cell < 81; cell++)
        if (digits[cell] != (line[cell] == '.' ? 0 : line[cell] - '0')) return false;
    return true;
}

static int count_of(const uint8_t *cells) {
    int count = 0;
    for (int cell = 0; cell < 81; cell++) count += cells[cell] != 0;
    return count;
}
