//! The bytes of a CAM file.

use std::io::Cursor;

use binrw::{BinRead, Endian};
use glam::{Vec3, Vec3Swizzles};

use crate::{
    Area, Attributes, Blend, Cam, Camera, CameraFlags, CameraKind, Characters, Layout, Version,
    View,
};

const HEADER_SIZE: u64 = 0x10;
const LINK_SIZE: u64 = 0x10;
const AREA_SIZE: u64 = 0x30;
const CAMERA_SIZE: u64 = 0x34;
const BLEND_SIZE: u64 = 0x10;
const VECTOR_SIZE: u64 = 12;
const PS2_KEY_SIZE: u64 = 16;

/// The game's editor allows 16.
const MOST_CORNERS: u32 = 64;
/// The game's editor allows 26.
const MOST_KEYS: u32 = 256;
/// A shoulder camera's further eyes are the close points of these keys.
const SHOULDER_KEYS: usize = 12;

/// Why a file is no usable CAM. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("byte {offset:#X}: {cause}")]
pub struct Error {
    pub offset: u64,
    pub cause: String,
}

#[derive(BinRead)]
struct Header {
    #[br(pad_before = 4)]
    cameras: u8,
    areas: u8,
    blends: u8,
}

#[derive(BinRead)]
struct Link {
    attributes: u8,
    #[br(pad_before = 7)]
    area: u32,
    camera: u32,
}

#[derive(BinRead)]
struct AreaRecord {
    state: u8,
    number: i8,
    suffix: i8,
    attributes: u8,
    direction: f32,
    characters: u8,
    #[br(pad_before = 23)]
    height: f32,
    base: f32,
    corner_count: u32,
    corners: u32,
}

#[derive(BinRead)]
struct CameraRecord {
    #[br(pad_before = 1)]
    number: i8,
    kind: u8,
    flags: u8,
    aim_offset: [f32; 3],
    /// The offset of an animation's key times comes before it.
    #[br(pad_before = 4)]
    target_offset: [f32; 3],
    key_count: u32,
    eyes: u32,
    targets: u32,
    rolls: u32,
    fovs: u32,
}

#[derive(BinRead)]
struct BlendRecord {
    state: u8,
    from: (i8, i8),
    to: (i8, i8),
    #[br(pad_before = 3)]
    frames: i32,
}

impl Cam {
    /// Reads any layout and version, and makes the changes that the engine makes on loading.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut file = File { bytes, layout: Layout::Pc };
        let version = match &file.read::<[u8; 4]>(0, "the version")? {
            b"B404" => Version::B404,
            b"B403" => Version::B403,
            b"B402" => Version::B402,
            b"B401" => return Ok(Self { version: Version::B401, ..Self::default() }),
            b"B400" => return Ok(Self { version: Version::B400, ..Self::default() }),
            b"EMPT" => return Ok(Self::default()),
            _ => {
                let cause = "this is no CAM file: it does not begin with B400 to B404 or EMPT";
                return Err(Error { offset: 0, cause: cause.into() });
            }
        };
        let header: Header = file.read(0, "the header")?;
        let count = u64::from(header.areas);
        if count > 0 {
            // The first area follows the links, and its offset is that small in only one order.
            let first: Link = file.read(HEADER_SIZE, "the links")?;
            if first.area.swap_bytes() < first.area {
                file.layout = Layout::GameCube;
            }
        }
        let links: Vec<Link> = file.table(HEADER_SIZE, count, LINK_SIZE, "the links")?;
        let areas = links.iter().map(|link| file.area(link, version)).collect::<Result<_, _>>()?;

        let first_blend =
            HEADER_SIZE + (LINK_SIZE + AREA_SIZE) * count + CAMERA_SIZE * u64::from(header.cameras);
        let blends = file.table(first_blend, header.blends.into(), BLEND_SIZE, "the blends")?;
        let blends = blends.into_iter().filter_map(|BlendRecord { state, from, to, frames }| {
            (state == 1).then_some(Blend { from, to, frames: frames.try_into().unwrap_or(0) })
        });
        Ok(Self { version, layout: file.layout, areas, blends: blends.collect() })
    }
}

/// `what` names the thing being read, for the error.
struct File<'a> {
    bytes: &'a [u8],
    layout: Layout,
}

