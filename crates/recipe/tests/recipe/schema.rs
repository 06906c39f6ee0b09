//! Makes the JSON Schema from the keys that the reader takes, and holds the committed one to it.

use std::{env, fs};

use litview_edit::Factors;
use litview_lit::Domain;
use litview_recipe::{Key, RECIPE_VERSION, SCHEMA, Subject, Verb};
use serde_json::{Value as Json, json};

fn object(properties: Json) -> Json {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn described(mut schema: Json, description: &str) -> Json {
    schema["description"] = description.into();
    schema
}

fn number(key: &Key, verb: Verb) -> Json {
    let is_factor = key.domain == Domain::Color || key.name() == Key::BRIGHTNESS;
    match (&key.domain, verb) {
        (_, Verb::Multiply) if is_factor => {
            json!({ "type": "number", "minimum": 0, "maximum": Factors::LARGEST })
        }
        (Domain::Color, Verb::Set | Verb::Blend) => {
            json!({ "type": "integer", "minimum": 0, "maximum": 255 })
        }
        (Domain::Int(range), Verb::Set | Verb::Blend) => {
            json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
        }
        _ => json!({ "type": "number" }),
    }
}

/// Editors offer the `enum`; the pattern admits the other spellings.
fn word(words: &[&str], unnamed: &str) -> Json {
    let letter = |letter: char| match letter {
        ' ' => "[ _-]".to_owned(),
        'a'..='z' => format!("[{letter}{}]", letter.to_ascii_uppercase()),
        _ => letter.to_string(),
    };
    let spellings: Vec<String> =
        words.iter().map(|word| word.chars().map(letter).collect()).collect();
    let pattern = format!("^({}|{unnamed})$", spellings.join("|"));
    json!({ "anyOf": [{ "enum": words }, { "type": "string", "pattern": pattern }] })
}

fn operand(key: &Key, verb: Verb) -> Json {
    let number = number(key, verb);
    let list = |most| json!({ "type": "array", "items": number, "minItems": 3, "maxItems": most });
    match (&key.domain, key.counts(verb)) {
        (Domain::Choice(words), _) => word(words, r"unknown( shadow)? \([0-9]+\)"),
        (Domain::Flags(words), _) => {
            json!({ "type": "array", "items": word(words, "0x[0-9A-Fa-f]+") })
        }
        (_, []) => json!({ "type": "boolean" }),
        (_, [1]) => number,
        (_, [1, .., most]) => json!({ "anyOf": [number, list(most)] }),
        (_, [.., most]) => list(most),
    }
}

fn fields(verb: Verb, subject: Subject) -> Json {
    let mut fields = object(json!({}));
    for key in Key::all(subject).iter().filter(|key| key.verbs().contains(&verb)) {
        let mut schema = operand(key, verb);
        if verb == Verb::Blend {
            let by = json!({ "type": "number", "minimum": 0, "maximum": 1 });
            schema = object(json!({ "to": schema, "by": by }));
            schema["required"] = json!(["to", "by"]);
        }
        let unit = key.info.unit.map(|unit| format!(" Unit: {unit}.")).unwrap_or_default();
        let schema = described(schema, &format!("{}{unit}", key.info.help));
        match key.name().split_once('.') {
            None => fields["properties"][key.name()] = schema,
            Some((family, member)) => {
                let family = &mut fields["properties"][family];
                if family.is_null() {
                    *family = object(json!({}));
                }
                family["properties"][member] = schema;
            }
        }
    }
    fields
}

fn step(subject: Subject) -> Json {
    let indices = json!({ "type": "array", "items": { "type": "integer", "minimum": 0 } });
    let names = json!({ "type": "array", "items": { "type": "string" } });
    let mut step = object(json!({
        "rooms": described(names, "Names such as r100, with * and ? as wildcards. By default, all."),
        "groups": described(indices.clone(), "The slots of the groups. By default, all."),
    }));
    if subject == Subject::Light {
        let lights = json!({ "anyOf": [{ "type": "string" }, indices] });
        let help = "The light table's filter, or a list of numbers. \"\" is every light.";
        step["properties"]["lights"] = described(lights, help);
        step["required"] = json!(["lights"]);
    }
    for verb in Verb::ALL {
        step["properties"][verb.to_string()] = fields(verb, subject);
    }
    step
}

fn schema() -> Json {
    let version = json!({ "type": "integer", "minimum": 1, "maximum": RECIPE_VERSION });
    let steps = json!({
        "type": "array",
        "items": { "anyOf": [step(Subject::Group), step(Subject::Light)] },
    });
    let mut schema = object(json!({
        "litview_recipe": described(version, "The version of the recipe format."),
        "step": described(steps, "Steps run in order. One without `lights` changes the group."),
    }));
    schema["required"] = json!(["litview_recipe"]);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "litview recipe".into();
    schema
}

#[test]
fn the_committed_schema_is_current() {
    let schema = schema();
    if env::var_os("UPDATE_SCHEMA").is_some() {
        let path = "../../assets/litview-recipe.schema.json";
        return fs::write(path, format!("{schema:#}\n")).unwrap();
    }
    let is_current = serde_json::from_str::<Json>(SCHEMA).unwrap() == schema;
    assert!(is_current, "run `UPDATE_SCHEMA=1 cargo test -p litview-recipe`");
}
