//! Changes to the camera areas, and to the light groups that go with them.

mod reshape;

use glam::Vec2;
use litview_camera::{Area, AreaError, AreaField, Attributes, CamFile, Player, Search, Shape};
use litview_room::Room;

pub(super) use reshape::BeforeReshape;

use super::Refusal;
use crate::{Editor, Notice, Selected};

/// One change to the camera areas. All but [`Self::Add`] act on the selected area.
///
/// Corners are (x, z). They are mended so that the game reads them as drawn, which can reverse
/// their order, add a fifth or move one by a millimetre. An edit can also change the search order,
/// and the selection then follows the area.
#[derive(Clone, Debug, PartialEq)]
pub enum AreaEdit {
    /// Adds an area with a free number and a copy of the group that the player gets there, and
    /// selects it.
    Add(Shape),
    /// Replaces the outline. A drag should work from the corners that it began with.
    SetCorners(Vec<Vec2>),
    /// Sets the X of the corner that had this index when the step began.
    SetCornerX(usize, f32),
    /// The same for its Z.
    SetCornerZ(usize, f32),
    /// Mends an outline that the game misreads.
    MendOutline,
    /// Moves the underside to this Y, and leaves the top.
    SetBase(f32),
    /// Moves the top to this Y, and leaves the underside.
    SetTop(f32),
    /// Adds a corner to an edge.
    InsertCorner {
        /// The index of the corner at which the edge starts.
        after: usize,
        /// The new corner's place.
        at: Vec2,
    },
    /// Removes the corner with this index.
    RemoveCorner(usize),
    /// Sets a field as it is given.
    Field(AreaField),
    /// Gives it this number. If that slot is empty, it gets a copy of the area's group.
    Renumber(i8),
    /// Moves it to this index of the search order.
    Reorder(usize),
    /// Adds an area of the same number beside it, and selects that.
    Duplicate,
    /// Removes it. Its light group stays.
    Delete,
}

impl AreaEdit {
    /// What a step of undo that begins with this edit of `area` is called.
    pub(super) fn label(&self, area: Option<&Area>) -> String {
        let area = format!("area {}", area.map(Area::label).unwrap_or_default());
        match self {
            Self::Add(_) => "Add an area".into(),
            Self::SetCorners(_) => format!("Move corners of {area}"),
            Self::SetCornerX(..) | Self::SetCornerZ(..) => format!("Move a corner of {area}"),
            Self::MendOutline => format!("Mend the outline of {area}"),
            Self::SetBase(_) => format!("Move the base of {area}"),
            Self::SetTop(_) => format!("Move the top of {area}"),
            Self::InsertCorner { .. } => format!("Add a corner to {area}"),
            Self::RemoveCorner(_) => format!("Remove a corner of {area}"),
            Self::Field(AreaField::Enabled(true)) => format!("Switch on {area}"),
            Self::Field(AreaField::Enabled(false)) => format!("Switch off {area}"),
            Self::Field(AreaField::Suffix(_)) => format!("Set the suffix of {area}"),
            Self::Field(AreaField::Attributes(_)) => format!("Set attributes of {area}"),
            Self::Field(AreaField::Characters(_)) => format!("Set characters of {area}"),
            Self::Field(AreaField::Direction(_)) => format!("Set the direction of {area}"),
            Self::Field(AreaField::Address(_)) => format!("Set the address mask of {area}"),
            Self::Renumber(number) => format!("Renumber {area} to {number}"),
            Self::Reorder(_) => format!("Reorder {area}"),
            Self::Duplicate => format!("Duplicate {area}"),
            Self::Delete => format!("Delete {area}"),
        }
    }
}

impl Editor {
    /// The selected camera area, with its index.
    pub fn selected_area(&self) -> Option<(usize, &Area)> {
        let Some(Selected::Area(index)) = self.choices.selected else { return None };
        Some((index, self.room().cam().areas.get(index)?))
    }

    /// Keeps the area selected that was selected among `old_areas`, wherever it is in the order now.
    pub(crate) fn reselect_area(&mut self, old_areas: &[Area]) {
        let Some(Selected::Area(old_index)) = self.choices.selected else { return };
        let name = old_areas.get(old_index).map(Area::label);
        let areas = &self.room().cam().areas;
        // A file can have two areas of one name, so the old place is tried first.
        let mut indices = [old_index].into_iter().chain(0..areas.len());
        let index = indices.find(|&index| areas.get(index).map(Area::label) == name);
        self.choices.selected = index.map(Selected::Area);
    }

