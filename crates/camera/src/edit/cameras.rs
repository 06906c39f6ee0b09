//! The cameras that go with area numbers.
//!
//! The game changes the lights only when the camera's number changes, so each area number needs a
//! camera of its own.

use super::{AreaError, ENABLED, MOST_CAMERAS};
use crate::{CamFile, CameraRecord};

/// The stored type of [`CameraKind::Shoulder`](crate::CameraKind::Shoulder).
const SHOULDER: u8 = 8;
const USUAL_AIM_OFFSET: [f32; 3] = [0.0, 1000.0, 0.0];
/// How far the shoulder camera leans with a slope, unless a camera says otherwise.
const USUAL_FLOOR_RATIO: f32 = 1.0 / 3.0;

impl CameraRecord {
    /// The ordinary shoulder camera, with no keys and no flags.
    pub fn shoulder(number: i8) -> Self {
        let mut camera = Self::default();
        camera.state = ENABLED;
        camera.number = number;
        camera.kind = SHOULDER;
        camera.aim_offset = USUAL_AIM_OFFSET;
        camera.target_offset[0] = USUAL_FLOOR_RATIO;
        camera
    }

    /// Whether [`Self::shoulder`] would make it again, so that nothing is lost with it.
    fn is_plain(&self) -> bool {
        let plain = Self::shoulder(self.number);
        self.kind == plain.kind
            && self.flags == plain.flags
            && self.aim_offset == plain.aim_offset
            && self.target_offset == plain.target_offset
            && self.eyes.is_empty()
    }
}

impl CamFile {
    /// The index of the camera for areas of this number: the one that they have, else one with that
    /// number, else a new shoulder camera. The file becomes `B404` if it gets a new one.
    pub fn camera_for_number(&mut self, number: i8) -> Result<usize, AreaError> {
        match self.camera_of_areas(number).or_else(|| self.camera_numbered(number)) {
            Some(camera) => Ok(camera),
            None => self.add_camera(CameraRecord::shoulder(number)),
        }
    }

    /// Links an area that is about to get `number` to a camera of that number. It shares the camera
    /// of the areas that have the number already. Otherwise it keeps its view.
    pub(super) fn renumber_camera_of(&mut self, index: usize, number: i8) -> Result<(), AreaError> {
        let Some(own) = self.areas[index].camera.filter(|&own| own < self.cameras.len()) else {
            // An area without a camera is switched off, and stays so.
            return Ok(());
        };
        let is_shared = self.areas.iter().filter(|area| area.camera == Some(own)).count() > 1;
        let has_own_view = !is_shared && !self.cameras[own].is_plain();
        let left_over = self.camera_numbered(number).filter(|_| !has_own_view);
        let camera = match self.camera_of_areas(number).or(left_over) {
            Some(camera) => camera,
            None if is_shared => {
                let mut copy = self.cameras[own].clone();
                copy.number = number;
                self.add_camera(copy)?
            }
            None => {
                self.cameras[own].number = number;
                own
            }
        };
        self.areas[index].camera = Some(camera);
        self.drop_if_plain_and_unused(Some(own));
        Ok(())
    }

    pub(super) fn drop_if_plain_and_unused(&mut self, camera: Option<usize>) {
        let Some(camera) = camera else { return };
        let is_used = self.areas.iter().any(|area| area.camera == Some(camera));
        if is_used || !self.cameras.get(camera).is_some_and(CameraRecord::is_plain) {
            return;
        }
        self.cameras.remove(camera);
        for later in self.areas.iter_mut().filter_map(|area| area.camera.as_mut()) {
            if *later > camera {
                *later -= 1;
            }
        }
    }

    /// The index of the camera of the first area with this number that has one.
    pub fn camera_of_areas(&self, number: i8) -> Option<usize> {
        let mut numbered = self.areas.iter().filter(|linked| linked.area.number == number);
        numbered.find_map(|linked| linked.camera)
    }

    /// The index of the first sound camera with this number, whether or not an area uses it.
    pub fn camera_numbered(&self, number: i8) -> Option<usize> {
        let fits = |camera: &CameraRecord| camera.number == number && !camera.has_unreadable_keys;
        self.cameras.iter().position(fits)
    }

    fn add_camera(&mut self, camera: CameraRecord) -> Result<usize, AreaError> {
        if self.cameras.len() >= MOST_CAMERAS {
            return Err(AreaError::TooManyCameras);
        }
        self.upgrade();
        self.cameras.push(camera);
        Ok(self.cameras.len() - 1)
    }
}
