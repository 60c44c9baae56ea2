//! Sets: a sequence of their members or, in CSV and XML, one string such as `{1 2 4}`.

use core::{any::type_name, fmt, marker::PhantomData, ops::BitOrAssign};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, SeqAccess, Visitor},
    ser::SerializeSeq,
};

use crate::{
    logic::{Technique, Techniques},
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

macro_rules! set_of {
    ($set:ty, $member:ty, $members:ident) => {
        /// A sequence of its members. CSV and XML get one string, with the members in braces.
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize(serializer, self.$members())
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(Members::<Self, $member>(PhantomData))
            }
        }
    };
}
set_of!(Candidates, Digit, digits);
set_of!(CellSet, Cell, iter);
set_of!(Techniques, Technique, members);

/// Whether the format with this error type writes nothing to show where a sequence starts and ends.
/// There an empty set would vanish, and two sets would run together.
///
/// serde has no way to ask this. Nor can every format have the string: to tell it from a stored
/// sequence takes `deserialize_any`, which `serde-json-core` lacks. Were the names below to change,
/// reading the string would be an error, and `tests/serde-formats` would fail.
fn lacks_brackets<Error>() -> bool {
    let path = type_name::<Error>();
    path.starts_with("csv::") || path.starts_with("quick_xml::")
}

fn serialize<S: Serializer>(
    serializer: S,
    mut members: impl Iterator<Item: Serialize> + Clone,
) -> Result<S::Ok, S::Error> {
    if lacks_brackets::<S::Error>() {
        return serializer.collect_str(&Braced(members));
    }
    // Not `collect_seq`, since some formats need the length first.
    let mut sequence = serializer.serialize_seq(Some(members.clone().count()))?;
    members.try_for_each(|member| sequence.serialize_element(&member))?;
    sequence.end()
}

struct Braced<Members>(Members);

impl<Members: Iterator<Item: Serialize> + Clone> fmt::Display for Braced<Members> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (position, member) in self.0.clone().enumerate() {
            f.write_str(if position == 0 { "" } else { " " })?;
            member.serialize(&mut *f)?;
        }
        f.write_str("}")
    }
}

struct Members<Set, Member>(PhantomData<(Set, Member)>);

impl<'de, Set, Member> Visitor<'de> for Members<Set, Member>
where
    Set: Default + BitOrAssign + From<Member>,
    Member: DeserializeOwned,
{
    type Value = Set;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Set, A::Error> {
        let mut set = Set::default();
        let mut add = |member: Member| set |= member.into();
        if lacks_brackets::<A::Error>() {
            let mut place = Place::Start;
            while place != Place::End {
                place = match items.next_element_seed(Words { place, add: &mut add })? {
                    Some(next) => next,
                    None if place == Place::InBraces => {
                        return Err(de::Error::custom("a set lacks its `}`"));
                    }
                    None => Place::End,
                };
            }
        } else {
            while let Some(member) = items.next_element()? {
                add(member);
            }
        }
        Ok(set)
    }
}

/// How far the reading of a set has got. It may come in several strings.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Start,
    /// `quick-xml` splits an attribute at its spaces.
    InBraces,
    /// Version 0.2 gave each member a field of its own, and wrote no braces.
    AmongFields,
    End,
}

/// Reads a string, and hands over each member that it names.
struct Words<'a, Member> {
    place: Place,
    add: &'a mut dyn FnMut(Member),
}

impl<'de, Member: DeserializeOwned> DeserializeSeed<'de> for Words<'_, Member> {
    type Value = Place;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Place, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<Member: DeserializeOwned> Visitor<'_> for Words<'_, Member> {
    type Value = Place;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the members of a set, in braces")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Place, E> {
        let text = text.trim_ascii();
        let (place, text) = match (self.place, text.strip_prefix('{')) {
            (Place::Start, Some(rest)) => (Place::InBraces, rest),
            (Place::Start, None) if text.is_empty() => (Place::End, text),
            (Place::Start, None) => (Place::AmongFields, text),
            (place, _) => (place, text),
        };
        let (place, words) = match (place, text.strip_suffix('}')) {
            (Place::InBraces, Some(words)) => (Place::End, words),
            _ => (place, text),
        };
        // A brace anywhere else is refused here, as part of a word.
        for word in words.split_ascii_whitespace() {
            (self.add)(match word.parse::<u8>() {
                Ok(number) => {
                    Member::deserialize(IntoDeserializer::<E>::into_deserializer(number))?
                }
                Err(_) => Member::deserialize(IntoDeserializer::<E>::into_deserializer(word))?,
            });
        }
        Ok(place)
    }
}
