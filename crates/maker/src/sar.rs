//! SAR: the areas in which one light is dimmed for characters.

use glam::Vec2;

use crate::{Error, error::fit, writer::Writer};

const RECORD_SIZE: usize = 0xD8;
const IN_USE: u8 = 1;
const CYLINDER: u8 = 2;
const NO_LIGHT: u8 = 0xFF;

/// One light area, in the shape of an upright cylinder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SarRecord {
    /// Where its axis stands, as (x, z).
    pub centre: Vec2,
    /// In millimetres.
    pub radius: f32,
    /// The height of its floor.
    pub base: f32,
    /// From its floor to its top.
    pub height: f32,
    /// The index of the light that it dims for the player.
    pub player_light: Option<u8>,
    /// The same for enemies.
    pub enemy_light: Option<u8>,
    /// The same for the partner.
    pub partner_light: Option<u8>,
    /// How much of that light is left.
    pub percent: i8,
}

/// The light areas of a room, in the order in which the game tries them.
pub fn sar(records: &[SarRecord]) -> Result<Vec<u8>, Error> {
    let mut file = Writer::default();
    file.put(fit::<u32>(records.len(), "light areas")?).zeros(12);
    for (number, record) in records.iter().enumerate() {
        let lights = [record.player_light, record.enemy_light, record.partner_light];
        let [player, enemy, partner] = lights.map(|light| light.unwrap_or(NO_LIGHT));
        file.put([number as u8, IN_USE, player, enemy, IN_USE, CYLINDER]).zeros(2);
        file.put([record.base, record.height, record.radius]).put([record.centre; 4]).zeros(4);
        file.put(record.percent).put(partner).zeros(RECORD_SIZE - 0x3A);
    }
    Ok(file.bytes)
}
