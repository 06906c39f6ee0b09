//! The command line.

mod lights;
mod picture;
pub mod values;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use litview_lit::Layout;
use litview_room::{OpenOptions, Room};

pub use lights::{LightArgs, RuleArgs};
pub use picture::PictureArgs;

use crate::{check, convert, diff, info, output, probe, render, window};
use values::one_of;

/// Previews Resident Evil 4 (2005) light files live, by the game's own rules.
///
/// Lengths are the game's millimetres, with Y up. Groups, lights and pieces count from 0.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: window::WindowArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say what is in a room
    Info(info::InfoArgs),
    /// Say which lights a model gets, and why it does not get the others
    Probe(probe::ProbeArgs),
    /// Draw a picture, with no window and no display server
    Render(render::RenderArgs),
    /// Find mistakes in light files, archives and whole folders
    Check(check::CheckArgs),
    /// Compare two sets of lights, field by field
    Diff(diff::DiffArgs),
    /// Write lights as a light file or as text
    Convert(convert::ConvertArgs),
    /// Put lights into an archive
    Inject(convert::InjectArgs),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// How to read the files.
#[derive(Args)]
#[command(next_help_heading = "Files")]
pub struct SourceArgs {
    /// The layout of the light file, instead of detecting it
    #[arg(long, value_parser = one_of(&Layout::ALL), ignore_case = true)]
    format: Option<Layout>,
    /// Which of the room's light files to use [default: the one named, otherwise 0]
    #[arg(long, value_name = "N")]
    lit: Option<usize>,
    /// Geometry to light in place of the room's own: OBJ, glTF, GLB or SMD
    #[arg(long, value_name = "FILE")]
    scene: Option<PathBuf>,
    /// Millimetres per unit of that file [default: 100 for OBJ, otherwise 1000]
    #[arg(long, value_name = "MM", value_parser = values::scale)]
    scene_scale: Option<f32>,
    /// Camera areas to use in place of those found beside the lights
    #[arg(long, value_name = "FILE")]
    cam: Option<PathBuf>,
}

impl SourceArgs {
    /// The options for a room without its textures, which only a picture needs.
    pub fn options(&self) -> OpenOptions {
        OpenOptions {
            layout: self.format,
            light_file: self.lit,
            scene: self.scene.clone(),
            scene_scale: self.scene_scale,
            cam: self.cam.clone(),
            skip_textures: true,
        }
    }

    pub fn open(&self, path: &Path) -> Result<Room> {
        open(path, &self.options())
    }

    pub fn open_with_textures(&self, path: &Path) -> Result<Room> {
        open(path, &OpenOptions { skip_textures: false, ..self.options() })
    }
}

fn open(path: &Path, options: &OpenOptions) -> Result<Room> {
    let room = Room::open(path, options)?;
    room.notes().iter().for_each(|note| output::note(note));
    Ok(room)
}

/// The path that every command takes.
#[derive(Args)]
pub struct RoomArg {
    /// A light file, its text form, a room's archive, or its extracted folder
    pub path: PathBuf,
}
