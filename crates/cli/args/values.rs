//! Parsers for the values of options.

use std::fmt::Display;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::{UVec2, Vec3};

/// The longest side of a picture. Every adapter that runs litview can draw this much.
const LARGEST_SIDE: u32 = 8192;

/// Any of `choices`, by the word that it is displayed as.
pub fn one_of<T: Copy + Display + Send + Sync>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|word| {
        let is_meant = |choice: &T| choice.to_string().eq_ignore_ascii_case(&word);
        choices.iter().copied().find(is_meant).context("unknown word")
    })
}

/// The number of a group, area or piece. Other tools show these in hex, so `0x1A` is read too.
pub fn index(text: &str) -> Result<usize> {
    let number = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => usize::from_str_radix(digits, 16),
        None => text.parse(),
    };
    number.ok().context("expected a whole number from 0 up, such as 26 or 0x1A")
}

pub fn vector(text: &str) -> Result<Vec3> {
    let numbers: Option<Vec<f32>> =
        text.split(',').map(|number| number.trim().parse().ok()).collect();
    let vector = numbers.and_then(|numbers| <[f32; 3]>::try_from(numbers).ok()).map(Vec3::from);
    let vector = vector.filter(|vector| vector.abs().cmplt(Vec3::splat(1e9)).all());
    vector.context("expected three numbers in millimetres, such as -1500,0,2000")
}

pub fn field_of_view(text: &str) -> Result<f32> {
    let degrees = text.parse().ok().filter(|degrees| (1.0..=179.0).contains(degrees));
    degrees.context("expected 1 to 179 degrees")
}

pub fn size(text: &str) -> Result<UVec2> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.with_context(|| {
        format!("expected a size such as 1280x720, of 1 to {LARGEST_SIDE} pixels a side")
    })
}

pub fn scale(text: &str) -> Result<f32> {
    let scale = text.parse().ok().filter(|scale: &f32| scale.is_finite() && *scale > 0.0);
    scale.context("expected a number of millimetres above 0")
}

pub fn angle(text: &str) -> Result<f32> {
    text.parse().ok().filter(|degrees: &f32| degrees.is_finite()).context("expected degrees")
}
