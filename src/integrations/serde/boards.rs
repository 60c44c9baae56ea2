//! Boards, puzzles and pencil marks.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Unexpected},
};

use super::text_or_bytes::{self, Forms};
use crate::{
    board::{Board, PencilMarks},
    solve::Puzzle,
    vocabulary::Candidates,
};

/// Human-readable formats get the 81-character line, and binary ones the 41 bytes of
/// [`to_packed`](Board::to_packed).
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        text_or_bytes::serialize(serializer, self, &self.to_packed())
    }
}

/// Human-readable formats may give any string that [`Board::parse`] reads.
///
/// ```
/// use sudokit::{Board, Cell, Digit};
///
/// let board: Board = serde_json::from_value("700000000\n".repeat(9).into())?;
/// assert_eq!(board.get(Cell::R9C1), Some(Digit::Seven));
/// assert_eq!(serde_json::to_value(board)?, "7........".repeat(9));
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_bytes::deserialize::<D, Self, { Self::PACKED_LEN }>(deserializer)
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

/// Written as its [`board`](Puzzle::board).
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.board().serialize(serializer)
    }
}

/// Reads a board, and solves it to check that it has one solution.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Board::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Two bytes for each cell.
const MARKS_LEN: usize = 162;

/// Human-readable formats get the 729-character line. Binary ones get 162 bytes: each cell's
/// [`Candidates`] as a little-endian `u16`, in row-major order.
impl Serialize for PencilMarks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pairs = self.as_sets().map(|set| set.bits().to_le_bytes());
        text_or_bytes::serialize(serializer, self, pairs.as_flattened())
    }
}

/// Human-readable formats may give any string that [`PencilMarks::parse`] reads.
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
