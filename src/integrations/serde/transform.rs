//! Transforms.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::equivalence::{Transform, TransformError};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Transform")]
struct Parts {
    transpose: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

/// A struct of its parts, which apply in this order: whether to `transpose`, and then the `rows`,
/// `columns` and `digits` that [`reorder_rows`](Transform::reorder_rows),
/// [`reorder_columns`](Transform::reorder_columns) and [`relabel`](Transform::relabel) take.
impl Serialize for Transform {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (transpose, [rows, columns, digits]) = self.parts();
        Parts { transpose, rows, columns, digits }.serialize(serializer)
    }
}

/// Checks each part as its constructor does.
impl<'de> Deserialize<'de> for Transform {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Parts { transpose, rows, columns, digits } = Parts::deserialize(deserializer)?;
        let first = if transpose { Self::TRANSPOSE } else { Self::IDENTITY };
        Ok(first
            .then(&in_field("rows", Self::reorder_rows(rows))?)
            .then(&in_field("columns", Self::reorder_columns(columns))?)
            .then(&in_field("digits", Self::relabel(digits))?))
    }
}

fn in_field<E: de::Error>(
    name: &str,
    part: Result<Transform, TransformError>,
) -> Result<Transform, E> {
    part.map_err(|error| E::custom(format_args!("{name}: {error}")))
}
