//! The wording of messages about mistakes in a text.

/// The start of a piece of the user's text, fit for a message of one line.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take_while(|c| !c.is_control()).take(60).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// Says that a key is not among `known`, and which it might have been.
pub fn unknown_key(key: &str, known: &[&str]) -> String {
    let key = excerpt(key);
    let scored = known.iter().map(|known| (strsim::jaro(&key.to_lowercase(), known), known));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, near)) if likeness > 0.8 => {
            format!("unknown key `{key}`: did you mean `{near}`?")
        }
        _ => {
            let family = |known: &&str| match known.split_once('.') {
                Some((family, _)) if !key.starts_with(family) => format!("{family}.*"),
                _ => (*known).to_owned(),
            };
            let mut expected: Vec<_> = known.iter().map(family).collect();
            expected.sort();
            expected.dedup();
            format!("unknown key `{key}`: expected one of {}", expected.join(", "))
        }
    }
}
