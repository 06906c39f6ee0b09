//! What to call a lamp in a list or in the viewport.

use glam::Vec3;
use litview_lit::{Behaviour, Light, Lit, ParentKind, Shape, Targets};

use super::{LampId, Lamps, LightAt};

impl Lamps {
    /// A lamp's name on one line, or else a [description](describe) of its first copy in `lit`.
    pub fn label(&self, lit: &Lit, lamp: LampId) -> String {
        let first_copy = self.copies(lamp).next();
        first_copy.map(|light| self.label_of(lit, light)).unwrap_or_default()
    }

    /// As [`Lamps::label`], but it describes this copy. It is empty if there is no such light.
    pub fn label_of(&self, lit: &Lit, light: LightAt) -> String {
        if let Some(name) = self.name_of(light) {
            return name.replace(char::is_control, " ");
        }
        lit.light(light.slot, light.index).map(describe).unwrap_or_default()
    }
}

/// A few words for a light, such as "orange flame at -4, 2.5": its colour, what it is, and where it
/// is in metres along x and z.
pub fn describe(light: &Light) -> String {
    let color = color_word(light.color.rgb());
    let noun = match (light.shape, light.behaviour) {
        (Shape::Shadow(_), _) => return format!("shadow {}", place(light)),
        (Shape::Parallel { .. }, _) => return format!("{color} sun{}", audience(light.targets)),
        (Shape::Spot { .. } | Shape::SpotQuad { .. }, _) => "spot",
        (Shape::LocalAmbient { .. }, _) => "ambient",
        (_, Behaviour::Flicker { .. }) => "flame",
        _ => "lamp",
    };
    format!("{color} {noun} {}", place(light))
}

fn place(light: &Light) -> String {
    let parent = light.parent;
    match parent.kind {
        ParentKind::World | ParentKind::Unknown(_) => {
            // Adding 0 turns -0 into 0.
            let metres = (light.position / 100.0).round() / 10.0 + 0.0;
            format!("at {}, {}", metres.x, metres.z)
        }
        kind => format!("on {kind} {}", parent.id),
    }
}

/// Suns all stand at the origin, and mostly differ in what they shine on.
fn audience(targets: Targets) -> &'static str {
    let characters = Targets::PLAYER | Targets::ENEMY | Targets::PARTNER;
    match (targets.contains(Targets::SCENERY), targets & characters) {
        (true, lit) if lit.is_empty() => " on scenery",
        (true, _) => "",
        (false, lit) if lit.is_empty() => " on objects",
        (false, Targets::ENEMY) => " on enemies",
        (false, lit) if !lit.contains(Targets::ENEMY) => " on player",
        (false, _) => " on characters",
    }
}

fn color_word(rgb: [u8; 3]) -> &'static str {
    let color = Vec3::from(rgb.map(f32::from));
    let brightest = color.max_element();
    if brightest == 0.0 {
        return "black";
    }
    if color.min_element() > 0.85 * brightest {
        return "white";
    }
    let Vec3 { x: red, y: green, z: blue } = color;
    let hue = f32::atan2(3.0_f32.sqrt() * (green - blue), 2.0 * red - green - blue);
    match hue.to_degrees().rem_euclid(360.0) {
        15.0..42.0 => "orange",
        42.0..75.0 => "yellow",
        75.0..170.0 => "green",
        170.0..260.0 => "blue",
        260.0..335.0 => "purple",
        _ => "red",
    }
}
