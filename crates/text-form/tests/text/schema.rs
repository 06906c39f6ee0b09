//! Makes the JSON Schema from the field tables, and holds the committed one to it.

use std::{env, fs};

use litview_lit::{Domain, Field, Group, Light};
use litview_text_form::{FORM_VERSION, SCHEMA, TextArea, TextPiece};
use serde_json::{Value as Json, json};

const HEX: &str = r"^\s*([0-9A-Fa-f]{2}\s*)*$";

fn integer(least: i64, most: i64) -> Json {
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

fn list(items: Json, least: usize, most: usize) -> Json {
    json!({ "type": "array", "items": items, "minItems": least, "maxItems": most })
}

fn bytes() -> Json {
    json!({ "type": "string", "pattern": HEX })
}

/// Editors offer the `enum`; the pattern admits the other spellings.
fn word(words: &[&str], unnamed: Option<&str>) -> Json {
    let letter = |c: char| match c {
        ' ' => "[ _-]".to_owned(),
        'a'..='z' => format!("[{c}{}]", c.to_ascii_uppercase()),
        _ => c.to_string(),
    };
    let spellings = words.iter().map(|word| word.chars().map(letter).collect());
    let spellings: Vec<String> = spellings.chain(unnamed.map(Into::into)).collect();
    let pattern = format!("^({})$", spellings.join("|"));
    json!({ "anyOf": [{ "enum": words }, { "type": "string", "pattern": pattern }] })
}

fn of_domain(domain: &Domain) -> Json {
    let float = json!({ "$ref": "#/definitions/float" });
    match domain {
        Domain::Bool => json!({ "type": "boolean" }),
        Domain::Int(range) => integer(*range.start(), *range.end()),
        Domain::Float => json!({ "allOf": [float] }),
        Domain::Vector => list(float, 3, 3),
        Domain::Color => list(integer(0, 255), 3, 4),
        Domain::Choice(words) => word(words, Some(r"unknown( shadow)? \([0-9]+\)")),
        Domain::Flags(words) => {
            json!({ "type": "array", "items": word(words, Some("0x[0-9A-Fa-f]+")) })
        }
        Domain::Bytes(_) => bytes(),
    }
}

fn described(mut schema: Json, description: &str) -> Json {
    schema["description"] = description.into();
    schema
}

fn object(properties: Json) -> Json {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn block(fields: &[Field], other_keys: Json) -> Json {
    let mut block = object(other_keys);
    for Field { info, domain, .. } in fields {
        let mut parent = &mut block;
        let mut name = info.key;
        if let Some((family, member)) = name.split_once('.') {
            (parent, name) = (&mut parent["properties"][family], member);
            if parent.is_null() {
                *parent = object(json!({}));
            }
        }
        // The help of these describes one type or behaviour.
        let help = match info.key {
            "type" => "How the light spreads, or how a shadow is projected.",
            "behaviour" => "How the light changes from frame to frame.",
            "intensity" => "The brightness. How it falls off depends on the type.",
            _ => info.help,
        };
        let unit = info.unit.map(|unit| format!(" Unit: {unit}.")).unwrap_or_default();
        let place = &mut parent["properties"][name];
        let schema = match place.take() {
            Json::Null => of_domain(domain),
            other => json!({ "anyOf": [other, of_domain(domain)] }),
        };
        *place = described(schema, &format!("{help}{unit}"));
    }
    json!({ "type": "array", "items": block })
}

fn areas() -> Json {
    let float = || of_domain(&Domain::Float);
    let switch = || of_domain(&Domain::Bool);
    let attributes = || of_domain(&Domain::Flags(TextArea::ATTRIBUTES));
    let characters = of_domain(&Domain::Flags(TextArea::CHARACTERS));
    let mut area = object(json!({
        "number": described(integer(-128, 127), "The slot of its light group."),
        "suffix": described(integer(-128, 127), "Tells apart the areas of one number."),
        "enabled": described(switch(), "Room scripts can change it."),
        "attributes": described(attributes(), "When it applies. By default, in calm and in battle."),
        "link_attributes": described(attributes(), "A copy that the game never reads."),
        "characters": described(characters, "For whom it exists. By default, for all."),
        "direction": described(float(), "A yaw in radians, for the attribute `direction`."),
        "address": described(integer(0, 255), "A mask that has no part in the search."),
        "has_camera": described(switch(), "Without a camera, the area never matches."),
        "base": described(float(), "The Y of its underside. Unit: mm."),
        "height": described(float(), "Its thickness. Unit: mm."),
        "corners": described(list(list(float(), 2, 2), 0, 64), "Its outline, each corner as [x, z]."),
    }));
    area["required"] = json!(["number", "base", "height", "corners"]);
    list(area, 0, 255)
}

fn pieces() -> Json {
    let lights = json!({ "type": "array", "items": integer(0, 31) });
    let mut piece = object(json!({
        "id": described(integer(0, 249), "The id of the SMX record."),
        "shut_out": described(lights, "The lights that its select mask shuts out, in every group."),
        "color": described(list(integer(0, 255), 3, 3), "Multiplies the light. Black means white."),
        "flags": described(of_domain(&Domain::Flags(TextPiece::FLAGS)), "How it takes light."),
        "sides": described(of_domain(&Domain::Choice(TextPiece::SIDES)), "Which sides are drawn."),
        "blend": described(of_domain(&Domain::Choice(TextPiece::BLENDS)), "How it joins what is behind."),
        "draw_class": described(integer(0, 255), "Classes are drawn in the order 2, 3, 4, 0, 5, 1."),
    }));
    piece["required"] = json!(["id"]);
    list(piece, 1, 250)
}

fn schema() -> Json {
    let slot = || integer(0, 65_534);
    let on = described(json!({ "type": "boolean" }), "A light that is off keeps its index.");
    let name = described(
        json!({ "type": "string" }),
        "Lights with one name are copies of one lamp. The game never gets it.",
    );
    let lights = block(&Light::catalogue(), json!({ "name": name, "on": on }));
    let of_group = json!({
        "slot": described(slot(), "The camera area. By default, one more than the group before."),
        "same_as": described(slot(), "The slot whose group this one shares."),
        "damaged": described(bytes(), "The bytes of a group that claims more lights than it holds."),
        "gap": described(bytes(), "Unused bytes before the group."),
        "light": described(lights, "Other files of the room refer to lights by their index."),
    });
    let mut schema = object(json!({
        "litview": described(integer(1, FORM_VERSION), "The version of this text form."),
        "format": described(word(&["pc", "gamecube", "ps2"], None), "The layout of the LIT."),
        "version": described(integer(0, 255), "Below 44, the game overwrites some fields on load."),
        "max_lights": described(integer(0, 255), "By default, the light count of the largest group."),
        "slots": described(integer(0, 65_535), "By default, the table ends with the last group."),
        "order": described(list(slot(), 0, 65_535), "The order of the groups in the LIT."),
        "padding": described(bytes(), "Unused bytes after the last group."),
        "group": described(block(&Group::catalogue(), of_group), "The lighting of one camera area."),
        "room": described(json!({ "type": "string" }), "The room that the areas and pieces go into."),
        "area": described(areas(), "The camera areas in search order. They replace the room's."),
        "piece": described(pieces(), "SMX records. Other ids, and keys left out, stay as they are."),
    }));
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "litview text form of a Resident Evil 4 (2005) light file".into();
    let nan_bits = json!({ "type": "string", "pattern": "^0x[0-9A-Fa-f]{8}$" });
    schema["definitions"] = json!({ "float": { "anyOf": [{ "type": "number" }, nan_bits] } });
    schema
}

#[test]
fn the_committed_schema_is_current() {
    let schema = schema();
    if env::var_os("UPDATE_SCHEMA").is_some() {
        let path = "../../assets/litview.schema.json";
        return fs::write(path, format!("{schema:#}\n")).unwrap();
    }
    let is_current = serde_json::from_str::<Json>(SCHEMA).unwrap() == schema;
    assert!(is_current, "run `UPDATE_SCHEMA=1 cargo test -p litview-text-form`");
}
