//! The header, and where it puts the groups. Every count is checked here, before anything is
//! allocated for it.

use std::{collections::BTreeMap, io::Cursor};

use binrw::{BinRead, binrw};

use crate::lit::check_light_counts;
use crate::{Cause, Error, Layout, damaged::claimed_lights};

#[binrw]
pub(crate) struct Header {
    #[br(temp)]
    #[bw(try_calc = u16::try_from(offsets.len()))]
    slot_count: u16,
    pub version: u8,
    pub max_lights: u8,
    /// From the start of the file; 0 is an empty slot.
    #[br(count = slot_count)]
    pub offsets: Vec<u32>,
}

impl Header {
    /// The size of a header with this many slots.
    pub fn size(slots: usize) -> u64 {
        4 + 4 * slots as u64
    }
}

/// The bytes that a group and its lights take up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// The first slot that points here.
    pub slot: usize,
    pub lights: u32,
    pub start: u64,
    pub end: u64,
    /// Whether the group claims more than `lights`, which is all that it has room for.
    pub is_damaged: bool,
}

impl Extent {
    pub fn new(layout: Layout, slot: usize, start: u64, lights: u32) -> Self {
        let end = start + layout.group_size() + layout.light_size() * u64::from(lights);
        Self { slot, lights, start, end, is_damaged: false }
    }
}

/// A file's structure under one layout.
pub(crate) struct Outline {
    pub layout: Layout,
    pub header: Header,
    /// One for each distinct offset, ascending.
    pub extents: Vec<Extent>,
}

impl Outline {
    /// The outline that the header claims. A group whose count is beyond the file has no lights.
    pub fn claimed(bytes: &[u8], layout: Layout) -> Result<Self, Error> {
        let mut reader = Cursor::new(bytes);
        let header = Header::read_options(&mut reader, layout.endian(), ()).map_err(|_| {
            let cause = if bytes.is_empty() { Cause::Empty } else { Cause::TruncatedTable };
            Error::new(bytes.len() as u64, cause)
        })?;
        let mut extents = BTreeMap::new();
        for (slot, &offset) in header.offsets.iter().enumerate().filter(|(_, at)| **at != 0) {
            extents.entry(offset).or_insert_with(|| {
                let lights = claimed_lights(bytes, offset.into(), layout).unwrap_or(0);
                Extent::new(layout, slot, offset.into(), lights)
            });
        }
        let mut extents: Vec<_> = extents.into_values().collect();
        mark_damaged(&mut extents, layout, bytes.len() as u64);
        Ok(Self { layout, header, extents })
    }

    /// Refuses groups that leave the file or overlap, and too many lights.
    pub fn checked(self, bytes: &[u8]) -> Result<Self, Error> {
        let len = bytes.len() as u64;
        let mut previous: Option<&Extent> = None;
        for extent @ &Extent { slot, lights, start, end, .. } in &self.extents {
            let follows_on = start == previous.map_or(self.table_end(), |before| before.end);
            if start < self.table_end() || (start > len && !follows_on) {
                return Err(Error::new(Header::size(slot), Cause::BadOffset { slot, start }));
            }
            if let Some(other) = previous.filter(|other| start < other.end) {
                let cause = Cause::Overlap { slot, other: other.slot, lights: other.lights };
                return Err(Error::new(start, cause));
            }
            if start + 8 > len {
                return Err(Error::new(len, Cause::MissingGroup { slot, start }));
            }
            if end > len {
                let cause =
                    Cause::TruncatedGroup { slot, lights, needed: end, layout: self.layout };
                return Err(Error::new(len, cause));
            }
            previous = Some(extent);
        }
        let counts = self.slots().map(|slot| slot.map_or(0, |extent| extent.lights as usize));
        check_light_counts(counts).map_err(|cause| Error::new(0, cause))?;
        Ok(self)
    }

    /// The extent that each slot points to.
    pub fn slots(&self) -> impl Iterator<Item = Option<&Extent>> {
        self.header.offsets.iter().map(|&offset| {
            let index = self.extents.binary_search_by_key(&offset.into(), |extent| extent.start);
            self.extents.get(index.ok()?)
        })
    }

    pub fn table_end(&self) -> u64 {
        Header::size(self.header.offsets.len())
    }

    /// Where the last group ends.
    pub fn data_end(&self) -> u64 {
        self.extents.last().map_or(self.table_end(), |last| last.end)
    }

    /// For each group, the end of whatever precedes it and its own start.
    pub fn seams(&self) -> impl Iterator<Item = (u64, u64)> {
        let ends = self.extents.iter().map(|extent| extent.end);
        std::iter::once(self.table_end())
            .chain(ends)
            .zip(self.extents.iter().map(|next| next.start))
    }
}

/// Ends each group that runs into the next one where that begins, if whole lights fill the room
/// between them. The last group is never marked: it may be that of a file that was cut short.
fn mark_damaged(extents: &mut [Extent], layout: Layout, file_len: u64) {
    for index in 1..extents.len() {
        let next_start = extents[index].start;
        let extent = &mut extents[index - 1];
        if extent.end > next_start
            && next_start < file_len
            && let Some(lights) = layout.lights_filling(next_start - extent.start)
        {
            *extent = Extent { lights, end: next_start, is_damaged: true, ..*extent };
        }
    }
}

/// The bytes from `start` to `end`, or none if they are not in the file.
pub(crate) fn span(bytes: &[u8], start: u64, end: u64) -> &[u8] {
    let range = usize::try_from(start).ok().zip(usize::try_from(end).ok());
    range.and_then(|(start, end)| bytes.get(start..end)).unwrap_or_default()
}
