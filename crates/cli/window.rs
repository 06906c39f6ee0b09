//! `litview [PATH]`: the window.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_editor::Action;
use litview_room::Room;
use litview_viewer::{Preview, RoomWindowPlugin};

use crate::args::{LightArgs, PictureArgs, SourceArgs};

#[derive(Args)]
pub struct WindowArgs {
    /// The light file to show and watch [default: the built-in demo room]
    path: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    lights: LightArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &WindowArgs) -> Result<ExitCode> {
    let room = match &args.path {
        Some(path) => args.source.open(path)?,
        None => Room::demo()?,
    };
    let mut editor = args.lights.editor(room);
    editor.apply(Action::SetView(args.picture.view));
    let window =
        RoomWindowPlugin { options: args.source.options(), first_view: args.picture.first_view()? };
    let exit = litview_shell::window_app(args.picture.size)?
        .insert_resource(Preview(editor))
        .add_plugins(window)
        .run();
    ensure!(exit.is_success(), "the window closed because the graphics adapter was lost");
    Ok(ExitCode::SUCCESS)
}
