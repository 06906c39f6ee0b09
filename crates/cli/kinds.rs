//! The commands for files that are not rooms. A new kind needs only a line in [`KINDS`].

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use bevy::app::App;
use image::RgbImage;
use litview_app::{
    Document, DocumentOptions, DocumentPlugin, DocumentWindowPlugin, LightningDocument,
    RigDocument, Shown,
};
use litview_check::Finding;
use litview_editor::Editor;
use litview_lit::{Layout, Lit};
use litview_room::Room;
use litview_viewer::RoomPlugin;
use litview_windowing::Headless;
use walkdir::WalkDir;

use crate::args::{Cli, Command, PictureArgs};
use crate::{convert, info, output, render, window};

const KINDS: [&dyn Kind; 2] = [&PhantomData::<RigDocument>, &PhantomData::<LightningDocument>];

/// A [`Document`] type as a value.
trait Kind {
    fn recognises(&self, path: &Path) -> bool;
    fn is_searched_for(&self, path: &Path) -> bool;
    fn run(&self, path: &Path, cli: &Cli) -> Result<ExitCode>;
    fn check(&self, path: &Path, options: &DocumentOptions) -> Vec<Finding>;
    fn join(&self, window: &mut App);
}

/// Runs the command, if its file is of one of the kinds.
pub fn run(cli: &Cli) -> Option<Result<ExitCode>> {
    cli.inputs().into_iter().find_map(|path| Some(of(path)?.run(path, cli)))
}

/// Lets a window open every kind.
pub fn join(window: &mut App) {
    KINDS.iter().for_each(|kind| kind.join(window));
}

pub fn recognises(path: &Path) -> bool {
    of(path).is_some()
}

/// The files of these kinds among `paths`, and in the folders among them.
pub fn find_inputs(paths: &[PathBuf]) -> Vec<PathBuf> {
    let entries = paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()).flatten();
    let found = entries.filter(|entry| {
        let kind = of(entry.path());
        kind.is_some_and(|kind| entry.depth() == 0 || kind.is_searched_for(entry.path()))
    });
    found.map(|entry| entry.into_path()).collect()
}

pub fn check(inputs: &[PathBuf], options: &DocumentOptions) -> Vec<Finding> {
    inputs.iter().filter_map(|path| Some(of(path)?.check(path, options))).flatten().collect()
}

fn of(path: &Path) -> Option<&'static dyn Kind> {
    KINDS.into_iter().find(|kind| kind.recognises(path) && !path.is_dir())
}

impl<D: Document> Kind for PhantomData<D> {
    fn recognises(&self, path: &Path) -> bool {
        D::recognises(path)
    }

    fn is_searched_for(&self, path: &Path) -> bool {
        D::is_searched_for(path)
    }

    fn run(&self, path: &Path, cli: &Cli) -> Result<ExitCode> {
        match &cli.command {
            None => open_window::<D>(path, &cli.window),
            Some(Command::Info(args)) => describe::<D>(path, args),
            Some(Command::Render(args)) => render::write(args, || draw::<D>(path, args)),
            Some(Command::Convert(args)) => {
                convert::document(&open::<D>(path, &DocumentOptions::default())?.0, args)
            }
            Some(_) => bail!(
                "{}: this is {}, and that command is for a room's lights",
                path.display(),
                D::NAME
            ),
        }
    }

    fn check(&self, path: &Path, options: &DocumentOptions) -> Vec<Finding> {
        match D::open(path, options) {
            Ok((document, _)) => document.findings(),
            Err(error) => vec![Finding::unreadable(&error)],
        }
    }

    fn join(&self, window: &mut App) {
        window.add_plugins(DocumentWindowPlugin(*self));
    }
}

fn open<D: Document>(path: &Path, options: &DocumentOptions) -> Result<(D, Option<usize>)> {
    let opened = D::open(path, options)?;
    opened.0.notes().iter().for_each(|note| output::note(note));
    Ok(opened)
}

fn describe<D: Document>(path: &Path, args: &info::InfoArgs) -> Result<ExitCode> {
    let (document, _) = open::<D>(path, &args.source.for_document())?;
    output::print(&if args.json { document.json()? } else { document.describe() })
}

fn open_window<D: Document>(path: &Path, args: &window::WindowArgs) -> Result<ExitCode> {
    let mut shown = Shown::new(open::<D>(path, &args.entry.added_to(args.source.for_document()))?);
    args.lights.frame.inspect(|&frame| shown.pause_at(frame));
    let no_room = Editor::new(Room::from_lit("", Lit::new(Layout::Pc, Vec::new())));
    window::show(no_room, args.picture.first_view()?, args.picture.size, |app| {
        app.insert_resource(shown);
    })
}

fn draw<D: Document>(path: &Path, args: &render::RenderArgs) -> Result<RgbImage> {
    ensure!(!args.all_groups, "{}: {} has no groups", path.display(), D::NAME);
    let mut shown = Shown::new(open::<D>(path, &args.entry.added_to(args.source.for_document()))?);
    shown.pause_at(args.lights.frame.unwrap_or_default());
    shown.controls.gizmos = args.gizmos;
    let size = args.picture.size.unwrap_or(PictureArgs::DEFAULT_SIZE);
    let camera = shown.camera(args.picture.first_view()?, size.x as f32 / size.y as f32);
    let mut headless = Headless::new(size, |app, target| {
        app.add_plugins((RoomPlugin, DocumentPlugin::<D>::default())).insert_resource(shown);
        app.world_mut().spawn((camera, target));
    })?;
    Ok(headless.capture()?)
}
