//! An ESL list of enemies.

use glam::Vec3;

/// A list of Ganados that are present in one room, with their feet at these places. Room r101 has
/// the number 0x101.
pub fn esl(room: u16, feet: &[Vec3]) -> Vec<u8> {
    const PRESENT: u8 = 1;
    const GANADO: u8 = 0x15;
    let record = |feet: &Vec3| {
        let mut record = [0; 32];
        record[..2].copy_from_slice(&[PRESENT, GANADO]);
        let position = (*feet / 10.0).round().as_i16vec3().to_array().map(i16::to_le_bytes);
        record[0x0C..0x12].copy_from_slice(position.as_flattened());
        record[0x18..0x1A].copy_from_slice(&room.to_le_bytes());
        record
    };
    feet.iter().flat_map(record).collect()
}
