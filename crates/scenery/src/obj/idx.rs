//! The extractor's idx files, which say where each piece was placed.

use std::{collections::HashMap, io, path::Path};

use glam::Vec3;
use litview_base::{SyntaxError, name_of};
use litview_lighting::RestPose;

use super::error::StatementError;
use super::words::{lines, number};
use crate::{
    Error,
    scene_file::{
        label::{EntryKey, Label},
        sources::Sources,
    },
};

/// In order of preference: those that the packer reads with an OBJ, the newer generation first.
const EXTENSIONS: [&str; 6] =
    ["idxuuscenario", "idxuur100repack", "idxuhdscenario", "r100repack", "idxuusmd", "idxuhdsmd"];

const WITHOUT_PLACEMENT: &str =
    "light boxes follow the world's axes and origins are 0,0,0, so lights can differ from the game";

/// Whether there is an idx file with the OBJ's stem.
pub(super) fn exists_for(obj: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| obj.with_extension(extension).is_file())
}

/// The placements of the labelled groups, from the first idx file with the OBJ's stem.
pub(super) fn read<'a>(
    obj: &Path,
    labels: impl Iterator<Item = &'a Label>,
    scale: f32,
    sources: &mut Sources,
) -> HashMap<EntryKey, RestPose> {
    let mut entries: HashMap<_, _> =
        labels.filter(|label| !label.is_unused()).map(|label| (label.key, None)).collect();
    if entries.is_empty() {
        return HashMap::new();
    }
    let wanted = entries.len();
    let found = EXTENSIONS.iter().find_map(|extension| {
        let path = obj.with_extension(extension);
        match sources.read_text(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            text => Some((name_of(&path), text.map_err(Error::from))),
        }
    });
    let Some((name, text)) = found else {
        let example = name_of(&obj.with_extension(EXTENSIONS[0]));
        sources.warn(format!("no idx file such as {example} was found: {WITHOUT_PLACEMENT}"));
        return HashMap::new();
    };
    if let Err(error) = text.and_then(|text| fill(&text, scale, &mut entries)) {
        sources.warn(format!("{name}, {error}. Without it, {WITHOUT_PLACEMENT}"));
        return HashMap::new();
    }
    let placements: HashMap<_, _> =
        entries.into_iter().filter_map(|(key, entry)| Some((key, entry?))).collect();
    if placements.len() < wanted {
        let lacking = wanted - placements.len();
        sources.warn(format!("{name} lacks {lacking} of the pieces: their {WITHOUT_PLACEMENT}"));
    }
    placements
}

/// What an idx file means by the values that it leaves out.
const UNMOVED: RestPose =
    RestPose { position: Vec3::ZERO, angles: Vec3::ZERO, scale: Vec3::ONE, joint: Vec3::ZERO };

/// Fills in those of `entries` that the text describes. The older generation puts the entry before
/// each key, as in `002_positionX:15.0`; the newer gives it a line of its own, `SMD_002`.
fn fill(
    text: &str,
    scale: f32,
    entries: &mut HashMap<EntryKey, Option<RestPose>>,
) -> Result<(), Error> {
    let mut section = None;
    for (line, statement) in lines(text) {
        if statement.starts_with(['#', '/', '\\', ':']) {
            continue;
        }
        let Some((key, value)) = statement.split_once(':') else {
            section = EntryKey::find(statement).or(section);
            continue;
        };
        let key = key.trim().to_ascii_lowercase();
        let (owner, field) = match key.rsplit_once('_') {
            Some((prefix, field)) => {
                (prefix.parse().ok().map(EntryKey::main).or_else(|| EntryKey::find(prefix)), field)
            }
            None => (section, key.as_str()),
        };
        let Some(entry) = owner.and_then(|owner| entries.get_mut(&owner)) else { continue };
        let Some(axis) = ['x', 'y', 'z'].iter().position(|&axis| field.ends_with(axis)) else {
            continue;
        };
        let entry = entry.get_or_insert(UNMOVED);
        let (vector, unit) = match &field[..field.len() - 1] {
            "position" => (&mut entry.position, scale),
            "angle" => (&mut entry.angles, 1.0),
            "scale" => (&mut entry.scale, 1.0),
            _ => continue,
        };
        let at_line = |cause| Error::AtLine(SyntaxError::new(line, cause));
        vector[axis] = number(value.trim()).map_err(at_line)? * unit;
        if !vector.is_finite() {
            return Err(at_line(StatementError::NotFinite(value.trim().into())));
        }
    }
    Ok(())
}
