//! The built-in demo room, which `examples/make_demo` writes.

use litview_archive::Blob;
use litview_lit::Lit;

use crate::find::Files;
use crate::{Error, Loader, OpenOptions, Progress, Room};

const NAME: &str = "demo.lit";
const LIGHTS: &[u8] = include_bytes!("../../../assets/demo.lit");

impl Room {
    /// The room that is embedded in the program.
    pub fn demo() -> Result<Self, Error> {
        let lit = Lit::read(LIGHTS).map_err(|cause| Error::new(NAME, cause))?;
        Ok(Self::from_lit(NAME, lit))
    }

    /// A room from the bytes of its archive and of its one image pack. It has no path, and nothing
    /// is looked for on disk but a scene that `options` names.
    pub fn embedded(
        name: &str,
        archive: &'static [u8],
        pack: &'static [u8],
        options: &OpenOptions,
    ) -> Result<Self, Error> {
        let blob = |bytes| Blob::new(bytes).map_err(|cause| Error::new(name, cause));
        let files = Files::embedded(name, blob(archive)?, blob(pack)?)?;
        Loader::default().load_files(None, &files, options, &Progress::default())
    }
}
