//! Values that are a string in human-readable formats, and a fixed number of bytes in binary ones.

use core::{fmt, marker::PhantomData};

use serde::{
    Deserializer, Serializer,
    de::{self, IgnoredAny, SeqAccess, Visitor},
};

pub(super) fn serialize<S: Serializer>(
    serializer: S,
    text: &impl fmt::Display,
    bytes: &[u8],
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(text)
    } else {
        serializer.serialize_bytes(bytes)
    }
}

/// How a type is read from each of its two forms.
pub(super) trait Forms: Sized {
    /// Completes the message "expected ...".
    const EXPECTED: &str;

    fn from_text<E: de::Error>(text: &str) -> Result<Self, E>;

    fn from_bytes<E: de::Error>(bytes: &[u8]) -> Result<Self, E>;
}

/// Reads a value whose binary form has `LEN` bytes. The format need not describe itself.
pub(super) fn deserialize<'de, D: Deserializer<'de>, T: Forms, const LEN: usize>(
    deserializer: D,
) -> Result<T, D::Error> {
    let visitor = EitherForm::<T, LEN>(PhantomData);
    if deserializer.is_human_readable() {
        deserializer.deserialize_str(visitor)
    } else {
        deserializer.deserialize_bytes(visitor)
    }
}

/// Takes either form whichever was asked for, since an untagged enum or a flattened struct claims
/// to be human-readable whatever it came from.
struct EitherForm<T, const LEN: usize>(PhantomData<T>);

impl<'de, T: Forms, const LEN: usize> Visitor<'de> for EitherForm<T, LEN> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string or {LEN} bytes", T::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        T::from_text(text)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        T::from_bytes(bytes)
    }

    /// Some formats give bytes as a sequence.
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let mut bytes = [0; LEN];
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = items.next_element()?.ok_or_else(|| de::Error::invalid_length(index, &self))?;
        }
        match items.next_element::<IgnoredAny>()? {
            Some(_) => Err(de::Error::invalid_length(LEN + 1, &self)),
            None => T::from_bytes(&bytes),
        }
    }
}
