//! The tokens of a table: keywords, numbers and names.

use super::mistake::{Mistake, Wanted};

/// After a mistake, the cursor stays on its line.
pub(super) type Result<T> = std::result::Result<T, Mistake>;

/// A place in text that has no comments.
pub(super) struct Cursor<'a> {
    rest: &'a str,
    /// From 1.
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Steps over `keyword` if it comes next.
    pub fn takes(&mut self, keyword: &str) -> bool {
        self.skip_space();
        after(self.rest, keyword).map(|rest| self.rest = rest).is_some()
    }

    pub fn is_at(&mut self, keyword: &str) -> bool {
        self.skip_space();
        after(self.rest, keyword).is_some()
    }

    pub fn is_at_end(&mut self) -> bool {
        self.skip_space();
        self.rest.is_empty()
    }

    /// The rest of the line.
    pub fn name(&mut self) -> &'a str {
        let name;
        (name, self.rest) = self.rest.split_at(self.rest.find('\n').unwrap_or(self.rest.len()));
        name.trim_ascii()
    }

    pub fn float(&mut self) -> Result<f32> {
        let value = self.number().parse().ok().filter(|value: &f32| value.is_finite());
        self.step_over(value, Wanted::Number)
    }

    pub fn integer(&mut self) -> Result<i32> {
        let value = self.number().parse().ok();
        self.step_over(value, Wanted::WholeNumber)
    }

    /// Steps over `keyword`, which must come next.
    pub fn require(&mut self, keyword: &str, wanted: Wanted) -> Result<()> {
        if self.takes(keyword) { Ok(()) } else { Err(self.expected(wanted)) }
    }

    /// The mistake of whatever comes next.
    fn expected(&mut self, wanted: Wanted) -> Mistake {
        self.skip_space();
        let found: String = self.rest.chars().take_while(|&c| c != '\n').take(40).collect();
        match found.trim_ascii_end() {
            "" => Mistake::EarlyEnd(wanted),
            found if found.starts_with("//") => Mistake::SlashComment,
            found => Mistake::Unexpected { wanted, found: found.to_owned() },
        }
    }

    fn skip_space(&mut self) {
        let space;
        (space, self.rest) =
            self.rest.split_at(self.rest.len() - self.rest.trim_ascii_start().len());
        self.line += space.matches('\n').count();
    }

    /// The characters of the number that comes next. A sign after them starts the next token.
    fn number(&mut self) -> &'a str {
        self.skip_space();
        let bytes = self.rest.as_bytes();
        let length = (0..bytes.len()).take_while(|&at| match bytes[at] {
            b'+' | b'-' => at == 0 || matches!(bytes[at - 1], b'e' | b'E'),
            byte => byte.is_ascii_digit() || matches!(byte, b'.' | b'e' | b'E'),
        });
        &self.rest[..length.count()]
    }

    fn step_over<T>(&mut self, value: Option<T>, wanted: Wanted) -> Result<T> {
        let value = value.ok_or_else(|| self.expected(wanted))?;
        let length = self.number().len();
        let rest = self.rest[length..].trim_start_matches([' ', '\t']);
        self.rest = rest.strip_prefix(',').unwrap_or(rest);
        Ok(value)
    }
}

/// What follows `keyword`, in any letter case, at the start of `text`.
pub(super) fn after<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}
