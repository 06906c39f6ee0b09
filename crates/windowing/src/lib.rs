//! Bevy plugins for previewing any kind of document.
//!
//! Nothing here knows what a light or a room is. A previewer starts from [`window_app`] or
//! [`Headless`] and adds its own plugins to what those have:
//!
//! | Part | Job |
//! |---|---|
//! | [`OrbitCamera`] | a camera in millimetres that orbits, pans, zooms and flies |
//! | [`Viewport`] | shows that camera's picture inside egui |
//! | [`Memory`] | keeps the layout, recent files and viewpoints between runs |
//! | [`Clock`] | counts frames at 30 a second |
//! | [`Waker`], [`Job`] | lets the window sleep, and wakes it for finished work |

#![warn(missing_docs)]

mod app;
mod camera;
mod capture;
mod clock;
mod graphics;
mod input;
mod job;
mod memory;
mod redraw;
mod viewport;

pub use app::{start_logging, window_app};
pub use camera::{OrbitCamera, navigate};
pub use capture::Headless;
pub use clock::Clock;
pub use graphics::{GraphicsError, GraphicsFault};
pub use job::{Job, JobPanic};
pub use memory::{Memory, SavedRules, SavedView, Settings};
pub use redraw::Waker;
pub use viewport::{Dormant, Viewport, pixel_of, position_of};