    pub(super) fn edit_area(&mut self, edit: &AreaEdit, label: String) -> Result<(), Refusal> {
        if let AreaEdit::Add(shape) = edit {
            return self.add_area(shape, label);
        }
        let (index, area) = self.selected_area().ok_or(Refusal::NoArea)?;
        let mut file = self.room().cam_file();
        let new_index = match *edit {
            AreaEdit::Field(field) => file.set_area_field(index, field).map(|()| index)?,
            AreaEdit::Reorder(to) => file.reorder_area(index, to).map(|()| to)?,
            AreaEdit::MendOutline => file.repair_outline(index).map(|_| index)?,
            AreaEdit::Duplicate => file.duplicate_area(index)?,
            AreaEdit::Renumber(number) => return self.renumber_area(index, number, label),
            AreaEdit::Delete => return self.delete_area(index, label),
            _ => return self.reshape_area(index, area.shape(), edit, label),
        };
        self.record_areas(self.room().with_cam_file(file)?, Some(new_index), label);
        Ok(())
    }

    fn add_area(&mut self, shape: &Shape, label: String) -> Result<(), Refusal> {
        let mut file = self.room().cam_file();
        let number = self.number_for_a_new_area(&file)?;
        let index = file.add_area(number, shape)?;
        let room = self.room().with_cam_file(file)?;
        let area = room.cam().areas[index].clone();

        let player = room.cam().player_in(index, room.floor(), self.choices.figure.player());
        let slot_there = Search::placed(self.room().cam(), &player).slot();
        let source = self.room().slot_in_force(slot_there);
        let is_copied = room.lit().is_slot_empty(area.slot());

        self.record_areas(with_group_in(room, area.slot(), source)?, Some(index), label);
        self.choose_group(area.slot());
        self.follow_walk();
        let origin =
            if is_copied { format!("a copy of group {source}") } else { "as it was".into() };
        let added =
            Notice::success(format!("Added area {number}. Its group {number} is {origin}."));
        let warning = self.way_back_warning(&area, &player);
        self.notice = Some(warning.into_iter().fold(added, Notice::followed_by));
        Ok(())
    }

    /// A number whose slot is empty if there is one, since a script may load a group that no area
    /// names.
    fn number_for_a_new_area(&self, file: &CamFile) -> Result<i8, AreaError> {
        let free = file.free_numbers();
        let has_empty_slot =
            |number: &&i8| self.room().lit().is_slot_empty(number.unsigned_abs().into());
        free.iter().find(has_empty_slot).or(free.first()).copied().ok_or(AreaError::NoFreeNumber)
    }

    /// Says so if walking out of a new area, in which `player` stands, will not bring back the
    /// lights of the area around it.
    fn way_back_warning(&self, area: &Area, player: &Player) -> Option<Notice> {
        let mut around = self.room().cam().areas.iter().filter(|other| {
            other.number != area.number && other.is_walkable() && other.holds(player.feet)
        });
        around.find_map(|other| {
            let problem = if other.attributes.contains(Attributes::KEEP_LIGHTS) {
                "keeps the lights that the player comes with"
            } else if other.attributes.contains(Attributes::ONCE) {
                "applies only once"
            } else {
                return None;
            };
            let name = other.label();
            let line = format!("Area {name} around it {problem}, so its group will not come back.");
            Some(Notice::warning(line))
        })
    }

    fn renumber_area(&mut self, index: usize, number: i8, label: String) -> Result<(), Refusal> {
        let old_slot = self.room().cam().areas[index].slot();
        let mut file = self.room().cam_file();
        file.renumber_area(index, number)?;
        let room = self.room().with_cam_file(file)?;
        let slot = room.cam().areas[index].slot();
        // An area that fell back to group 0 goes on doing so.
        let room = if room.lit().is_slot_empty(old_slot) {
            room
        } else {
            with_group_in(room, slot, old_slot)?
        };
        self.record_areas(room, Some(index), label);
        self.choose_group(slot);
        self.follow_walk();
        self.notice = self.unused_group_notice(old_slot);
        Ok(())
    }

    fn delete_area(&mut self, index: usize, label: String) -> Result<(), Refusal> {
        let slot = self.room().cam().areas[index].slot();
        let mut file = self.room().cam_file();
        file.delete_area(index)?;
        self.record_areas(self.room().with_cam_file(file)?, None, label);
        self.notice = self.unused_group_notice(slot);
        Ok(())
    }

    fn unused_group_notice(&self, slot: usize) -> Option<Notice> {
        let is_named = slot == 0 || self.room().cam().first_numbered(slot).is_some();
        let line = format!("Group {slot} is kept, though no area uses it now.");
        (!is_named && !self.room().lit().is_slot_empty(slot)).then(|| Notice::information(line))
    }

    fn record_areas(&mut self, room: Room, selected: Option<usize>, label: String) {
        self.record(room, label);
        self.select(selected.map(Selected::Area));
        self.follow_walk();
        self.notice = None;
    }
}

/// The room with a copy of group `source` in `slot`, if that is empty. It also gets a group 0 if it
/// has none, which the game loads as soon as the player is outside every area.
fn with_group_in(mut room: Room, slot: usize, source: usize) -> Result<Room, Refusal> {
    for (slot, from) in [(0, 0), (slot, source)] {
        if room.lit().is_slot_empty(slot) {
            room = room.with_light_snapshot(room.light_snapshot().fill(slot, from)?);
        }
    }
    Ok(room)
}
