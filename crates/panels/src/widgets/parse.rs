//! Reads typed text as a value, either whole or not at all.

use std::ops::RangeInclusive;

/// Why typed text was not taken.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error("it is not a number")]
    NotANumber,
    #[error("it could mean {fraction} or {thousands}")]
    AmbiguousComma { fraction: f64, thousands: f64 },
    #[error("this field takes mm, cm or m")]
    NotALength,
    #[error("this field takes a number in {0}")]
    WrongUnit(&'static str),
    #[error("this field takes a number with no unit")]
    NeedlessUnit,
    #[error("this field takes a whole number")]
    NotWhole,
    #[error("this field takes {least} to {most}")]
    OutOfRange { least: f64, most: f64 },
    #[error("it is too large or too small to store")]
    NotStorable,
    #[error("this field takes at most {0} bytes in hex, such as 0A FF")]
    NotBytes(usize),
    #[error("this field takes a colour in hex, such as #FF8E1C")]
    NotAColor,
}

/// What a number field takes.
#[derive(Clone, Debug)]
pub(super) struct NumberFormat {
    pub is_whole: bool,
    pub range: RangeInclusive<f64>,
    /// The unit that the value is stored in. A field in `mm` also takes `cm` and `m`.
    pub unit: Option<&'static str>,
}

/// The ways to write a number, each as its thousands separator and its decimal mark.
const NOTATIONS: [(char, char); 4] = [(',', '.'), ('.', ','), (' ', '.'), (' ', ',')];

impl NumberFormat {
    /// The number that all of `text` stands for, in the field's own unit.
    pub fn parse(&self, text: &str) -> Result<f64, ParseError> {
        let text = text.trim().to_lowercase().replace('−', "-");
        let magnitude = match text.strip_prefix('-') {
            Some(unsigned) => 0.0 - self.parse_unsigned(unsigned)?,
            None => self.parse_unsigned(text.strip_prefix('+').unwrap_or(&text))?,
        };
        self.check(magnitude)
    }

    fn parse_unsigned(&self, text: &str) -> Result<f64, ParseError> {
        if let Some(digits) = text.strip_prefix("0x") {
            return parse_hex(digits).map(f64::from).ok_or(ParseError::NotANumber);
        }
        let last_digit = text.rfind(|letter: char| letter.is_ascii_digit());
        let (digits, rest) = text.split_at(last_digit.ok_or(ParseError::NotANumber)? + 1);
        // A decimal mark with nothing after it, as in "4.", changes nothing.
        let unit = rest.strip_prefix(['.', ',']).unwrap_or(rest).trim();
        let scale = self.scale_of(unit)?;

        let plain = digits.starts_with(|first: char| first.is_ascii_digit() || first == '.');
        if let Some(number) = digits.parse::<f64>().ok().filter(|_| plain) {
            return Ok(number * scale);
        }
        let readings: Vec<f64> = NOTATIONS
            .into_iter()
            .filter_map(|(separator, mark)| parse_in_notation(digits, separator, mark))
            .collect();
        let thousands = readings.iter().copied().reduce(f64::max).ok_or(ParseError::NotANumber)?;
        let fraction = readings.iter().copied().fold(thousands, f64::min);
        let rules_out_fractions = self.is_whole && scale == 1.0;
        if fraction != thousands && !rules_out_fractions {
            return Err(ParseError::AmbiguousComma { fraction, thousands });
        }
        Ok(thousands * scale)
    }

    /// How many of the field's own unit make one `typed` unit.
    fn scale_of(&self, typed: &str) -> Result<f64, ParseError> {
        match (self.unit, typed) {
            (_, "") | (Some("°"), "deg") => Ok(1.0),
            (Some(own), _) if own.eq_ignore_ascii_case(typed) => Ok(1.0),
            (Some("mm"), "cm") => Ok(10.0),
            (Some("mm"), "m") => Ok(1000.0),
            (Some("mm"), _) => Err(ParseError::NotALength),
            (Some(own), _) => Err(ParseError::WrongUnit(own)),
            (None, _) => Err(ParseError::NeedlessUnit),
        }
    }

    fn check(&self, number: f64) -> Result<f64, ParseError> {
        let stored = number as f32;
        if !stored.is_finite() || (stored == 0.0 && number != 0.0) {
            return Err(ParseError::NotStorable);
        }
        // In binary, 1.001 m is not exactly 1001 mm.
        let is_whole = (number - number.round()).abs() <= number.abs() * 1e-14;
        let number = match (self.is_whole, is_whole) {
            (true, false) => return Err(ParseError::NotWhole),
            (true, true) => number.round(),
            (false, _) => number,
        };
        if !self.range.contains(&number) {
            let (least, most) = self.range.clone().into_inner();
            return Err(ParseError::OutOfRange { least, most });
        }
        Ok(number)
    }
}

