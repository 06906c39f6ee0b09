//! Wording that the messages of several crates share.

/// "1 piece" or "2 pieces".
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}
