//! Changes to the areas of a [`CamFile`].
//!
//! Areas are named by their index in [`CamFile::areas`], which is the search order. An edit that
//! can change that order returns the area's new index. An edit that fails changes nothing.
//!
//! [`CamFile::add_area`], [`CamFile::reshape_area`] and [`CamFile::duplicate_area`] give areas that
//! the game finds where they are drawn. [`CamFile::set_area_field`] stores what it is given.

mod cameras;
mod numbers;
mod outline;
mod precedence;

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::{Area, AreaRecord, Attributes, CamFile, Characters, LinkedArea, Version};
use precedence::Claim;

/// The most areas that the game's editor allows.
pub const MOST_AREAS: usize = 96;
/// The most cameras that the game's editor allows.
pub const MOST_CAMERAS: usize = 64;
/// The highest area number that the game's editor allows.
pub const LAST_AREA_NUMBER: i8 = 63;
/// How many corners the game's editor allows an area.
pub const CORNER_COUNTS: RangeInclusive<usize> = 3..=16;

/// The bit of a record's state that enables it.
const ENABLED: u8 = 1;

/// Why an area cannot be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AreaError {
    /// The index is past the last area.
    #[error("there is no area at place {0} of the search order")]
    NoSuchArea(usize),
    /// The index is past the last corner.
    #[error("the area has no corner {0}")]
    NoSuchCorner(usize),
    /// The file has [`MOST_AREAS`] already.
    #[error("a room can have at most {MOST_AREAS} camera areas")]
    TooManyAreas,
    /// The file has [`MOST_CAMERAS`] already.
    #[error("a room can have at most {MOST_CAMERAS} cameras, and each area number needs one")]
    TooManyCameras,
    /// Areas or cameras have every number.
    #[error("every area number from 1 to {LAST_AREA_NUMBER} is in use")]
    NoFreeNumber,
    /// The number is negative or above [`LAST_AREA_NUMBER`].
    #[error("an area's number must be from 0 to {LAST_AREA_NUMBER}, not {0}")]
    BadNumber(i8),
    /// An area of another number has the camera of this number.
    #[error("camera {0} belongs to an area of another number, so the game would not switch groups")]
    CameraTaken(i8),
    /// Another area has this number and suffix.
    #[error("there is an area {0}-{1} already")]
    SuffixTaken(i8, i8),
    /// The count is outside [`CORNER_COUNTS`].
    #[error("an area needs 3 to 16 corners, not {0}")]
    CornerCount(usize),
    /// The outline has no inside.
    #[error("the area's corners lie on one line, so it covers no ground")]
    NoGround,
    /// The height is 0 or less.
    #[error("an area's top must be above its base")]
    NoHeight,
    /// A number is infinite or NaN.
    #[error("an area's corners, base, height and direction must be finite numbers")]
    NotFinite,
}

/// The space that an area takes up.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Its outline from above, as (x, z), in either winding.
    pub corners: Vec<Vec2>,
    /// The Y of its underside.
    pub base: f32,
    /// Its thickness, not the Y of its top.
    pub height: f32,
}

impl Shape {
    fn check_heights(&self) -> Result<(), AreaError> {
        if !(self.base + self.height).is_finite() {
            return Err(AreaError::NotFinite);
        }
        if self.height <= 0.0 {
            return Err(AreaError::NoHeight);
        }
        Ok(())
    }
}

impl Area {
    /// The space that it takes up.
    pub fn shape(&self) -> Shape {
        Shape { corners: self.corners.clone(), base: self.base, height: self.height }
    }
}

/// A new value for a field of an area, other than its number and its [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AreaField {
    /// Whether it is on when the room begins.
    Enabled(bool),
    /// Tells apart the areas of one number. The area's blends follow.
    Suffix(i8),
    /// The link's copy follows.
    Attributes(Attributes),
    /// The characters for whom it exists.
    Characters(Characters),
    /// A yaw in radians.
    Direction(f32),
    /// The mask that the search does not read.
    Address(u8),
}

impl CamFile {
    /// Adds an area for every character and both modes, with the shoulder camera unless its number
    /// has a camera already. It takes precedence over the areas that it overlaps, but not over
    /// those that it encloses. Returns its index.
    pub fn add_area(&mut self, number: i8, shape: &Shape) -> Result<usize, AreaError> {
        self.check_room_for_an_area()?;
        shape.check_heights()?;
        let corners = outline::sound(&shape.corners)?;
        self.check_number(number)?;
        let camera = Some(self.camera_for_number(number)?);

        let mut area = AreaRecord::default();
        area.state = ENABLED;
        area.number = number;
        area.suffix = self.free_suffix(number);
        area.characters = Characters::all().bits();
        area.address = u8::MAX;
        area.base = shape.base;
        area.height = shape.height;
        area.set_outline(&corners);
        let mut linked = LinkedArea { area, camera, ..LinkedArea::default() };
        linked.set_attributes(Attributes::CALM | Attributes::BATTLE);

        self.upgrade();
        self.areas.push(linked);
        Ok(self.settle_precedence(self.areas.len() - 1, Claim::New))
    }

