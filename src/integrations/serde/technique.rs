//! Techniques, as an enum in the order of their numbers.
//!
//! A derive would store each one's place in the table, which changes whenever one is added.

use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, EnumAccess, Unexpected, VariantAccess, Visitor},
};

use crate::logic::Technique;

const NAMES: &[&str; Technique::ALL.len()] = &Technique::STORED_NAMES;

/// Its name in snake case, or its number in a format that stores no names.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Technique", *self as u32, NAMES[*self as usize])
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Technique", NAMES, Variant)
    }
}

/// Reads the enum, and the name or number inside it.
struct Variant;

impl<'de> DeserializeSeed<'de> for Variant {
    type Value = Technique;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Technique, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Variant {
    type Value = Technique;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a technique")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Technique, A::Error> {
        let (technique, contents) = access.variant_seed(self)?;
        contents.unit_variant().map(|()| technique)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Technique, E> {
        let found = Technique::ALL.iter().find(|&&it| it as u64 == number);
        found.copied().ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Technique, E> {
        self.visit_bytes(name.as_bytes()).map_err(|_: E| E::unknown_variant(name, NAMES))
    }

    fn visit_bytes<E: de::Error>(self, name: &[u8]) -> Result<Technique, E> {
        let found = Technique::ALL.iter().find(|&&it| NAMES[it as usize].as_bytes() == name);
        found.copied().ok_or_else(|| E::invalid_value(Unexpected::Bytes(name), &self))
    }
}
