//! Reading a recipe's text. Every mistake names its line.

use std::collections::BTreeSet;

use litview_base::SyntaxError;
use litview_lit::{Domain, Value};
use litview_text_form::{parse_toml, toml, unknown_key};
use toml_edit::{Item, TableLike, Value as Toml};

use crate::operation::check_key;
use crate::{
    Key, LightChoice, Mistake, Operand, Operation, RECIPE_VERSION, Recipe, Step, Subject,
    VERSION_KEY, Verb,
};

const STEP_KEYS: [&str; 7] = ["rooms", "groups", "lights", "set", "add", "multiply", "blend"];

/// What is wrong with the layout of a recipe's text. A [`Mistake`] is in one operation.
#[derive(Debug, thiserror::Error)]
enum TextMistake {
    #[error("this is not a recipe: it lacks `{VERSION_KEY} = {RECIPE_VERSION}`")]
    NoVersion,
    #[error("`{VERSION_KEY}` takes the version, {RECIPE_VERSION}")]
    BadVersion,
    #[error(
        "this recipe is of version {0} and needs a newer litview: this one reads {RECIPE_VERSION}"
    )]
    NewerVersion(i64),
    #[error("`{0}` belongs under a line `[[step]]`")]
    OutsideStep(String),
    #[error("each step begins with a line `[[step]]`")]
    BadSteps,
    #[error("`rooms` takes a list of names, such as [\"r100\", \"r2*\"]")]
    BadRooms,
    #[error("`groups` takes a list of slots, such as [0, 2]")]
    BadGroups,
    #[error("`lights` takes a filter, such as \"spot -off\", or a list of numbers, such as [2, 3]")]
    BadLights,
    #[error("`{0}` needs a field, as in `{0}.radius`")]
    NoField(Verb),
    #[error("`{0}` needs a verb before it: `set.`, `add.`, `multiply.` or `blend.`")]
    NoVerb(String),
}

impl Recipe {
    /// Reads the text of a recipe.
    pub fn read(text: &str) -> Result<Self, SyntaxError> {
        let document = parse_toml(text)?;
        let entries = entries(text, document.as_table());
        let Some(version) = entries.iter().find(|entry| entry.name == VERSION_KEY) else {
            return Err(SyntaxError::at(text, 0, TextMistake::NoVersion));
        };
        check_version(version)?;

        let mut steps = Vec::new();
        for entry in &entries {
            match entry.name {
                VERSION_KEY => {}
                "step" => steps = read_steps(entry)?,
                name if STEP_KEYS.contains(&name) => {
                    return Err(entry.error(TextMistake::OutsideStep(name.into())));
                }
                name => return Err(entry.error(unknown_key(name, &[VERSION_KEY, "step"]))),
            }
        }
        Ok(Self { steps })
    }
}

/// A key and its value, with their place in the text.
struct KeyValue<'a> {
    text: &'a str,
    offset: usize,
    name: &'a str,
    item: &'a Item,
}

impl KeyValue<'_> {
    fn error(&self, cause: impl std::error::Error + Send + Sync + 'static) -> SyntaxError {
        SyntaxError::at(self.text, self.offset, cause)
    }
}

fn entries<'a>(text: &'a str, table: &'a dyn TableLike) -> Vec<KeyValue<'a>> {
    let entry = |(name, item): (&'a str, &'a Item)| {
        let span = table.key(name).and_then(toml_edit::Key::span).or(item.span());
        KeyValue { text, offset: span.map_or(0, |span| span.start), name, item }
    };
    table.iter().map(entry).collect()
}

fn check_version(entry: &KeyValue) -> Result<(), SyntaxError> {
    match entry.item.as_integer() {
        Some(1..=RECIPE_VERSION) => Ok(()),
        Some(newer) if newer > RECIPE_VERSION => Err(entry.error(TextMistake::NewerVersion(newer))),
        _ => Err(entry.error(TextMistake::BadVersion)),
    }
}

fn read_steps(entry: &KeyValue) -> Result<Vec<Step>, SyntaxError> {
    if let Some(tables) = entry.item.as_array_of_tables() {
        return tables.iter().map(|table| read_step(entry.text, table)).collect();
    }
    let not_steps = || entry.error(TextMistake::BadSteps);
    let inline = entry.item.as_array().ok_or_else(not_steps)?;
    let read_inline =
        |step: &Toml| read_step(entry.text, step.as_inline_table().ok_or_else(not_steps)?);
    inline.iter().map(read_inline).collect()
}

