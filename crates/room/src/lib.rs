//! A Resident Evil 4 (2005) room: its lights and what lies around them.
//!
//! [`Room::open`] turns files into one immutable snapshot. Nothing changes a snapshot: a reload
//! makes a new one, and a [`Loader`] makes it share whatever did not change. `docs/reference/rooms.md` says
//! what can be opened and how the files are found. An edit makes a new snapshot too, with
//! [`Room::with_lit`] or [`Room::with_select_mask`], and [`save`] or [`plan_save`] writes it back.
//!
//! ```no_run
//! use litview_room::{Loader, OpenOptions, Progress};
//!
//! let path = "BIO4/St1/r101.udas.lfs".as_ref();
//! let options = OpenOptions::default();
//! let mut loader = Loader::default();
//! let room = loader.load(path, &options, &Progress::default())?;
//! // Once one of `room.watched_paths()` has changed:
//! let changed = !loader.load(path, &options, &Progress::default())?.same_as(&room);
//! # Ok::<(), litview_room::Error>(())
//! ```

#![warn(missing_docs)]

mod compared;
mod demo;
mod digest;
mod editable;
mod find;
mod floor;
mod format;
mod gltf;
mod inventory;
mod lights;
mod load;
mod many;
mod names;
mod originals;
mod pool;
mod progress;
mod props;
mod recovery;
mod refusal;
mod room;
mod sat;
mod save;
mod standing;
mod tiled_floor;

pub use digest::{Digest, Stamp};
pub use editable::{FileKind, SmxError, UnreadableCam};
pub use find::{CharacterFolders, Folders, Origin, Tag, name};
pub use format::is_text_form;
pub use inventory::{Item, ItemKind, TextureCounts};
pub use lights::Upgrade;
pub use litview_base::FileError as Error;
pub use litview_contents::{Body, CopiedLight, EffectLight, EffectStart, EnemyStart, Who};
pub use litview_punctual::LightUnits;
pub use litview_writer::EarlierVersion;
pub use load::{Character, CharacterLoader, Loader, OpenOptions, Scene, light_areas_at};
pub use originals::{Original, Originals, is_editable_file};
pub use pool::LightPool;
pub use progress::Progress;
pub use recovery::{Abandoned, Journal, Recovered};
pub use refusal::{OpenRefusal, SaveRefusal};
pub use room::{Geometry, Room};
pub use save::{
    ConvertOptions, Destination, InjectOptions, Loss, LossKind, ReadOnlyArchive, SaveError,
    SaveOptions, SavePlan, Saved, SavedLights, Version, convert, convert_into, inject, inject_lit,
    plan_save, restore, save, write_into, write_lit,
};
pub use tiled_floor::has_real_position;
