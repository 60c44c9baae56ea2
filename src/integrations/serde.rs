//! `Serialize` and `Deserialize`. What these write is a stored format, and must stay readable.

use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, IgnoredAny, SeqAccess, Unexpected, Visitor},
};

use crate::{
    board::{Board, PencilMarks},
    vocabulary::Candidates,
};

/// Human-readable formats get the 81-character line, and binary ones the 41 bytes of
/// [`to_packed`](Board::to_packed). Needs the `serde` feature.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_bytes(&self.to_packed())
        }
    }
}

/// Human-readable formats may give any string that [`Board::parse`] reads, or an array of nine rows
/// or of 81 cells. A row is an array or a string. A cell is a number, a string of at most one
/// character, or null. Needs the `serde` feature.
///
/// ```
/// use sudokit::{Board, Cell, Digit};
///
/// let json = serde_json::to_string(&[[Some(7), None, None, None, None, None, None, None, None]; 9])?;
/// let board: Board = serde_json::from_str(&json)?;
/// assert_eq!(board.get(Cell::R9C1), Some(Digit::Seven));
/// assert_eq!(serde_json::to_value(board)?, "7........".repeat(9));
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(ReadableBoard)
        } else {
            let packed = deserializer.deserialize_bytes(Bytes::<{ Self::PACKED_LEN }>)?;
            Self::from_packed(&packed).map_err(de::Error::custom)
        }
    }
}

/// Two bytes for each cell.
const MARKS_LEN: usize = 162;

/// Human-readable formats get the 729-character line. Binary ones get 162 bytes: each cell's
/// [`Candidates`] as a little-endian `u16`, in row-major order. Needs the `serde` feature.
impl Serialize for PencilMarks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer
                .serialize_bytes(self.as_sets().map(|set| set.bits().to_le_bytes()).as_flattened())
        }
    }
}

/// Human-readable formats may give any string that [`PencilMarks::parse`] reads. Needs the `serde`
/// feature.
impl<'de> Deserialize<'de> for PencilMarks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_str(ReadableMarks);
        }
        let bytes = deserializer.deserialize_bytes(Bytes::<MARKS_LEN>)?;
        let mut sets = [Candidates::empty(); 81];
        for (set, &pair) in sets.iter_mut().zip(bytes.as_chunks().0) {
            let bits = u16::from_le_bytes(pair);
            *set = Candidates::from_bits(bits).ok_or_else(|| {
                de::Error::invalid_value(
                    Unexpected::Unsigned(bits.into()),
                    &"nine bits of candidates",
                )
            })?;
        }
        Ok(sets.into())
    }
}

/// Exactly `N` bytes, which some formats give as a sequence.
struct Bytes<const N: usize>;

impl<'de, const N: usize> Visitor<'de> for Bytes<N> {
    type Value = [u8; N];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{N} bytes")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<[u8; N], E> {
        bytes.try_into().map_err(|_| E::invalid_length(bytes.len(), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<[u8; N], A::Error> {
        let mut bytes = [0; N];
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = items.next_element()?.ok_or_else(|| de::Error::invalid_length(index, &self))?;
        }
        match items.next_element::<IgnoredAny>()? {
            Some(_) => Err(de::Error::invalid_length(N + 1, &self)),
            None => Ok(bytes),
        }
    }
}

struct ReadableMarks;

impl Visitor<'_> for ReadableMarks {
    type Value = PencilMarks;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("pencil marks as a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<PencilMarks, E> {
        PencilMarks::parse(text).map_err(E::custom)
    }
}

struct ReadableBoard;

impl<'de> Visitor<'de> for ReadableBoard {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board as a string, nine rows of nine cells, or 81 cells")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        Board::parse(text).map_err(E::custom)
    }

    /// An untagged enum or a flattened struct claims to be human-readable whatever it came from.
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Board, E> {
        Board::from_packed(bytes).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Board, A::Error> {
        let mut digits = [0; 81];
        let mut unfilled = digits.iter_mut();
        let (mut rows, mut cells) = (0, 0);
        while let Some(item) = items.next_element_seed(ItemSeed { may_be_row: true })? {
            let (count, item) = match &item {
                Item::Cell(digit) => (&mut cells, core::slice::from_ref(digit)),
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
}

/// An element of an array. Its digits are at most 9.
enum Item {
    Cell(u8),
    Row([u8; 9]),
}

/// Reads an [`Item`]. A row cannot hold a row, so no input nests the calls any deeper.
#[derive(Clone, Copy)]
struct ItemSeed {
    may_be_row: bool,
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
        f.write_str(if self.may_be_row {
            "1-9, a blank or a row of nine"
        } else {
            "1-9 or a blank"
        })
    }

    fn visit_unit<E>(self) -> Result<Item, E> {
        Ok(Item::Cell(0))
    }

    fn visit_none<E>(self) -> Result<Item, E> {
        Ok(Item::Cell(0))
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
        let digit = |symbol: u8| match symbol {
            b'0'..=b'9' => Ok(symbol - b'0'),
            b'.' | b'_' | b'-' | b'*' | b'x' | b'X' | b' ' => Ok(0),
            _ => Err(E::invalid_value(Unexpected::Str(text), &self)),
        };
        match *text.as_bytes() {
            [] => Ok(Item::Cell(0)),
            [symbol] => digit(symbol).map(Item::Cell),
            ref symbols if self.may_be_row && symbols.len() == 9 => {
                let mut row = [0; 9];
                for (slot, &symbol) in row.iter_mut().zip(symbols) {
                    *slot = digit(symbol)?;
                }
                Ok(Item::Row(row))
            }
            _ => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        if !self.may_be_row {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        }
        let (mut row, mut count) = ([0; 9], 0_usize);
        while let Some(Item::Cell(digit)) = items.next_element_seed(Self { may_be_row: false })? {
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
