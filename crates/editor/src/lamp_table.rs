//! How each lamp fares in each group.
//!
//! The table is made at most once for each state of the room, and a row's cells only when they are
//! asked for. So a drag costs nothing while the table is closed, and little while it is open.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::slice;
use std::sync::OnceLock;

use litview_edit::{LampId, LightAt};
use litview_lighting::{LiveLight, Model, Rejection, select};
use litview_lit::{Field, Layout, Light, State, Value};

use crate::Editor;
use crate::surroundings::lights_on_loading;

/// Every lamp of a room, by every group.
#[derive(Debug)]
pub struct LampTable {
    /// The slots that have a group, ascending.
    pub slots: Vec<usize>,
    /// One for each lamp, oldest first.
    pub rows: Vec<LampRow>,
    /// The lights of each slot, as the group loads.
    live: BTreeMap<usize, Vec<LiveLight>>,
    /// The pieces whose mask shuts anything out, with their indices.
    masking_pieces: Vec<(usize, Model)>,
}

/// One lamp.
#[derive(Debug)]
pub struct LampRow {
    /// Which lamp it is.
    pub lamp: LampId,
    /// Its name or description.
    pub label: String,
    /// The colour of its first copy.
    pub color: [u8; 3],
    copies: Vec<LightAt>,
    cells: OnceLock<LampCells>,
}

/// The copies of one lamp.
#[derive(Debug)]
pub struct LampCells {
    /// The first of the copies whose values are the most common. Others are compared with it.
    pub usual: LightAt,
    /// The copies, by slot.
    pub by_slot: BTreeMap<usize, LampCell>,
}

/// One copy of a lamp.
#[derive(Clone, Debug, PartialEq)]
pub struct LampCell {
    /// Its index in its group.
    pub index: usize,
    /// Whether it is switched on.
    pub is_on: bool,
    /// Where it is unlike the usual copy. Values that have no effect in the game do not count.
    pub differences: Vec<Difference>,
    /// The pieces that it would light but for their SMX mask.
    pub masked_by: Vec<usize>,
}

/// A field in which a copy is unlike the usual one.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// What the inspector calls the field.
    pub name: &'static str,
    /// Its value in this copy.
    pub here: Value,
    /// Its value in the usual copy.
    pub usual: Value,
}

impl LampTable {
    fn new(editor: &Editor) -> Self {
        let room = editor.room();
        let mut rows = BTreeMap::new();
        let mut live = BTreeMap::new();
        for (slot, group) in room.groups() {
            live.insert(slot, lights_on_loading(room, slot));
            let lamps = room.lamps().in_slot(slot);
            for (index, (light, &lamp)) in group.lights.iter().zip(lamps).enumerate() {
                let copy = LightAt { slot, index };
                let row = rows.entry(lamp).or_insert_with(|| LampRow {
                    lamp,
                    label: room.lamps().label_of(room.lit(), copy),
                    color: light.color.rgb(),
                    copies: Vec::new(),
                    cells: OnceLock::new(),
                });
                row.copies.push(copy);
            }
        }
        let pieces = room.scenery().pieces.iter().filter(|_| editor.room().has_game_pieces());
        let models = pieces.map(|piece| piece.model()).enumerate();
        Self {
            slots: live.keys().copied().collect(),
            rows: rows.into_values().collect(),
            live,
            masking_pieces: models.filter(|(_, model)| model.select_mask != u32::MAX).collect(),
        }
    }
}

impl Editor {
    /// Every lamp by every group.
    pub fn lamp_table(&self) -> &LampTable {
        self.derived.lamp_table.get_or_init(|| LampTable::new(self))
    }

    /// The cells of a row of [`Editor::lamp_table`].
    pub fn lamp_cells<'a>(&self, row: &'a LampRow) -> &'a LampCells {
        row.cells.get_or_init(|| self.compare_copies(&row.copies))
    }

    /// `copies` is not empty.
    fn compare_copies(&self, copies: &[LightAt]) -> LampCells {
        let lit = self.room().lit();
        let lights: Vec<_> = copies.iter().filter_map(|at| lit.light(at.slot, at.index)).collect();
        let fields: Vec<_> = lights.iter().map(|light| telling_fields(light, lit.layout)).collect();
        let twins = |nth: usize| {
            let values = || fields[nth].iter().map(|field| &field.value);
            fields.iter().filter(|other| other.iter().map(|it| &it.value).eq(values())).count()
        };
        let usual = (0..lights.len())
            .min_by_key(|&nth| (!lights[nth].is_on(), Reverse(twins(nth))))
            .unwrap_or_default();

        let mut by_slot = BTreeMap::new();
        for ((&copy, light), own_fields) in copies.iter().zip(lights).zip(&fields) {
            let cell = LampCell {
                index: copy.index,
                is_on: light.is_on(),
                differences: differences(own_fields, &fields[usual]),
                masked_by: self.pieces_masking(copy),
            };
            by_slot.insert(copy.slot, cell);
        }
        LampCells { usual: copies[usual], by_slot }
    }

    fn pieces_masking(&self, copy: LightAt) -> Vec<usize> {
        let table = self.lamp_table();
        let light = table.live.get(&copy.slot).and_then(|lights| lights.get(copy.index));
        let Some(light @ LiveLight { position: Some(position), .. }) = light else {
            return Vec::new();
        };
        let shuts_out = |model: &Model| {
            model.volume.shortfall(*position, light.radius).is_none()
                && select(slice::from_ref(light), model, self.lighting().rules).rejected
                    == [(light.index, Rejection::SelectMask)]
        };
        let masking = table.masking_pieces.iter().filter(|(_, model)| shuts_out(model));
        masking.map(|&(index, _)| index).collect()
    }
}

/// The fields that tell copies apart. Being switched off has a mark of its own.
fn telling_fields(light: &Light, layout: Layout) -> Vec<Field> {
    let switched_on = Light { state: light.state | State::LIVE | State::ON, ..light.clone() };
    let mut fields = switched_on.fields(layout);
    fields.retain(|field| !field.info.no_effect);
    fields
}

/// A field that only one side has is left out: the type or behaviour that it belongs to differs.
fn differences(own: &[Field], usual: &[Field]) -> Vec<Difference> {
    let difference = |field: &Field| {
        let other = usual.iter().find(|other| other.info.key == field.info.key)?;
        (other.value != field.value).then(|| Difference {
            name: field.info.name,
            here: field.value.clone(),
            usual: other.value.clone(),
        })
    };
    own.iter().filter_map(difference).collect()
}
