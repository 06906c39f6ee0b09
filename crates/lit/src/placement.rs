//! Where the groups lie in a file, and what lies between them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ptr;

use crate::outline::{Extent, Header, Outline, span};
use crate::{DamagedGroup, Group, Layout};

/// The byte that modding tools pad a file with.
pub(crate) const PADDING: u8 = 0xCD;

/// The order of a file's groups, its gaps and its end padding. The game ignores all three; they are
/// kept so that a file is written back as it was read, for as long as its groups still fit.
#[derive(Clone, Debug, Default)]
pub struct Placement {
    slots: Vec<Option<Extent>>,
    /// Runs of bytes outside the header and the groups, by their offset.
    pub(crate) filler: Vec<(u64, Vec<u8>)>,
}

impl Placement {
    pub(crate) fn of_file(bytes: &[u8], outline: &Outline) -> Self {
        let gaps = outline.seams().chain([(outline.data_end(), bytes.len() as u64)]);
        Self {
            slots: outline.slots().map(Option::<&Extent>::copied).collect(),
            filler: gaps
                .filter(|(start, end)| start < end)
                .map(|(start, end)| (start, span(bytes, start, end).to_vec()))
                .collect(),
        }
    }

    /// See [`Lit::arranged`](crate::Lit::arranged). A damaged group is recognised by the group that
    /// follows it directly, so it gets no gap after it and is never the last.
    pub(crate) fn of_contents(
        layout: Layout,
        slots: &[Option<Content>],
        order: &[(usize, &[u8])],
        padding: Option<&[u8]>,
    ) -> Self {
        let the_rest = (0..slots.len()).map(|slot| (slot, &[][..]));
        let mut seen = HashSet::new();
        let mut sequence = Vec::new();
        for (slot, gap) in order.iter().copied().chain(the_rest) {
            if let Some(&Some(content)) = slots.get(slot)
                && seen.insert(content.address())
            {
                sequence.push((slot, gap, content));
            }
        }
        if let Some(last_sound) = sequence.iter().rposition(|(.., content)| !content.is_damaged()) {
            sequence[last_sound..].rotate_left(1);
        }

        let mut end = Header::size(slots.len());
        let mut placed = HashMap::new();
        let mut filler = Vec::new();
        let mut follows_damaged = false;
        for (slot, gap, content) in sequence {
            let gap = if follows_damaged { &[] } else { gap };
            filler.push((end, gap.to_vec()));
            let extent = content.extent(layout, slot, end + gap.len() as u64);
            placed.insert(content.address(), extent);
            end = extent.end;
            follows_damaged = content.is_damaged();
        }
        // Padding is all that tells a bare compact file from a full one that was cut short.
        let usual = vec![PADDING; if layout.is_compact() { 16 - (end % 16) as usize } else { 0 }];
        filler.push((end, padding.map_or(usual, <[u8]>::to_vec)));
        filler.retain(|(_, bytes)| !bytes.is_empty());
        let place = |content: &Option<Content>| placed.get(&(*content)?.address()).copied();
        Self { slots: slots.iter().map(place).collect(), filler }
    }

    /// The groups as they lie in the file, each as its [owner](Self::owner) and the bytes before it.
    pub fn order(&self) -> Vec<(usize, &[u8])> {
        let gaps: HashMap<_, _> =
            self.filler.iter().map(|(start, gap)| (start + gap.len() as u64, &gap[..])).collect();
        let owners: BTreeMap<_, _> =
            self.slots.iter().flatten().map(|place| (place.start, place.slot)).collect();
        let with_gap = |(start, slot)| (slot, gaps.get(&start).copied().unwrap_or_default());
        owners.into_iter().map(with_gap).collect()
    }

    /// The one slot that stands for all those with this slot's offset.
    pub fn owner(&self, slot: usize) -> Option<usize> {
        Some(self.slots.get(slot)?.as_ref()?.slot)
    }

    /// The bytes after the last group.
    pub fn padding(&self) -> &[u8] {
        let end = self.slots.iter().flatten().map(|place| place.end).max().unwrap_or(0);
        self.filler.last().filter(|(start, _)| *start >= end).map_or(&[], |(_, bytes)| bytes)
    }

    /// Whether every group is still the size of its place, and no shared one has been split.
    pub(crate) fn fits(&self, layout: Layout, slots: &[Option<Content>]) -> bool {
        self.slots.len() == slots.len()
            && self.slots.iter().zip(slots).all(|pair| match pair {
                (None, None) => true,
                (Some(place), Some(content)) => {
                    let owner = slots.get(place.slot).copied().flatten();
                    let needed = content.extent(layout, place.slot, place.start);
                    needed.end == place.end
                        && needed.is_damaged == place.is_damaged
                        && owner.is_some_and(|owner| owner.address() == content.address())
                }
                _ => false,
            })
    }

    /// The slot table. Within the limits on slots and lights, every offset fits 32 bits.
    pub(crate) fn offsets(&self) -> Vec<u32> {
        self.slots.iter().map(|place| place.map_or(0, |place| place.start as u32)).collect()
    }

    /// Each distinct group, by its offset.
    pub(crate) fn groups<'a>(&self, slots: &[Option<Content<'a>>]) -> BTreeMap<u64, Content<'a>> {
        let places = self.slots.iter().zip(slots);
        places.filter_map(|(place, content)| Some((place.as_ref()?.start, (*content)?))).collect()
    }
}

/// What a slot that is not empty points to.
#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Sound(&'a Group),
    Damaged(&'a DamagedGroup),
}

impl Content<'_> {
    /// The lights that it takes up room for.
    pub fn lights(self) -> u32 {
        match self {
            Self::Sound(group) => u32::try_from(group.lights.len()).unwrap_or(u32::MAX),
            Self::Damaged(group) => group.stored_lights(),
        }
    }

    fn is_damaged(self) -> bool {
        matches!(self, Self::Damaged(_))
    }

    /// The same for all slots that share a group.
    fn address(self) -> *const () {
        match self {
            Self::Sound(group) => ptr::from_ref(group).cast(),
            Self::Damaged(group) => ptr::from_ref(group).cast(),
        }
    }

    fn extent(self, layout: Layout, slot: usize, start: u64) -> Extent {
        Extent { is_damaged: self.is_damaged(), ..Extent::new(layout, slot, start, self.lights()) }
    }
}
