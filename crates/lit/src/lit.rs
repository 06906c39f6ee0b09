//! A whole file.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    io::Cursor,
    sync::Arc,
};

use binrw::{BinRead, BinResult, BinWrite};

use crate::{
    Cause, DamagedGroup, Error, Group, Layout, Light, Placement, detect,
    outline::{Header, Outline, span},
    placement::Content,
    spelling::{ReversedKinds, Spelling},
};

/// A LIT file, with the values as stored. [`Lit::upgraded`] gives those that the game uses.
///
/// Two are equal when they hold the same values, wherever their groups lie in the file.
#[derive(Clone, Debug)]
pub struct Lit {
    /// The byte order and the size of the records.
    pub layout: Layout,
    /// Decides which fields the game overwrites on loading.
    pub version: u8,
    /// The largest light count of any group, as the file claims it.
    pub max_lights: u8,
    /// One per camera area; `None` is an empty slot. Slots that share an offset share an `Arc`.
    pub slots: Vec<Option<Arc<Group>>>,
    /// The groups that could not be read, by slot. Their slots are `None` in `slots`.
    pub damaged: BTreeMap<usize, Arc<DamagedGroup>>,
    /// Where the groups lie in the file, so that writing puts them back there.
    pub placement: Placement,
}

impl Lit {
    /// The version that the game's editor writes, and that older files are upgraded to.
    pub const CURRENT_VERSION: u8 = 0x2C;

    /// The most lights in a file, counting a shared group once for each of its slots. This bounds
    /// the work of any code that visits every slot.
    pub const LIGHT_LIMIT: u64 = 20_000;

    /// The most lights in one group. The game's have up to 67, and its pool normally holds 100.
    pub const GROUP_LIGHT_LIMIT: usize = 500;

    /// A file of the current version.
    pub fn new(layout: Layout, slots: Vec<Option<Arc<Group>>>) -> Self {
        let unplaced = Self {
            layout,
            version: Self::CURRENT_VERSION,
            max_lights: largest_light_count(&slots),
            slots,
            damaged: BTreeMap::new(),
            placement: Placement::default(),
        };
        unplaced.arranged(&[], None)
    }

