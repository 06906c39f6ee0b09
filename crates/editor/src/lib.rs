//! What is open and selected in litview.
//!
//! An [`Editor`] holds one room snapshot and the user's choices. Only an [`Action`] changes it, and
//! its [`Lighting`] always follows, so the picture, the panels and the commands cannot disagree.
//!
//! ```
//! use litview_editor::{Action, Editor};
//! use litview_room::Room;
//!
//! let mut editor = Editor::new(Room::demo()?);
//! editor.apply(Action::ChooseGroup(1));
//! println!("the figure gets lights {:?}", editor.lighting().figure.selection.used);
//! # Ok::<(), litview_room::Error>(())
//! ```

#![warn(missing_docs)]

mod action;
mod activity;
mod actor;
mod apply;
pub mod area_tools;
mod axis_view;
mod changes;
mod character;
mod choices;
mod clipboard;
mod compare;
mod derived;
pub mod dummy;
mod edit;
mod editor;
mod enemy_starts;
mod explain;
mod facts;
mod figure;
mod file_task;
mod fixing;
mod fog;
mod framing;
mod group_sets;
mod lamp_table;
mod light_areas;
mod lighting;
mod notice;
mod overview;
pub mod palette;
mod posed;
mod preset;
mod props;
mod question;
mod recipe_preview;
mod reload;
mod remedy;
mod report;
mod restoring;
mod saving;
mod snapping;
mod surroundings;
mod time;
mod tool;
mod tour;
mod unlit;
mod usage;
pub mod words;

pub use action::Action;
pub use activity::{AfterClose, Effect, Pending};
pub use actor::Actor;
pub use axis_view::AxisView;
pub use changes::{Changes, record_fields};
pub use choices::{Choices, Layer, Selected, ViewMode};
pub use clipboard::Copied;
pub use compare::{ComparedFile, Comparison, Other};
pub use edit::{AreaEdit, Edit, Grading, LampEdit, LampVerb, PieceEdit, RecipeFile};
pub use editor::Editor;
pub use explain::{Pick, Pose};
pub use facts::piece_facts;
pub use figure::Figure;
pub use file_task::{FileTask, apply_with_files};
pub use fixing::FinishedFix;
pub use framing::{Lens, Sphere, Viewpoint};
pub use lamp_table::{Difference, LampCell, LampCells, LampRow, LampTable};
pub use lighting::{Lighting, LitModel};
pub use litview_edit::LampId;
pub use litview_room::Body;
pub use notice::{Detail, Link, Notice, NoticeKind};
pub use preset::Preset;
pub use question::{Answer, Question};
pub use reload::Reload;
pub use remedy::{Goal, Remedies, Remedy, Repair};
pub use report::Culprit;
pub use saving::Save;
pub use snapping::Snapping;
pub use surroundings::{ParentName, StandIns};
pub use tool::Tool;
pub use tour::Steering;
