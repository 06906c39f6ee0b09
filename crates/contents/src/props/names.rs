//! Which files of the ETM belong to the prop with an id.

/// Each id that takes its texture list from an effect file, with the number of that effect model.
const EFFECT_MODELS: [(u16, u16); 22] = [
    (0x01, 0x04),
    (0x02, 0x04),
    (0x03, 0x0A),
    (0x04, 0x00),
    (0x05, 0x03),
    (0x0A, 0x4B),
    (0x0B, 0x0D),
    (0x10, 0x0F),
    (0x11, 0x09),
    (0x12, 0x0B),
    (0x13, 0x0C),
    (0x18, 0x1E),
    (0x1E, 0x09),
    (0x20, 0x27),
    (0x22, 0x2C),
    (0x2D, 0x44),
    (0x2E, 0x45),
    (0x2F, 0x46),
    (0x3C, 0x51),
    (0x3D, 0x55),
    (0x40, 0x83),
    (0x42, 0x5D),
];

pub(super) fn model_file(id: u16) -> String {
    format!("et{:02x}00.bin", model_owner(id))
}

pub(super) fn texture_list_file(id: u16) -> String {
    format!("et{:02x}00.tpl", model_owner(id))
}

pub(super) fn effect_file(id: u16) -> String {
    let owner = if id == 0x1E { 0x11 } else { id };
    format!("et{owner:02x}.eff")
}

/// The effect model whose texture list the prop uses, if it does not use a file of its own.
pub(super) fn effect_model(id: u16) -> Option<u16> {
    EFFECT_MODELS.iter().find(|(prop, _)| *prop == id).map(|(_, model)| *model)
}

/// Whether any prop uses the texture list of this effect model.
pub(super) fn is_used_by_props(effect_model: u16) -> bool {
    EFFECT_MODELS.iter().any(|(_, model)| *model == effect_model)
}

/// Two kinds of torch borrow the model of another.
fn model_owner(id: u16) -> u16 {
    match id {
        0x19 => 0x14,
        0x38 => 0x0C,
        _ => id,
    }
}
