//! Assembles little-endian SMDs for the cases that the tool-made rooms lack.

use crate::support::{floats, put, words};

pub const LIST: u16 = 5;
pub const STRIP: u16 = 6;
pub const FAN: u16 = 7;
pub const QUADS: u16 = 8;

#[derive(Clone, Copy)]
pub struct SmdEntry {
    pub position: [f32; 3],
    pub angles: [f32; 3],
    pub scale: [f32; 3],
    pub bin: u8,
    pub tpl: u8,
    pub id: u8,
    pub status: u32,
}

pub const ENTRY: SmdEntry = SmdEntry {
    position: [0.0; 3],
    angles: [0.0; 3],
    scale: [1.0; 3],
    bin: 0,
    tpl: 0,
    id: 0,
    status: 0,
};

impl SmdEntry {
    pub fn bytes(self) -> Vec<u8> {
        let placement = floats([self.position, self.angles, self.scale].as_flattened());
        let numbers = vec![self.bin, self.tpl, 0xFF, self.id];
        [placement, numbers, vec![0; 28], words([self.status])].concat()
    }
}

/// Where [`bin`] puts its root joint's offset and its material.
pub const JOINT: usize = 0x44;
pub const MATERIAL: usize = 0x50;

/// A rigid model of one material with these kinds and lengths of run. Vertex `i` is at
/// (`i`, `i` mod 2, 0). The header's vertex counts are left at zero.
pub fn bin(runs: &[(u16, u16)], diffuse: u8) -> Vec<u8> {
    let count: usize = runs.iter().map(|run| usize::from(run.1)).sum();
    let mut bytes = vec![0; MATERIAL + 0x20];
    put(&mut bytes, 0, &words([0x40]));
    put(&mut bytes, 0x19, &[1, 1, 0]);
    put(&mut bytes, 0x1C, &words([MATERIAL as u32, 0x8000_0000]));
    bytes[MATERIAL + 0x0C] = diffuse;
    put(&mut bytes, MATERIAL + 0x18, &words([4 + 4 * runs.len() as u32]));
    bytes.extend(words([runs.len() as u32]));
    bytes.extend(runs.iter().flat_map(|&(kind, count)| [kind, count]).flat_map(u16::to_le_bytes));

    let positions = (0..count).flat_map(|i| floats(&[i as f32, (i % 2) as f32, 0.0])).collect();
    for (field, array) in [
        (0x30, positions),
        (0x34, floats(&[0.0, 0.0, 16384.0]).repeat(count)),
        (0x10, vec![0; 8 * count]),
        (0x0C, [1, 2, 3, 4].repeat(count)),
    ] {
        let offset = bytes.len() as u32;
        put(&mut bytes, field, &words([offset]));
        bytes.extend(array);
    }
    bytes
}

pub fn triangle(diffuse: u8) -> Vec<u8> {
    bin(&[(LIST, 3)], diffuse)
}

/// A list of the first `count` images of a pack.
pub fn tpl(pack: u32, count: u32) -> Vec<u8> {
    let descriptor = |index| 12 + 8 * count + 44 * index;
    let list = (0..count).flat_map(|index| [descriptor(index), 0]);
    let descriptors =
        (0..count).flat_map(|i| [0, 0x0E, descriptor(i) + 36, 0, 0, 0, 0, 0, 0, pack, i]);
    words([0x7856_3412, count, 12].into_iter().chain(list).chain(descriptors))
}

pub fn smd(entries: &[SmdEntry], bins: &[Vec<u8>], tpls: &[Vec<u8>]) -> Vec<u8> {
    smd_of_bytes(&entries.iter().map(|entry| entry.bytes()).collect::<Vec<_>>(), bins, tpls)
}

pub fn smd_of_bytes(entries: &[Vec<u8>], bins: &[Vec<u8>], tpls: &[Vec<u8>]) -> Vec<u8> {
    let count = entries.len() as u32;
    let entries = entries.concat();
    let bins = table(bins);
    let bin_table = 0x10 + entries.len() as u32;
    let header = words([0x40 | count << 16, bin_table, bin_table + bins.len() as u32, 0]);
    [header, entries, bins, table(tpls)].concat()
}

fn table(items: &[Vec<u8>]) -> Vec<u8> {
    let offsets = items.iter().scan(4 * items.len() + 4, |next, item| {
        Some(std::mem::replace(next, *next + item.len()) as u32)
    });
    [words(offsets.chain([0])), items.concat()].concat()
}
