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
struct Block<'a> {
    /// Where it was read from, or 0 if it is new.
    old_offset: u64,
    bytes: Vec<u8>,
    alignment: usize,
    /// The field of a record that points to it. Unknown bytes have none.
    pointer: Option<&'a mut u32>,
}

impl<'a> Block<'a> {
    /// An array of 32-bit numbers.
    fn array(pointer: &'a mut u32, bytes: Vec<u8>) -> Self {
        Self { old_offset: (*pointer).into(), bytes, alignment: 4, pointer: Some(pointer) }
    }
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
        let mut blocks = self.arrays_of(&mut placed);
        blocks.retain(|block| !block.bytes.is_empty());
        for (old_offset, bytes) in self.source.iter().flat_map(|source| source.unknown.clone()) {
            blocks.push(Block { old_offset, bytes, alignment: 1, pointer: None });
        }
        blocks.sort_by_key(|block| (block.old_offset == 0, block.old_offset));
        for block in blocks {
            bytes.resize(bytes.len().next_multiple_of(block.alignment), 0);
            let offset = u32::try_from(bytes.len()).map_err(|_| Error::TooLarge)?;
            if let Some(pointer) = block.pointer {
                *pointer = offset;
            }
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
        let mut bare = self.clone();
        let mut values = vec![self.encode(&self.blends, ())];
        for Block { bytes, pointer, .. } in self.arrays_of(&mut bare) {
            values.push(bytes);
            if let Some(pointer) = pointer {
                *pointer = 0;
            }
        }
        for LinkedArea { link, area, .. } in bare.areas {
            values.push(self.encode(&LinkRecord { area_offset: 0, camera_offset: 0, ..link }, ()));
            values.push(self.encode(&AreaRecord { corner_count: 0, ..area }, ()));
        }
        for camera in bare.cameras {
            values.push(self.encode(&CameraRecord { key_count: 0, ..camera }, ()));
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
            return Err(Error::TooOld(self.version));
        }
        Ok(header)
    }

    /// Refuses what could not be read back.
    fn check_records(&self, header: &Header) -> Result<(), Error> {
        for (index, LinkedArea { area, camera, .. }) in (0..).zip(&self.areas) {
            let count_offset = header.areas_start() + AREA_SIZE * index + CORNER_COUNT_OFFSET;
            within_limit(area.corners.len(), MOST_CORNERS, count_offset, "corners")?;
            let Some(camera) = *camera else { continue };
            let offset = HEADER_SIZE + LINK_SIZE * index;
            let area = area.number;
            let Some(record) = self.cameras.get(camera) else {
                return Err(Error::MissingCamera { offset, area, camera });
            };
            if record.has_unreadable_keys && record.eyes.is_empty() {
                return Err(Error::DamagedCamera { offset, area, camera });
            }
        }
        for (index, camera) in (0..).zip(&self.cameras) {
            let offset = header.cameras_start() + CAMERA_SIZE * index + KEY_COUNT_OFFSET;
            let keys = within_limit(camera.eyes.len(), MOST_KEYS, offset, "keys")?;
            let views = camera.view_count();
            if [camera.targets.len(), camera.rolls.len(), camera.fovs.len()] != [views; 3] {
                return Err(Error::ViewCount { offset, camera: camera.number, views });
            }
            if !camera.times.is_empty() && camera.times.len() != keys {
                return Err(Error::TimeCount { offset, camera: camera.number, keys });
            }
        }
        Ok(())
    }

    /// Every array of a copy of this file, each with the field of the copy that points to it.
    fn arrays_of<'a>(&self, copy: &'a mut Self) -> Vec<Block<'a>> {
        let is_wide = (self.layout == Layout::Ps2,);
        let mut blocks = Vec::new();
        for LinkedArea { area, .. } in &mut copy.areas {
            blocks.push(Block::array(&mut area.corners_offset, self.encode(&area.corners, ())));
        }
        for camera in &mut copy.cameras {
            let eyes = Block::array(&mut camera.eyes_offset, self.encode(&camera.eyes, is_wide));
            let times = Block::array(&mut camera.times_offset, self.encode(&camera.times, ()));
            blocks.extend([
                // The eyes lie just before the targets, since their distance gives a key's size.
                Block { old_offset: camera.targets_offset.into(), ..eyes },
                Block::array(&mut camera.targets_offset, self.encode(&camera.targets, is_wide)),
                Block::array(&mut camera.rolls_offset, self.encode(&camera.rolls, ())),
                Block::array(&mut camera.fovs_offset, self.encode(&camera.fovs, ())),
                Block { alignment: 2, ..times },
            ]);
        }
        blocks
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

    fn encode<T: BinWrite>(&self, value: &T, args: T::Args<'_>) -> Vec<u8> {
        let mut cursor = Cursor::new(Vec::new());
        value
            .write_options(&mut cursor, self.layout.endian(), args)
            .expect("the records have no invalid values, and a Vec takes any bytes");
        cursor.into_inner()
    }
}
