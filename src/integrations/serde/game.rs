//! Games. Unlike the other values, they have no fixed length.

use core::{fmt, iter};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, SeqAccess, Visitor},
};

use crate::game::{CHANGE_LEN, FIXED_LEN, Game};

/// Binary formats get these bytes, and human-readable ones get them in hexadecimal. A game with an
/// empty history has only the first row. Numbers are little-endian.
///
/// | Bytes | Content |
/// |---|---|
/// | 656 | Those of [`to_packed`](Game::to_packed) |
/// | 2 | The number of changes in the history |
/// | 2 | How many of them have not been undone |
/// | 5 for each change, oldest first | The index of a `u32` of the cells, and the bits that flip in it. Index 162 with bit 0 switches automatic notes. Bit 31 flips nothing, and joins the change to the action before |
/// | 4 | The CRC-32 of all but the first row |
impl<const HISTORY: usize> Serialize for Game<HISTORY> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(&Hexadecimal(self));
        }
        // A length cannot be a sum with `HISTORY` in it, so this is twice the larger of the terms.
        if HISTORY * CHANGE_LEN <= FIXED_LEN {
            serialize_in(&mut [0; 2 * FIXED_LEN], self, serializer)
        } else {
            serialize_in([[0; 2 * CHANGE_LEN]; HISTORY].as_flattened_mut(), self, serializer)
        }
    }
}

fn serialize_in<S: Serializer, const HISTORY: usize>(
    buffer: &mut [u8],
    game: &Game<HISTORY>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut len = 0;
    for (slot, byte) in buffer.iter_mut().zip(game.bytes_with_history()) {
        (*slot, len) = (byte, len + 1);
    }
    serializer.serialize_bytes(buffer.get(..len).unwrap_or_default())
}

struct Hexadecimal<'a, const HISTORY: usize>(&'a Game<HISTORY>);

impl<const HISTORY: usize> fmt::Display for Hexadecimal<'_, HISTORY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.bytes_with_history().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Checks what [`from_packed`](Game::from_packed) checks, and every position of the history. A
/// history longer than `HISTORY` keeps its latest actions, and none that was undone.
impl<'de, const HISTORY: usize> Deserialize<'de> for Game<HISTORY> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(GameVisitor)
        } else {
            // Some formats lend no more than a few thousand bytes.
            deserializer.deserialize_byte_buf(GameVisitor)
        }
    }
}

/// Takes any form whichever was asked for, since an untagged enum or a flattened struct claims to be
/// human-readable whatever it came from.
struct GameVisitor<const HISTORY: usize>;

impl<'de, const HISTORY: usize> Visitor<'de> for GameVisitor<HISTORY> {
    type Value = Game<HISTORY>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game as bytes or pairs of hexadecimal digits")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        let (pairs, []) = text.as_bytes().as_chunks::<2>() else {
            return Err(E::invalid_length(text.len(), &self));
        };
        read(pairs.iter().enumerate().map(|(index, pair)| {
            let mut byte = [0];
            hex::decode_to_slice(pair, &mut byte)
                .map(|()| byte[0])
                .map_err(|_| E::custom(format_args!("byte {index} is not hexadecimal")))
        }))
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        read(bytes.iter().copied().map(Ok))
    }

    /// Some formats give bytes as a sequence.
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        read(iter::from_fn(|| items.next_element().transpose()))
    }
}

/// An error of the format comes before that of the game that it cut short.
fn read<E: de::Error, const HISTORY: usize>(
    bytes: impl Iterator<Item = Result<u8, E>>,
) -> Result<Game<HISTORY>, E> {
    let mut fault = None;
    let mut bytes = bytes.map_while(|byte| byte.map_err(|error| fault = Some(error)).ok()).fuse();
    let game = Game::from_bytes_with_history(&mut bytes);
    drop(bytes);
    fault.map_or_else(|| game.map_err(E::custom), Err)
}
