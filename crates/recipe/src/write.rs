//! Writing a recipe as text.

use std::fmt;

use litview_lit::Value;
use litview_text_form::toml::list;
use toml_edit::Value as Toml;

use crate::{LightChoice, Operand, Operation, RECIPE_VERSION, Recipe, Step, VERSION_KEY, Verb};

/// The recipe's text, which [`Recipe::read`] reads back.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{VERSION_KEY} = {RECIPE_VERSION}")?;
        self.steps.iter().try_for_each(|step| write_step(f, step))
    }
}

fn write_step(f: &mut fmt::Formatter, step: &Step) -> fmt::Result {
    writeln!(f, "\n[[step]]")?;
    if let Some(patterns) = &step.rooms {
        writeln!(f, "rooms = {}", list(patterns.iter().map(Toml::from)))?;
    }
    if let Some(slots) = &step.groups {
        writeln!(f, "groups = {}", list(slots))?;
    }
    match &step.lights {
        Some(LightChoice::Filter(words)) => writeln!(f, "lights = {}", Toml::from(words))?,
        Some(LightChoice::Numbers(numbers)) => writeln!(f, "lights = {}", list(numbers))?,
        None => {}
    }
    for Operation { key, verb, operand, by } in &step.operations {
        let name = key.name();
        let operand = literal(operand);
        if *verb == Verb::Blend {
            writeln!(f, "blend.{name} = {{ to = {operand}, by = {} }}", Value::Float(*by))?;
        } else {
            writeln!(f, "{verb}.{name} = {operand}")?;
        }
    }
    Ok(())
}

fn literal(operand: &Operand) -> String {
    match operand {
        Operand::Numbers(numbers) => match numbers[..] {
            [number] => Value::Float(number).to_string(),
            _ => list(numbers.iter().copied().map(Value::Float)),
        },
        Operand::Value(Value::Bool(is_on)) => is_on.to_string(),
        Operand::Value(Value::Flags(words)) => list(words.iter().map(Toml::from)),
        Operand::Value(word) => Toml::from(word.to_string()).to_string(),
    }
}
