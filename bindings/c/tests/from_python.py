"""Uses the shared library through ctypes, with no compiler: python3 from_python.py LIBRARY VERSION"""

import ctypes
import sys
import unittest
from ctypes import byref, c_bool, c_char_p, c_size_t, c_uint8, c_uint16, c_uint32, c_uint64

# From sudokit.h.
OK, BAD_ARGUMENT, PENDING, EXHAUSTED = 0, 4, 7, 8
STRUCT_PUZZLE, STRUCT_HINT, STRUCT_HINTS, STRUCT_GENERATOR, STRUCT_GAME, STRUCT_GAME_VIEW = 1, 2, 3, 5, 6, 9
MEDIUM, SYMMETRY_HALF_TURN = 1, 1

CLASSIC = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# From tests/data/generated.txt.
DAILY = "..4....6.3....6518.6.5..4...8..2...44.......26...1..3...2..9.7.8137....5.9....2.."

Board = c_uint8 * 81


class GameView(ctypes.Structure):
    _fields_ = [
        ("notes", c_uint16 * 81),
        ("board", Board),
        ("givens", Board),
        ("conflicts", Board),
        ("wrong", Board),
        ("remaining", c_uint8 * 9),
        ("can_undo", c_bool),
        ("can_redo", c_bool),
        ("is_won", c_bool),
    ]


library = ctypes.CDLL(sys.argv[1])
library.sudokit_version.restype = c_uint32
library.sudokit_size_of.restype = c_size_t
library.sudokit_status_text.restype = c_char_p


def call(name: str, *arguments: object) -> None:
    status: int = getattr(library, f"sudokit_{name}")(*arguments)
    if status != OK:
        raise ValueError(library.sudokit_status_text(status).decode())


def opaque(kind: int) -> ctypes.Array[c_uint64]:
    """Memory for a struct, on the worst boundary that the header allows: 8 bytes past one of 16."""
    words: int = library.sudokit_size_of(kind) // 8
    memory = (c_uint64 * (words + 1))()
    return (c_uint64 * words).from_buffer(memory, (ctypes.addressof(memory) + 8) % 16)


def line_of(board: ctypes.Array[c_uint8]) -> str:
    return "".join(str(digit or ".") for digit in board)


def daily_puzzle() -> ctypes.Array[c_uint64]:
    generator, puzzle = opaque(STRUCT_GENERATOR), opaque(STRUCT_PUZZLE)
    call("generator_init", generator, c_uint64(20260102))
    call("generator_set_difficulty", generator, MEDIUM)
    call("generator_set_symmetry", generator, SYMMETRY_HALF_TURN)
    call("generator_check", generator)
    call("generator_next", generator, puzzle)
    return puzzle


class Library(unittest.TestCase):
    def test_it_tells_its_version_and_sizes(self) -> None:
        major, minor, patch = map(int, sys.argv[2].split("."))
        self.assertEqual(library.sudokit_version(), 10000 * major + 100 * minor + patch)
        self.assertEqual(library.sudokit_size_of(STRUCT_GAME_VIEW), ctypes.sizeof(GameView))

    def test_it_solves(self) -> None:
        board = Board()
        call("parse", CLASSIC, c_size_t(len(CLASSIC)), board)
        call("solve", board, board)
        self.assertEqual(line_of(board), SOLVED)
        with self.assertRaisesRegex(ValueError, "not a board"):
            call("parse", CLASSIC, c_size_t(80), board)

    def test_a_seed_gives_the_same_puzzle(self) -> None:
        board = Board()
        call("puzzle_board", daily_puzzle(), board)
        self.assertEqual(line_of(board), DAILY)

    def test_hints_win_a_game(self) -> None:
        game, hints, hint = opaque(STRUCT_GAME), opaque(STRUCT_HINTS), opaque(STRUCT_HINT)
        self.assertEqual(library.sudokit_game_hints(game, hints), BAD_ARGUMENT)
        call("game_init", game, daily_puzzle())
        call("game_hints", game, hints)
        while (status := library.sudokit_hints_step(hints, 1, hint)) != EXHAUSTED:
            self.assertIn(status, (OK, PENDING))
            if status == OK:
                call("game_apply", game, hint)
                call("game_hints", game, hints)
        view = GameView()
        call("game_describe", game, byref(view))
        self.assertTrue(view.is_won)


unittest.main(argv=sys.argv[:1])
