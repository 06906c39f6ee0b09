//! The words that choose lights, in the light table and in a recipe.

use std::sync::LazyLock;

use litview_lit::{Domain, Field, Light, Value};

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
    /// `-off` must not leave out the "Office lamp", nor `enemy` find the "Enemy gate".
    looks_at_names: bool,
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
        let name = candidate.name.unwrap_or_default().to_lowercase();
        self.words.iter().all(|word| {
            let is_its_number = word.text.parse() == Ok(candidate.index);
            let is_in_name = word.looks_at_names && name.contains(&word.text);
            let is_match = is_its_number || is_in_name || description.contains(&word.text);
            is_match == word.is_wanted
        })
    }
}

impl Word {
    fn new(word: &str) -> Self {
        let text = word.strip_prefix('-').unwrap_or(word).to_lowercase();
        Self { looks_at_names: !is_keyword(&text), is_wanted: !word.starts_with('-'), text }
    }
}

/// Whether a word in lower case is one of those for a type, a behaviour, a target or a state.
fn is_keyword(word: &str) -> bool {
    static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
        let mut fields = Light::catalogue();
        fields.retain(|field| ["type", "behaviour", "targets"].contains(&field.info.key));
        fields
    });
    let is_value_of = |field: &Field| match field.domain {
        Domain::Choice(values) | Domain::Flags(values) => values.contains(&word),
        _ => false,
    };
    ["off", "unplaced", "dropped"].contains(&word) || FIELDS.iter().any(is_value_of)
}

impl Candidate<'_> {
    /// The text that a filter's words are looked for in, besides the name.
    fn description(&self) -> String {
        let Light { shape, behaviour, targets, .. } = self.light;
        let targets = Value::from(*targets);
        format!("{shape} {behaviour} {targets} {}", self.state)
    }
}
