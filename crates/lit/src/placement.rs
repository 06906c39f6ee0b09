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
        let mut end = Header::size(slots.len());
        let mut placed = HashMap::new();
        let mut place = |slot, group: &Arc<Group>| {
            *placed.entry(Arc::as_ptr(group)).or_insert_with(|| {
                let extent = Extent::new(layout, slot, end, light_count(group));
                end = extent.end;
                extent
            })
        };
        let slots = slots.iter().enumerate();
        let slots = slots.map(|(slot, group)| Some(place(slot, group.as_ref()?))).collect();
        // Padding is all that tells a bare compact file from a full one that was cut short.
        let padding = layout.is_compact().then(|| (end, vec![PADDING; 16 - (end % 16) as usize]));
        Self { slots, filler: padding.into_iter().collect() }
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
