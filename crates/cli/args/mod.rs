//! The command line.

mod values;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand};
use glam::{UVec2, Vec3};
use litview_editor::{Action, Editor, Figure, ViewMode};
use litview_lighting::{Class, RuleSet};
use litview_lit::Layout;
use litview_room::{OpenOptions, Room};
use litview_viewer::FirstView;

use crate::{info, output, probe, render, window};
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

/// Which lights shine, and on whom.
#[derive(Args)]
#[command(next_help_heading = "Lights")]
pub struct LightArgs {
    /// The light group. An empty slot falls back to group 0, as in the game
    #[arg(long, value_name = "N")]
    group: Option<usize>,
    /// The group and viewpoint of the camera area with this number
    #[arg(long, value_name = "N", conflicts_with = "player")]
    area: Option<usize>,
    /// The player's feet: the group and viewpoint that the game would choose there
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true, conflicts_with = "at")]
    player: Option<Vec3>,
    /// The way that the player faces: 0 is +Z and 90 is +X
    #[arg(long, value_name = "DEG", value_parser = values::angle, allow_hyphen_values = true)]
    yaw: Option<f32>,
    /// The feet of a character. Without --group, camera areas choose the group there
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true)]
    at: Option<Vec3>,
    /// What that character is
    #[arg(long, default_value_t, value_parser = one_of(&Class::ALL), ignore_case = true)]
    class: Class,
    /// Which lights the cap keeps [default: gamecube for big-endian files, otherwise pc]
    #[arg(long, value_parser = one_of(&RuleSet::ALL), ignore_case = true)]
    rules: Option<RuleSet>,
    /// The most lights on one model [default: 6 under pc rules, 8 under gamecube]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Editor::LARGEST_CAP as i64))]
    cap: Option<u8>,
    /// Game frames since the group loaded [default: 0, and the window plays]
    #[arg(long, value_name = "N")]
    pub frame: Option<u32>,
}

impl LightArgs {
    /// An editor on `room` with these choices made.
    pub fn editor(&self, room: Room) -> Result<Editor> {
        let mut editor = Editor::new(room);
        editor.apply(Action::SetRuleSet(self.rules));
        editor.apply(Action::SetCap(self.cap.map(usize::from)));
        editor.apply(Action::SetClass(self.class));
        let area = self.area.map(|number| find_area(editor.room(), number)).transpose()?;
        if let Some(index) = area {
            editor.apply(Action::ChooseArea(index));
        }
        let figure = editor.choices().figure;
        let yaw = self.yaw.map_or(figure.yaw, f32::to_radians);
        match self.at.or(self.player) {
            Some(feet) => {
                let yaw = self.yaw.unwrap_or_default().to_radians();
                editor.apply(Action::PlaceFigure(Figure { feet, yaw, ..figure }));
            }
            None if yaw != figure.yaw => editor.apply(Action::TurnFigure(yaw)),
            None => {}
        }
        if let Some(slot) = self.group.or(area.map(|index| editor.room().cam().areas[index].slot()))
        {
            editor.apply(Action::ChooseGroup(slot));
        }
        editor.apply(Action::SetWalking(area.is_some() || self.player.is_some()));
        editor.apply(Action::SetFrame(self.frame.unwrap_or_default()));
        editor.fallback_note().inspect(|note| output::note(note));
        Ok(editor)
    }
}

fn find_area(room: &Room, number: usize) -> Result<usize> {
    let cam = room.cam();
    ensure!(
        !cam.areas.is_empty(),
        "{}: no camera areas were found; name a file with --cam",
        room.name()
    );
    cam.first_numbered(number).with_context(|| {
        let labels: Vec<_> = cam.areas.iter().map(|area| area.label()).collect();
        format!("{}: there is no area {number}; it has {}", room.name(), labels.join(", "))
    })
}

/// What the picture shows, and from where.
#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// Textured, every texel grey, or the cap overlay
    #[arg(long, default_value_t, value_parser = one_of(&ViewMode::ALL), ignore_case = true)]
    view: ViewMode,
    /// Where the camera stands [default: frame the room]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true)]
    eye: Option<Vec3>,
    /// What the camera looks at [default: the middle of the room]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true)]
    target: Option<Vec3>,
    /// The picture's vertical angle [default: 50, or the game's for --area and --player]
    #[arg(long, value_name = "DEG", value_parser = values::field_of_view)]
    fov: Option<f32>,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = values::size)]
    pub size: UVec2,
}

impl PictureArgs {
    /// Sets the view of `editor`. A chosen eye or target wins over the game's camera.
    pub fn apply(&self, editor: &mut Editor) -> Result<FirstView> {
        editor.apply(Action::SetView(self.view));
        if self.eye.or(self.target).is_some() {
            editor.apply(Action::SetWalking(false));
        }
        ensure!(
            self.eye.is_none() || self.eye != self.target,
            "--eye and --target are the same point, so there is no direction to look in"
        );
        Ok(FirstView { eye: self.eye, target: self.target, fov: self.fov })
    }
}

/// The path that every command takes.
#[derive(Args)]
pub struct RoomArg {
    /// A light file, a room's archive, or its extracted folder
    pub path: PathBuf,
}
