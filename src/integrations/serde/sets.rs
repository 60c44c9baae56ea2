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
/// serde has no way to ask this, and the other formats must keep their sequences.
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
            // Version 0.2 gave each member a field of its own, and wrote no braces.
            while let Some(End::Open) = items.next_element_seed(Words(&mut add))? {}
        } else {
            while let Some(member) = items.next_element()? {
                add(member);
            }
        }
        Ok(set)
    }
}

/// Reads a string, and hands over each member that it names.
struct Words<'a, Member>(&'a mut dyn FnMut(Member));

/// Whether a string had the closing brace.
enum End {
    Open,
    Closed,
}

impl<'de, Member: DeserializeOwned> DeserializeSeed<'de> for Words<'_, Member> {
    type Value = End;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<End, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<Member: DeserializeOwned> Visitor<'_> for Words<'_, Member> {
    type Value = End;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the members of a set, in braces")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<End, E> {
        let text = text.trim_ascii();
        for word in text.trim_start_matches('{').trim_end_matches('}').split_ascii_whitespace() {
            self.0(match word.parse::<u8>() {
                Ok(number) => {
                    Member::deserialize(IntoDeserializer::<E>::into_deserializer(number))?
                }
                Err(_) => Member::deserialize(IntoDeserializer::<E>::into_deserializer(word))?,
            });
        }
        Ok(if text.ends_with('}') { End::Closed } else { End::Open })
    }
}
