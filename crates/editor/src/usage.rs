//! Which camera areas load which light group.

use litview_camera::Area;

use crate::{Editor, words};

impl Editor {
    /// The areas, with their indices, that load the group in `slot`. Those of group 0 include every
    /// area whose own slot is empty.
    pub(crate) fn areas_using(&self, slot: usize) -> impl Iterator<Item = (usize, &Area)> {
        let areas = self.room().cam().areas.iter().enumerate();
        areas.filter(move |(_, area)| self.room().slot_in_force(area.slot()) == slot)
    }

    /// Whether an area has no group of its own.
    pub fn falls_back(&self, area: &Area) -> bool {
        self.room().slot_in_force(area.slot()) != area.slot()
    }

    /// Whether the room has areas and none of them loads this group. A script still may.
    pub fn is_group_unused(&self, slot: usize) -> bool {
        let has_areas = !self.room().cam().areas.is_empty();
        let exists = self.room().lit().group(slot).is_some();
        has_areas && exists && slot != 0 && self.areas_using(slot).next().is_none()
    }

    /// A sentence on the areas that load a group, if the room has any areas.
    pub fn describe_usage(&self, slot: usize) -> Option<String> {
        self.room().cam().areas.first()?;
        let labels = |fallen_back| {
            let areas = self.areas_using(slot).filter(|(_, a)| self.falls_back(a) == fallen_back);
            words::listed(areas.map(|(_, area)| area.label()))
        };
        let own = labels(false);
        let others = labels(true);
        let mut places = Vec::new();
        if slot == 0 {
            places.push("outside every area".to_owned());
        }
        if !own.is_empty() {
            places.push(format!("in area {own}"));
        }
        if !others.is_empty() {
            places.push(format!("in area {others}, for want of its own group"));
        }
        Some(if places.is_empty() {
            "No area uses this group. A room script still may.".into()
        } else {
            format!("Used {}.", places.join(", and "))
        })
    }
}
