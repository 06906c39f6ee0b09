//! What the game makes of the stored records.

use glam::{Vec2, Vec3};

use super::{BlendRecord, CamFile, CameraRecord, LinkedArea};
use crate::{
    Area, Attributes, Blend, Cam, Camera, CameraFlags, CameraKind, Characters, Version, View,
};

impl CamFile {
    /// The areas and blends, after the changes that the engine makes on loading.
    pub fn cam(&self) -> Cam {
        let mut cam = Cam { version: self.version, layout: self.layout, ..Cam::default() };
        if self.version.has_tables() {
            cam.areas = self.areas.iter().map(|area| self.loaded_area(area)).collect();
            cam.blends = self.blends.iter().filter_map(BlendRecord::loaded).collect();
        }
        cam
    }

    pub(crate) fn loaded_area(&self, LinkedArea { link, area, camera }: &LinkedArea) -> Area {
        let mut attributes = match self.version {
            Version::B402 => Attributes::CALM | Attributes::BATTLE,
            _ => Attributes::from_bits_retain(area.attributes),
        };
        if attributes.contains(Attributes::DOOR) {
            attributes |= Attributes::AHEAD;
        }
        let characters = match self.version {
            Version::B404 => Characters::from_bits_retain(area.characters),
            _ => Characters::LEON,
        };
        Area {
            enabled: area.state & 1 != 0,
            number: area.number,
            suffix: area.suffix,
            attributes,
            link_disagrees: link.attributes != area.attributes,
            characters,
            direction: area.direction,
            base: area.base,
            height: area.height,
            corners: area.corners.iter().map(|&[x, _, z]| Vec2::new(x, z)).collect(),
            camera: camera.and_then(|index| self.cameras.get(index)).map(CameraRecord::loaded),
        }
    }
}

impl CameraRecord {
    fn loaded(&self) -> Camera {
        let (eyes, close_points) = self.eyes.split_at(self.view_count());
        let key = |index: usize| {
            Some(View {
                eye: eyes.get(index)?.position.into(),
                target: self.targets.get(index)?.position.into(),
                roll: *self.rolls.get(index)?,
                fov: *self.fovs.get(index)?,
            })
        };
        Camera {
            number: self.number,
            kind: CameraKind::from_code(self.kind),
            flags: CameraFlags::from_bits_retain(self.flags),
            aim_offset: self.aim_offset.into(),
            target_offset: self.target_offset.into(),
            keys: (0..eyes.len()).map_while(key).collect(),
            close_points: close_points.iter().map(|point| Vec3::from(point.position)).collect(),
        }
    }
}

impl BlendRecord {
    /// `None` unless it is enabled.
    fn loaded(&self) -> Option<Blend> {
        let frames = self.frames.try_into().unwrap_or(0);
        (self.state == 1).then_some(Blend { from: self.from, to: self.to, frames })
    }
}
