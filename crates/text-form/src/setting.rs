//! What each block should say.

use litview_lit::{Layout, Light, Lit, State, Value};

use crate::record::{Record, field};
use crate::{FORM_VERSION, literal, toml};

/// A key that applies to a block, and its value as TOML.
#[derive(PartialEq)]
pub(crate) struct Setting {
    pub key: &'static str,
    pub literal: String,
    /// Whether leaving the key out means the same.
    pub is_default: bool,
}

impl Setting {
    fn new(key: &'static str, literal: impl ToString, is_default: bool) -> Self {
        Self { key, literal: literal.to_string(), is_default }
    }

    fn bytes(key: &'static str, bytes: &[u8], default: &[u8]) -> Self {
        Self::new(key, literal::write(&Value::Bytes(bytes.to_vec()), None), bytes == default)
    }
}

/// A new text states what it is even where that is the default.
pub(crate) fn of_file(lit: &Lit, is_new: bool) -> Vec<Setting> {
    let sound = Lit::new(lit.layout, lit.slots.clone());
    let usual = Lit { damaged: lit.damaged.clone(), ..sound }.arranged(&[], None);
    let ends_in_a_group =
        lit.slots.len().checked_sub(1).is_none_or(|last| !lit.is_slot_empty(last));
    let order: Vec<_> = lit.placement.order().iter().map(|&(slot, _)| slot).collect();
    let has_gaps = lit.placement.order().iter().any(|(_, gap)| !gap.is_empty());
    let mut padding = Setting::bytes("padding", lit.placement.padding(), usual.placement.padding());
    // Gaps move the end of a compact file, and so change its usual padding.
    padding.is_default &= !(has_gaps && lit.layout.is_compact());
    vec![
        Setting::new("litview", FORM_VERSION, !is_new),
        Setting::new("format", format!("\"{}\"", lit.layout), !is_new && lit.layout == Layout::Pc),
        Setting::new("version", lit.version, !is_new && lit.version == usual.version),
        Setting::new("max_lights", lit.max_lights, lit.max_lights == usual.max_lights),
        Setting::new("slots", lit.slots.len(), ends_in_a_group),
        Setting::new("order", toml::list(&order), order.is_sorted()),
        padding,
    ]
}

/// `implied` is the slot that the block gets if it names none.
pub(crate) fn of_slot(lit: &Lit, slot: usize, implied: Option<usize>, gap: &[u8]) -> Vec<Setting> {
    let mut settings = vec![Setting::new("slot", slot, implied == Some(slot))];
    match lit.placement.owner(slot) {
        Some(owner) if owner != slot => settings.push(Setting::new("same_as", owner, false)),
        Some(_) => {
            if let Some(group) = lit.group(slot) {
                settings.extend(of_record(group, lit.layout));
            }
            if let Some(damaged) = lit.damaged_group(slot) {
                settings.push(Setting::bytes("damaged", damaged.bytes(), &[]));
            }
            settings.push(Setting::bytes("gap", gap, &[]));
        }
        None => {}
    }
    settings
}

pub(crate) fn of_light(light: &Light, name: Option<&str>, layout: Layout) -> Vec<Setting> {
    let is_just_off = light.state == State::all() - State::ON;
    let mut settings =
        Vec::from_iter(name.map(|name| Setting::new("name", literal::quoted(name), false)));
    settings.push(Setting::new("on", light.state.contains(State::ON), !is_just_off));
    settings.extend(of_record(light, layout).into_iter().map(|setting| Setting {
        is_default: setting.is_default || (is_just_off && setting.key == "state"),
        ..setting
    }));
    settings
}

fn of_record<R: Record>(record: &R, layout: Layout) -> Vec<Setting> {
    let fields = record.fields(layout);
    let mut base = R::default();
    let mut defaults = base.fields(layout);
    let mut decided = Vec::new();
    for deciding in R::DECIDING.iter().filter_map(|key| field(&fields, key)) {
        let key = deciding.info.key;
        let value = &deciding.value;
        let differs = field(&defaults, key).is_some_and(|default| default.value != *value);
        if differs && base.set(layout, key, value).is_ok() {
            defaults = base.fields(layout);
            decided.push(key);
        }
    }
    let settings = fields.iter().map(|it| {
        let key = it.info.key;
        let default = field(&defaults, it.info.key).map(|it| &it.value);
        let is_default = default == Some(&it.value) && !decided.contains(&key);
        Setting { key, literal: literal::write(&it.value, default), is_default }
    });
    settings.collect()
}
