//! The brightness curves that path lights follow.

use litview_lighting::read_paths;
use litview_lit::{Behaviour, Lit};

use crate::find::{Files, PathTable, name_of};
use crate::inventory::LoadLog;
use crate::{Item, ItemKind};

/// None unless a light of `lit` needs them and the core archive is found.
pub(super) fn read(lit: &Lit, files: &Files, log: &mut LoadLog) -> Vec<Vec<u8>> {
    let mut lights = lit.slots.iter().flatten().flat_map(|group| &group.lights);
    let has_path = lights.any(|light| matches!(light.behaviour, Behaviour::Path { .. }));
    // Where a compact light keeps its path's number is unknown.
    if !has_path || lit.layout.is_compact() {
        return Vec::new();
    }
    let Some(table) = files.path_table(log) else {
        log.items.push(Item::missing(ItemKind::LightPaths, "Etc/core.udas"));
        return Vec::new();
    };
    let item = Item::found(ItemKind::LightPaths, name_of(table.path()), table.path());
    log.list_read(item, parse(&table)).unwrap_or_default()
}

fn parse(table: &PathTable) -> Result<Vec<Vec<u8>>, Box<dyn std::error::Error>> {
    Ok(read_paths(&table.read()?)?)
}
