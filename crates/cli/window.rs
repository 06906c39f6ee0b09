//! `litview [PATH]`: the window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;
use glam::UVec2;
use litview_app::{Browser, Document, Files, FirstView, HostPlugin, stand_where_the_player_does};
use litview_editor::Action;
use litview_install::Install;
use litview_lit::{Layout, Lit};
use litview_room::{Loader, OpenOptions, Progress, Room};
use litview_viewer::Preview;

use crate::args::{EntryArgs, LightArgs, PictureArgs, SourceArgs};
use crate::kinds;

#[derive(Args)]
pub struct WindowArgs {
    /// The file or room's folder to show and watch, or the game's or a mod's folder to browse [default: the built-in demo room]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub lights: LightArgs,
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub entry: EntryArgs,
}

pub fn run(args: &WindowArgs) -> Result<ExitCode> {
    let mut loader = Loader::default();
    let options = args.source.options();
    let install = args.path.as_deref().and_then(Install::in_folder);
    let room = match &args.path {
        // An empty room waits behind the list, and hands its options on to the first real one.
        Some(_) if install.is_some() => {
            ensure!(
                !args.lights.chooses_a_place(),
                "this folder holds several rooms, so a group or a place cannot be chosen: name one room"
            );
            Room::from_lit("no room", Lit::new(Layout::Pc, vec![Some(Arc::default())]))
        }
        Some(path) => {
            let for_first_picture = OpenOptions { skip_contents: true, ..options };
            loader.load(path, &for_first_picture, &Progress::default())?
        }
        None => Room::demo_with(&OpenOptions { skip_textures: false, ..options })?,
    };
    let mut editor = args.lights.editor(room)?;
    if !args.lights.chooses_a_place() {
        stand_where_the_player_does(&mut editor);
    }
    editor.apply(Action::SetPlaying(args.lights.frame.is_none()));
    let first_view = args.picture.apply(&mut editor)?;
    if args.picture.view.is_none() {
        editor.apply(Action::ShowUnlitUntilFirstLight);
    }
    let browser = install.map(Browser::starting_with).unwrap_or_default();
    show(Preview(editor), Files::new(loader), browser, first_view, args.picture.size)
}

/// Runs the window, starting with `document`, until it closes.
pub fn show<D: Document>(
    document: D,
    files: Files<D>,
    browser: Browser,
    first_view: FirstView,
    size: Option<UVec2>,
) -> Result<ExitCode> {
    let mut app = litview_windowing::window_app(size)?;
    app.insert_resource(document)
        .insert_resource(files)
        .insert_resource(browser)
        .add_plugins(HostPlugin { first_view });
    kinds::add_to(&mut app);
    let exit = app.run();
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
