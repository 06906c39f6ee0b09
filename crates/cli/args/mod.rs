//! The command line.

mod character;
mod lights;
mod picture;
pub mod values;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use litview_lit::Layout;
use litview_room::{LightUnits, OpenOptions, Room};

pub use character::CharacterArgs;
pub use lights::{LightArgs, RuleArgs};
pub use picture::PictureArgs;

use crate::{apply, check, convert, diff, fix, info, output, probe, render, restore, window};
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
    /// Change the lights of many rooms by a recipe
    Apply(apply::ApplyArgs),
    /// Bring rooms under the light cap, and repair their plain mistakes
    Fix(fix::FixArgs),
    /// Put the originals back, and keep what that replaces
    Restore(restore::RestoreArgs),
    /// Compare two sets of lights or two installs, field by field
    Diff(diff::DiffArgs),
    /// Write lights as a light file, as text or as a glTF
    Convert(convert::ConvertArgs),
    /// Put lights into an archive
    Inject(convert::InjectArgs),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    /// The files that the command reads, unless it searches for them.
    pub fn inputs(&self) -> Vec<&Path> {
        match &self.command {
            None => self.window.path.as_deref().into_iter().collect(),
            Some(Command::Info(args)) => vec![&args.room.path],
            Some(Command::Probe(args)) => vec![&args.room.path],
            Some(Command::Render(args)) => vec![&args.room.path],
            Some(Command::Diff(args)) => vec![&args.a, &args.b],
            Some(Command::Convert(args)) => vec![&args.input],
            Some(Command::Inject(args)) => vec![&args.lights],
            Some(_) => Vec::new(),
        }
    }
}

/// What to play of a lightning table.
#[derive(Args, Default)]
#[command(next_help_heading = "Lightning")]
pub struct EntryArgs {
    /// Play one bolt, from frame 0
    #[arg(long, value_name = "NAME", conflicts_with = "storm")]
    pub bolt: Option<String>,
    /// Play a storm [default: the first]
    #[arg(long, value_name = "NAME")]
    pub storm: Option<String>,
}

/// How to read a glTF's lights.
#[derive(Args)]
pub struct GltfArgs {
    /// The Lighting Mode that Blender exported a glTF with [default: standard]
    #[arg(long, value_name = "MODE", value_parser = one_of(&LightUnits::ALL), ignore_case = true)]
    pub light_units: Option<LightUnits>,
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
    /// Geometry to light in place of the room's own: OBJ, glTF, GLB, SMD or a Teatime text model
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
    /// Millimetres per unit of that file [default: 100 for OBJ, otherwise 1000]
    #[arg(long, value_name = "MM", value_parser = values::scale)]
    pub scene_scale: Option<f32>,
    /// Camera areas to use in place of those found beside the lights
    #[arg(long, value_name = "FILE")]
    cam: Option<PathBuf>,
    #[command(flatten)]
    gltf: GltfArgs,
}

impl SourceArgs {
    /// The options for a room without its textures, which only a picture needs.
    pub fn options(&self) -> OpenOptions {
        OpenOptions {
            layout: self.format,
            light_file: self.lit,
            scene: self.scene.clone(),
            scene_scale: self.scene_scale,
            light_units: self.gltf.light_units,
            cam: self.cam.clone(),
            skip_textures: true,
            ..OpenOptions::default()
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
    /// A light file, its text form, a room's archive or folder, a glTF, a light rig or a lightning table
    pub path: PathBuf,
}
