//! The ETS, the ETM and the EFF. A broken one is logged and left out.

use std::sync::Arc;

use litview_contents::{Eff, Etm, Ets, PlacedProps};
use litview_lighting::RoomSet;
use litview_scenery::Scenery;

use super::cache::{Latest, PartCache};
use super::geometry::Drawing;
use super::shape::Shape;
use crate::digest::Digest;
use crate::find::Files;
use crate::inventory::LoadLog;
use crate::props::PropFacts;
use crate::{Geometry, Item, ItemKind, Tag};

#[derive(Default)]
pub(super) struct PropReader {
    placements: PartCache<Arc<Ets>>,
    models: PartCache<Arc<Etm>>,
    effects: PartCache<Arc<Eff>>,
    latest: Latest<LoadedProps>,
    /// The room's own shape followed by the props.
    joined: Latest<Arc<Shape>>,
    /// The stand-in floor, which is kept so that its address stays its own, and the same with props.
    on_tiled_floor: Latest<(Arc<Scenery>, Arc<Scenery>)>,
}

/// The props of a room, before they have images.
#[derive(Clone)]
pub(super) struct LoadedProps {
    pub shape: Arc<Shape>,
    pub facts: Arc<PropFacts>,
}

impl PropReader {
    /// The room's EFF is large and bears only on images and on the list of effects' lights, so it
    /// is read only `with_eff`.
    pub fn read(&mut self, files: &Files, with_eff: bool, log: &mut LoadLog) -> LoadedProps {
        let ets_part = files.get(Tag::Ets, 0);
        let ets = ets_part.and_then(|part| {
            let parse = |bytes: &[u8]| Ets::read(bytes).map(Arc::new);
            self.placements.load(part, ItemKind::Props, &part.name, parse, log).ok()
        });
        let (ets_digest, ets) = ets.unzip();
        let places_any = ets.as_ref().is_some_and(|ets| !ets.records.is_empty());

        let etm_part = files.get(Tag::Etm, 0).filter(|_| places_any);
        if places_any && etm_part.is_none() {
            log.items.push(Item::missing(ItemKind::PropModels, Tag::Etm));
        }
        let etm = etm_part.and_then(|part| {
            let parse = |bytes: &[u8]| Etm::read(bytes).map(Arc::new);
            self.models.load(part, ItemKind::PropModels, &part.name, parse, log).ok()
        });
        let (etm_digest, etm) = etm.unzip();

        let eff = files.get(Tag::Eff, 0).filter(|_| with_eff).and_then(|part| {
            let parse = |bytes: &[u8]| Eff::read(&part.name, bytes).map(Arc::new);
            self.effects.load(part, ItemKind::Effects, &part.name, parse, log).ok()
        });
        let (eff_digest, eff) = eff.unzip();
        self.placements.sweep();
        self.models.sweep();
        self.effects.sweep();

        let has_empty_slot = files.all(Tag::Ets).next().is_some_and(|part| part.is_empty);
        let has_all = ets.is_some() || has_empty_slot;
        let rooms = RoomSet::of_name(&files.room);
        let digest = Digest::of((ets_digest, etm_digest, eff_digest, rooms, has_all));
        let loaded = self.latest.get(digest, |before| {
            let placed = ets_part.zip(ets).map(|(part, ets)| {
                PlacedProps::new(&part.name, &ets, etm.as_deref(), eff.as_deref(), rooms)
            });
            let PlacedProps { draft, effect_lights: of_props } = placed.unwrap_or_default();
            let of_room = eff.as_deref().map_or(&[][..], Eff::lights);
            let effect_lights = [of_room, &of_props].concat();
            let before = before.map(|before| before.shape);
            LoadedProps {
                shape: Shape::new(digest, draft, before.as_deref()),
                facts: Arc::new(PropFacts { has_all, effect_lights }),
            }
        });
        log.notes.extend_from_slice(&loaded.shape.draft.warnings);
        loaded
    }

    /// All that needs images: the pieces of `drawing`, and then the props.
    pub fn join(&mut self, drawing: Option<&Drawing>, props: &Arc<Shape>) -> Option<Drawing> {
        if props.draft.pieces.is_empty() {
            self.joined = Latest::default();
            return drawing.cloned();
        }
        let Some(drawing) = drawing else {
            return Some(Drawing::without_settings(Geometry::TiledFloor, props.clone()));
        };
        let digest = Digest::of((drawing.shape.digest, props.digest));
        let shape = self.joined.get(digest, |_| {
            let mut draft = drawing.shape.draft.clone();
            draft.pieces.extend_from_slice(&props.draft.pieces);
            Shape::new(digest, draft, None)
        });
        Some(Drawing { shape, ..drawing.clone() })
    }

    /// The tiles of the stand-in floor, and then `props`, which `digest` stands for.
    pub fn on_tiled_floor(
        &mut self,
        tiles: Arc<Scenery>,
        props: &Scenery,
        digest: Digest,
    ) -> Arc<Scenery> {
        let (_, scenery) =
            self.on_tiled_floor.get(Digest::of((Arc::as_ptr(&tiles), digest)), |_| {
                let scenery = Arc::new(tiles.with_props(props.pieces.iter().cloned()));
                (tiles, scenery)
            });
        scenery
    }
}

/// The ETS and the EFF are known only in the layouts of the PC and the GameCube. To read a PS2
/// room's by those could invent props, and findings about them.
pub(super) fn note_left_out_on_ps2(files: &Files, log: &mut LoadLog) {
    if files.get(Tag::Ets, 0).is_some() {
        log.notes.push("The props of PS2 and PC (2007) rooms are not read".into());
    }
}
