//! Boards, puzzles and pencil marks.

use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor},
};

use super::{
    arrays, line,
    text_or_bytes::{self, Forms},
};
use crate::{
    board::{Board, PencilMarks},
    solve::Puzzle,
    vocabulary::Candidates,
};

/// Human-readable formats get the 81-character line, and binary ones the 41 bytes of
/// [`to_packed`](Board::to_packed). Needs the `serde` feature.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        line::serialize(self, serializer)
    }
}

/// Human-readable formats may give any string that [`Board::parse`] reads, or an array of nine rows
/// or of 81 cells. A row is an array or a string. A cell is a number, a string of at most one
/// character, or null. For `csv` and `serde-json-core`, use [`serde_line`](crate::serde_line).
/// Needs the `serde` feature.
///
/// ```
/// use sudokit::{Board, Cell, Digit};
///
/// let json = serde_json::to_string(&[[Some(7), None, None, None, None, None, None, None, None]; 9])?;
/// let board: Board = serde_json::from_str(&json)?;
/// assert_eq!(board.get(Cell::R9C1), Some(Digit::Seven));
/// assert_eq!(serde_json::to_value(board)?, "7........".repeat(9));
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(AnyBoard)
        } else {
            line::deserialize(deserializer)
        }
    }
}

impl Forms for Board {
    const EXPECTED: &str = "a board";

    fn from_text<E: de::Error>(text: &str) -> Result<Self, E> {
        Self::parse(text).map_err(E::custom)
    }

    fn from_bytes<E: de::Error>(bytes: &[u8]) -> Result<Self, E> {
        Self::from_packed(bytes).map_err(E::custom)
    }
}

/// Reads a board from whatever a format that describes itself has.
struct AnyBoard;

impl AnyBoard {
    /// A format has taken a line with no dots for a number, and digits may be lost.
    fn refuse_number<E: de::Error>() -> Result<Board, E> {
        Err(E::custom(
            "a number where a board was expected; if the format has no quotes, as CSV does not, \
             mark the field #[serde(with = \"sudokit::serde_line\")]",
        ))
    }
}

impl<'de> Visitor<'de> for AnyBoard {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board as a string, nine rows of nine cells, or 81 cells")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        Board::from_text(text)
    }

    /// An untagged enum or a flattened struct claims to be human-readable whatever it came from.
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Board, E> {
        Board::from_bytes(bytes)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Board, A::Error> {
        arrays::read_board(items)
    }

    /// `quick-xml` gives an element as a map of its attributes and its text.
    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Board, A::Error> {
        let mut board = None;
        while let Some(key) = entries.next_key()? {
            match key {
                XmlKey::Text if board.is_none() => board = Some(entries.next_value_seed(Line)?),
                _ => _ = entries.next_value::<IgnoredAny>()?,
            }
        }
        board.ok_or_else(|| de::Error::invalid_type(Unexpected::Map, &self))
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<Board, E> {
        Self::refuse_number()
    }

    fn visit_u128<E: de::Error>(self, _: u128) -> Result<Board, E> {
        Self::refuse_number()
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<Board, E> {
        Self::refuse_number()
    }
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum XmlKey {
    #[serde(rename = "$text")]
    Text,
    #[serde(other)]
    Other,
}

/// Reads a board from a string, so that no input can nest the calls.
struct Line;

impl<'de> DeserializeSeed<'de> for Line {
    type Value = Board;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Board, D::Error> {
        line::deserialize(deserializer)
    }
}

/// Written as its [`board`](Puzzle::board). Needs the `serde` feature.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.board().serialize(serializer)
    }
}

/// Reads a board as [`serde_line`](crate::serde_line) does, and solves it to check that it has one
/// solution. Needs the `serde` feature.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(line::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Two bytes for each cell.
const MARKS_LEN: usize = 162;

/// Human-readable formats get the 729-character line. Binary ones get 162 bytes: each cell's
/// [`Candidates`] as a little-endian `u16`, in row-major order. Needs the `serde` feature.
impl Serialize for PencilMarks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pairs = self.as_sets().map(|set| set.bits().to_le_bytes());
        text_or_bytes::serialize(serializer, self, pairs.as_flattened())
    }
}

/// Human-readable formats may give any string that [`PencilMarks::parse`] reads. Needs the `serde`
/// feature.
impl<'de> Deserialize<'de> for PencilMarks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_bytes::deserialize::<D, Self, MARKS_LEN>(deserializer)
    }
}

impl Forms for PencilMarks {
    const EXPECTED: &str = "pencil marks";

    fn from_text<E: de::Error>(text: &str) -> Result<Self, E> {
        Self::parse(text).map_err(E::custom)
    }

    fn from_bytes<E: de::Error>(bytes: &[u8]) -> Result<Self, E> {
        if bytes.len() != MARKS_LEN {
            return Err(E::invalid_length(bytes.len(), &"162 bytes"));
        }
        let mut sets = [Candidates::empty(); 81];
        for (set, &pair) in sets.iter_mut().zip(bytes.as_chunks().0) {
            let bits = u16::from_le_bytes(pair);
            *set = Candidates::from_bits(bits).ok_or_else(|| {
                E::invalid_value(Unexpected::Unsigned(bits.into()), &"nine bits of candidates")
            })?;
        }
        Ok(sets.into())
    }
}
