//! A whole file.

use std::{borrow::Cow, collections::HashMap, io::Cursor, sync::Arc};

use binrw::{BinRead, BinWrite};

use crate::{
    Cause, Error, Group, Layout, Light, Placement, detect,
    outline::{Header, Outline},
};

/// A LIT file, with the values as stored. [`Lit::upgraded`] gives those that the game uses.
///
/// Two are equal when they hold the same values, wherever their groups lie in the file.
#[derive(Clone, Debug)]
pub struct Lit {
    pub layout: Layout,
    pub version: u8,
    /// The largest light count of any group, as the file claims it.
    pub max_lights: u8,
    /// One per camera area; `None` is an empty slot. Slots that share an offset share an `Arc`.
    pub slots: Vec<Option<Arc<Group>>>,
    pub placement: Placement,
}

impl Lit {
    /// The version that the game's editor writes, and that older files are upgraded to.
    pub const CURRENT_VERSION: u8 = 0x2C;

    /// The most lights in a file, counting a shared group once for each of its slots. This bounds
    /// the work of any code that visits every slot.
    pub const LIGHT_LIMIT: u64 = 250_000;

    /// A file of the current version.
    pub fn new(layout: Layout, slots: Vec<Option<Arc<Group>>>) -> Self {
        let placement = Placement::packed(layout, &slots);
        let max_lights = largest_light_count(&slots);
        Self { layout, version: Self::CURRENT_VERSION, max_lights, slots, placement }
    }

    /// Reads a file of any layout, refusing one that looks half written.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        detect::read(bytes).map_err(|error| error.or_foreign(bytes))
    }

    /// Reads a file of a known layout. Its groups need only lie inside it, clear of each other.
    pub fn read_as(bytes: &[u8], layout: Layout) -> Result<Self, Error> {
        Outline::read(bytes, layout)
            .and_then(|outline| Self::from_outline(bytes, &outline))
            .map_err(|error| error.or_foreign(bytes))
    }

    pub(crate) fn from_outline(bytes: &[u8], outline: &Outline) -> Result<Self, Error> {
        let Outline { layout, header, extents } = outline;
        let mut reader = Cursor::new(bytes);
        let mut groups = HashMap::new();
        for extent in extents {
            reader.set_position(extent.start);
            let group = Group::read_options(&mut reader, layout.endian(), (*layout,))
                .map_err(|error| Error::codec(extent.start, &error))?;
            groups.insert(extent.start, Arc::new(group));
        }
        let slots = header.offsets.iter().map(|&offset| groups.get(&offset.into()).cloned());
        Ok(Self {
            layout: *layout,
            version: header.version,
            max_lights: header.max_lights,
            slots: slots.collect(),
            placement: Placement::of_file(bytes, outline),
        })
    }

    /// The file's bytes: for a `Lit` that was only read, the very bytes it was read from.
    ///
    /// Once slots or lights have been added, removed or unshared, the groups are laid out afresh
    /// and a `max_lights` that is too low is raised. Fails only beyond 65,535 slots or
    /// [`Lit::LIGHT_LIMIT`].
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        if u16::try_from(self.slots.len()).is_err() {
            return Err(Error::new(0, Cause::TooManySlots(self.slots.len())));
        }
        let lights = self.slots.iter().flatten().map(|group| group.lights.len() as u64).sum();
        if lights > Self::LIGHT_LIMIT {
            return Err(Error::new(0, Cause::TooManyLights(lights)));
        }
        self.laid_out().write()
    }

    /// The file with the placement and `max_lights` that [`Lit::to_bytes`] writes.
    pub fn laid_out(&self) -> Cow<'_, Self> {
        if self.placement.fits(self.layout, &self.slots) {
            return Cow::Borrowed(self);
        }
        let packed = Self::new(self.layout, self.slots.clone());
        let max_lights = self.max_lights.max(packed.max_lights);
        Cow::Owned(Self { version: self.version, max_lights, ..packed })
    }

    fn write(&self) -> Result<Vec<u8>, Error> {
        let Self { version, max_lights, ref placement, .. } = *self;
        let endian = self.layout.endian();
        let mut writer = Cursor::new(Vec::new());
        Header { version, max_lights, offsets: placement.offsets() }
            .write_options(&mut writer, endian, ())
            .map_err(|error| Error::codec(0, &error))?;
        for (start, group) in placement.groups(&self.slots) {
            writer.set_position(start);
            group
                .write_options(&mut writer, endian, (self.layout,))
                .map_err(|error| Error::codec(start, &error))?;
        }
        for (start, filler) in placement.filler() {
            writer.set_position(*start);
            filler.write(&mut writer).map_err(|error| Error::codec(*start, &error))?;
        }
        Ok(writer.into_inner())
    }

    /// The group in a slot, or `None` if that is empty or beyond the table. The game then uses
    /// group 0.
    pub fn group(&self, slot: usize) -> Option<&Group> {
        self.slots.get(slot)?.as_deref()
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
            && self.slots.iter().zip(&other.slots).all(|pair| match pair {
                (Some(a), Some(b)) => Arc::ptr_eq(a, b) || same_group(a, b),
                (a, b) => a.is_none() && b.is_none(),
            })
    }
}

impl PartialEq for Lit {
    fn eq(&self, other: &Self) -> bool {
        let Self { layout, version, max_lights, slots, placement: _ } = self;
        (layout, version, max_lights, slots)
            == (&other.layout, &other.version, &other.max_lights, &other.slots)
    }
}

/// The right value for [`Lit::max_lights`].
pub(crate) fn largest_light_count(slots: &[Option<Arc<Group>>]) -> u8 {
    let largest = slots.iter().flatten().map(|group| group.lights.len()).max();
    u8::try_from(largest.unwrap_or(0)).unwrap_or(u8::MAX)
}
