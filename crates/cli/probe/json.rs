//! What `probe --json` prints.

use glam::Vec3;
use litview_lighting::{Dimming, Fate, Term, Verdict};
use litview_room::{Item, ItemKind};
use litview_scenery::Piece;
use serde::Serialize;

use super::Probe;

#[derive(Serialize)]
pub(super) struct ProbeJson<'a> {
    group: usize,
    /// The number of the area that the character stands in.
    area: Option<i8>,
    rules: String,
    cap: usize,
    used: &'a [usize],
    dropped: &'a [usize],
    rejected: Vec<RejectedJson<'a>>,
    /// Present when the other rule set would use other lights.
    other_rules: Option<OtherRulesJson>,
    piece: Option<PieceJson<'a>>,
    prop: Option<PropJson>,
    point: Vec3,
    lights: Vec<VerdictJson<'a>>,
    terms: &'a [Term],
    /// The light area that the character stands in.
    light_area: Option<Dimming>,
    /// Whether the room has a SAR that is broken.
    sar_not_applied: bool,
}

#[derive(Serialize)]
struct RejectedJson<'a> {
    light: usize,
    reason: &'static str,
    message: &'a str,
}

#[derive(Serialize)]
struct OtherRulesJson {
    rules: String,
    used: Vec<usize>,
}

#[derive(Serialize)]
struct PieceJson<'a> {
    source: &'a str,
    entry: usize,
    name: Option<&'a str>,
    id: Option<u8>,
    bin: Option<u8>,
    box_centre: Vec3,
    box_half_size: Vec3,
    select_mask: u32,
}

#[derive(Serialize)]
struct PropJson {
    record: usize,
    id: u16,
    kind: String,
    slot: u16,
    capsule_centre: Vec3,
    capsule_size: f32,
    added_ambient: u8,
    carries_lights: bool,
}

#[derive(Serialize)]
struct VerdictJson<'a> {
    light: usize,
    fate: &'static str,
    share: f32,
    beaten_by: Vec<usize>,
    message: &'a str,
    remedy: Option<&'a str>,
}

impl<'a> ProbeJson<'a> {
    pub fn new(Probe { editor, piece, lit, point, explanation }: &'a Probe) -> Self {
        let rules = editor.lighting().rules;
        let rejected = explanation.verdicts.iter().filter_map(|verdict| {
            let Fate::Rejected(reason) = verdict.fate else { return None };
            Some(RejectedJson {
                light: verdict.light,
                reason: reason.into(),
                message: &verdict.sentence,
            })
        });
        let is_broken_sar =
            |item: &Item| item.kind == ItemKind::LightAreas && item.problem.is_some();
        let other_rules = editor.lighting().under_other_rules(lit);
        Self {
            group: editor.slot(),
            area: editor.area().filter(|_| piece.is_none()).map(|(_, area)| area.number),
            rules: rules.set.to_string(),
            cap: rules.cap,
            used: &lit.selection.used,
            dropped: &lit.selection.dropped,
            rejected: rejected.collect(),
            other_rules: other_rules
                .map(|used| OtherRulesJson { rules: rules.other().set.to_string(), used }),
            piece: piece.filter(|piece| piece.prop.is_none()).map(PieceJson::new),
            prop: piece.and_then(PropJson::new),
            point: *point,
            lights: explanation.verdicts.iter().map(VerdictJson::new).collect(),
            terms: &explanation.terms,
            light_area: lit.model.dimming,
            sar_not_applied: editor.room().inventory().iter().any(is_broken_sar),
        }
    }
}

impl<'a> PieceJson<'a> {
    fn new(piece: &'a Piece) -> Self {
        Self {
            source: &piece.identity.source,
            entry: piece.identity.entry,
            name: piece.identity.name.as_deref(),
            id: piece.identity.id,
            bin: piece.identity.bin,
            box_centre: piece.model().volume.centre(),
            box_half_size: piece.mesh.light_bounds().size() * piece.placement.scale / 2.0,
            select_mask: piece.settings.select_mask,
        }
    }
}

impl PropJson {
    fn new(piece: &Piece) -> Option<Self> {
        let prop = piece.prop?;
        Some(Self {
            record: prop.record,
            id: prop.id,
            kind: prop.rule.kind.to_string(),
            slot: prop.slot,
            capsule_centre: piece.model().volume.centre(),
            capsule_size: prop.rule.kind.capsule_size(),
            added_ambient: prop.rule.added_ambient,
            carries_lights: prop.rule.kind.carries_lights(),
        })
    }
}

impl<'a> VerdictJson<'a> {
    fn new(Verdict { light, fate, sentence, remedy }: &'a Verdict) -> Self {
        let (share, beaten_by) = match fate {
            Fate::Used { share, .. } => (*share, Vec::new()),
            Fate::Dropped { beaten_by } => (0.0, beaten_by.clone()),
            Fate::Rejected(_) => (0.0, Vec::new()),
        };
        let remedy = remedy.as_deref();
        Self { light: *light, fate: fate.into(), share, beaten_by, message: sentence, remedy }
    }
}
