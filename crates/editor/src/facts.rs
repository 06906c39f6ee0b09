//! What there is to say of a piece or a prop, for the inspector and for `probe`.

use glam::Vec3;
use litview_lighting::{Baked, FRAMES_PER_SECOND, Turning};
use litview_scenery::{Piece, Prop};

use crate::words;

/// Named facts: the ids of a piece, its light box, and the settings that differ from the default.
pub fn piece_facts(piece: &Piece) -> Vec<(&'static str, String)> {
    if let Some(prop) = &piece.prop {
        return prop_facts(piece, prop);
    }
    let identity = &piece.identity;
    let settings = piece.settings;
    let size = piece.mesh.light_bounds().size() * piece.placement.scale;
    let shut_out = (0..32).filter(|slot| settings.select_mask >> slot & 1 == 0);
    let when = |applies: bool, text: &str| applies.then(|| text.to_owned());
    let [r, g, b] = settings.color;
    let facts = [
        ("From", when(!identity.source.is_empty(), &identity.source)),
        ("Entry", when(!identity.source.is_empty(), &identity.entry.to_string())),
        ("Name", identity.name.clone()),
        ("SMX id", identity.id.map(|id| id.to_string())),
        ("BIN", identity.bin.map(|bin| bin.to_string())),
        ("Triangles", Some(piece.mesh.triangles().len().to_string())),
        ("Origin", Some(words::position(piece.placement.origin))),
        ("Box centre", Some(words::position(piece.model().volume.centre()))),
        ("Box size", Some(words::position(size))),
        ("Base", vertex_colors(piece).map(str::to_owned)),
        ("SMX colour", when(settings.color != [255; 3], &format!("{r}, {g}, {b}"))),
        ("Shuts out", when(settings.select_mask != u32::MAX, &words::listed_or_none(shut_out))),
        ("Torches", when(settings.refuses_torches, "refused")),
        ("Lights", when(!settings.takes_lights || piece.mesh.baked().is_some(), "takes none")),
        ("Moves", turning(piece)),
        ("Scrolls", scrolling(piece)),
        ("Specular", specular(piece)),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

fn vertex_colors(piece: &Piece) -> Option<&'static str> {
    match piece.mesh.baked() {
        Some(Baked::WithAmbient) => Some("baked colours, plus the ambient"),
        Some(Baked::Alone) => Some("baked colours alone"),
        None => piece.mesh.has_colors().then_some("vertex colours, in place of the ambient"),
    }
}

fn turning(piece: &Piece) -> Option<String> {
    let per_second = |speed: Vec3| speed * FRAMES_PER_SECOND as f32;
    let how = match piece.motion.turning? {
        Turning::Spin { speed } => format!("spins {} a second", degrees(per_second(speed))),
        Turning::SpinAboutOwnAxes { speed } => {
            format!("spins {} a second, about its own axes", degrees(per_second(speed)))
        }
        Turning::Swing { range, .. } => format!("swings {} to either side", degrees(range.abs())),
    };
    if piece.turns() {
        Some(how)
    } else {
        Some(format!("{how}; shown still, since its file does not say where it is placed"))
    }
}

/// Such as "X 12.5°, Z 90°". Axes with no angle are left out.
fn degrees(radians: Vec3) -> String {
    let axes = ["X", "Y", "Z"].into_iter().zip(radians.to_array());
    let turned = axes.filter(|&(_, angle)| angle != 0.0);
    let named = turned.map(|(axis, angle)| {
        let rounded = (angle.to_degrees() * 100.0).round() / 100.0;
        format!("{axis} {rounded}°")
    });
    words::listed(named)
}

fn scrolling(piece: &Piece) -> Option<String> {
    let [u, v] = piece.motion.scroll.to_array();
    (u != 0.0 || v != 0.0).then(|| format!("U {u}, V {v} a frame"))
}

fn specular(piece: &Piece) -> Option<String> {
    let count = piece.materials.iter().filter(|material| material.specular.is_some()).count();
    (count > 0).then(|| words::count(count, "material"))
}

fn prop_facts(piece: &Piece, prop: &Prop) -> Vec<(&'static str, String)> {
    let kind = prop.rule.kind;
    let base = if piece.mesh.has_colors() {
        "vertex colours, in place of the ambient".to_owned()
    } else {
        format!("the ambient plus {}", prop.rule.added_ambient)
    };
    let carries = if kind.carries_lights() { "yes" } else { "no" };
    vec![
        ("ETS record", prop.record.to_string()),
        ("Id", format!("0x{:02X} ({kind})", prop.id)),
        ("Slot", prop.slot.to_string()),
        ("Triangles", piece.mesh.triangles().len().to_string()),
        ("Root joint", words::position(prop.root(piece.placement).origin)),
        ("Capsule", format!("radius and half-height {} mm", kind.capsule_size())),
        ("Lit as", litview_lit::Value::from(kind.targets()).to_string()),
        ("Base", base),
        ("Carries lights", carries.to_owned()),
    ]
}