impl File<'_> {
    fn area(&mut self, link: &Link, version: Version) -> Result<Area, Error> {
        let record: AreaRecord = self.read(link.area.into(), "an area")?;
        let count_offset = u64::from(link.area) + 0x28;
        let count = within_limit(record.corner_count, MOST_CORNERS, count_offset, "corners")?;
        let corners = self.vectors(record.corners, count, VECTOR_SIZE, "an area's corners")?;

        let mut attributes = match version {
            Version::B402 => Attributes::CALM | Attributes::BATTLE,
            _ => Attributes::from_bits_retain(record.attributes),
        };
        if attributes.contains(Attributes::DOOR) {
            attributes |= Attributes::AHEAD;
        }
        Ok(Area {
            enabled: record.state & 1 != 0,
            number: record.number,
            suffix: record.suffix,
            attributes,
            link_disagrees: link.attributes != record.attributes,
            characters: match version {
                Version::B404 => Characters::from_bits_retain(record.characters),
                _ => Characters::LEON,
            },
            direction: record.direction,
            base: record.base,
            height: record.height,
            corners: corners.into_iter().map(Vec3::xz).collect(),
            camera: (link.camera != 0).then(|| self.camera(link.camera.into())).transpose()?,
        })
    }

    fn camera(&mut self, offset: u64) -> Result<Camera, Error> {
        let record: CameraRecord = self.read(offset, "a camera")?;
        let kind = CameraKind::from_code(record.kind);
        let count = within_limit(record.key_count, MOST_KEYS, offset + 0x20, "keys")?;
        let eyes_size = u64::from(record.targets.wrapping_sub(record.eyes));
        let is_wide = count > 0 && eyes_size == count * PS2_KEY_SIZE;
        if is_wide && self.layout == Layout::Pc {
            self.layout = Layout::Ps2;
        }
        let stride = if is_wide { PS2_KEY_SIZE } else { VECTOR_SIZE };

        let mut eyes = self.vectors(record.eyes, count, stride, "a camera's eyes")?;
        let close_points = match kind {
            CameraKind::Shoulder => eyes.split_off(SHOULDER_KEYS.min(eyes.len())),
            _ => Vec::new(),
        };
        let count = eyes.len() as u64;
        let targets = self.vectors(record.targets, count, stride, "a camera's targets")?;
        let rolls = self.table(record.rolls.into(), count, 4, "a camera's rolls")?;
        let fovs = self.table(record.fovs.into(), count, 4, "a camera's fields of view")?;
        let key = |i| View { eye: eyes[i], target: targets[i], roll: rolls[i], fov: fovs[i] };
        Ok(Camera {
            number: record.number,
            kind,
            flags: CameraFlags::from_bits_retain(record.flags),
            aim_offset: record.aim_offset.into(),
            target_offset: record.target_offset.into(),
            keys: (0..eyes.len()).map(key).collect(),
            close_points,
        })
    }

    fn vectors(
        &self,
        offset: u32,
        count: u64,
        stride: u64,
        what: &str,
    ) -> Result<Vec<Vec3>, Error> {
        let vectors = self.table(offset.into(), count, stride, what)?;
        Ok(vectors.into_iter().map(Vec3::from_array).collect())
    }

    fn table<T>(&self, offset: u64, count: u64, stride: u64, what: &str) -> Result<Vec<T>, Error>
    where
        T: for<'b> BinRead<Args<'b> = ()>,
    {
        (0..count).map(|index| self.read(offset + index * stride, what)).collect()
    }

    /// A record that has no invalid values, so that only the end of the file can stop it.
    fn read<T>(&self, offset: u64, what: &str) -> Result<T, Error>
    where
        T: for<'b> BinRead<Args<'b> = ()>,
    {
        let endian = if self.layout == Layout::GameCube { Endian::Big } else { Endian::Little };
        let mut cursor = Cursor::new(self.bytes);
        cursor.set_position(offset);
        T::read_options(&mut cursor, endian, ()).map_err(|_| {
            let end = self.bytes.len();
            Error { offset, cause: format!("the data ends at {end:#X}, too soon for {what}") }
        })
    }
}

fn within_limit(count: u32, limit: u32, offset: u64, what: &str) -> Result<u64, Error> {
    if count > limit {
        return Err(Error {
            offset,
            cause: format!("{count} {what} are over the limit of {limit}"),
        });
    }
    Ok(count.into())
}
