//! A group whose light count is wrong, which is kept as bytes.

use std::{io::Cursor, sync::Arc};

use binrw::BinRead;

use crate::{Layout, Lit};

/// A group that claims more lights than there is room for before the next group.
///
/// Its slot is `None` in [`Lit::slots`], and [`Lit::to_bytes`] writes its bytes back unchanged.
/// `Display` says what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("it claims {claimed_lights} light(s), but has room for {stored_lights}")]
pub struct DamagedGroup {
    layout: Layout,
    bytes: Vec<u8>,
    claimed_lights: u32,
    stored_lights: u32,
}

impl DamagedGroup {
    /// `None` unless the bytes are a group record and whole lights, fewer than the record claims.
    pub fn new(layout: Layout, bytes: Vec<u8>) -> Option<Self> {
        let stored_lights = layout.lights_filling(bytes.len() as u64)?;
        let claimed_lights = claimed_lights(&bytes, 0, layout)?;
        let group = Self { layout, bytes, claimed_lights, stored_lights };
        (claimed_lights > stored_lights).then_some(group)
    }

    /// The group record and its lights, as the file holds them.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The layout that the bytes are in.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// How many lights its bytes have room for.
    pub fn stored_lights(&self) -> u32 {
        self.stored_lights
    }
}

impl Lit {
    /// The damaged group in a slot, if it has one. [`Lit::group`] gives `None` for such a slot.
    pub fn damaged_group(&self, slot: usize) -> Option<&DamagedGroup> {
        self.damaged.get(&slot).map(Arc::as_ref)
    }
}

/// The light count of the group record at `start`, if that is inside `bytes`.
pub(crate) fn claimed_lights(bytes: &[u8], start: u64, layout: Layout) -> Option<u32> {
    let mut reader = Cursor::new(bytes);
    reader.set_position(start + 4);
    u32::read_options(&mut reader, layout.endian(), ()).ok()
}
