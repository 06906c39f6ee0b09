//! From one file to another, without loading a room.

use std::path::Path;

use litview_lit::{Layout, Lit};

use super::writes::Writes;
use super::{SaveError, Saved, Version, one_group};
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
    /// The group that a glTF gets. By default 0, which an empty slot falls back to as well.
    pub group: Option<usize>,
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

/// Lights on their way to a file.
struct Transfer<'a> {
    stored: &'a Lit,
    /// `None` for lights that were made in memory.
    source: Option<&'a Origin>,
    notes: Vec<String>,
}

/// Writes the lights of a LIT, text form, glTF, archive or folder in the format that `output` is
/// named for.
///
/// A single group never replaces a LIT of several groups or a glTF with meshes.
pub fn convert(input: &Path, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
    Format::for_writing(output).map_err(|cause| Error::new(output, cause))?;
    let ConvertOptions { layout, light_file, .. } = options;
    let open = OpenOptions { layout, light_file, ..OpenOptions::default() };
    let (source, stored, notes) = read_lights_alone(input, &open)?;
    Transfer { stored: &stored, source: Some(&source), notes }.convert(output, options)
}

/// As [`convert`], for a single group that comes from no light file.
pub fn write_lit(lit: &Lit, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
    Format::for_writing(output).map_err(|cause| Error::new(output, cause))?;
    Transfer { stored: lit, source: None, notes: Vec::new() }.convert(output, options)
}

/// Puts lights into a `.udas` or `.dat`, in its byte order. A `.lfs` is written unpacked beside it.
pub fn inject(lights: &Path, archive: &Path, options: InjectOptions) -> Result<Saved, SaveError> {
    let InjectOptions { layout, light_file, version, replace_unpacked } = options;
    let (source, stored, notes) =
        read_lights_alone(lights, &OpenOptions { layout, ..OpenOptions::default() })?;
    let entry = Origin::Entry { archive: archive.to_owned(), tag: Tag::Lit, nth: light_file };
    let transfer = Transfer { stored: &stored, source: Some(&source), notes };
    transfer.write(Writes::new(replace_unpacked), entry, version, None)
}

impl Transfer<'_> {
    fn convert(self, output: &Path, options: ConvertOptions) -> Result<Saved, SaveError> {
        let stored = self.stored.converted(options.to.unwrap_or(self.stored.layout));
        let stored = stored.map_err(|e| Error::new(self.source.map_or(output, Origin::path), e))?;
        let (transfer, to) =
            (Transfer { stored: &stored, ..self }, Origin::File(output.to_owned()));
        transfer.write(Writes::new(false), to, options.version, options.group)
    }

    fn write(
        self,
        mut writes: Writes,
        to: Origin,
        version: Version,
        group: Option<usize>,
    ) -> Result<Saved, SaveError> {
        let Self { stored, source, mut notes } = self;
        let (mut lit, mut changes) = version.of_lit(stored);
        if !to.format().is_whole() {
            let (slot, alone) = one_group::pick(&lit, group.unwrap_or(0), &mut notes)
                .map_err(|cause| Error::new(source.unwrap_or(&to).path(), cause))?;
            changes.retain(|change| change.group == slot);
            lit = alone;
        } else if group.is_some() {
            let cause = "all groups are written here; --group goes with a .gltf or with --into";
            return Err(Error::new(to.path(), cause).into());
        }
        if !(to.format().is_whole() && source.is_some_and(|it| it.format().is_whole())) {
            one_group::expect_nothing_lost(&mut writes, &to)?;
        }
        let lit = writes.put_lights(&to, &lit, source)?;
        Ok(Saved { notes, ..writes.commit(lit, Some(to), changes)? })
    }
}
