//! The words that choose lights, in the light table and in a recipe.

use litview_lit::{Light, Value};

/// Words that a light must all match, such as `parallel -enemy`.
///
/// A word matches a light's number, or part of its name, type, behaviour, targets or state. A minus
/// before a word leaves its matches out. Without words, every light matches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LightFilter {
    words: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Word {
    /// In lower case, and without its minus.
    text: String,
    is_wanted: bool,
}

/// A light, with what else a [`LightFilter`] can ask about it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    /// The light itself.
    pub light: &'a Light,
    /// Its index in its group.
    pub index: usize,
    /// A word for what keeps it from shining, such as `off`. Empty if nothing does.
    pub state: &'a str,
    /// The name of its lamp, if that has one.
    pub name: Option<&'a str>,
}

impl LightFilter {
    /// Reads a filter. Any text is one, and case does not matter.
    pub fn new(text: &str) -> Self {
        let words = text.split_whitespace().map(Word::new);
        Self { words: words.filter(|word| !word.text.is_empty()).collect() }
    }

    /// Whether the light matches every word.
    pub fn matches(&self, candidate: Candidate) -> bool {
        if self.words.is_empty() {
            return true;
        }
        let description = candidate.description();
        self.words.iter().all(|word| {
            let is_its_number = word.text.parse() == Ok(candidate.index);
            let is_match = is_its_number || description.contains(&word.text);
            is_match == word.is_wanted
        })
    }
}

impl Word {
    fn new(word: &str) -> Self {
        match word.strip_prefix('-') {
            Some(rest) => Self { text: rest.to_lowercase(), is_wanted: false },
            None => Self { text: word.to_lowercase(), is_wanted: true },
        }
    }
}

impl Candidate<'_> {
    /// The text that a filter's words are looked for in.
    fn description(&self) -> String {
        let Light { shape, behaviour, targets, .. } = self.light;
        let targets = Value::from(*targets);
        let name = self.name.unwrap_or_default().to_lowercase();
        format!("{name} {shape} {behaviour} {targets} {}", self.state)
    }
}
