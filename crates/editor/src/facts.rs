//! What there is to say of a piece, for the inspector and for `probe`.

use litview_scenery::Piece;

use crate::words;

/// Named facts: the ids of a piece, its light box, and the settings that differ from the default.
pub fn piece_facts(piece: &Piece) -> Vec<(&'static str, String)> {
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
        ("Base", when(piece.mesh.has_colors(), "vertex colours, in place of the ambient")),
        ("SMX colour", when(settings.color != [255; 3], &format!("{r}, {g}, {b}"))),
        ("Shuts out", when(settings.select_mask != u32::MAX, &words::list(shut_out))),
        ("Torches", when(settings.refuses_torches, "refused")),
        ("Lights", when(!settings.takes_lights, "takes none")),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