    /// Gives an area another shape. New corners are mended so that the game's test accepts what
    /// they outline. Where the area comes to lie in or around another, the inner one takes
    /// precedence. Returns its new index.
    pub fn reshape_area(&mut self, index: usize, shape: &Shape) -> Result<usize, AreaError> {
        let before = self.loaded(index)?;
        shape.check_heights()?;
        let area = &mut self.areas[index].area;
        if shape.corners != before.corners {
            let corners = outline::sound(&shape.corners)?;
            area.base = shape.base;
            area.set_outline(&corners);
        }
        area.base = shape.base;
        area.height = shape.height;
        Ok(self.settle_precedence(index, Claim::Reshaped(&before)))
    }

    /// Mends an outline that the game misreads: one wound backwards, a concave one of four corners,
    /// or one of five or more with an edge along X or Z. Returns whether it had to change.
    pub fn repair_outline(&mut self, index: usize) -> Result<bool, AreaError> {
        let corners = self.loaded(index)?.corners;
        let mended = outline::mended(&corners)?;
        let has_changed = mended != corners;
        if has_changed {
            self.areas[index].area.set_outline(&mended);
        }
        Ok(has_changed)
    }

    /// Stores one field of an area as it is given.
    pub fn set_area_field(&mut self, index: usize, field: AreaField) -> Result<(), AreaError> {
        let number = self.linked(index)?.area.number;
        if matches!(field, AreaField::Attributes(_) | AreaField::Characters(_)) {
            self.upgrade();
        }
        let linked = &mut self.areas[index];
        match field {
            AreaField::Enabled(true) => linked.area.state |= ENABLED,
            AreaField::Enabled(false) => linked.area.state &= !ENABLED,
            AreaField::Suffix(suffix) => self.rename(index, number, suffix)?,
            AreaField::Attributes(attributes) => linked.set_attributes(attributes),
            AreaField::Characters(characters) => linked.area.characters = characters.bits(),
            AreaField::Direction(yaw) if !yaw.is_finite() => return Err(AreaError::NotFinite),
            AreaField::Direction(yaw) => linked.area.direction = yaw,
            AreaField::Address(mask) => linked.area.address = mask,
        }
        Ok(())
    }

    /// Adds a copy of an area beside it, towards +X. The copy has the same number, and so the same
    /// camera and light group, and a suffix of its own. Returns its index.
    pub fn duplicate_area(&mut self, index: usize) -> Result<usize, AreaError> {
        let original = self.loaded(index)?;
        self.check_room_for_an_area()?;
        let width = original.extent().map_or(0.0, |(min, max)| max.x - min.x);
        let beside: Vec<_> = original.corners.iter().map(|&at| at + Vec2::X * width).collect();

        let mut copy = self.areas[index].clone();
        copy.area.set_outline(&outline::mended(&beside)?);
        copy.area.suffix = self.free_suffix(original.number);
        self.areas.insert(index + 1, copy);
        Ok(self.settle_precedence(index + 1, Claim::New))
    }

    /// Moves an area to index `to` of the search order.
    pub fn reorder_area(&mut self, index: usize, to: usize) -> Result<(), AreaError> {
        self.linked(index)?;
        self.linked(to)?;
        let area = self.areas.remove(index);
        self.areas.insert(to, area);
        Ok(())
    }

    /// Removes an area. Blends stay. So does its camera, unless that is the plain shoulder camera
    /// and no other area has it.
    pub fn delete_area(&mut self, index: usize) -> Result<(), AreaError> {
        let camera = self.linked(index)?.camera;
        self.areas.remove(index);
        self.drop_if_plain_and_unused(camera);
        Ok(())
    }

    /// Makes the file `B404`, the only version in which every field counts. The game makes the
    /// same of its areas as before.
    pub fn upgrade(&mut self) {
        for linked in &mut self.areas {
            if self.version == Version::B402 {
                linked.set_attributes(Attributes::CALM | Attributes::BATTLE);
            }
            if matches!(self.version, Version::B402 | Version::B403) {
                linked.area.characters = Characters::LEON.bits();
            }
        }
        self.version = Version::B404;
    }

    fn check_room_for_an_area(&self) -> Result<(), AreaError> {
        if self.areas.len() >= MOST_AREAS {
            return Err(AreaError::TooManyAreas);
        }
        Ok(())
    }

    fn linked(&self, index: usize) -> Result<&LinkedArea, AreaError> {
        self.areas.get(index).ok_or(AreaError::NoSuchArea(index))
    }

    fn loaded(&self, index: usize) -> Result<Area, AreaError> {
        Ok(self.loaded_area(self.linked(index)?))
    }
}

impl LinkedArea {
    /// Sets the area's attributes and the link's copy of them.
    pub fn set_attributes(&mut self, attributes: Attributes) {
        self.area.attributes = attributes.bits();
        self.link.attributes = attributes.bits();
    }
}

impl AreaRecord {
    /// Stores these (x, z) as they are. A corner that was there before keeps its Y, which the game
    /// ignores, and a new one gets the base's.
    pub fn set_outline(&mut self, corners: &[Vec2]) {
        let stored = |corner: &Vec2| {
            let old = self.corners.iter().find(|&&[x, _, z]| Vec2::new(x, z) == *corner);
            old.copied().unwrap_or([corner.x, self.base, corner.y])
        };
        self.corners = corners.iter().map(stored).collect();
    }
}
