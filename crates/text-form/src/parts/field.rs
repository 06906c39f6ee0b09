//! The values of areas and pieces, and the words for their bits and codes.

use litview_lit::{Domain, Value};

use crate::block::Block;
use crate::{Error, literal, toml};

/// One key of an area or a piece.
#[derive(Clone, Debug, PartialEq)]
pub struct PartField {
    /// As the text spells it.
    pub key: &'static str,
    /// What the key holds.
    pub value: PartValue,
}

/// The value of a [`PartField`]. Floats compare by their bits, so NaN equals itself.
#[derive(Clone, Debug, PartialEq)]
pub enum PartValue {
    /// A number, a word, or the words of some flags.
    Single(Value),
    /// Several values, such as the channels of a colour or the corners of an area.
    List(Vec<PartValue>),
}

impl PartValue {
    /// A list of these values.
    pub fn list(values: impl IntoIterator<Item: Into<Value>>) -> Self {
        Self::List(values.into_iter().map(|value| Self::Single(value.into())).collect())
    }

    pub(super) fn literal(&self) -> String {
        match self {
            Self::Single(value) => literal::write(value, None),
            Self::List(values) => toml::list(values.iter().map(Self::literal)),
        }
    }
}

/// The word for each bit of a field, from the lowest bit up.
#[derive(Clone, Copy)]
pub(super) struct BitWords(pub &'static [&'static str]);

impl BitWords {
    pub fn value(self, bits: u32) -> Value {
        let set = self.named().filter(|(bit, _)| bits & bit != 0);
        let mut words: Vec<_> = set.map(|(_, word)| word.to_owned()).collect();
        let unnamed = bits & (u32::MAX << self.0.len());
        if unnamed != 0 {
            words.push(format!("{unnamed:#04X}"));
        }
        Value::Flags(words)
    }

    pub fn read<T: TryFrom<u32>>(self, block: &Block, key: &str) -> Result<Option<T>, Error> {
        let named: Vec<_> = self.named().collect();
        block.value(key, &Domain::Flags(self.0), |value| value.bits(&named)?.try_into().ok())
    }

    fn named(self) -> impl Iterator<Item = (u32, &'static str)> {
        self.0.iter().enumerate().map(|(place, &word)| (1 << place, word))
    }
}

/// The word for each code of a field, from 0 up.
#[derive(Clone, Copy)]
pub(super) struct CodeWords(pub &'static [&'static str]);

impl CodeWords {
    pub fn value(self, code: u8) -> Value {
        Value::Choice(match self.0.get(usize::from(code)) {
            Some(&word) => word.to_owned(),
            None => format!("unknown ({code})"),
        })
    }

    pub fn read(self, block: &Block, key: &str) -> Result<Option<u8>, Error> {
        block.value(key, &Domain::Choice(self.0), |value| {
            match self.0.iter().position(|word| value.is_word(word)) {
                Some(code) => code.try_into().ok(),
                None => value.number_after("unknown"),
            }
        })
    }
}
