//! `litview [PATH]`: the window.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_editor::Action;
use litview_room::{Loader, OpenOptions, Progress, Room};
use litview_viewer::{Files, Preview, RoomWindowPlugin};

use crate::args::{LightArgs, PictureArgs, SourceArgs};

#[derive(Args)]
pub struct WindowArgs {
    /// The light file, archive or room's folder to show and watch [default: the built-in demo room]
    path: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    lights: LightArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &WindowArgs) -> Result<ExitCode> {
    let (mut loader, options) = (Loader::default(), args.source.options());
    let room = match &args.path {
        Some(path) => loader.load(path, &options, &Progress::default())?,
        None => Room::demo_with(&OpenOptions { skip_textures: false, ..options })?,
    };
    let mut editor = args.lights.editor(room)?;
    editor.apply(Action::SetPlaying(args.lights.frame.is_none()));
    let window = RoomWindowPlugin { first_view: args.picture.apply(&mut editor)? };
    let exit = litview_shell::window_app(args.picture.size)?
        .insert_resource(Preview(editor))
        .insert_resource(Files::new(loader))
        .add_plugins(window)
        .run();
    ensure!(exit.is_success(), "the window closed because the graphics adapter was lost");
    Ok(ExitCode::SUCCESS)
}

/// After a double click there is no console, or one that closes at once. A script that takes our
/// output gets no message box to wait for.
#[cfg(windows)]
pub fn show_error(error: &anyhow::Error) {
    use std::io::{IsTerminal, stderr};
    use std::os::windows::io::AsRawHandle;

    if stderr().is_terminal() || stderr().as_raw_handle().is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("litview").set_description(format!("{error:#}")).show();
    }
}

#[cfg(not(windows))]
pub fn show_error(_: &anyhow::Error) {}
