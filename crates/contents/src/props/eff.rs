//! The EFF, as far as lighting needs it: the texture lists of props, and the lights of effects.

use std::collections::{BTreeMap, BTreeSet};

use binrw::BinRead;
use litview_base::{ByteError, ByteReader};
use litview_scenery::TplFile;

use super::{CopiedLight, EffectLight, EffectStart, names};
use crate::fault::Fault;

const SECTION_COUNT: u32 = 11;
const EFFECT_HEAD_SIZE: u64 = 0x30;
const RECORD_SIZE: u64 = 0x12C;
const LIGHT_RECORD: u8 = 0x11;
/// In the place of an area's number.
const NO_AREA: u16 = 0xFFFF;

/// An effect file: a room's own, or a member of its ETM.
#[derive(Clone, Debug, Default)]
pub struct Eff {
    /// By the number of their effect model. Only those that props use are kept.
    pub(super) texture_lists: BTreeMap<u16, Result<TplFile, ByteError>>,
    pub(super) lights: Vec<EffectLight>,
}

/// Each list numbers the items whose offsets are in its table. An offset of 0 means absent.
#[derive(BinRead)]
struct Header {
    section_count: u32,
    #[br(pad_before = 4)]
    started_list: u32,
    standing_list: u32,
    #[br(pad_before = 4)]
    model_list: u32,
    #[br(pad_before = 8)]
    started_table: u32,
    standing_table: u32,
    #[br(pad_before = 4)]
    model_table: u32,
}

#[derive(BinRead)]
struct ListEntry {
    number: u16,
    /// Of a standing effect only.
    area: u16,
}

/// One of the records that an effect is made of.
#[derive(BinRead)]
struct Record {
    #[br(pad_before = 1)]
    kind: u8,
    /// This and what follows have their meaning only in a light.
    #[br(pad_before = 0xC6)]
    source: u8,
    group: u8,
    index: u8,
    #[br(map = |mode: u8| mode == 1)]
    is_driven: bool,
}

impl Eff {
    /// Reads either byte order. `name` is what its lights call the file. An empty one has nothing.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, ByteError> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        let file = ByteReader::by_first_word(bytes);
        let header: Header = file.read(0, "the EFF header")?;
        if header.section_count != SECTION_COUNT {
            return Err(ByteError::new(0, Fault::NoEff));
        }

        let mut texture_lists = BTreeMap::new();
        for (entry, start) in items(file, header.model_list, header.model_table)? {
            if names::is_used_by_props(entry.number) {
                texture_lists.entry(entry.number).or_insert_with(|| texture_list(file, start));
            }
        }

        let mut effects = Vec::new();
        for (entry, offset) in items(file, header.started_list, header.started_table)? {
            effects.push(Effect { number: entry.number, offset, start: EffectStart::ByCode });
        }
        for (entry, offset) in items(file, header.standing_list, header.standing_table)? {
            let start = match entry.area {
                NO_AREA => EffectStart::Always,
                area => EffectStart::InArea(area),
            };
            effects.push(Effect { number: entry.number, offset, start });
        }
        Ok(Self { texture_lists, lights: lights_of(name, file, &effects)? })
    }

    /// The lights that its effects create.
    pub fn lights(&self) -> &[EffectLight] {
        &self.lights
    }
}

struct Effect {
    number: u16,
    offset: u64,
    start: EffectStart,
}

/// Each entry of a list, with the file offset of its item.
fn items(file: ByteReader, list: u32, table: u32) -> Result<Vec<(ListEntry, u64)>, ByteError> {
    if list == 0 || table == 0 {
        return Ok(Vec::new());
    }
    let list = u64::from(list);
    let table = u64::from(table);
    let listed: u32 = file.read(list, "a list")?;
    let stored: u32 = file.read(table, "a table")?;
    let offsets = file.words::<1>(table + 4, listed.min(stored).into(), "a table")?;
    let mut items = Vec::new();
    for (index, [offset]) in (0..).zip(offsets) {
        let entry = file.read(list + 4 + 8 * index, "a list")?;
        if offset != 0 {
            items.push((entry, table + u64::from(offset)));
        }
    }
    Ok(items)
}

fn texture_list(file: ByteReader, model: u64) -> Result<TplFile, ByteError> {
    let offset: u32 = file.read(model + 8, "an effect model")?;
    TplFile::read(file, model + u64::from(offset))
}

/// An effect is read once and must end before the next begins, so that no table can make the work
/// outgrow the file.
fn lights_of(
    name: &str,
    file: ByteReader,
    effects: &[Effect],
) -> Result<Vec<EffectLight>, ByteError> {
    let borders: BTreeSet<_> = effects.iter().map(|effect| effect.offset).collect();
    let mut seen = BTreeSet::new();
    let mut lights = Vec::new();
    for effect in effects.iter().filter(|effect| seen.insert(effect.offset)) {
        let next = borders.range(effect.offset + 1..).next();
        let own_bytes = next.map_or(file, |&end| file.up_to(end));
        let count: u16 = own_bytes.read(effect.offset, "an effect")?;
        for index in 0..u64::from(count) {
            let offset = effect.offset + EFFECT_HEAD_SIZE + index * RECORD_SIZE;
            let record: Record = own_bytes.read(offset, "an effect's records")?;
            let Some((copies, is_driven)) = record.light() else { continue };
            lights.push(EffectLight {
                file: name.into(),
                effect: effect.number,
                start: effect.start,
                copies,
                is_driven,
            });
        }
    }
    Ok(lights)
}

impl Record {
    /// The light that it copies, and whether that is driven.
    fn light(&self) -> Option<(CopiedLight, bool)> {
        let Self { kind, source, group, index, is_driven } = *self;
        match source {
            _ if kind != LIGHT_RECORD => None,
            0 => Some((CopiedLight { is_in_core: true, group, index }, is_driven)),
            1 => Some((CopiedLight { is_in_core: false, group, index }, is_driven)),
            2 => Some((CopiedLight { is_in_core: true, group: 8, index: 0 }, true)),
            _ => None,
        }
    }
}
