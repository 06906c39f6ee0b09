//! Where the groups lie in a file, and what lies between them.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use crate::{
    Group, Layout,
    outline::{Extent, Header, Outline, span},
};

/// The byte that modding tools pad a file with.
pub(crate) const PADDING: u8 = 0xCD;

/// The order of a file's groups, its gaps and its end padding. The game ignores all three; they are
/// kept so that a file is written back as it was read, for as long as its groups still fit.
#[derive(Clone, Debug)]
pub struct Placement {
    slots: Vec<Option<Extent>>,
    /// Runs of bytes outside the header and the groups, by their offset.
    filler: Vec<(u64, Vec<u8>)>,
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

    /// The groups in slot order with no gaps, as the game's editor writes them.
    pub(crate) fn packed(layout: Layout, slots: &[Option<Arc<Group>>]) -> Self {
        Self::arranged(layout, slots, &[], None)
    }

    /// The groups of the slots in `order`, each after the bytes given with it, then the rest in
    /// slot order, then the padding. By default only a compact file is padded.
    pub fn arranged(
        layout: Layout,
        slots: &[Option<Arc<Group>>],
        order: &[(usize, &[u8])],
        padding: Option<&[u8]>,
    ) -> Self {
        let mut end = Header::size(slots.len());
        let (mut placed, mut filler) = (HashMap::new(), Vec::new());
        for (slot, gap) in order.iter().copied().chain((0..slots.len()).map(|at| (at, &[][..]))) {
            let Some(Some(group)) = slots.get(slot) else { continue };
            placed.entry(Arc::as_ptr(group)).or_insert_with(|| {
                filler.push((end, gap.to_vec()));
                let extent = Extent::new(layout, slot, end + gap.len() as u64, light_count(group));
                end = extent.end;
                extent
            });
        }
        // Padding is all that tells a bare compact file from a full one that was cut short.
        let usual = vec![PADDING; if layout.is_compact() { 16 - (end % 16) as usize } else { 0 }];
        filler.push((end, padding.map_or(usual, <[u8]>::to_vec)));
        filler.retain(|(_, bytes)| !bytes.is_empty());
        let place = |group: &Option<_>| placed.get(&Arc::as_ptr(group.as_ref()?)).copied();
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
    pub(crate) fn fits(&self, layout: Layout, slots: &[Option<Arc<Group>>]) -> bool {
        self.slots.len() == slots.len()
            && self.slots.iter().zip(slots).all(|pair| match pair {
                (None, None) => true,
                (Some(place), Some(group)) => {
                    let owner = slots.get(place.slot).and_then(Option::as_ref);
                    let needed = Extent::new(layout, place.slot, place.start, light_count(group));
                    needed.end == place.end && owner.is_some_and(|owner| Arc::ptr_eq(owner, group))
                }
                _ => false,
            })
    }

    /// The slot table. Within the limits on slots and lights, every offset fits 32 bits.
    pub(crate) fn offsets(&self) -> Vec<u32> {
        self.slots.iter().map(|place| place.map_or(0, |place| place.start as u32)).collect()
    }

    /// Each distinct group, by its offset.
    pub(crate) fn groups<'a>(&self, slots: &'a [Option<Arc<Group>>]) -> BTreeMap<u64, &'a Group> {
        let places = self.slots.iter().zip(slots);
        places
            .filter_map(|(place, group)| Some((place.as_ref()?.start, group.as_deref()?)))
            .collect()
    }

    pub(crate) fn filler(&self) -> &[(u64, Vec<u8>)] {
        &self.filler
    }
}

fn light_count(group: &Group) -> u32 {
    u32::try_from(group.lights.len()).unwrap_or(u32::MAX)
}
