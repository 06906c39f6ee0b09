//! What the list of rooms shows of each room besides its name: a thumbnail, and marks.
//!
//! [`Previews`] works them out in the background, one room at a time. Thumbnails and findings are
//! kept in the user's cache, so a room is opened again only when one of its files has changed.

mod cache;
mod inputs;
mod thumbnail;
mod worker;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, slice};

use litview_camera::Player;
use litview_check::{Severity, check_files, find_inputs};
use litview_lighting::RuleChoice;
use litview_room::{OpenOptions, Originals, Room};

use crate::{RoomId, StandingPlaces};
use cache::{Cache, Contents};
use inputs::Inputs;
pub use thumbnail::Thumbnail;
pub use worker::Previews;

/// What is known of a room once it has been looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The room from where the player stands. An unreadable room has none.
    pub thumbnail: Option<Thumbnail>,
    /// Whether its lights, SMX or CAM differ from its originals'.
    pub is_modified: bool,
    /// Whether `check` has warnings or errors for it.
    pub has_findings: bool,
    /// Why the room cannot be opened, if it cannot.
    pub unreadable: Option<String>,
}

/// How previews are made, and where they are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewOptions {
    /// The rules for the thumbnails and the findings.
    pub rules: RuleChoice,
    /// By default `LITVIEW_DATA`, or else `litview` in the user's cache folder.
    pub cache_folder: PathBuf,
    /// The most bytes that the cache keeps. The default holds about 1,500 previews.
    pub cache_limit: u64,
}

impl Default for PreviewOptions {
    fn default() -> Self {
        let cache_folder = match env::var_os("LITVIEW_DATA") {
            Some(folder) => folder.into(),
            None => dirs::cache_dir().unwrap_or_else(env::temp_dir).join("litview"),
        };
        Self { rules: RuleChoice::default(), cache_folder, cache_limit: 64 << 20 }
    }
}

impl Preview {
    /// The preview of the room that `path` opens, from the cache if its files are as they were.
    pub fn of(path: &Path, options: &PreviewOptions) -> Self {
        // This depends on backups and earlier versions too, and is quick, so it is not cached.
        let is_modified = Originals::default().is_modified(path).unwrap_or(false);
        match contents_of(path, options) {
            Ok(Contents { thumbnail, has_findings }) => {
                Self { thumbnail: Some(thumbnail), is_modified, has_findings, unreadable: None }
            }
            Err(error) => Self { is_modified, ..Self::unreadable(error.to_string()) },
        }
    }

    fn unreadable(reason: String) -> Self {
        Self { unreadable: Some(reason), ..Self::default() }
    }
}

/// Where the game's own list puts the player, if the install has that list.
fn standing_place(room: &Path) -> Option<Player> {
    let place = StandingPlaces::around(room).ok()?.first_in(RoomId::of_path(room)?)?;
    Some(Player { feet: place.feet, yaw: place.yaw, ..Player::default() })
}

fn contents_of(path: &Path, options: &PreviewOptions) -> Result<Contents, litview_room::Error> {
    let cache = Cache::new(options);
    let place = standing_place(path);
    let started = SystemTime::now();
    let remembered = cache.inputs_of(path).unwrap_or_else(|| Inputs::unread(path));
    let before = remembered.as_they_are_now();
    if let Some(inputs) = &before
        && let Some(contents) = cache.contents(inputs, place)
    {
        if *inputs != remembered {
            cache.keep_inputs(path, inputs);
        }
        return Ok(contents);
    }

    let room = Room::open(path, &OpenOptions::default())?;
    let rules = options.rules.for_layout(room.lit().layout);
    let player = place.unwrap_or_else(|| room.first_place(Player::default()));
    let thumbnail = Thumbnail::seen_by(&room, &player, rules);
    let watched = room.watched_paths().to_vec();
    // `check` opens the room again, and two of it need not be in memory.
    drop(room);

    let check_options = litview_check::Options { rules: options.rules, ..Default::default() };
    let checked_files = find_inputs(slice::from_ref(&path.to_owned()))?;
    let findings = check_files(&checked_files, &check_options, || {});
    let has_findings = findings.iter().any(|finding| finding.severity >= Severity::Warning);
    let contents = Contents { thumbnail, has_findings };

    // A file that could not be read may only have been locked for a moment.
    let has_read_all = findings.iter().all(|finding| finding.code != "unreadable");
    let inputs = before.and_then(|before| before.of_load(&watched, started));
    if let Some(inputs) = inputs.filter(|_| has_read_all) {
        cache.keep_contents(&inputs, place, &contents);
        cache.keep_inputs(path, &inputs);
    }
    Ok(contents)
}
