//! The CAM file of Resident Evil 4 (2005) and the rules that follow from it, as `docs/reference/cameras.md`
//! describes them.
//!
//! A [`Cam`] lists [`Area`]s. A [`Search`] finds the one that the [`Player`] is in, which picks the
//! light group, and [`Cam::view`] gives its camera. [`walk`] and [`Follower`] move both frame by
//! frame. Lengths are millimetres with Y up. A `Vec2` is a place seen from above: (x, z).
//!
//! A [`CamFile`] holds the records as they are stored, and writes them back. It also has the edits
//! of areas, such as [`CamFile::add_area`].
//!
//! ```
//! use glam::vec2;
//! use litview_camera::{CamFile, Player, Search, Shape};
//!
//! let corners = vec![vec2(-2000.0, -2000.0), vec2(0.0, 2000.0), vec2(2000.0, -2000.0)];
//! let mut file = CamFile::default();
//! file.add_area(2, &Shape { corners, base: 0.0, height: 3000.0 })?;
//! let cam = file.cam();
//!
//! let player = Player::default();
//! let search = Search::placed(&cam, &player);
//! assert_eq!(search.slot(), 2);
//! assert_eq!(cam.view(search.area(), &player, 0.0, &[]).eye.y, 1765.0);
//! # Ok::<(), litview_camera::AreaError>(())
//! ```

#![warn(missing_docs)]

mod area;
mod borders;
mod cam;
mod camera;
mod convex;
mod coverage;
mod edit;
mod file;
mod floor_map;
mod follower;
mod outline;
mod player;
mod rail;
mod search;
mod shoulder;
mod sight;
mod standing;
mod territory;
mod triangle;
mod view;
mod walk;

pub use area::{Area, Attributes};
pub use borders::Border;
pub use cam::{Blend, Cam, Version};
pub use camera::{Camera, CameraFlags, CameraKind};
pub use coverage::Coverage;
pub use edit::{
    AreaError, AreaField, CORNER_COUNTS, LAST_AREA_NUMBER, MOST_AREAS, MOST_CAMERAS, Shape,
};
pub use file::{
    AreaRecord, BlendRecord, CamFile, CameraRecord, Error, KeyPoint, LinkRecord, LinkedArea,
};
pub use floor_map::{FloorMap, Grid};
pub use follower::Follower;
pub use litview_lit::Layout;
pub use player::{Character, Characters, Mode, Player};
pub use search::Search;
pub use sight::Sight;
pub use territory::Territory;
pub use view::View;
pub use walk::{FIGURE_RADIUS, floor_height, walk};
