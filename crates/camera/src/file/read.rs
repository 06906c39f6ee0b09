//! From bytes to a [`CamFile`].

use std::io::Cursor;
use std::ops::Range;
use std::sync::Arc;

use binrw::{BinRead, Endian};
use litview_base::ByteReader;

use super::records::{
    AreaRecord, BlendRecord, CAMERA_SIZE, CORNER_COUNT_OFFSET, CameraRecord, HEADER_SIZE, Header,
    KEY_COUNT_OFFSET, LinkRecord,
};
use super::{CamFile, Error, LinkedArea, MOST_CORNERS, MOST_KEYS, Source, within_limit};
use crate::{Layout, Version};

/// The byte that tools pad a file with.
const PADDING: u8 = 0xCD;

impl CamFile {
    /// Reads any layout and version.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let file = ByteReader { bytes, endian: Endian::Little };
        let mut reader = RecordReader { file, known: Vec::new() };
        let magic: [u8; 4] = reader.record(0, "the version")?;
        let version = Version::read_le(&mut Cursor::new(magic)).map_err(|_| Error::NotACam)?;
        let mut file = Self { version, ..Self::default() };
        if version.has_tables() {
            file.read_tables(&mut reader)?;
        }
        file.source = Some(Arc::new(reader.into_source()));
        Ok(file)
    }

    fn read_tables(&mut self, reader: &mut RecordReader) -> Result<(), Error> {
        let header: Header = reader.record(0, "the header")?;
        self.spare = header.spare;
        if is_big_endian(reader.file.bytes, &header) {
            self.layout = Layout::GameCube;
            reader.file.endian = Endian::Big;
        }

        let links: Vec<LinkRecord> =
            reader.array(HEADER_SIZE, header.area_count.into(), (), "the links")?;
        let mut camera_offsets: Vec<u64> = camera_table(reader.file.bytes, &header).collect();
        for link in links {
            let area = reader.area(link.area_offset.into())?;
            let offset = u64::from(link.camera_offset);
            // A link may also point to a camera outside the table.
            if offset != 0 && !camera_offsets.contains(&offset) {
                camera_offsets.push(offset);
            }
            let camera = camera_offsets.iter().position(|&known| known == offset);
            self.areas.push(LinkedArea { link, area, camera });
        }

        for (index, offset) in camera_offsets.into_iter().enumerate() {
            let record: CameraRecord = reader.record(offset, "a camera")?;
            let is_used = self.areas.iter().any(|area| area.camera == Some(index));
            let known_before = reader.known.len();
            match reader.with_keys(record.clone(), offset) {
                Ok(camera) => self.cameras.push(camera),
                Err(error) if is_used => return Err(error),
                Err(_) => {
                    reader.known.truncate(known_before);
                    self.cameras.push(CameraRecord { has_unreadable_keys: true, ..record });
                }
            }
        }
        let is_wide = |camera: &CameraRecord| !camera.eyes.is_empty() && camera.has_wide_keys();
        if self.layout == Layout::Pc && self.cameras.iter().any(is_wide) {
            self.layout = Layout::Ps2;
        }

        let blend_count = header.blend_count.into();
        self.blends = reader.array(header.blends_start(), blend_count, (), "the blends")?;
        Ok(())
    }
}

/// The offsets of the cameras that the header counts, as far as they lie inside the file.
fn camera_table(bytes: &[u8], header: &Header) -> impl Iterator<Item = u64> {
    let offsets = (header.cameras_start()..header.blends_start()).step_by(CAMERA_SIZE as usize);
    offsets.take_while(|offset| offset + CAMERA_SIZE <= bytes.len() as u64)
}