fn read_step(text: &str, table: &dyn TableLike) -> Result<Step, SyntaxError> {
    let subject = if table.contains_key("lights") { Subject::Light } else { Subject::Group };
    let mut step = Step::default();
    let mut operations = Vec::new();
    for entry in entries(text, table) {
        match entry.name {
            "rooms" => {
                let patterns = entry.item.as_value().and_then(toml::strings);
                step.rooms = Some(patterns.ok_or_else(|| entry.error(TextMistake::BadRooms))?);
            }
            "groups" => {
                let slots = entry.item.as_value().and_then(toml::integers).map(BTreeSet::from_iter);
                step.groups = Some(slots.ok_or_else(|| entry.error(TextMistake::BadGroups))?);
            }
            "lights" => {
                let choice = read_lights(entry.item);
                step.lights = Some(choice.ok_or_else(|| entry.error(TextMistake::BadLights))?);
            }
            name => {
                let verb = Verb::ALL.into_iter().find(|verb| verb.to_string() == name);
                let verb = verb.ok_or_else(|| not_a_step_key(&entry))?;
                let fields = entry.item.as_table_like();
                let fields = fields.ok_or_else(|| entry.error(TextMistake::NoField(verb)))?;
                for field in entries(text, fields) {
                    read_field(&field, field.name, verb, subject, &mut operations)?;
                }
            }
        }
    }
    // TOML gathers the keys of each verb, but they are to run in the order of their lines.
    operations.sort_by_key(|(offset, _)| *offset);
    step.operations = operations.into_iter().map(|(_, operation)| operation).collect();
    Ok(step)
}

fn not_a_step_key(entry: &KeyValue) -> SyntaxError {
    let name = entry.name;
    let mut keys = Key::all(Subject::Group).iter().chain(Key::all(Subject::Light));
    // It may be the first part of some keys, as `fog` is.
    let is_field = |key: &Key| key.name() == name || key.name().split('.').next() == Some(name);
    if keys.any(is_field) {
        entry.error(TextMistake::NoVerb(name.into()))
    } else {
        entry.error(unknown_key(name, &STEP_KEYS))
    }
}

/// Adds the operations under one key of a verb, each with its offset in the text.
fn read_field(
    entry: &KeyValue,
    name: &str,
    verb: Verb,
    subject: Subject,
    operations: &mut Vec<(usize, Operation)>,
) -> Result<(), SyntaxError> {
    if let Some(key) = Key::named(name) {
        operations.push((entry.offset, read_operation(entry, key, verb, subject)?));
        return Ok(());
    }
    let members = entry.item.as_table_like().filter(|_| !name.contains('.'));
    let members = members.map(|table| entries(entry.text, table)).unwrap_or_default();
    if members.is_empty() {
        let known: Vec<_> = Key::all(subject).iter().map(Key::name).collect();
        return Err(entry.error(unknown_key(name, &known)));
    }
    for member in members {
        read_field(&member, &format!("{name}.{}", member.name), verb, subject, operations)?;
    }
    Ok(())
}

fn read_operation(
    entry: &KeyValue,
    key: &'static Key,
    verb: Verb,
    subject: Subject,
) -> Result<Operation, SyntaxError> {
    check_key(key, verb, subject).map_err(|mistake| entry.error(mistake))?;
    let bad_operand = || entry.error(Mistake::BadOperand { key, verb });
    let mut operand_item = entry.item;
    let mut by = 1.0;
    if verb == Verb::Blend {
        let table = entry.item.as_table_like().ok_or_else(bad_operand)?;
        let parts = entries(entry.text, table);
        if let Some(other) = parts.iter().find(|part| !matches!(part.name, "to" | "by")) {
            return Err(other.error(unknown_key(other.name, &["to", "by"])));
        }
        operand_item = table.get("to").ok_or_else(bad_operand)?;
        let share = table.get("by").and_then(Item::as_value).and_then(toml::number);
        by = share.ok_or_else(|| entry.error(Mistake::BadShare))?;
    }
    let operand = operand_item.as_value().and_then(|toml| read_operand(toml, &key.domain));
    let operation = Operation { key, verb, operand: operand.ok_or_else(bad_operand)?, by };
    operation.check(subject).map_err(|mistake| entry.error(mistake))?;
    Ok(operation)
}

fn read_operand(toml: &Toml, domain: &Domain) -> Option<Operand> {
    Some(match (domain, toml.as_array()) {
        (Domain::Bool, _) => Operand::Value(Value::Bool(toml.as_bool()?)),
        (Domain::Choice(_), _) => Operand::Value(Value::Choice(toml.as_str()?.to_owned())),
        (Domain::Flags(_), _) => Operand::Value(Value::Flags(toml::strings(toml)?)),
        (_, Some(list)) if list.len() == 1 => return None,
        (_, Some(list)) => Operand::Numbers(list.iter().map(toml::number).collect::<Option<_>>()?),
        (_, None) => Operand::Numbers(vec![toml::number(toml)?]),
    })
}

fn read_lights(item: &Item) -> Option<LightChoice> {
    match item.as_str() {
        Some(words) => Some(LightChoice::Filter(words.to_owned())),
        None => Some(LightChoice::Numbers(toml::integers(item.as_value()?)?.into_iter().collect())),
    }
}
