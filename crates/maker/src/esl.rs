//! An ESL list of enemies.

use glam::Vec3;

use crate::writer::Writer;

/// A list of Ganados that are present in one room, with their feet at these places. Room r101 has
/// the number 0x101.
pub fn esl(room: u16, feet: &[Vec3]) -> Vec<u8> {
    const PRESENT: u8 = 1;
    const GANADO: u8 = 0x15;
    let mut file = Writer::default();
    for feet in feet {
        let position = (*feet / 10.0).round().as_i16vec3().to_array();
        file.put([PRESENT, GANADO]).zeros(10).put(position).zeros(6).put(room).zeros(6);
    }
    file.bytes
}
