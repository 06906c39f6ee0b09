//! What a group's lights depend on besides the LIT.

use std::collections::BTreeSet;

use litview_lit::{Parent, ParentKind};

use crate::paths::PATH_END;
use crate::{ModelId, Placement};

/// The state of the room around the lights. The default has no parents or paths, and all kinds on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// The models that lights can ride on or aim at. Of several that match, the first counts.
    pub anchors: Vec<Anchor>,
    /// Whether the room's ETS has been read, so that a prop without an anchor is truly missing.
    pub has_all_props: bool,
    /// The kinds that are switched off, as a room script would.
    pub kinds_off: BTreeSet<u8>,
    /// Brightness curves by path number: a byte of 0 to 200 per frame, up to the end or a 0xFF.
    /// A light whose curve is missing or empty stays steady.
    pub paths: Vec<Vec<u8>>,
}

/// A model that is present, under the name by which lights refer to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    /// What sort of parent it is.
    pub kind: ParentKind,
    /// Its enemy species, scenery id, etc-model slot or object index.
    pub id: u16,
    /// The part that `placement` is for, or `None` to stand for all parts.
    pub part: Option<u16>,
    /// Where that part is.
    pub placement: Placement,
    /// The [`Model::id`](crate::Model::id) that it is lit under, if any.
    pub model: Option<ModelId>,
}

impl Surroundings {
    /// The model that `parent` names, if it is present.
    pub fn anchor(&self, parent: Parent) -> Option<&Anchor> {
        self.anchors.iter().find(|anchor| {
            (anchor.kind, anchor.id) == (parent.kind, parent.id)
                && anchor.part.is_none_or(|part| part == parent.part)
        })
    }

    /// The curve with this number, which is never empty.
    pub(crate) fn path(&self, number: u8) -> Option<&[u8]> {
        let bytes = self.paths.get(usize::from(number))?;
        bytes.split(|&byte| byte == PATH_END).next().filter(|curve| !curve.is_empty())
    }
}
