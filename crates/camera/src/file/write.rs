//! From a [`CamFile`] to bytes.
//!
//! The tables come first. The arrays and the unknown bytes follow in the order that they had in
//! the file, then the new arrays, then the padding.

use std::io::Cursor;

use binrw::BinWrite;

use super::records::{
    AREA_SIZE, AreaRecord, CAMERA_SIZE, CORNER_COUNT_OFFSET, CameraRecord, HEADER_SIZE, Header,
    KEY_COUNT_OFFSET, LINK_SIZE, LinkRecord,
};
use super::{CamFile, Error, LinkedArea, MOST_CORNERS, MOST_KEYS, within_limit};
use crate::Layout;

/// A run of bytes after the tables.
struct Block {
    /// Where it was read from, or 0 if it is new.
    old_offset: u64,
    bytes: Vec<u8>,
    content: Content,
}

/// What a [`Block`] holds, with the index of its area or camera.
#[derive(Clone, Copy)]
enum Content {
    Corners(usize),
    /// These stay together, since the distance between them gives the size of a key.
    EyesAndTargets {
        camera: usize,
        eyes_size: u32,
    },
    Rolls(usize),
    Fovs(usize),
    Times(usize),
    Unknown,
}

impl CamFile {
    /// The file's bytes. While its values are those that were read, these are the very bytes that
    /// it was read from. Otherwise it is laid out afresh, and keeps the bytes that it cannot explain.
    ///
    /// Fails if a count is over its limit, an area names a camera that is not there, a camera's
    /// arrays do not match, or the version cannot hold the records.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        // Arrays that overlap and records outside their tables would not survive a fresh layout.
        if let Some(source) = &self.source
            && Self::read(&source.bytes).is_ok_and(|original| self.same_values(&original))
        {
            return Ok(source.bytes.clone());
        }
        let header = self.header()?;
        self.check_records(&header)?;

        let mut placed = self.clone();
        let mut bytes = Vec::new();
        if self.version.has_tables() {
            bytes.resize(header.tables_end() as usize, 0);
        } else {
            bytes = self.encode(&self.version, ());
        }
        let mut blocks = self.arrays();
        for (old_offset, bytes) in self.source.iter().flat_map(|source| source.unknown.clone()) {
            blocks.push(Block { old_offset, bytes, content: Content::Unknown });
        }
        blocks.sort_by_key(|block| (block.old_offset == 0, block.old_offset));
        for block in blocks {
            bytes.resize(bytes.len().next_multiple_of(block.content.alignment()), 0);
            let offset = u32::try_from(bytes.len())
                .map_err(|_| Error { offset: 0, cause: "the file is over 4 GiB".into() })?;
            placed.point_to(block.content, offset);
            bytes.extend(block.bytes);
        }
        bytes.extend(self.source.iter().flat_map(|source| &source.padding));

