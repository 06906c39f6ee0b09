//! Takes the areas out of a CAM, and puts them back among its cameras, blends and unused bytes.

use litview_camera::{CamFile, CameraRecord, LinkedArea, Version};

use super::TextArea;

const ENABLED: u8 = 1;

impl TextArea {
    /// The areas of a file, in search order. Those of an old version have the attributes and the
    /// characters that the game gives them.
    pub fn all_in(file: &CamFile) -> Vec<Self> {
        let areas = file.areas.iter().zip(file.cam().areas);
        let areas = areas.map(|(LinkedArea { link, area, camera }, in_game)| {
            let stored = Self {
                number: area.number,
                suffix: area.suffix,
                enabled: in_game.enabled,
                attributes: area.attributes,
                link_attributes: link.attributes,
                characters: in_game.characters.bits(),
                direction: area.direction,
                address: area.address,
                has_camera: camera.is_some(),
                base: area.base,
                height: area.height,
                corners: area.corners.iter().map(|&[x, _, z]| [x, z]).collect(),
            };
            if file.version != Version::B402 {
                return stored;
            }
            let attributes = in_game.attributes.bits();
            Self { attributes, link_attributes: attributes, ..stored }
        });
        areas.collect()
    }

    /// `file` with these areas in place of its own, and with all of its cameras and blends.
    ///
    /// An area gets the camera that its number had, or else a new shoulder camera.
    pub fn put_into(areas: &[Self], file: &CamFile) -> CamFile {
        let old_areas = Self::all_in(file);
        let mut new_file = file.clone();
        if old_areas == areas {
            return new_file;
        }
        // The game would overwrite some fields of an older version.
        new_file.version = Version::B404;
        new_file.areas.clear();
        for (area, old_index) in areas.iter().zip(pair_areas(&old_areas, areas)) {
            let mut linked = old_index.map(|index| file.areas[index].clone()).unwrap_or_default();
            let own_camera = linked.camera.filter(|_| linked.area.number == area.number);
            linked.camera = area.has_camera.then(|| {
                own_camera
                    .or_else(|| file.camera_of_areas(area.number))
                    .unwrap_or_else(|| camera_numbered(&mut new_file, area.number))
            });
            let is_same_outline =
                old_index.is_some_and(|index| old_areas[index].outline() == area.outline());
            if !is_same_outline {
                linked.area.corners =
                    area.corners.iter().map(|&[x, z]| [x, area.base, z]).collect();
            }
            area.put_fields_into(&mut linked);
            new_file.areas.push(linked);
        }
        new_file
    }

    fn put_fields_into(&self, LinkedArea { link, area, .. }: &mut LinkedArea) {
        link.attributes = self.link_attributes;
        area.state = area.state & !ENABLED | u8::from(self.enabled);
        area.number = self.number;
        area.suffix = self.suffix;
        area.attributes = self.attributes;
        area.characters = self.characters;
        area.direction = self.direction;
        area.address = self.address;
        area.base = self.base;
        area.height = self.height;
    }
}

/// For each of the `new` areas, the index of the `old` one that it was, if there is one.
///
/// Areas have no identity, so the likest are paired first.
pub fn pair_areas(old: &[TextArea], new: &[TextArea]) -> Vec<Option<usize>> {
    let likenesses: [fn(&TextArea, &TextArea) -> bool; 5] = [
        |a, b| a == b,
        |a, b| a.number == b.number && a.corners == b.corners,
        |a, b| a.corners == b.corners,
        |a, b| a.number == b.number && a.suffix == b.suffix,
        |a, b| a.number == b.number,
    ];
    let mut pairs = vec![None; new.len()];
    let mut unpaired: Vec<usize> = (0..old.len()).collect();
    for are_alike in likenesses {
        for (pair, area) in pairs.iter_mut().zip(new).filter(|(pair, _)| pair.is_none()) {
            let found = unpaired.iter().position(|&index| are_alike(&old[index], area));
            *pair = found.map(|place| unpaired.remove(place));
        }
    }
    pairs
}

/// The index of the camera with this number, which is added if the file has none.
fn camera_numbered(file: &mut CamFile, number: i8) -> usize {
    file.camera_numbered(number).unwrap_or_else(|| {
        file.cameras.push(CameraRecord::shoulder(number));
        file.cameras.len() - 1
    })
}
