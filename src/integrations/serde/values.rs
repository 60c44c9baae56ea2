//! Digits, ratings and grades.

use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IntoDeserializer, Unexpected, Visitor},
};

use crate::{
    logic::{Grade, Rating, Ratings, Techniques},
    vocabulary::Digit,
};

/// A number from 1 to 9.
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

/// A floating-point number such as 4.2.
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grade")]
struct GradeFields {
    #[serde(default, deserialize_with = "read_rating")]
    rating: Option<Rating>,
    techniques: Techniques,
}

fn read_rating<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rating>, D::Error> {
    deserializer.deserialize_option(RatingOrBlank)
}

/// Takes empty text for no rating too, which is how XML writes `None`.
struct RatingOrBlank;

impl<'de> Visitor<'de> for RatingOrBlank {
    type Value = Option<Rating>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a rating or none")
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_f64(self)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        if text.is_empty() { Ok(None) } else { Err(E::invalid_type(Unexpected::Str(text), &self)) }
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        Rating::deserialize(number.into_deserializer()).map(Some)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        Rating::deserialize(number.into_deserializer()).map(Some)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        Rating::deserialize(number.into_deserializer()).map(Some)
    }
}

/// A struct of its `rating` and `techniques`.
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ratings")]
struct RatingsFields {
    hardest: Rating,
    first_placement: Rating,
    first_step: Rating,
}

/// A struct of its `hardest`, `first_placement` and `first_step`.
impl Serialize for Ratings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (first_placement, first_step) = (self.first_placement(), self.first_step());
        RatingsFields { hardest: self.hardest(), first_placement, first_step }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ratings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = RatingsFields::deserialize(deserializer)?;
        Self::from_parts(fields.hardest, fields.first_placement, fields.first_step)
            .ok_or_else(|| de::Error::custom("ratings must not rise from ER to EP to ED"))
    }
}
