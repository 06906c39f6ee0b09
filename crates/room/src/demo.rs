//! The built-in demo room, which `examples/make_demo` writes.

use litview_archive::Blob;
use litview_base::ForFile;

use crate::find::Files;
use crate::{Error, Loader, OpenOptions, Progress, Room};

const NAME: &str = "r001.udas";
const ARCHIVE: &[u8] = include_bytes!("../../../assets/demo/r001.udas");
const PACK: &[u8] = include_bytes!("../../../assets/demo/44000001.pack");

impl Room {
    /// The room that is embedded in the program.
    pub fn demo() -> Result<Self, Error> {
        Self::demo_with(&OpenOptions::default())
    }

    /// The demo room with another of its LITs, or another scene.
    pub fn demo_with(options: &OpenOptions) -> Result<Self, Error> {
        Self::embedded(NAME, ARCHIVE, PACK, options)
    }

    /// A room from the bytes of an archive, a LIT or a text form, as the extension of `name` says.
    /// It has no path, and so no textures.
    pub fn from_bytes(name: &str, bytes: Vec<u8>, options: &OpenOptions) -> Result<Self, Error> {
        let files = Files::in_memory(name, Blob::new(bytes).for_file(name)?)?;
        Loader::default().load_files(None, &files, options, &Progress::default())
    }

    /// A room from the bytes of its archive and of its one image pack. It has no path, and nothing
    /// is looked for on disk but a scene or a CAM that `options` names.
    pub fn embedded(
        name: &str,
        archive: &'static [u8],
        pack: &'static [u8],
        options: &OpenOptions,
    ) -> Result<Self, Error> {
        let mut files = Files::in_memory(name, Blob::new(archive).for_file(name)?)?;
        files.embedded_pack = Some(Blob::new(pack).for_file(name)?);
        Loader::default().load_files(None, &files, options, &Progress::default())
    }
}
