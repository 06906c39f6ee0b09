//! From a LIT to text. A new text is an empty one brought up to date.

use std::collections::{BTreeSet, HashMap};
use std::mem;

use litview_edit::LightAt;
use litview_lit::{Light, Lit};
use toml_edit::{DocumentMut, Item, Table, Value as Toml};

use crate::parts::update_parts;
use crate::read::{Parsed, TOP_BLOCKS, parse};
use crate::setting::{self, Setting};
use crate::{Error, TextForm};

const BOM: &str = "\u{FEFF}";

impl TextForm {
    /// A new text.
    pub fn write(&self) -> String {
        let mut document = DocumentMut::new();
        let new = Self { lit: self.lit.laid_out().into_owned(), ..self.clone() };
        let empty = Self::from(Lit::new(new.lit.layout, Vec::new()));
        apply(&mut document, &[], &setting::of_file(&new.lit, true));
        update_groups(&mut document, &[], &empty, &new);
        update_parts(&mut document, &empty.parts, &new.parts);
        document.to_string()
    }

    /// `text`, changed only where it does not stand for this. Its comments stay, but for those of a
    /// key, light or group that goes. Fails if `text` cannot be [read](Self::read), or if the LIT
    /// fails [`Lit::check_damaged_groups`].
    pub fn update(&self, text: &str) -> Result<String, Error> {
        self.lit.check_damaged_groups().map_err(|cause| Error::at(text, 0, cause))?;
        let plain = text.trim_start_matches(BOM).replace("\r\n", "\n");
        let Parsed { document, form: old, slots } = parse(&plain)?;
        let new = Self { lit: self.lit.laid_out().into_owned(), ..self.clone() };
        let lit = &new.lit;
        let is_same_lit = old.lit.layout == lit.layout
            && old.lit.to_bytes().is_ok_and(|bytes| lit.to_bytes() == Ok(bytes));
        if is_same_lit && old.names == new.names && old.parts == new.parts {
            return Ok(text.to_owned());
        }
        let mut document = document.into_mut();
        lift_opening_comment(&mut document);
        // With no groups, a text needs some key so as not to pass for an empty file.
        let is_bare = lit.slots.iter().all(Option::is_none);
        apply(&mut document, &setting::of_file(&old.lit, false), &setting::of_file(lit, is_bare));
        update_groups(&mut document, &slots, &old, &new);
        update_parts(&mut document, &old.parts, &new.parts);
        let bom = if text.starts_with(BOM) { BOM } else { "" };
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(format!("{bom}{}", document.to_string().replace('\n', line_end)))
    }
}

/// The text form of a file's stored values.
pub fn write(lit: &Lit) -> String {
    TextForm::from(lit.clone()).write()
}

/// In a text that begins with a block, the opening comment would move or go with that block.
fn lift_opening_comment(document: &mut DocumentMut) {
    if !document.get_values().is_empty() {
        return;
    }
    let kinds = document.iter_mut().filter(|(key, _)| TOP_BLOCKS.contains(&key.get()));
    let firsts = kinds.filter_map(|(_, blocks)| blocks.as_array_of_tables_mut()?.get_mut(0));
    let Some(first) = firsts.min_by_key(|block| block.position()) else { return };
    let comment = first.decor().prefix().cloned().unwrap_or_default();
    let suffix = first.decor().suffix().cloned().unwrap_or_default();
    // With no prefix of its own, a header gets a blank line only if something comes before it.
    first.decor_mut().clear();
    first.decor_mut().set_suffix(suffix);
    document.decor_mut().set_prefix(comment);
}

/// `slots` are those of the blocks that the document has.
fn update_groups(top: &mut Table, slots: &[usize], old_form: &TextForm, new_form: &TextForm) {
    let old = &old_form.lit;
    let new = &new_form.lit;
    let kept = slots.iter().copied().zip(take_blocks(top, "group"));
    let mut blocks: Vec<_> = kept.filter(|(slot, _)| !new.is_slot_empty(*slot)).collect();
    let named: BTreeSet<_> = slots.iter().collect();
    let added = (0..new.slots.len()).filter(|at| !new.is_slot_empty(*at) && !named.contains(at));
    let added: Vec<_> = added.map(|slot| (slot, Table::new())).collect();
    if !added.is_empty() {
        blocks.extend(added);
        blocks.sort_by_key(|(slot, _)| *slot);
        blocks.iter_mut().for_each(|(_, block)| forget_position(block));
    }

    let [old_gaps, new_gaps] =
        [old, new].map(|lit| HashMap::<_, _>::from_iter(lit.placement.order()));
    let mut next = 0;
    for (slot, block) in &mut blocks {
        let was_there = named.contains(slot);
        let slot = *slot;
        let gap = |gaps: &HashMap<_, &[u8]>| gaps.get(&slot).copied().unwrap_or_default().to_vec();
        let before = was_there.then(|| setting::of_slot(old, slot, Some(slot), &gap(&old_gaps)));
        let implied = was_there.then_some(next);
        apply(
            block,
            &before.unwrap_or_default(),
            &setting::of_slot(new, slot, implied, &gap(&new_gaps)),
        );
        update_lights(block, slot, old_form, new_form);
        next = slot + 1;
    }
    put_blocks(top, "group", blocks.into_iter().map(|(_, block)| block).collect());
}

