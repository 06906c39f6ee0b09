//! What a LIT is for, as far as its name says.

use std::path::{self, Path};

use litview_base::lower_name;

use super::name::{LooseName, is_archive, is_room, name_of, stem, without_bak};
use crate::Upgrade;

/// The entry of a room's archive that holds its second LIT.
const SECOND_ENTRY: usize = 3;

/// The entry of the core archive that holds the lights that all rooms share.
const CORE_LIGHTS_ENTRY: usize = 7;

/// What the game does with a LIT.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    /// It is a room's lighting.
    #[default]
    Main,
    /// It is a later LIT of a room: a store of single lights.
    Second,
    /// It is this entry of the core archive.
    Core(usize),
    /// It replaces the room's lighting for one shot.
    Cutscene,
}

impl Role {
    /// For the entry with this number, which is the `nth` LIT in its archive.
    pub fn in_archive(archive: &Path, number: usize, nth: usize) -> Self {
        let entry_name = format!("{}_{number:03}.LIT", stem(&name_of(archive)));
        match Name::of(entry_name.as_ref()).role(&[]) {
            Self::Main | Self::Second if nth == 0 => Self::Main,
            Self::Main => Self::Second,
            other => other,
        }
    }

    /// Whether the game brings such a file up to date when it loads it.
    pub fn upgrade(self) -> Upgrade {
        match self {
            // An extractor that counts per tag gives the core's first LIT the number 0.
            Self::Main | Self::Core(0 | CORE_LIGHTS_ENTRY) => Upgrade::OnLoading,
            Self::Second | Self::Core(_) | Self::Cutscene => Upgrade::Never,
        }
    }

    /// Whether the game loads whole groups of such a file into the light pool.
    pub fn fills_the_pool(self) -> bool {
        self != Self::Second
    }

    /// Whether the game reads group 0 of such a file, without checking that it exists.
    pub fn needs_group_0(self) -> bool {
        matches!(self, Self::Main | Self::Cutscene)
    }
}

/// The name of a file, or of an entry as extractors call it, in lower case.
#[derive(Clone, Debug)]
pub struct Name {
    /// All before the first dot.
    pub stem: String,
    /// The last extension, not counting `.lfs` and `.bak`.
    pub extension: String,
    /// The room (`r100`) or `core` that it belongs to.
    pub owner: Option<String>,
    /// What the extracted files of one archive share: all before the entry's number.
    pub family: String,
    /// The number of its entry in that archive.
    pub entry: Option<usize>,
    /// Whether it is named as an archive is.
    pub is_archive: bool,
}

impl Name {
    /// What the name of this file says.
    pub fn of(path: &Path) -> Self {
        let name = lower_name(&without_bak(path));
        let name = name.trim_end_matches(".lfs");
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension).into();
        let LooseName { family, slot, .. } = LooseName::of(name.as_ref());
        // One extractor leaves the room's name to the folder: `r100/0002.LIT`.
        let owner = if family.is_empty() {
            path::absolute(path).ok().and_then(|path| owner_of(&lower_name(path.parent()?)))
        } else {
            owner_of(&family)
        };
        let entry = slot.map(|slot| slot as usize);
        let is_archive = is_archive(name);
        Self { stem: stem(name).into(), extension, owner, family, entry, is_archive }
    }

    /// For a loose LIT, given the entry numbers of the LITs of its family.
    pub fn role(&self, family: &[usize]) -> Role {
        let follows_one = |entry| {
            let mut earlier = family.iter().filter(|&&other| other < entry);
            earlier.next().is_some_and(|first| earlier.all(|other| other == first))
        };
        match (self.owner.as_deref(), self.entry) {
            (Some("core"), entry) => Role::Core(entry.unwrap_or_default()),
            (Some(_), Some(entry)) if entry == SECOND_ENTRY || follows_one(entry) => Role::Second,
            _ if self.is_cutscene() => Role::Cutscene,
            _ => Role::Main,
        }
    }

    /// Whether it begins as `s03_000` or `r100s03` does.
    fn is_cutscene(&self) -> bool {
        let is_shot = |(room, number): (&str, &str)| {
            (is_room(room) || (room.is_empty() && self.entry.is_some()))
                && number.len() == 2
                && number.bytes().all(|byte| byte.is_ascii_digit())
        };
        // One extractor writes the shot's path into its name, with `$` for each slash.
        let own_name = self.family.rsplit('$').next().unwrap_or_default();
        first_word(own_name).split_once('s').is_some_and(is_shot)
    }
}

fn owner_of(name: &str) -> Option<String> {
    Some(first_word(name)).filter(|&word| word == "core" || is_room(word)).map(Into::into)
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default()
}
