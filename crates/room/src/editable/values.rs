//! The values of the editable files at one moment. Only this module treats the kinds differently.

use std::sync::Arc;

use litview_camera::CamFile;
use litview_scenery::Smx;

use super::FileKind;
use crate::format::Format;
use crate::lights::Lights;
use crate::refusal::CodecError;

/// An SMX or CAM is `None` if the room has none that can be read.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    pub lights: Arc<Lights>,
    pub smx: Option<Arc<Smx>>,
    pub cam: Option<Arc<CamFile>>,
}

impl Values {
    /// Whether the game would get the same from this file in both, and lamps have the same names.
    pub fn same(&self, kind: FileKind, other: &Self) -> bool {
        match kind {
            FileKind::Lit => self.lights.is_same_as(&other.lights),
            FileKind::Smx => are_same(&self.smx, &other.smx, Smx::same_values),
            FileKind::Cam => match (&self.cam, &other.cam) {
                // This is what a save writes when a new loose CAM has been undone.
                (Some(file), None) | (None, Some(file)) => file.same_values(&CamFile::default()),
                (own, others) => are_same(own, others, CamFile::same_values),
            },
        }
    }

    /// Takes one file's values from `other`.
    pub fn take(&mut self, kind: FileKind, other: &Self) {
        match kind {
            FileKind::Lit => self.lights.clone_from(&other.lights),
            FileKind::Smx => self.smx.clone_from(&other.smx),
            FileKind::Cam => self.cam.clone_from(&other.cam),
        }
    }

    /// Makes the changes that lead from `before` to `after` in one file. An SMX takes them field by
    /// field, since other tools change its other fields. A CAM is taken whole.
    pub fn apply_changes(&mut self, kind: FileKind, before: &Self, after: &Self) {
        if before.same(kind, after) {
            return;
        }
        match (kind, &self.smx, &before.smx, &after.smx) {
            (FileKind::Smx, Some(own), Some(before), Some(after)) => {
                self.smx = Some(Arc::new(own.with_changes(before, after)));
            }
            (FileKind::Lit, ..) => {
                self.lights = self.lights.with_changes(&before.lights, &after.lights)
            }
            _ => self.take(kind, after),
        }
    }

    /// Whether two sets of changes to these values give different results in different orders.
    pub fn changes_conflict(&self, kind: FileKind, ours: &Self, theirs: &Self) -> bool {
        let mut ours_last = theirs.clone();
        ours_last.apply_changes(kind, self, ours);
        let mut theirs_last = ours.clone();
        theirs_last.apply_changes(kind, self, theirs);
        !ours_last.same(kind, &theirs_last)
    }

    /// One file as the game stores it. A missing one has no bytes.
    pub fn to_bytes(&self, kind: FileKind) -> Result<Vec<u8>, CodecError> {
        Ok(match (kind, &self.smx, &self.cam) {
            (FileKind::Lit, _, _) => self.lights.stored.to_bytes()?,
            (FileKind::Smx, Some(smx), _) => smx.to_bytes()?,
            (FileKind::Cam, _, Some(cam)) => cam.to_bytes()?,
            _ => Vec::new(),
        })
    }

    /// These values with one file read anew, in the byte order that it has here. `format` is that
    /// of a light file. No bytes stand for a missing file, as an empty entry of an archive does.
    pub fn with_bytes(
        &self,
        kind: FileKind,
        bytes: &[u8],
        format: Format,
    ) -> Result<Self, CodecError> {
        let mut values = self.clone();
        match kind {
            FileKind::Lit => {
                let layout = self.lights.stored.layout;
                let form = match bytes {
                    [] => litview_lit::Lit::new(layout, Vec::new()).into(),
                    _ => format.read(bytes, Some(layout))?,
                };
                // The names of a LIT are in another file, and so stay as they are.
                let names = if format == Format::Lit { self.lights.names() } else { form.names };
                values.lights = Lights::new(form.lit, self.lights.upgrade).named(&names);
            }
            FileKind::Smx if bytes.is_empty() => values.smx = None,
            FileKind::Smx => {
                let smx = match &self.smx {
                    Some(known) => known.read_alike(bytes)?,
                    None => Smx::read(bytes)?,
                };
                values.smx = Some(Arc::new(smx));
            }
            FileKind::Cam if bytes.is_empty() => values.cam = None,
            FileKind::Cam => values.cam = Some(Arc::new(CamFile::read(bytes)?)),
        }
        Ok(values)
    }
}

fn are_same<T>(a: &Option<Arc<T>>, b: &Option<Arc<T>>, same_values: fn(&T, &T) -> bool) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => Arc::ptr_eq(a, b) || same_values(a, b),
        (a, b) => a.is_none() && b.is_none(),
    }
}
