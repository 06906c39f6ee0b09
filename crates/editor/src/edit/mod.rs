//! Changes to the lights and masks. Each makes a new snapshot of the room.

mod groups;
mod history;
mod lights;
mod warnings;

use std::collections::BTreeSet;

use litview_lit::{Light, Value};
use litview_room::Room;

pub use groups::{Part, Tint};
pub(crate) use history::History;

use crate::{Editor, Question, Selected};

/// One change. Those that name no light or group act on the selected lights, or the chosen group.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Sets a field of the selected light by its key. Other selected lights change likewise.
    LightField(&'static str, Value),
    GroupField(&'static str, Value),
    Add(Box<Light>),
    Duplicate,
    /// Select masks name lights by index, so any but the last are only switched off.
    Delete,
    Copy(Part, BTreeSet<usize>),
    /// Within one step, a new tint replaces the one before.
    Tint(Tint, BTreeSet<usize>),
    /// Gives an empty slot a copy of a group, and grows the table if it has to.
    Fill {
        slot: usize,
        from: usize,
    },
    SelectMask {
        piece: usize,
        mask: u32,
    },
}

/// What an edit has made.
struct Edited {
    room: Room,
    /// The lights that it has put somewhere, as slots and indices.
    placed: Vec<(usize, usize)>,
    notice: Option<String>,
}

impl From<Room> for Edited {
    fn from(room: Room) -> Self {
        Self { room, placed: Vec::new(), notice: None }
    }
}

impl Edit {
    fn is_of_the_chosen_group(&self) -> bool {
        !matches!(
            self,
            Self::Copy(..) | Self::Tint(..) | Self::Fill { .. } | Self::SelectMask { .. }
        )
    }
}

impl Editor {
    pub(crate) fn edit(&mut self, edit: Edit) {
        if self.question.is_some() || self.is_leaving {
            return;
        }
        let (slot, lit) = (self.choices.slot, self.room().lit());
        if edit.is_of_the_chosen_group() && lit.group(slot).is_none() && slot != 0 {
            self.question = Some(Question::EmptySlot { slot, edit });
            return;
        }
        let adds = matches!(edit, Edit::Add(_) | Edit::Duplicate);
        match self.edited(edit) {
            Ok(Edited { room, placed, notice }) => {
                self.record(room);
                if adds {
                    self.select_lights(placed.iter().map(|(_, index)| *index));
                    self.choices.placing = false;
                }
                self.notices = notice.into_iter().chain(self.placement_warnings(&placed)).collect();
            }
            Err(cause) => self.problem = Some(cause),
        }
    }

    fn edited(&self, edit: Edit) -> Result<Edited, String> {
        Ok(match edit {
            Edit::LightField(key, value) => self.with_light_field(key, &value)?.into(),
            Edit::GroupField(key, value) => self.with_group_field(key, &value)?.into(),
            Edit::Add(light) => self.with_added(vec![*light]),
            Edit::Duplicate => self.with_duplicates(),
            Edit::Delete => self.with_deleted(),
            Edit::Copy(part, slots) => self.with_copies(part, &slots),
            Edit::Tint(tint, slots) => groups::tinted(self.step_start(), tint, &slots).into(),
            Edit::Fill { slot, from } => groups::filled(self.room(), slot, from)?.into(),
            Edit::SelectMask { piece, mask } => {
                let id = self.room().scenery().pieces.get(piece).and_then(|it| it.identity.id);
                self.room().with_select_mask(id, mask).map_err(|cause| cause.to_string())?.into()
            }
        })
    }

    fn select_lights(&mut self, lights: impl Iterator<Item = usize>) {
        let mut lights: BTreeSet<_> = lights.collect();
        self.select(lights.pop_first().map(Selected::Light));
        self.choices.also_selected = lights;
    }

    /// Adds a light to the selection, or takes it out.
    pub(crate) fn toggle_selected(&mut self, light: usize) {
        let mut lights = self.choices.selected_lights();
        if lights.remove(&light) {
            self.select_lights(lights.into_iter());
        } else {
            self.select(Some(Selected::Light(light)));
            self.choices.also_selected = lights;
        }
    }
}
