//! Digits, ratings, sets and grades.

use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, SeqAccess, Unexpected, Visitor},
    ser::SerializeSeq,
};

use crate::{
    grade::Grade,
    hint::{Rating, Technique, Techniques},
    vocabulary::{Candidates, Cell, CellSet, Digit},
};

/// A number from 1 to 9. Needs the `serde` feature.
impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(u8::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A floating-point number such as 4.2. Needs the `serde` feature.
impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.tenths()) / 10.0)
    }
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// In tenths. A rating that has been through an `f32` is no longer exact.
        const TOLERANCE: f64 = 0.001;

        let number = f64::deserialize(deserializer)?;
        let is_near = |&tenths: &u8| (f64::from(tenths) - number * 10.0).abs() < TOLERANCE;
        (0..=u8::MAX).find(is_near).map(Self::from_tenths).ok_or_else(|| {
            de::Error::invalid_value(Unexpected::Float(number), &"0.0 to 25.5, in tenths")
        })
    }
}

/// Stores a set as the sequence of the members that `$members` gives.
macro_rules! set_as_sequence {
    ($set:ty, $member:ty, $members:ident) => {
        /// A sequence of its members. Needs the `serde` feature.
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // Not `collect_seq`, since some formats need the length first.
                let mut sequence = serializer.serialize_seq(Some(self.$members().count()))?;
                self.$members().try_for_each(|member| sequence.serialize_element(&member))?;
                sequence.end()
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(Members::<Self, $member>(PhantomData))
            }
        }
    };
}
set_as_sequence!(Candidates, Digit, digits);
set_as_sequence!(CellSet, Cell, iter);
set_as_sequence!(Techniques, Technique, members);

struct Members<Set, Member>(PhantomData<(Set, Member)>);

impl<'de, Set: FromIterator<Member>, Member: Deserialize<'de>> Visitor<'de>
    for Members<Set, Member>
{
    type Value = Set;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Set, A::Error> {
        core::iter::from_fn(|| members.next_element().transpose()).collect()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grade")]
struct GradeFields {
    rating: Option<Rating>,
    techniques: Techniques,
}

/// A struct of its `rating` and `techniques`. Needs the `serde` feature.
impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GradeFields { rating: self.rating(), techniques: self.techniques() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GradeFields { rating, techniques } = GradeFields::deserialize(deserializer)?;
        Self::from_parts(rating, techniques)
            .ok_or_else(|| de::Error::custom("no grade has that rating with those techniques"))
    }
}
