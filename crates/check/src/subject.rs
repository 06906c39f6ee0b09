//! One LIT, with as much of its room as it can be judged against.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use litview_camera::Cam;
use litview_lighting::{Anchor, LiveLight, Model, ModelId, Surroundings, live_lights};
use litview_lit::{Group, Lit};
use litview_room::name::{Name, Role};
use litview_room::{FileKind, Geometry, ItemKind, Origin, Room};
use litview_scenery::Prop;

use crate::piece_anchors;

/// Which LIT is meant.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub file: PathBuf,
    /// Its name, if `file` is an archive.
    pub entry: Option<String>,
    pub role: Role,
}

pub(crate) struct Subject<'a> {
    pub source: Source,
    pub stored: &'a Lit,
    /// After the version upgrades.
    pub lit: &'a Lit,
    /// The room, if this LIT is its lighting.
    pub room: Option<&'a Room>,
    /// The game's own pieces and props, by their indices in the scenery. Stand-ins are left out,
    /// or if props follow them, take no lights.
    pub pieces: Vec<Model>,
    /// Each group once, in the order of their first slots.
    pub groups: Vec<SharedGroup<'a>>,
}

/// A group and all the slots that hold it.
pub(crate) struct SharedGroup<'a> {
    pub group: &'a Group,
    /// Ascending, and never empty.
    pub slots: Vec<usize>,
}

impl<'a> Subject<'a> {
    pub fn alone(source: Source, stored: &'a Lit, lit: &'a Lit) -> Self {
        let mut groups = Vec::new();
        let mut places = HashMap::new();
        for (slot, group) in lit.slots.iter().enumerate() {
            let Some(group) = group else { continue };
            let place = *places.entry(Arc::as_ptr(group)).or_insert_with(|| {
                groups.push(SharedGroup { group, slots: Vec::new() });
                groups.len() - 1
            });
            groups[place].slots.push(slot);
        }
        Self { source, stored, lit, room: None, pieces: Vec::new(), groups }
    }

    pub fn of_room(room: &'a Room) -> Self {
        let mut subject = Self::alone(Source::of_room(room), room.stored(), room.lit());
        if subject.source.role == Role::Main {
            subject.room = Some(room);
            subject.pieces = models_of(room);
        }
        subject
    }

    /// The camera areas, if there are any.
    pub fn cam(&self) -> Option<&'a Cam> {
        self.room.map(|room| &**room.cam()).filter(|cam| !cam.areas.is_empty())
    }

    /// Whether the room is known to have no areas. Those of a lone light file are only unknown.
    pub fn lacks_areas(&self) -> bool {
        let Some(room) = self.room.filter(|room| room.cam().areas.is_empty()) else { return false };
        let mut items = room.inventory().iter();
        match items.find(|item| item.kind == ItemKind::Cameras && item.found.is_some()) {
            Some(cam) => cam.problem.is_none(),
            None => self.source.entry.is_some() || room.geometry() != Geometry::TiledFloor,
        }
    }

    /// The floor, unless it is only the stand-in.
    pub fn floor(&self) -> Option<&'a [[Vec3; 3]]> {
        self.room.filter(|room| room.geometry() != Geometry::TiledFloor).map(Room::floor)
    }

    /// Whether the room has pieces of the game's own, and not stand-ins or props alone.
    pub fn has_game_pieces(&self) -> bool {
        let has_own = |room: &Room| !room.scenery().own_pieces().is_empty();
        self.room.is_some_and(|room| room.has_game_pieces() && has_own(room))
    }

    /// Whether [`Self::pieces`] are all that the game has.
    pub fn has_all_pieces(&self) -> bool {
        let mut items = self.room.into_iter().flat_map(Room::inventory);
        self.has_game_pieces()
            && !items.any(|item| match item.kind {
                ItemKind::Block | ItemKind::SharedScenery => {
                    item.found.is_none() || item.problem.is_some()
                }
                _ => false,
            })
    }

    /// The prop with this index in [`Self::pieces`], if it is one.
    pub fn prop(&self, index: usize) -> Option<&'a Prop> {
        self.room?.scenery().prop(index)
    }

    /// What messages call the model with this index in [`Self::pieces`].
    pub fn name_of(&self, index: usize) -> String {
        self.room.map(|room| room.scenery().name_of(index)).unwrap_or_default()
    }

    /// The slot whose group the game loads when asked for `slot`.
    pub fn slot_in_force(&self, slot: usize) -> usize {
        if self.lit.group(slot).is_some() { slot } else { 0 }
    }

    /// The lights of a group as it loads, with those that ride on `carrier`.
    pub fn lights(&self, group: &Group, carrier: Option<Anchor>) -> Vec<LiveLight> {
        let pieces = self.room.into_iter().flat_map(|room| piece_anchors(room, group));
        let anchors = pieces.chain(carrier).collect();
        live_lights(group, self.lit.layout, 0, &Surroundings { anchors, ..Default::default() })
    }
}

fn models_of(room: &Room) -> Vec<Model> {
    if !room.has_game_pieces() && room.scenery().props().next().is_none() {
        return Vec::new();
    }
    let models = room.scenery().pieces.iter().enumerate().map(|(index, piece)| {
        let mut model = Model { id: Some(ModelId::Piece(index)), ..piece.model() };
        model.takes_lights &= room.has_game_pieces() || piece.prop.is_some();
        model
    });
    models.collect()
}

impl SharedGroup<'_> {
    /// The slot that it is reported under.
    pub fn slot(&self) -> usize {
        self.slots[0]
    }
}

impl Source {
    fn of_room(room: &Room) -> Self {
        let nth = room.light_file().unwrap_or_default();
        let entry = room.light_files().get(nth).cloned();
        let file = room.origin(FileKind::Lit).map(Origin::path).or(room.path());
        let file = file.unwrap_or(Path::new(room.name())).to_owned();
        let role = match (room.origin(FileKind::Lit), &entry) {
            (Some(Origin::File(_)), _) | (_, None) => {
                let family = room.light_files().iter();
                let family: Vec<_> = family.filter_map(|it| Name::of(it.as_ref()).entry).collect();
                return Self { role: Name::of(&file).role(&family), file, entry: None };
            }
            (_, Some(entry)) => {
                let number = Name::of(entry.as_ref()).entry.unwrap_or_default();
                Role::in_archive(&file, number, nth)
            }
        };
        Self { file, entry, role }
    }
}
