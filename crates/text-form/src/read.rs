//! From text to a LIT.

use std::collections::BTreeMap;
use std::sync::Arc;

use litview_edit::{LightAt, LightNames, NamedLight};
use litview_lit::{Cause, DamagedGroup, Domain, Group, Layout, Light, Lit, State};
use toml_edit::{Document, Value as Toml};

use crate::block::Block;
use crate::toml::integers;
use crate::{Error, FORM_VERSION, Mistake, RoomParts, TextForm, parse_toml};

const TOP_KEYS: [&str; 11] = [
    "litview",
    "format",
    "version",
    "max_lights",
    "slots",
    "order",
    "padding",
    "room",
    "group",
    "area",
    "piece",
];
/// The keys at the top that hold blocks.
pub(crate) const TOP_BLOCKS: [&str; 3] = ["group", "area", "piece"];
const MOST_SLOTS: i64 = u16::MAX as i64;

/// A text, and the file that it stands for.
pub(crate) struct Parsed<'a> {
    pub document: Document<&'a str>,
    pub form: TextForm,
    /// The slot of each `[[group]]`.
    pub slots: Vec<usize>,
}

/// The LIT that a text stands for, with its values as stored.
pub fn read(text: &str) -> Result<Lit, Error> {
    Ok(TextForm::read(text)?.lit)
}

impl TextForm {
    /// Reads a whole text. A mistake names its line.
    pub fn read(text: &str) -> Result<Self, Error> {
        Ok(parse(text)?.form)
    }
}

pub(crate) fn parse(text: &str) -> Result<Parsed<'_>, Error> {
    let document = parse_toml(text)?;
    let top = Block::new(text, document.as_table(), &TOP_BLOCKS);
    // An editor may empty a file before it writes it.
    if top.other_key(&[]).is_none() {
        return Err(top.error("", Mistake::Empty));
    }
    let layout = stated_layout(&top)?.unwrap_or(Layout::Pc);

    let mut blocks = BTreeMap::new();
    let mut slots = Vec::new();
    for block in top.blocks("group")? {
        let next = slots.last().map_or(0, |last| last + 1);
        let slot = block.integer("slot", 0..=MOST_SLOTS - 1)?.unwrap_or(next);
        if slot >= MOST_SLOTS as usize {
            return Err(block.error("slot", Cause::TooManySlots(slot + 1)));
        }
        if blocks.contains_key(&slot) {
            return Err(block.error("slot", Mistake::SlotTaken(slot)));
        }
        blocks.insert(slot, block);
        slots.push(slot);
    }
    let form = form_of(&top, &blocks, layout)?;
    Ok(Parsed { document, form, slots })
}

/// Checks the version and the keys at the top of a text, and gives its `format`.
pub(crate) fn stated_layout(top: &Block) -> Result<Option<Layout>, Error> {
    if let Some(form) = top.integer::<i64>("litview", 1..=i64::from(u16::MAX))?
        && form > FORM_VERSION
    {
        return Err(top.error("litview", Mistake::Newer(form)));
    }
    top.allow_only(&TOP_KEYS)?;
    let formats = Domain::Choice(&["pc", "gamecube", "ps2"]);
    top.get("format", formats, |it| it.as_str()?.parse().ok())
}

fn form_of(
    top: &Block,
    blocks: &BTreeMap<usize, Block>,
    layout: Layout,
) -> Result<TextForm, Error> {
    let needed = blocks.last_key_value().map_or(0, |(last, _)| last + 1);
    let mut slots = vec![None; top.integer("slots", needed as i64..=MOST_SLOTS)?.unwrap_or(needed)];
    let mut gaps = BTreeMap::new();
    let mut sharers = Vec::new();
    let mut damaged = BTreeMap::new();
    let mut names = LightNames::new();
    for (&slot, block) in blocks {
        if let Some(owner) = block.integer::<usize>("same_as", 0..=MOST_SLOTS - 1)? {
            sharers.push((slot, block, owner));
            continue;
        }
        match block.bytes("damaged")? {
            Some(bytes) => {
                block.allow_beside("damaged", &["gap"])?;
                let not_damaged = || block.error("damaged", Mistake::NotDamaged(layout));
                let group = DamagedGroup::new(layout, bytes).ok_or_else(not_damaged)?;
                damaged.insert(slot, Arc::new(group));
            }
            None => slots[slot] = Some(Arc::new(group_of(block, layout, slot, &mut names)?)),
        }
        gaps.insert(slot, block.bytes("gap")?.unwrap_or_default());
    }
    for (slot, block, owner) in sharers {
        block.allow_beside("same_as", &[])?;
        if !gaps.contains_key(&owner) {
            return Err(block.error("same_as", Mistake::NothingToShare(owner)));
        }
        slots[slot] = slots[owner].clone();
        let in_owner = LightAt { slot: owner, index: 0 }..LightAt { slot: owner + 1, index: 0 };
        let shared =
            names.range(in_owner).map(|(&at, name)| (LightAt { slot, ..at }, name.clone()));
        names.extend(shared.collect::<Vec<_>>());
        if let Some(group) = damaged.get(&owner).cloned() {
            damaged.insert(slot, group);
        }
    }

    let first: Vec<usize> = top.get("order", "a list of slots", integers)?.unwrap_or_default();
    let order = first.iter().chain(gaps.keys());
    let order: Vec<_> = order.filter_map(|slot| Some((*slot, &gaps.get(slot)?[..]))).collect();
    let padding = top.bytes("padding")?;
    let usual = Lit::new(layout, slots);
    let lit = Lit {
        version: top.integer("version", 0..=255)?.unwrap_or(usual.version),
        max_lights: top.integer("max_lights", 0..=255)?.unwrap_or(usual.max_lights),
        damaged,
        ..usual
    };
    lit.check_limits().map_err(|cause| top.error("group", cause))?;
    lit.check_damaged_groups().map_err(|cause| top.error("group", cause))?;
    let parts = RoomParts::read(top)?;
    Ok(TextForm { lit: lit.arranged(&order, padding.as_deref()), names, parts })
}

/// Adds the names of its lights to `names`.
fn group_of(
    block: &Block,
    layout: Layout,
    slot: usize,
    names: &mut LightNames,
) -> Result<Group, Error> {
    let mut group: Group = block.record(layout)?;
    for (index, block) in block.blocks("group.light")?.iter().enumerate() {
        let NamedLight { light, name } = light_of(block, layout)?;
        group.lights.push(light);
        names.extend(name.map(|name| (LightAt { slot, index }, name)));
    }
    Ok(group)
}

pub(crate) fn light_of(block: &Block, layout: Layout) -> Result<NamedLight, Error> {
    let mut light: Light = block.record(layout)?;
    if let Some(on) = block.get("on", Domain::Bool, Toml::as_bool)? {
        light.state.set(State::ON, on);
    }
    let name = block.get("name", "a text in quotes", |toml| toml.as_str().map(Arc::<str>::from))?;
    Ok(NamedLight { light, name: name.filter(|name| !name.is_empty()) })
}