/// Reads a colour of six or three hex digits, with or without a `#`.
pub(super) fn parse_color(text: &str) -> Result<[u8; 3], ParseError> {
    let text = text.trim();
    let digits = text.strip_prefix('#').unwrap_or(text);
    let is_rgb = matches!(digits.len(), 3 | 6) && digits.chars().all(|it| it.is_ascii_hexdigit());
    let color = egui::Color32::from_hex(&format!("#{digits}")).ok().filter(|_| is_rgb);
    color.map(|color| [color.r(), color.g(), color.b()]).ok_or(ParseError::NotAColor)
}

/// Reads `text` with this thousands separator and decimal mark, if it is written that way.
fn parse_in_notation(text: &str, separator: char, mark: char) -> Option<f64> {
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    if let Some((first, rest)) = whole.split_once(separator) {
        let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        if !starts_well || rest.split(separator).any(|group| group.len() != 3) {
            return None;
        }
    }
    let whole = whole.replace(separator, "");
    let only_digits = whole.chars().chain(fraction.chars()).all(|digit| digit.is_ascii_digit());
    format!("{whole}.{fraction}").parse().ok().filter(|_| only_digits)
}

fn parse_hex(digits: &str) -> Option<u32> {
    u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

/// Reads up to `most` bytes in hex, with spaces between them.
pub(crate) fn parse_bytes(text: &str, most: usize) -> Result<Vec<u8>, ParseError> {
    let byte = |digits| u8::try_from(parse_hex(digits)?).ok();
    let bytes: Option<Vec<u8>> = text.split_whitespace().map(byte).collect();
    bytes.filter(|bytes| bytes.len() <= most).ok_or(ParseError::NotBytes(most))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LENGTH: NumberFormat =
        NumberFormat { is_whole: false, range: f64::MIN..=f64::MAX, unit: Some("mm") };
    const WHOLE_LENGTH: NumberFormat =
        NumberFormat { is_whole: true, range: 0.0..=65_535.0, unit: Some("mm") };

    #[test]
    fn text_with_one_meaning_is_read() {
        let cases = [
            ("4500", 4500.0),
            (" 4.5 m ", 4500.0),
            ("45CM", 450.0),
            ("4.500", 4.5),
            ("4.", 4.0),
            ("-.5mm", -0.5),
            ("−1,5 m", -1500.0),
            ("0,5", 0.5),
            ("0,500", 0.5),
            ("1234,500", 1234.5),
            ("1,234,567", 1_234_567.0),
            ("1,234.5", 1234.5),
            ("1.234,5", 1234.5),
            ("4 500", 4500.0),
            ("0x10", 16.0),
            ("-0X1e", -30.0),
            ("+1e-3", 0.001),
        ];
        for (text, number) in cases {
            assert_eq!(LENGTH.parse(text), Ok(number), "{text}");
        }
    }

    #[test]
    fn other_text_is_refused() {
        let texts = [
            "", "-", "nan", "inf", "1e", "1e39", "1e-60", "0x", "0x+1", "0x1G", "--4", "4 5",
            "1,2,3", "1.2.3", "12,34.5", "4 km", "4 m 5", "m4", "4°", "4..",
        ];
        for text in texts {
            assert!(LENGTH.parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn only_a_field_of_whole_numbers_settles_a_comma_before_three_digits() {
        let ambiguous = Err(ParseError::AmbiguousComma { fraction: 4.5, thousands: 4500.0 });
        assert_eq!(LENGTH.parse("4,500"), ambiguous);
        assert_eq!(WHOLE_LENGTH.parse("4,500"), Ok(4500.0));
        assert_eq!(WHOLE_LENGTH.parse("4,500 m"), ambiguous);
    }

    #[test]
    fn nothing_is_rounded_or_clamped() {
        assert_eq!(WHOLE_LENGTH.parse("1.001 m"), Ok(1001.0));
        assert_eq!(WHOLE_LENGTH.parse("0,5"), Err(ParseError::NotWhole));
        let out_of_range = Err(ParseError::OutOfRange { least: 0.0, most: 65_535.0 });
        assert_eq!(WHOLE_LENGTH.parse("66 m"), out_of_range);
        assert_eq!(WHOLE_LENGTH.parse("-1"), out_of_range);
    }

    #[test]
    fn bytes_are_read_whole_or_not_at_all() {
        assert_eq!(parse_bytes("0a FF", 2), Ok(vec![10, 255]));
        for text in ["0A FF 01", "0A GG", "100"] {
            assert_eq!(parse_bytes(text, 2), Err(ParseError::NotBytes(2)));
        }
    }
}