/// Decides by a number that is small in only one byte order: the offset of the first area, or in
/// a file without areas, a count of keys or frames.
fn is_big_endian(bytes: &[u8], header: &Header) -> bool {
    let file = ByteReader { bytes, endian: Endian::Little };
    let mut small_numbers = Vec::new();
    if header.area_count > 0 {
        let link = file.read::<LinkRecord>(HEADER_SIZE, "the links");
        small_numbers.extend(link.map(|link| link.area_offset));
    } else {
        for offset in camera_table(bytes, header) {
            let camera = file.read::<CameraRecord>(offset, "a camera");
            small_numbers.extend(camera.map(|camera| camera.key_count));
        }
        if header.blend_count > 0 {
            let blend = file.read::<BlendRecord>(header.blends_start(), "the blends");
            small_numbers.extend(blend.map(|blend| blend.frames.cast_unsigned()));
        }
    }
    let first = small_numbers.into_iter().find(|&number| number != 0);
    first.is_some_and(|number| number.swap_bytes() < number)
}

/// Reads records, and notes which bytes they take up. `what` names a record for the error.
struct RecordReader<'a> {
    file: ByteReader<'a>,
    known: Vec<Range<u64>>,
}

impl RecordReader<'_> {
    fn area(&mut self, offset: u64) -> Result<AreaRecord, Error> {
        let mut area: AreaRecord = self.record(offset, "an area")?;
        let count = area.corner_count as usize;
        within_limit(count, MOST_CORNERS, offset + CORNER_COUNT_OFFSET, "corners")?;
        area.corners = self.array(area.corners_offset.into(), count, (), "an area's corners")?;
        Ok(area)
    }

    /// Fills in the arrays of the camera that lies at `offset`.
    fn with_keys(&mut self, mut camera: CameraRecord, offset: u64) -> Result<CameraRecord, Error> {
        let keys = camera.key_count as usize;
        within_limit(keys, MOST_KEYS, offset + KEY_COUNT_OFFSET, "keys")?;
        let wide = (camera.has_wide_keys(),);
        camera.eyes = self.array(camera.eyes_offset.into(), keys, wide, "a camera's eyes")?;
        let views = camera.view_count();
        camera.targets =
            self.array(camera.targets_offset.into(), views, wide, "a camera's targets")?;
        camera.rolls = self.array(camera.rolls_offset.into(), views, (), "a camera's rolls")?;
        camera.fovs =
            self.array(camera.fovs_offset.into(), views, (), "a camera's fields of view")?;
        if camera.is_animated() && camera.times_offset != 0 {
            // The preview shows only the first key, so it can do without the times.
            let times = self.array(camera.times_offset.into(), keys, (), "a camera's key times");
            camera.times = times.unwrap_or_default();
        }
        Ok(camera)
    }

    fn record<T>(&mut self, offset: u64, what: &str) -> Result<T, Error>
    where
        T: for<'b> BinRead<Args<'b> = ()>,
    {
        Ok(self.array(offset, 1, (), what)?.remove(0))
    }

    /// Reads records that have no invalid values, so that only the end of the file can stop it.
    fn array<T, A: Copy>(
        &mut self,
        start: u64,
        count: usize,
        args: A,
        what: &str,
    ) -> Result<Vec<T>, Error>
    where
        T: for<'b> BinRead<Args<'b> = A>,
    {
        let mut end = start;
        let mut records = Vec::new();
        for _ in 0..count {
            let (record, next) = self.file.read_with(end, args, what)?;
            records.push(record);
            end = next;
        }
        if count > 0 {
            self.known.push(start..end);
        }
        Ok(records)
    }

    /// Collects the bytes that nothing has read.
    fn into_source(mut self) -> Source {
        let bytes = self.file.bytes;
        self.known.sort_by_key(|range| range.start);
        let mut unknown = Vec::new();
        let mut end = 0;
        for range in &self.known {
            if range.start > end {
                unknown.push((end, bytes[end as usize..range.start as usize].to_vec()));
            }
            end = end.max(range.end);
        }

        // The padding begins at a whole word, since a number can end in the same byte.
        let last_other = bytes.iter().rposition(|&byte| byte != PADDING).unwrap_or(0);
        let padding_start = (last_other + 1).next_multiple_of(4);
        let padding_start = padding_start.clamp(end as usize, bytes.len());
        unknown.push((end, bytes[end as usize..padding_start].to_vec()));
        let padding = bytes[padding_start..].to_vec();
        Source { bytes: bytes.to_vec(), unknown, padding }
    }
}
