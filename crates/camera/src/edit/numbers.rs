//! Area numbers and suffixes, and the blends that name areas by them.

use super::{AreaError, LAST_AREA_NUMBER};
use crate::{CamFile, LinkedArea};

impl CamFile {
    /// The numbers that no area or camera has, lowest first, but those that a blend names last.
    /// 0 is never among them, since group 0 is also what the player gets outside every area.
    pub fn free_numbers(&self) -> Vec<i8> {
        let is_free = |&number: &i8| {
            self.areas.iter().all(|linked| linked.area.number != number)
                && self.cameras.iter().all(|camera| camera.number != number)
        };
        let mut numbers: Vec<i8> = (1..=LAST_AREA_NUMBER).filter(is_free).collect();
        numbers.sort_by_key(|&number| {
            self.blends.iter().any(|blend| blend.from.0 == number || blend.to.0 == number)
        });
        numbers
    }

    /// Gives an area another number, and so another light group. Its blends follow it.
    ///
    /// If other areas have the number, it gets their camera and a free suffix, and a camera of its
    /// own stays in the file. Otherwise it keeps its view, under a camera of the new number.
    pub fn renumber_area(&mut self, index: usize, number: i8) -> Result<(), AreaError> {
        if self.linked(index)?.area.number == number {
            return Ok(());
        }
        let mut others = self.clone();
        others.areas.remove(index);
        others.check_number(number)?;
        self.renumber_camera_of(index, number)?;
        self.rename(index, number, self.free_suffix(number))
    }

    /// Refuses a number that is out of range, or whose camera would not be its own.
    pub(super) fn check_number(&self, number: i8) -> Result<(), AreaError> {
        if !(0..=LAST_AREA_NUMBER).contains(&number) {
            return Err(AreaError::BadNumber(number));
        }
        let has_its_camera = |linked: &LinkedArea| {
            let camera = linked.camera.and_then(|camera| self.cameras.get(camera));
            camera.is_some_and(|camera| camera.number == number)
        };
        if self.camera_of_areas(number).is_none() && self.areas.iter().any(has_its_camera) {
            return Err(AreaError::CameraTaken(number));
        }
        Ok(())
    }

    pub(super) fn free_suffix(&self, number: i8) -> i8 {
        (0..i8::MAX).find(|&suffix| !self.has_area((number, suffix))).unwrap_or(i8::MAX)
    }

    /// Sets an area's number and suffix, in its blends too.
    pub(super) fn rename(&mut self, index: usize, number: i8, suffix: i8) -> Result<(), AreaError> {
        let old = name_of(&self.areas[index]);
        let new = (number, suffix);
        if new != old && self.has_area(new) {
            return Err(AreaError::SuffixTaken(number, suffix));
        }
        self.areas[index].area.number = number;
        self.areas[index].area.suffix = suffix;
        if self.has_area(old) {
            // The blends are still needed under the old name.
            return Ok(());
        }
        let ends = self.blends.iter_mut().flat_map(|blend| [&mut blend.from, &mut blend.to]);
        for end in ends.filter(|end| **end == old) {
            *end = new;
        }
        Ok(())
    }

    fn has_area(&self, name: (i8, i8)) -> bool {
        self.areas.iter().any(|linked| name_of(linked) == name)
    }
}

/// The number and suffix, by which a blend names an area.
fn name_of(linked: &LinkedArea) -> (i8, i8) {
    (linked.area.number, linked.area.suffix)
}