fn update_lights(group: &mut Table, slot: usize, old: &TextForm, new: &TextForm) {
    let before = own_lights(&old.lit, slot);
    let after = own_lights(&new.lit, slot);
    let mut blocks = take_blocks(group, "light");
    blocks.truncate(after.len());
    blocks.extend((blocks.len()..after.len()).map(|index| {
        let mut block = Table::new();
        block.decor_mut().set_suffix(format!(" # {index}"));
        block
    }));
    for (index, (block, light)) in blocks.iter_mut().zip(after).enumerate() {
        let settings = |light, form: &TextForm| {
            let name = form.names.get(&LightAt { slot, index });
            setting::of_light(light, name.map(|name| &**name), form.lit.layout)
        };
        let before = before.get(index).map(|light| settings(light, old));
        apply(block, &before.unwrap_or_default(), &settings(light, new));
    }
    put_blocks(group, "light", blocks);
}

/// A slot that shares another's group has no blocks for its lights.
fn own_lights(lit: &Lit, slot: usize) -> &[Light] {
    let own = lit.group(slot).filter(|_| lit.placement.owner(slot) == Some(slot));
    own.map_or(&[], |group| &group.lights)
}

pub(crate) fn take_blocks(table: &mut Table, key: &str) -> Vec<Table> {
    let blocks = table.get_mut(key).and_then(Item::as_array_of_tables_mut);
    blocks.map(mem::take).into_iter().flatten().collect()
}

pub(crate) fn put_blocks(table: &mut Table, key: &str, blocks: Vec<Table>) {
    *table.entry(key).or_insert(Item::None) = Item::ArrayOfTables(blocks.into_iter().collect());
}

/// Lets a block and those under it be printed where they now stand.
fn forget_position(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_position(inner),
            Item::ArrayOfTables(blocks) => blocks.iter_mut().for_each(forget_position),
            Item::Value(_) | Item::None => {}
        }
    }
}

/// Makes a block that says `before` say `after`.
pub(crate) fn apply(block: &mut Table, before: &[Setting], after: &[Setting]) {
    if before == after {
        return;
    }
    for gone in before.iter().filter(|old| after.iter().all(|new| new.key != old.key)) {
        remove(block, gone.key);
    }
    for Setting { key, literal, is_default } in after {
        let value = || literal.parse().unwrap_or_else(|_| Toml::from(literal));
        let is_same = || before.iter().any(|old| old.key == *key && old.literal == *literal);
        match written(block, key) {
            Some(_) if is_same() => {}
            Some(old) => {
                let decor = old.decor().clone();
                *old = value();
                *old.decor_mut() = decor;
            }
            None if *is_default => {}
            None => insert(block, key, value()),
        }
    }
}

fn written<'a>(block: &'a mut Table, key: &str) -> Option<&'a mut Toml> {
    let item = match key.split_once('.') {
        Some((family, member)) => block.get_mut(family)?.as_table_like_mut()?.get_mut(member),
        None => block.get_mut(key).filter(|item| !item.is_table_like()),
    };
    item?.as_value_mut()
}

fn insert(block: &mut Table, key: &str, value: Toml) {
    let Some((family, member)) = key.split_once('.') else {
        block.insert(key, value.into());
        return;
    };
    let family = block.entry(family).or_insert_with(|| {
        let mut dotted = Table::new();
        dotted.set_dotted(true);
        dotted.into()
    });
    if let Some(family) = family.as_table_like_mut() {
        family.insert(member, value.into());
    }
}

fn remove(block: &mut Table, key: &str) {
    match key.split_once('.') {
        Some((family, member)) => {
            block.get_mut(family).and_then(Item::as_table_like_mut).and_then(|it| it.remove(member))
        }
        None => block.remove(key),
    };
}
