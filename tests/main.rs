//! litview from outside: its commands, its pictures and a real window.
//!
//! The pictures need a graphics adapter, and the window needs Xvfb, xdotool, xprop and ImageMagick.
//! `scripts/test` installs them. Without them these tests fail; they never skip.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod applying;
mod baked;
mod blender;
mod cameras;
mod cap_test;
mod characters;
mod checks;
mod commands;
mod consoles;
mod converting;
mod damaged;
mod filters;
mod fixing;
mod installs;
mod lightning;
mod lines;
mod moving;
mod pictures;
mod plugin;
mod props;
mod rigs;
mod rooms;
mod shading;
mod snapshots;
mod stored;
mod support;
mod teatime;
mod viewport;
#[cfg(target_os = "linux")]
mod window;
