//! The SAR file, which holds a room's light areas.

use binrw::BinRead;
use glam::Vec2;
use litview_base::{ByteError, ByteReader};
use litview_lighting::{Footprint, LightArea};

use crate::fault::Fault;

/// The most areas that a SAR may have.
const MOST_LIGHT_AREAS: u32 = 1024;

const HEAD_SIZE: u64 = 0x10;
const RECORD_SIZE: u64 = 0xD8;
/// In place of a light's index: the area does not concern this class.
const NO_LIGHT: u8 = 0xFF;
const SHAPE_CORNERS: u8 = 1;
const SHAPE_CYLINDER: u8 = 2;

/// The part of a record that the game uses. It never tests the two "in use" marks.
#[derive(BinRead)]
struct Record {
    #[br(pad_before = 2)]
    player_light: u8,
    enemy_light: u8,
    #[br(pad_before = 1, pad_after = 2)]
    shape: u8,
    base: f32,
    height: f32,
    radius: f32,
    corners: [[f32; 2]; 4],
    #[br(pad_before = 4)]
    percent: i8,
    partner_light: u8,
}

/// The areas of a SAR in either byte order, in the order in which the game tries them.
pub fn read_light_areas(bytes: &[u8]) -> Result<Vec<LightArea>, ByteError> {
    let file = ByteReader::by_first_word(bytes);
    let count: u32 = file.read(0, "the count of light areas")?;
    if count > MOST_LIGHT_AREAS {
        let cause = Fault::TooMany { what: "light areas", count, limit: MOST_LIGHT_AREAS };
        return Err(ByteError::new(0, cause));
    }
    let read_area = |index: u64| {
        let record: Record = file.read(HEAD_SIZE + index * RECORD_SIZE, "a light area")?;
        Ok(record.area())
    };
    (0..count.into()).map(read_area).collect()
}

impl Record {
    fn area(&self) -> LightArea {
        let corners = self.corners.map(Vec2::from);
        let footprint = match self.shape {
            SHAPE_CORNERS => Footprint::Corners(corners),
            SHAPE_CYLINDER => Footprint::Circle { centre: corners[0], radius: self.radius },
            _ => Footprint::Unknown,
        };
        let light = |index: u8| (index != NO_LIGHT).then_some(index);
        LightArea {
            footprint,
            base: self.base,
            height: self.height,
            percent: self.percent,
            player_light: light(self.player_light),
            enemy_light: light(self.enemy_light),
            partner_light: light(self.partner_light),
        }
    }
}
