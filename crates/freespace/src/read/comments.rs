//! Takes the comments out of a table, and leaves every line where it is.

/// A table's text without comments. Lines end in LF.
pub(super) struct Uncommented {
    pub text: String,
    /// The line of a block comment that is never closed.
    pub unclosed: Option<usize>,
}

pub(super) fn strip(source: &str) -> Uncommented {
    let mut text = String::with_capacity(source.len());
    let mut block: Option<(&str, usize)> = None;
    let mut quoted = false;
    for (index, mut rest) in source.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        if index > 0 {
            text.push('\n');
        }
        while let Some(next) = rest.chars().next() {
            if !quoted {
                if next == ';' {
                    rest = after_version(rest).unwrap_or_default();
                    continue;
                }
                let toggled = match block {
                    Some((closer, _)) => rest.starts_with(closer).then_some(None),
                    None if rest.starts_with("/*") => Some(Some(("*/", index + 1))),
                    None if rest.starts_with("!*") => Some(Some(("*!", index + 1))),
                    None => None,
                };
                if let Some(toggled) = toggled {
                    block = toggled;
                    rest = &rest[2..];
                    continue;
                }
            }
            quoted ^= next == '"';
            if block.is_none() {
                text.push(next);
            }
            rest = &rest[next.len_utf8()..];
        }
    }
    Uncommented { text, unclosed: block.map(|(_, line)| line) }
}

/// What follows `;;FSO 23.0.0;;`. Every version counts as reached.
fn after_version(text: &str) -> Option<&str> {
    let (version, rest) = super::cursor::after(text, ";;FSO ")?.split_once(";;")?;
    let numbers = || version.trim().split('.');
    (numbers().count() <= 4 && numbers().all(|number| number.parse::<u32>().is_ok()))
        .then_some(rest)
}
