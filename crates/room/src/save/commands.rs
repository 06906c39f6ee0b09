//! From one file to another, without loading a room.

use std::path::Path;

use litview_lit::{Layout, Lit};

use super::writes::Writes;
use super::{SaveError, Saved, Version};
use crate::format::Format;
use crate::load::read_lights_alone;
use crate::{Error, OpenOptions, Origin, Tag};

/// How to [`convert`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConvertOptions {
    /// The layout of the input, in place of detection.
    pub layout: Option<Layout>,
    /// The layout of the output. By default that of the input.
    pub to: Option<Layout>,
    /// Which of the input's LITs, as in [`OpenOptions::light_file`].
    pub light_file: Option<usize>,
    pub version: Version,
}

/// How to [`inject`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InjectOptions {
    /// The layout of the lights, in place of detection.
    pub layout: Option<Layout>,
    /// Which of the archive's LITs to replace. The first, 0, lights the room.
    pub light_file: usize,
    pub version: Version,
    /// Goes ahead despite [`SaveError::WouldReplace`].
    pub replace_unpacked: bool,
}

/// Writes the lights of a LIT, text form, archive or folder in the format that `output` is named for.
pub fn convert(input: &Path, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
    Format::for_writing(output).map_err(|cause| Error::new(output, cause))?;
    let ConvertOptions { layout, to, light_file, version } = options;
    let open = OpenOptions { layout, light_file, ..OpenOptions::default() };
    let (source, stored) = read_lights_alone(input, &open)?;
    let stored = stored.converted(to.unwrap_or(stored.layout)).map_err(|e| Error::new(input, e))?;
    write(Writes::new(false), &source, &stored, Origin::File(output.to_owned()), version)
}

/// Puts lights into a `.udas` or `.dat`, in its byte order. A `.lfs` is written unpacked beside it.
pub fn inject(lights: &Path, archive: &Path, options: InjectOptions) -> Result<Saved, SaveError> {
    let InjectOptions { layout, light_file, version, replace_unpacked } = options;
    let (source, stored) =
        read_lights_alone(lights, &OpenOptions { layout, ..OpenOptions::default() })?;
    let entry = Origin::Entry { archive: archive.to_owned(), tag: Tag::Lit, nth: light_file };
    write(Writes::new(replace_unpacked), &source, &stored, entry, version)
}

fn write(
    mut writes: Writes,
    source: &Origin,
    stored: &Lit,
    to: Origin,
    version: Version,
) -> Result<Saved, SaveError> {
    let (lit, changes) = version.of_lit(stored);
    let lit = writes.put_lights(&to, &lit, Some(source))?;
    writes.commit(lit, Some(to), changes)
}
