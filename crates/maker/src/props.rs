//! ETS, ETM and EFF: the places of props, their files, and effect files.

use glam::Vec3;

use crate::{Error, error::fit, writer::Writer};

const MEMBER_HEAD_SIZE: usize = 0x40;
const NAME_SIZE: usize = 32;
const EFF_SECTIONS: u32 = 11;
const EFFECT_HEAD_SIZE: usize = 0x30;
const EFFECT_RECORD_SIZE: usize = 0x12C;
const LIGHT_RECORD: u8 = 0x11;

/// One placement of a prop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EtsRecord {
    /// Says what kind of thing it is. Its model is the ETM's `etNN00.bin`, with the id in hexadecimal.
    pub id: u16,
    /// The number by which a light names it as its parent.
    pub slot: u16,
    /// Where the model's origin lies in the room.
    pub position: Vec3,
    /// Radians about X, then Y, then Z.
    pub angles: Vec3,
}

/// An effect that consists of lights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// The number by which it is started.
    pub number: u16,
    /// For a standing effect, the EAR area in which it runs, or 0xFFFF for everywhere. `None` for
    /// one that code starts.
    pub area: Option<u16>,
    /// For each light: its source, group, index and whether it is driven, as they are stored.
    pub lights: Vec<[u8; 4]>,
}

/// The places of a room's props.
pub fn ets(records: &[EtsRecord]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put(fit::<u16>(records.len(), "props")?).zeros(14);
    for record in records {
        file.put([record.id, record.slot]).put([Vec3::ONE, record.angles, record.position]);
    }
    Ok(file.bytes)
}

/// The files of a room's props, each with its name.
pub fn etm(members: &[(&str, &[u8])]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put(fit::<u32>(members.len(), "members")?).zeros(28);
    for (name, data) in members {
        if name.len() >= NAME_SIZE {
            return Err(Error::TooMany { what: "bytes in a name", count: name.len() });
        }
        let size = MEMBER_HEAD_SIZE + data.len().next_multiple_of(32);
        file.put(fit::<u32>(size, "bytes")?).zeros(28);
        file.put_all(name.as_bytes()).align(NAME_SIZE).put_all(data).align(32);
    }
    Ok(file.bytes)
}

/// An effect file. Each of its effect models has a number and a [`tpl`](crate::tpl), but no BIN.
pub fn eff(models: &[(u16, &[u8])], effects: &[Effect]) -> Result<Vec<u8>, Error> {
    let mut model_items = Vec::new();
    for &(number, tpl) in models {
        let mut item = Writer::default();
        item.zeros(32).link(8)?.put_all(tpl);
        model_items.push(([number, 0], item.bytes));
    }
    let mut started = Vec::new();
    let mut standing = Vec::new();
    for effect in effects {
        match effect.area {
            Some(area) => standing.push(([effect.number, area], effect.to_bytes()?)),
            None => started.push(([effect.number, 0], effect.to_bytes()?)),
        }
    }

    let mut file = Writer::default();
    file.put(EFF_SECTIONS).align(64);
    let sections = [(0x08, 0x20, started), (0x0C, 0x24, standing), (0x14, 0x2C, model_items)];
    for (list_field, table_field, items) in sections {
        let count: u32 = fit(items.len(), "items")?;
        file.align(32).link(list_field)?.put(count);
        let mut table = Writer::default();
        table.put(count).zeros(4 * items.len());
        for (index, (numbers, bytes)) in items.iter().enumerate() {
            file.put(*numbers).zeros(4);
            table.align(32).link(4 + 4 * index)?.put_all(bytes);
        }
        file.align(32).link(table_field)?.put_all(&table.bytes);
    }
    Ok(file.bytes)
}

impl Effect {
    fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut effect = Writer::default();
        effect.put(fit::<u16>(self.lights.len(), "records")?).align(EFFECT_HEAD_SIZE);
        for light in &self.lights {
            effect.put([0, LIGHT_RECORD]).zeros(0xC6).put(*light).zeros(EFFECT_RECORD_SIZE - 0xCC);
        }
        Ok(effect.bytes)
    }
}