    /// Reads a file of any layout, refusing one that looks half written.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        detect::read(bytes).map_err(|error| error.or_foreign(bytes))
    }

    /// Reads a file of a known layout. Its groups need only lie inside it, clear of each other.
    pub fn read_as(bytes: &[u8], layout: Layout) -> Result<Self, Error> {
        Outline::claimed(bytes, layout)
            .and_then(|outline| outline.checked(bytes))
            .and_then(|outline| Self::from_outline(bytes, &outline))
            .map_err(|error| error.or_foreign(bytes))
    }

    pub(crate) fn from_outline(bytes: &[u8], outline: &Outline) -> Result<Self, Error> {
        let Outline { layout, header, extents } = outline;
        let mut reader = Cursor::new(bytes);
        let mut groups = HashMap::new();
        let mut damaged_groups = HashMap::new();
        for extent in extents {
            if extent.is_damaged {
                let bytes = span(bytes, extent.start, extent.end).to_vec();
                let group = DamagedGroup::new(*layout, bytes)
                    .ok_or(Error::new(extent.start, Cause::Unrecognised))?;
                damaged_groups.insert(extent.start, Arc::new(group));
                continue;
            }
            reader.set_position(extent.start);
            let group = Group::read_options(&mut reader, layout.endian(), (*layout,))
                .map_err(|error| Error::codec(extent.start, &error))?;
            groups.insert(extent.start, Arc::new(group));
        }
        let reversed = ReversedKinds::of(groups.values(), *layout);
        for (&start, group) in &mut groups {
            let marked = reversed.applied_to(group, Spelling::Usual);
            if let Cow::Owned(marked) = marked.map_err(|error| Error::codec(start, &error))? {
                *group = Arc::new(marked);
            }
        }
        let damaged = header.offsets.iter().enumerate().filter_map(|(slot, &offset)| {
            Some((slot, Arc::clone(damaged_groups.get(&offset.into())?)))
        });
        let slots = header.offsets.iter().map(|&offset| groups.get(&offset.into()).cloned());
        Ok(Self {
            layout: *layout,
            version: header.version,
            max_lights: header.max_lights,
            slots: slots.collect(),
            damaged: damaged.collect(),
            placement: Placement::of_file(bytes, outline),
        })
    }

    /// The file's bytes: for a `Lit` that was only read, the very bytes it was read from.
    ///
    /// Once slots or lights have been added, removed or unshared, the groups are laid out afresh
    /// and a `max_lights` that is too low is raised. Fails for the reasons of
    /// [`Lit::check_limits`] and [`Lit::check_damaged_groups`].
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.check_limits().map_err(|cause| Error::new(0, cause))?;
        self.check_damaged_groups().map_err(|cause| Error::new(0, cause))?;
        let mut writer = Cursor::new(Vec::new());
        self.laid_out()
            .write(&mut writer)
            .map_err(|error| Error::codec(writer.position(), &error))?;
        Ok(writer.into_inner())
    }

    /// Fails if the file has more slots or lights than litview reads.
    pub fn check_limits(&self) -> Result<(), Cause> {
        if u16::try_from(self.slot_count()).is_err() {
            return Err(Cause::TooManySlots(self.slot_count()));
        }
        let slots = self.contents().into_iter();
        check_light_counts(slots.map(|slot| slot.map_or(0, |group| group.lights() as usize)))
    }

    /// Fails if a damaged group could not be written and read back: its slot has been filled, the
    /// layout has changed, or no sound group is left.
    pub fn check_damaged_groups(&self) -> Result<(), Cause> {
        let has_sound_group = self.slots.iter().any(Option::is_some);
        for (&slot, damaged) in &self.damaged {
            if self.group(slot).is_some() {
                return Err(Cause::DamagedSlotFilled(slot));
            }
            if damaged.layout() != self.layout {
                return Err(Cause::DamagedInOtherLayout(slot));
            }
            if !has_sound_group {
                return Err(Cause::OnlyDamagedGroups(slot));
            }
        }
        Ok(())
    }

    /// The file with the placement and `max_lights` that [`Lit::to_bytes`] writes.
    pub fn laid_out(&self) -> Cow<'_, Self> {
        if self.slots.len() == self.slot_count()
            && self.placement.fits(self.layout, &self.contents())
        {
            return Cow::Borrowed(self);
        }
        let mut packed = self.clone().arranged(&[], None);
        packed.max_lights = self.max_lights.max(largest_light_count(&self.slots));
        Cow::Owned(packed)
    }

    /// The file with its groups placed anew: those of the slots in `order`, each after the bytes
    /// given with it, then the rest in slot order, then the padding. By default only a compact file
    /// is padded.
    #[must_use]
    pub fn arranged(mut self, order: &[(usize, &[u8])], padding: Option<&[u8]>) -> Self {
        self.slots.resize(self.slot_count(), None);
        self.placement = Placement::of_contents(self.layout, &self.contents(), order, padding);
        self
    }

    /// The length of the slot table, which reaches to the last damaged group at least.
    fn slot_count(&self) -> usize {
        let after_damaged = self.damaged.keys().last().map_or(0, |last| last.saturating_add(1));
        self.slots.len().max(after_damaged)
    }

    /// What each slot points to.
    fn contents(&self) -> Vec<Option<Content<'_>>> {
        let content = |slot| {
            let sound = self.group(slot).map(Content::Sound);
            sound.or_else(|| self.damaged_group(slot).map(Content::Damaged))
        };
        (0..self.slot_count()).map(content).collect()
    }

    fn write(&self, writer: &mut Cursor<Vec<u8>>) -> BinResult<()> {
        let Self { layout, version, max_lights, ref placement, .. } = *self;
        let header = Header { version, max_lights, offsets: placement.offsets() };
        header.write_options(writer, layout.endian(), ())?;
        let reversed = ReversedKinds::of(self.slots.iter().flatten(), layout);
        for (start, content) in placement.groups(&self.contents()) {
            writer.set_position(start);
            match content {
                Content::Sound(group) => {
                    let spelt = reversed.applied_to(group, Spelling::Reversed)?;
                    spelt.write_options(writer, layout.endian(), (layout,))?;
                }
                Content::Damaged(group) => group.bytes().write(writer)?,
            }
        }
        for (start, filler) in &placement.filler {
            writer.set_position(*start);
            filler.write(writer)?;
        }
        Ok(())
    }

    /// The group in a slot, or `None` if that is empty or beyond the table. The game then uses
    /// group 0. It is also `None` for a [damaged group](Lit::damaged_group).
    pub fn group(&self, slot: usize) -> Option<&Group> {
        self.slots.get(slot)?.as_deref()
    }

    /// The light with this index in the group of a slot.
    pub fn light(&self, slot: usize, index: usize) -> Option<&crate::Light> {
        self.group(slot)?.lights.get(index)
    }

    /// Whether a slot has no group, not even a damaged one.
    pub fn is_slot_empty(&self, slot: usize) -> bool {
        self.group(slot).is_none() && self.damaged_group(slot).is_none()
    }

    /// Like `==`, but a NaN equals itself, and groups that both share are not looked into.
    pub fn same_values(&self, other: &Self) -> bool {
        let layout = self.layout;
        let same_light = |(a, b): (&Light, &Light)| a == b || a.fields(layout) == b.fields(layout);
        let same_group = |a: &Group, b: &Group| {
            a.lights.len() == b.lights.len()
                && a.lights.iter().zip(&b.lights).all(same_light)
                && (a == b || a.fields(layout) == b.fields(layout))
        };
        (layout, self.version, self.max_lights, self.slots.len())
            == (other.layout, other.version, other.max_lights, other.slots.len())
            && self.damaged == other.damaged
            && self.slots.iter().zip(&other.slots).all(|pair| match pair {
                (Some(a), Some(b)) => Arc::ptr_eq(a, b) || same_group(a, b),
                (a, b) => a.is_none() && b.is_none(),
            })
    }
}

impl PartialEq for Lit {
    fn eq(&self, other: &Self) -> bool {
        let Self { layout, version, max_lights, slots, damaged, placement: _ } = self;
        (layout, version, max_lights, slots, damaged)
            == (&other.layout, &other.version, &other.max_lights, &other.slots, &other.damaged)
    }
}

/// `counts` has the number of lights in each slot.
pub(crate) fn check_light_counts(counts: impl Iterator<Item = usize>) -> Result<(), Cause> {
    let mut total = 0;
    for (slot, lights) in counts.enumerate() {
        if lights > Lit::GROUP_LIGHT_LIMIT {
            return Err(Cause::GroupTooLarge { slot, lights });
        }
        total += lights as u64;
    }
    if total > Lit::LIGHT_LIMIT { Err(Cause::TooManyLights(total)) } else { Ok(()) }
}

/// The right value for [`Lit::max_lights`].
pub(crate) fn largest_light_count(slots: &[Option<Arc<Group>>]) -> u8 {
    let largest = slots.iter().flatten().map(|group| group.lights.len()).max();
    u8::try_from(largest.unwrap_or(0)).unwrap_or(u8::MAX)
}
