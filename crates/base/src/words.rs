//! Wording that the messages of several crates share.

/// "1 piece" or "2 pieces".
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// "0, 2, 5".
pub fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(", ")
}

/// "light 3" or "lights 3, 5".
pub fn numbered(noun: &str, numbers: &[usize]) -> String {
    let plural = if numbers.len() == 1 { "" } else { "s" };
    format!("{noun}{plural} {}", listed(numbers))
}
