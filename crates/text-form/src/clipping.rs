//! Part of a group as text, for the clipboard and for presets.
//!
//! It is a text form of one group. Unlike in a file, a key of the group that is left out does not
//! stand for its default: it is left alone.

use litview_edit::{Clipping, NamedLight};
use litview_lit::{Group, Layout, Rgba, Value};
use toml_edit::{Item, Value as Toml};

use crate::block::Block;
use crate::read::{TOP_BLOCKS, light_of, stated_layout};
use crate::{Error, FORM_VERSION, literal, parse_toml, setting};

/// Why a text cannot be pasted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClippingError {
    /// It is some other text, or states nothing.
    #[error("it holds no lights, fog or ambient in litview's text form")]
    Foreign,
    /// It has more than one `[[group]]`.
    #[error("it holds {0} groups, and only one can be pasted")]
    SeveralGroups(usize),
    /// It states another `format`.
    #[error("it is in the {text} format, and these lights are in the {room} format")]
    OtherLayout {
        /// That of the text.
        text: Layout,
        /// That of the lights that it was to join.
        room: Layout,
    },
    /// It is meant as a text form, but has a mistake.
    #[error("it has a mistake on {0}")]
    Mistake(#[from] Error),
}

/// The text of a clipping from a file of this layout.
pub fn write_clipping(clipping: &Clipping, layout: Layout) -> String {
    let mut text = format!("litview = {FORM_VERSION}\nformat = \"{layout}\"\n\n[[group]]\n");
    for (key, value) in &clipping.fields {
        text += &format!("{key} = {}\n", literal::write(value, None));
    }
    for NamedLight { light, name } in &clipping.lights {
        text += "\n[[group.light]]\n";
        let settings = setting::of_light(light, name.as_deref(), layout);
        for setting in settings.iter().filter(|setting| !setting.is_default) {
            text += &format!("{} = {}\n", setting.key, setting.literal);
        }
    }
    text
}

/// What a text would put into the group `onto`, in a file of this layout. The line `[[group]]` may
/// be left out before lights.
pub fn read_clipping(text: &str, onto: &Group, layout: Layout) -> Result<Clipping, ClippingError> {
    if !text.contains("[[group") {
        return Err(ClippingError::Foreign);
    }
    let document = parse_toml(text)?;
    let top = Block::new(text, document.as_table(), &TOP_BLOCKS);
    if let Some(stated) = stated_layout(&top)?.filter(|&stated| stated != layout) {
        return Err(ClippingError::OtherLayout { text: stated, room: layout });
    }
    let groups = match document.get("group") {
        Some(Item::Table(implied)) => vec![Block::new(text, implied, &["light"])],
        _ => top.blocks("group")?,
    };
    let block = match &groups[..] {
        [] => return Err(ClippingError::Foreign),
        [block] => block,
        _ => return Err(ClippingError::SeveralGroups(groups.len())),
    };

    let mut clipping = Clipping { fields: stated_fields(block, onto, layout)?, lights: vec![] };
    for light in block.blocks("group.light")? {
        clipping.lights.push(light_of(&light, layout)?);
    }
    if clipping == Clipping::default() {
        return Err(ClippingError::Foreign);
    }
    Ok(clipping)
}

fn stated_fields(
    block: &Block,
    onto: &Group,
    layout: Layout,
) -> Result<Vec<(&'static str, Value)>, Error> {
    let group: Group = block.record(layout)?;
    let present = onto.fields(layout);
    let list_length = |toml: &Toml| Some(toml.as_array().map(|list| list.len()));
    let mut fields = Vec::new();
    for field in group.fields(layout) {
        let key = field.info.key;
        let Some(length) = block.get(key, "a value", list_length)? else { continue };
        let old_value = crate::record::field(&present, key).map(|old| &old.value);
        let value = match (field.value, old_value) {
            // The text says nothing of the fourth byte.
            (Value::Color(color), Some(Value::Color(old))) if length == Some(3) => {
                Value::Color(Rgba { a: old.a, ..color })
            }
            (value, _) => value,
        };
        fields.push((key, value));
    }
    Ok(fields)
}
