//! The SMX file: how the pieces with each id are lit and drawn.

use binrw::{BinRead, Endian};

use crate::reader::Reader;
use crate::{Blend, Culling, DrawClass, Error, Piece, Settings, Smd};

const MAGIC: u8 = 0x10;
const HEADER_SIZE: u64 = 16;
const RECORD_SIZE: u64 = 144;
const LAST_ID: u8 = 249;

const FIXED_ALPHA_THRESHOLD: u32 = 0x08;
const TAKES_NO_LIGHTS: u32 = 0x10;
const REFUSES_TORCHES: u32 = 0x20;

/// The settings of a room's pieces, by id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smx {
    /// In file order.
    pub records: Vec<SmxRecord>,
    pub is_big_endian: bool,
}

/// The settings of all pieces with one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmxRecord {
    pub id: u8,
    /// Where the record starts in the file. Its select mask lies 4 bytes on.
    pub offset: u64,
    pub settings: Settings,
    /// Takes the place of each material's own.
    pub alpha_threshold: Option<u8>,
}

/// The start of a record. Movement, specular colour and texture scrolling follow.
#[derive(BinRead)]
struct StoredRecord {
    id: u8,
    #[br(pad_before = 1)]
    draw_class: u8,
    culling: u8,
    select_mask: u32,
    flags: u32,
    color: [u8; 3],
    blend: u8,
}

impl Smx {
    /// Reads either byte order. Nothing states which it is, but only the low byte of the flags is
    /// in use. A file with no flag set counts as little-endian.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let records = stored_records(Reader { bytes, endian: Endian::Little })?;
        let with_any = |bits| records.iter().filter(|(_, record)| record.flags & bits != 0).count();
        let is_big_endian = with_any(0xFF00_0000) > with_any(0xFF);
        Self::read_in(bytes, if is_big_endian { Endian::Big } else { Endian::Little })
    }

    /// Reads an SMX in the byte order of its room's SMD, which needs no guess.
    pub fn read_beside(bytes: &[u8], smd: &Smd) -> Result<Self, Error> {
        Self::read_in(bytes, smd.endian)
    }

    fn read_in(bytes: &[u8], endian: Endian) -> Result<Self, Error> {
        let records = stored_records(Reader { bytes, endian })?;
        let records = records.iter().map(|(offset, record)| SmxRecord::new(*offset, record));
        Ok(Self { records: records.collect(), is_big_endian: endian == Endian::Big })
    }

    /// The record that the game gives to pieces with this id.
    pub fn record(&self, id: u8) -> Option<&SmxRecord> {
        self.records.iter().find(|record| record.id == id && id <= LAST_ID)
    }
}

fn stored_records(file: Reader) -> Result<Vec<(u64, StoredRecord)>, Error> {
    let [magic, count]: [u8; 2] = file.read(0, "the SMX header")?;
    if magic != MAGIC {
        let cause = format!("an SMX starts with {MAGIC:#04X}, not {magic:#04X}");
        return Err(Error::at_byte(0, cause));
    }
    let count = u64::from(count);
    file.slice(HEADER_SIZE, count * RECORD_SIZE, &format!("its {count} records"))?;
    let offsets = (0..count).map(|index| HEADER_SIZE + index * RECORD_SIZE);
    offsets.map(|offset| Ok((offset, file.read(offset, "a record")?))).collect()
}

impl SmxRecord {
    fn new(offset: u64, stored: &StoredRecord) -> Self {
        let has = |flag| stored.flags & flag != 0;
        let settings = Settings {
            select_mask: stored.select_mask,
            refuses_torches: has(REFUSES_TORCHES),
            takes_lights: !has(TAKES_NO_LIGHTS),
            color: if stored.color == [0; 3] { [255; 3] } else { stored.color },
            draw_class: DrawClass(stored.draw_class),
            culling: match stored.culling {
                1 => Culling::ShowBack,
                2 => Culling::ShowBoth,
                _ => Culling::ShowFront,
            },
            blend: match stored.blend {
                1 => Blend::AddByAlpha,
                2 => Blend::Add,
                3 => Blend::Brighten,
                4 => Blend::Replace,
                _ => Blend::Alpha,
            },
        };
        let alpha_threshold = has(FIXED_ALPHA_THRESHOLD).then_some(128);
        Self { id: stored.id, offset, settings, alpha_threshold }
    }

    pub(crate) fn apply(&self, piece: &mut Piece) {
        // The piece's status bit refuses torches too, whatever the record says.
        let refuses_torches = piece.settings.refuses_torches || self.settings.refuses_torches;
        piece.settings = Settings { refuses_torches, ..self.settings };
        if let Some(threshold) = self.alpha_threshold {
            piece.materials.iter_mut().for_each(|material| material.alpha_threshold = threshold);
        }
    }
}