        if self.version.has_tables() {
            let tables = placed.tables(&header);
            bytes[..tables.len()].copy_from_slice(&tables);
        }
        Ok(bytes)
    }

    /// Whether both hold the same records and arrays, bit for bit, so that a NaN equals itself.
    /// Where these lie in the file, and what lies between them, does not count.
    pub fn same_values(&self, other: &Self) -> bool {
        let counts = |file: &Self| (file.areas.len(), file.cameras.len(), file.blends.len());
        let same_camera = |(a, b): (&LinkedArea, &LinkedArea)| a.camera == b.camera;
        self.version == other.version
            && self.spare == other.spare
            && counts(self) == counts(other)
            && self.areas.iter().zip(&other.areas).all(same_camera)
            && self.values() == other.values()
    }

    /// Each record and array as bytes, without the stored counts and offsets.
    fn values(&self) -> Vec<Vec<u8>> {
        let mut values = vec![self.encode(&self.blends, ())];
        for LinkedArea { link, area, .. } in &self.areas {
            let link = LinkRecord { area_offset: 0, camera_offset: 0, ..link.clone() };
            let area = AreaRecord { corner_count: 0, corners_offset: 0, ..area.clone() };
            values.push(self.encode(&link, ()));
            values.push(self.encode(&area, ()));
            values.push(self.encode(&area.corners, ()));
        }
        for camera in &self.cameras {
            let camera = CameraRecord {
                times_offset: 0,
                key_count: 0,
                eyes_offset: 0,
                targets_offset: 0,
                rolls_offset: 0,
                fovs_offset: 0,
                ..camera.clone()
            };
            values.push(self.encode(&camera, ()));
            values.push(self.encode(&camera.eyes, self.key_args()));
            values.push(self.encode(&camera.targets, self.key_args()));
            values.push(self.encode(&camera.rolls, ()));
            values.push(self.encode(&camera.fovs, ()));
            values.push(self.encode(&camera.times, ()));
        }
        values
    }

    fn header(&self) -> Result<Header, Error> {
        let most = u8::MAX.into();
        let header = Header {
            version: self.version,
            camera_count: within_limit(self.cameras.len(), most, 4, "cameras")? as u8,
            area_count: within_limit(self.areas.len(), most, 5, "areas")? as u8,
            blend_count: within_limit(self.blends.len(), most, 6, "blends")? as u8,
            spare: self.spare,
        };
        if !self.version.has_tables() && header.tables_end() > HEADER_SIZE {
            let cause = format!("version {} cannot hold areas, cameras or blends", self.version);
            return Err(Error { offset: 0, cause });
        }
        Ok(header)
    }

    /// Refuses what could not be read back.
    fn check_records(&self, header: &Header) -> Result<(), Error> {
        for (index, LinkedArea { area, camera, .. }) in (0..).zip(&self.areas) {
            let count_offset = header.areas_start() + AREA_SIZE * index + CORNER_COUNT_OFFSET;
            within_limit(area.corners.len(), MOST_CORNERS, count_offset, "corners")?;
            let Some(camera) = *camera else { continue };
            let problem = match self.cameras.get(camera) {
                None => "is not there",
                Some(found) if found.has_unreadable_keys && found.eyes.is_empty() => "is damaged",
                Some(_) => continue,
            };
            let cause =
                format!("area {} uses camera record {camera}, which {problem}", area.number);
            return Err(Error { offset: HEADER_SIZE + LINK_SIZE * index, cause });
        }
        for (index, camera) in (0..).zip(&self.cameras) {
            let offset = header.cameras_start() + CAMERA_SIZE * index + KEY_COUNT_OFFSET;
            let keys = within_limit(camera.eyes.len(), MOST_KEYS, offset, "keys")?;
            let views = camera.view_count();
            let number = camera.number;
            if [camera.targets.len(), camera.rolls.len(), camera.fovs.len()] != [views; 3] {
                let cause = format!(
                    "camera {number} needs {views} each of targets, rolls and fields of view"
                );
                return Err(Error { offset, cause });
            }
            if !camera.times.is_empty() && camera.times.len() != keys {
                return Err(Error {
                    offset,
                    cause: format!("camera {number} needs {keys} key times"),
                });
            }
        }
        Ok(())
    }

    /// The arrays that are not empty.
    fn arrays(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut add = |old_offset: u32, bytes: Vec<u8>, content| {
            if !bytes.is_empty() {
                blocks.push(Block { old_offset: old_offset.into(), bytes, content });
            }
        };
        for (index, LinkedArea { area, .. }) in self.areas.iter().enumerate() {
            add(area.corners_offset, self.encode(&area.corners, ()), Content::Corners(index));
        }
        for (index, camera) in self.cameras.iter().enumerate() {
            let eyes = self.encode(&camera.eyes, self.key_args());
            let targets = self.encode(&camera.targets, self.key_args());
            let content = Content::EyesAndTargets { camera: index, eyes_size: eyes.len() as u32 };
            add(camera.targets_offset, [eyes, targets].concat(), content);
            add(camera.rolls_offset, self.encode(&camera.rolls, ()), Content::Rolls(index));
            add(camera.fovs_offset, self.encode(&camera.fovs, ()), Content::Fovs(index));
            add(camera.times_offset, self.encode(&camera.times, ()), Content::Times(index));
        }
        blocks
    }

    /// Stores the offset of an array in the record that owns it.
    fn point_to(&mut self, content: Content, offset: u32) {
        match content {
            Content::Corners(area) => self.areas[area].area.corners_offset = offset,
            Content::EyesAndTargets { camera, eyes_size } => {
                self.cameras[camera].eyes_offset = offset;
                self.cameras[camera].targets_offset = offset.saturating_add(eyes_size);
            }
            Content::Rolls(camera) => self.cameras[camera].rolls_offset = offset,
            Content::Fovs(camera) => self.cameras[camera].fovs_offset = offset,
            Content::Times(camera) => self.cameras[camera].times_offset = offset,
            Content::Unknown => {}
        }
    }

    /// The header and the four tables of a file whose arrays have their offsets.
    fn tables(mut self, header: &Header) -> Vec<u8> {
        // The area table keeps its order, which need not be that of the links.
        let mut table_order: Vec<usize> = (0..self.areas.len()).collect();
        table_order.sort_by_key(|&index| {
            let old_offset = self.areas[index].link.area_offset;
            (old_offset == 0, old_offset)
        });
        for (place, &index) in (0..).zip(&table_order) {
            let LinkedArea { link, area, camera } = &mut self.areas[index];
            let camera_offset = camera.map(|at| header.cameras_start() + CAMERA_SIZE * at as u64);
            link.area_offset = (header.areas_start() + AREA_SIZE * place) as u32;
            link.camera_offset = camera_offset.unwrap_or(0) as u32;
            area.corner_count = area.corners.len() as u32;
        }
        for camera in &mut self.cameras {
            if !camera.has_unreadable_keys || !camera.eyes.is_empty() {
                camera.key_count = camera.eyes.len() as u32;
            }
        }

        let mut bytes = self.encode(header, ());
        for area in &self.areas {
            bytes.extend(self.encode(&area.link, ()));
        }
        for index in table_order {
            bytes.extend(self.encode(&self.areas[index].area, ()));
        }
        bytes.extend(self.encode(&self.cameras, ()));
        bytes.extend(self.encode(&self.blends, ()));
        bytes
    }

    /// What a [`KeyPoint`](super::KeyPoint) needs to know to be written.
    fn key_args(&self) -> (bool,) {
        (self.layout == Layout::Ps2,)
    }

    fn encode<T: BinWrite>(&self, value: &T, args: T::Args<'_>) -> Vec<u8> {
        let mut cursor = Cursor::new(Vec::new());
        value
            .write_options(&mut cursor, self.layout.endian(), args)
            .expect("the records have no invalid values, and a Vec takes any bytes");
        cursor.into_inner()
    }
}

impl Content {
    fn alignment(self) -> usize {
        match self {
            Self::Unknown => 1,
            Self::Times(_) => 2,
            _ => 4,
        }
    }
}
