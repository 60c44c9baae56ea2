//! Games.

use hex::FromHexError;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::Error as _};

use super::text_or_bytes::{self, Forms};
use crate::game::Game;

/// Binary formats get the bytes of [`to_packed`](Game::to_packed), and human-readable ones get them
/// in hexadecimal. So the history is not saved.
impl<const HISTORY: usize> Serialize for Game<HISTORY> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = self.to_packed();
        if !serializer.is_human_readable() {
            return serializer.serialize_bytes(&bytes);
        }
        let mut digits = [0; 2 * Game::PACKED_LEN];
        hex::encode_to_slice(bytes, &mut digits).map_err(S::Error::custom)?;
        serializer.serialize_str(str::from_utf8(&digits).map_err(S::Error::custom)?)
    }
}

/// Checks what [`from_packed`](Game::from_packed) checks.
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
        hex::decode_to_slice(text, &mut bytes).map_err(|error| match error {
            FromHexError::InvalidHexCharacter { index, .. } => {
                E::custom(format_args!("byte {} is not hexadecimal", index / 2))
            }
            _ => E::invalid_length(text.len(), &"660 hexadecimal digits"),
        })?;
        Self::from_bytes(&bytes)
    }

    fn from_bytes<E: de::Error>(bytes: &[u8]) -> Result<Self, E> {
        Self::from_packed(bytes).map_err(E::custom)
    }
}
