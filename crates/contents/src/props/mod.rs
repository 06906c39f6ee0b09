//! Props: the ETS places them, and the ETM holds their models, texture lists and effect files.

mod assemble;
mod eff;
mod effect_lights;
mod etm;
mod ets;
mod names;

use binrw::Endian;
use litview_base::ByteReader;

pub use assemble::PlacedProps;
pub use eff::Eff;
pub use effect_lights::{CopiedLight, EffectLight, EffectStart};
pub use etm::Etm;
pub use ets::{Ets, EtsRecord};

/// For a file that begins with a small `u32`, which is huge when it is read in the wrong order.
fn by_first_word(bytes: &[u8]) -> ByteReader<'_> {
    let word = bytes.first_chunk().copied().unwrap_or_default();
    let is_big_endian = u32::from_be_bytes(word) < u32::from_le_bytes(word);
    ByteReader { bytes, endian: if is_big_endian { Endian::Big } else { Endian::Little } }
}
