//! Where a file that a room lacks would go, and the layout that it would need.

use std::path::Path;

use litview_lit::{Layout, Lit};
use litview_scenery::{Error as SceneryError, Release, Smd};

use super::name::{LooseName, name_of, without_bak};
use super::{Files, Origin, Tag};
use crate::format::Format;

impl Files {
    /// The place of the room's first file with this tag, whether or not there is one yet.
    ///
    /// A new one goes into the room's archive, or else beside its other files, under the name that
    /// their extractor would have given it.
    pub fn place_of(&self, tag: Tag) -> Option<Origin> {
        if let Some(part) = self.all(tag).next() {
            return Some(part.origin.clone());
        }
        let packed = self.parts.iter().find(|part| matches!(part.origin, Origin::Entry { .. }));
        if let Some(part) = packed {
            // An archive that has no entry for lights is not a room's.
            let archive = part.origin.path().to_owned();
            return self.all(Tag::Lit).next().map(|_| Origin::Entry { archive, tag, nth: 0 });
        }
        let siblings = self.parts.iter().filter(|part| !part.origin.is_gltf());
        let sibling =
            siblings.min_by_key(|part| (part.is_renamed(), part.origin.is_text_form()))?;
        let path = sibling.origin.path();
        Some(Origin::File(path.with_file_name(name_beside(path, tag)?)))
    }

    /// Whether there is nothing of a room but its lights.
    pub fn has_only_lights(&self) -> bool {
        self.parts.iter().all(|part| part.tag == Tag::Lit)
    }

    /// Lights without groups, for a room that has none. By default they have the room's layout.
    pub fn empty_lit(&self, layout: Option<Layout>) -> Lit {
        Lit::new(layout.or_else(|| self.layout()).unwrap_or(Layout::Pc), Vec::new())
    }

    /// The release that the room is for, as far as its LITs or its scenery show that.
    pub fn layout(&self) -> Option<Layout> {
        let lits = self.all(Tag::Lit).filter(|part| part.origin.format() == Format::Lit);
        let mut lits = lits.filter_map(|part| Lit::read(&part.read().ok()?).ok());
        // A file with no groups fits every layout.
        let with_groups = lits.find(|lit| lit.slots.iter().any(Option::is_some));
        with_groups.map(|lit| lit.layout).or_else(|| self.layout_of_scenery())
    }

    /// The release that the room's SMD is for. This reads the whole file.
    pub fn layout_of_scenery(&self) -> Option<Layout> {
        let part = self.get(Tag::Smd, 0)?;
        let release = match Smd::read(&part.name, &part.read().ok()?) {
            Ok(smd) => smd.release()?,
            Err(SceneryError::OtherRelease(release)) => release,
            Err(_) => return None,
        };
        match release {
            Release::Pc2014 => Some(Layout::Pc),
            Release::GameCube | Release::Xbox360 => Some(Layout::GameCube),
            Release::Ps2 | Release::Pc2007 => Some(Layout::Ps2),
            Release::Ps4 => None,
        }
    }
}

/// For a CAM: `r101_000.CAM` beside `r101_004.SMD`, `r103_0_00.cam` beside `r103_0_02.lit`, and
/// `hall.cam` beside `hall.lit`.
fn name_beside(sibling: &Path, tag: Tag) -> Option<String> {
    let name = name_of(&without_bak(sibling));
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_lower_case = extension.parse::<Tag>().is_ok() && extension == extension.to_lowercase();
    let extension = if is_lower_case { tag.to_string().to_lowercase() } else { tag.to_string() };

    let LooseName { family, slot, .. } = LooseName::of(sibling);
    let Some(sibling_number) = slot else { return Some(format!("{stem}.{extension}")) };
    let prefix_length = if family.is_empty() { 0 } else { family.len() + 1 };
    let (prefix, rest) = stem.split_at_checked(prefix_length)?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    // One extractor counts the files of each tag on their own: `0000.SMD`, `0000.LIT`.
    let counts_per_tag = family.is_empty() && sibling_number == 0;
    let number = if counts_per_tag { 0 } else { usual_entry(tag)? };
    Some(format!("{prefix}{number:0digits$}.{extension}"))
}

/// The number that the game's archives give to the first entry with this tag.
fn usual_entry(tag: Tag) -> Option<usize> {
    match tag {
        Tag::Cam => Some(0),
        Tag::Lit => Some(2),
        Tag::Smx => Some(5),
        _ => None,
    }
}
