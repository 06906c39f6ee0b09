//! Numbers as people read them.

use std::collections::BTreeSet;

pub use litview_base::words::{Fact, count, first_few, listed, listed_or_none};

/// A name of the user's in quotes, on one line and short enough for a sentence.
pub fn quoted(name: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = name.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < name.len() { "…" } else { "" };
    format!("“{}{ellipsis}”", start.replace(char::is_control, " "))
}

/// Millimetres as metres, short enough for a table.
pub fn metres(millimetres: f32) -> String {
    match millimetres / 1000.0 {
        metres if metres.abs() < 99.95 => format!("{metres:.1} m"),
        metres if metres.abs() < 99_999.0 => format!("{metres:.0} m"),
        metres => format!("{metres:.0e} m"),
    }
}

/// "group 3" for one slot, and else a count such as "5 groups".
pub fn groups(slots: &BTreeSet<usize>) -> String {
    if slots.len() == 1 { format!("group {}", listed(slots)) } else { count(slots.len(), "group") }
}

/// A position to the millimetre.
pub fn position(point: glam::Vec3) -> String {
    let [x, y, z] = point.to_array().map(|value| value.round() + 0.0);
    format!("{x}, {y}, {z} mm")
}

/// Text with its first letter in upper case, to begin a sentence.
pub fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "just now", "5 minutes ago" or "3 days ago".
pub fn time_ago(time: std::time::SystemTime) -> String {
    const HOUR: usize = 60;
    const DAY: usize = 24 * HOUR;
    let minutes = time.elapsed().unwrap_or_default().as_secs() as usize / 60;
    match minutes {
        0 => "just now".into(),
        1..HOUR => format!("{} ago", count(minutes, "minute")),
        HOUR..DAY => format!("{} ago", count(minutes / HOUR, "hour")),
        _ => format!("{} ago", count(minutes / DAY, "day")),
    }
}
