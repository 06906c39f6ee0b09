//! Brings the `room` key and the blocks of areas and pieces up to date, and keeps their comments.

use toml_edit::{Array, Table};

use super::{RoomParts, TextArea, TextPiece, pair_areas};
use crate::literal;
use crate::setting::Setting;
use crate::write::{apply, put_blocks, take_blocks};

/// A block as it should be.
struct NewBlock {
    /// The index of the block that it was, and what that one says.
    old: Option<(usize, Vec<Setting>)>,
    settings: Vec<Setting>,
}

/// Makes a document that says `old` say `new`.
pub(crate) fn update_parts(top: &mut Table, old: &RoomParts, new: &RoomParts) {
    apply(top, &room_setting(old), &room_setting(new));
    if old.areas != new.areas {
        update_areas(top, old.areas.as_deref().unwrap_or_default(), new.areas.as_deref());
    }
    if old.pieces != new.pieces {
        update_pieces(top, &old.pieces, &new.pieces);
    }
}

fn room_setting(parts: &RoomParts) -> Vec<Setting> {
    let setting = |room| Setting { key: "room", literal: literal::quoted(room), is_default: false };
    parts.room.as_deref().map(setting).into_iter().collect()
}

fn update_areas(top: &mut Table, old: &[TextArea], new: Option<&[TextArea]>) {
    // The key holds either blocks or an empty list, whose spacing would not suit a header.
    if old.is_empty() || new.is_none_or(<[_]>::is_empty) {
        top.remove("area");
    }
    let Some(new) = new else { return };
    if new.is_empty() {
        top.insert("area", toml_edit::value(Array::new()));
        return;
    }
    let settings = |areas: &[TextArea], index: usize| areas[index].settings(&areas[..index]);
    let pairs = pair_areas(old, new).into_iter().enumerate();
    let blocks = pairs.map(|(index, old_index)| NewBlock {
        old: old_index.map(|old_index| (old_index, settings(old, old_index))),
        settings: settings(new, index),
    });
    rewrite_blocks(top, "area", blocks);
}

fn update_pieces(top: &mut Table, old: &[TextPiece], new: &[TextPiece]) {
    let blocks = new.iter().map(|piece| {
        let old_index = old.iter().position(|earlier| earlier.id() == piece.id());
        NewBlock {
            old: old_index.map(|index| (index, old[index].settings())),
            settings: piece.settings(),
        }
    });
    rewrite_blocks(top, "piece", blocks);
}

/// A block that moves takes its comments along. The places in the text that had such blocks are
/// filled in order, and any further blocks follow the last.
fn rewrite_blocks(top: &mut Table, key: &str, blocks: impl Iterator<Item = NewBlock>) {
    let old_tables = take_blocks(top, key);
    let tables = blocks.enumerate().map(|(place, NewBlock { old, settings })| {
        let (mut table, before) = match old {
            Some((index, before)) => (old_tables[index].clone(), before),
            None => (Table::new(), Vec::new()),
        };
        apply(&mut table, &before, &settings);
        table.set_position(old_tables.get(place).and_then(Table::position));
        table
    });
    let tables = tables.collect();
    put_blocks(top, key, tables);
}
