//! The scenery of the PS2 release, whose SMD holds its images as well as its models.

mod bin;
mod tpl;

use crate::smd::{NO_MOTION, USUAL_STATUS, VERSION, write_tables};
use crate::{Error, Model, SmdEntry, error::fit, writer::Writer};
pub use bin::ps2_bin;
pub use tpl::{Ps2Image, ps2_tpl};

/// The status bit of an entry whose model has normals.
const HAS_NORMALS: u32 = 0x80;

/// The scenery of a PS2 room. [`ps2_bin`] says how the models are stored.
pub fn ps2_smd(
    entries: &[SmdEntry],
    models: &[Model],
    images: &[Ps2Image],
) -> Result<Vec<u8>, Error> {
    fit::<u8>(models.len(), "models")?;
    let mut file = Writer::default();
    file.put([VERSION, 0]).put(fit::<u16>(entries.len(), "entries")?).zeros(12);
    for entry in entries {
        for vector in [entry.position, entry.angles, entry.scale] {
            file.put(vector).put(1f32);
        }
        let has_normals = models.get(usize::from(entry.model)).is_some_and(|it| !it.has_colors);
        let status = if has_normals { USUAL_STATUS | HAS_NORMALS } else { USUAL_STATUS };
        file.put([entry.model, 0, NO_MOTION, entry.id]).put([0, status, 0]);
    }
    let bins: Vec<_> = models.iter().map(ps2_bin).collect::<Result<_, _>>()?;
    write_tables(&mut file, &bins, ps2_tpl(images)?)?;
    Ok(file.bytes)
}
