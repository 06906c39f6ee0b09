//! Wording that the messages of several crates share.

use std::fmt::Display;

/// One thing to say of a light, a bolt or the like: a name, a value with its unit, and a tooltip.
pub type Fact = (&'static str, String, &'static str);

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

/// "0, 2, 5", or "none".
pub fn listed_or_none(items: impl IntoIterator<Item: ToString>) -> String {
    let words = listed(items);
    if words.is_empty() { "none".into() } else { words }
}

/// "0, 2, 5", or with more than `most` items, "0, 2 and 7 more".
pub fn first_few(items: &[impl Display], most: usize) -> String {
    let named = listed(items.iter().take(most));
    match items.len().saturating_sub(most) {
        0 => named,
        rest => format!("{named} and {rest} more"),
    }
}

/// An indented line for each of the first `most` items, and one that counts the rest.
pub fn first_lines(items: &[impl Display], most: usize) -> Vec<String> {
    let named = items.iter().take(most).map(|item| format!("  {item}"));
    let rest = (items.len() > most).then(|| format!("  and {} more", items.len() - most));
    named.chain(rest).collect()
}

/// "light 3" or "lights 3, 5".
pub fn numbered(noun: &str, numbers: &[usize]) -> String {
    let plural = if numbers.len() == 1 { "" } else { "s" };
    format!("{noun}{plural} {}", listed(numbers))
}
