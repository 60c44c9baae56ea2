//! Games.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::text_or_bytes::{self, Forms};
use crate::game::Game;

/// Binary formats get the bytes of [`to_packed`](Game::to_packed), and human-readable ones get them
/// in hexadecimal. So the history is not saved. Needs the `serde` feature.
impl<const HISTORY: usize> Serialize for Game<HISTORY> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = self.to_packed();
        text_or_bytes::serialize(serializer, &Hexadecimal(&bytes), &bytes)
    }
}

/// Checks what [`from_packed`](Game::from_packed) checks. Needs the `serde` feature.
impl<'de, const HISTORY: usize> Deserialize<'de> for Game<HISTORY> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_bytes::deserialize::<D, Game, { Game::PACKED_LEN }>(deserializer)
            .map(Game::with_history)
    }
}

impl Forms for Game {
    const EXPECTED: &str = "a game";

    fn from_text<E: de::Error>(text: &str) -> Result<Self, E> {
        let mut bytes = [0; Self::PACKED_LEN];
        if text.len() != 2 * bytes.len() {
            return Err(E::invalid_length(text.len(), &"660 hexadecimal digits"));
        }
        for (offset, byte) in bytes.iter_mut().enumerate() {
            let pair = text.get(2 * offset..2 * offset + 2).unwrap_or_default();
            *byte = u8::from_str_radix(pair, 16)
                .map_err(|_| E::custom(format_args!("byte {offset} is not hexadecimal")))?;
        }
        Self::from_bytes(&bytes)
    }

    fn from_bytes<E: de::Error>(bytes: &[u8]) -> Result<Self, E> {
        Self::from_packed(bytes).map_err(E::custom)
    }
}

struct Hexadecimal<'a>(&'a [u8]);

impl fmt::Display for Hexadecimal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
