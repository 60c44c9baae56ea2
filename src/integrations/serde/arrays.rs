//! Boards that other programs have written as arrays.

use core::{fmt, slice};

use serde::{
    Deserializer,
    de::{self, DeserializeSeed, SeqAccess, Unexpected, Visitor},
};

use crate::{board::Board, text::cell_value};

/// Reads nine rows, or 81 cells.
pub(super) fn read_board<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Board, A::Error> {
    let mut digits = [0; 81];
    let mut unfilled = digits.iter_mut();
    let (mut rows, mut cells) = (0, 0);
    while let Some(item) = items.next_element_seed(ItemSeed::RowOrCell)? {
        let (count, item) = match &item {
            Item::Cell(digit) => (&mut cells, slice::from_ref(digit)),
            Item::Row(row) => (&mut rows, row.as_slice()),
        };
        *count += 1_u64;
        item.iter().zip(&mut unfilled).for_each(|(&digit, slot)| *slot = digit);
    }
    match (rows, cells) {
        (9, 0) | (0, 81) => Ok(Board::from_checked_digits(digits)),
        (0, _) => Err(de::Error::custom(format_args!("{cells} cells, 81 needed"))),
        (_, 0) => Err(de::Error::custom(format_args!("{rows} rows, 9 needed"))),
        _ => Err(de::Error::custom("an array of both rows and cells")),
    }
}

/// An element of an array. Its digits are at most 9.
enum Item {
    Cell(u8),
    Row([u8; 9]),
}

/// Reads an [`Item`]. Each kind can hold only later kinds, so no input nests the calls any deeper.
#[derive(Clone, Copy, PartialEq)]
enum ItemSeed {
    RowOrCell,
    Cell,
    /// The content of `Some(..)`, which RON writes out.
    UnwrappedCell,
}

impl<'de> DeserializeSeed<'de> for ItemSeed {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ItemSeed {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RowOrCell => "1-9, a blank or a row of nine",
            Self::Cell | Self::UnwrappedCell => "1-9 or a blank",
        })
    }

    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::Cell(0))
    }

    fn visit_none<E>(self) -> Result<Item, E> {
        Ok(Item::Cell(0))
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        if self == Self::UnwrappedCell {
            return Err(de::Error::invalid_type(Unexpected::Option, &self));
        }
        Self::UnwrappedCell.deserialize(deserializer)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Item, E> {
        match number {
            0..=9 => Ok(Item::Cell(number as u8)),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Item, E> {
        let unexpected = |_| E::invalid_value(Unexpected::Signed(number), &self);
        self.visit_u64(number.try_into().map_err(unexpected)?)
    }

    #[expect(clippy::float_cmp, reason = "only a whole number is a digit")]
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Item, E> {
        let digit = (0..=9).find(|&digit| f64::from(digit) == number);
        digit.map(Item::Cell).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Item, E> {
        let unexpected = || E::invalid_value(Unexpected::Str(text), &self);
        let mut digits = [0; 9];
        for (slot, symbol) in digits.iter_mut().zip(text.chars()) {
            *slot = cell_value(symbol).ok_or_else(unexpected)?;
        }
        match text.chars().count() {
            0 | 1 => Ok(Item::Cell(digits[0])),
            9 if self == Self::RowOrCell => Ok(Item::Row(digits)),
            _ => Err(unexpected()),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        if self != Self::RowOrCell {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        }
        let (mut row, mut count) = ([0; 9], 0_usize);
        while let Some(Item::Cell(digit)) = items.next_element_seed(Self::Cell)? {
            if let Some(slot) = row.get_mut(count) {
                *slot = digit;
            }
            count = count.saturating_add(1);
        }
        match count {
            9 => Ok(Item::Row(row)),
            _ => Err(de::Error::custom(format_args!("a row has {count} cells, 9 needed"))),
        }
    }
}
