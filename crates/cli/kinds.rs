//! The commands for files that are not rooms. A new kind needs a place in [`KINDS`], and [`Commands`].

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use bevy::app::App;
use image::RgbImage;
use litview_app::{
    Browser, Files, LightningDocument, LightningOptions, Listing, RigDocument, RigOptions, Shown,
    document_plugin, listing_picture_plugin,
};
use litview_check::Finding;
use litview_viewer::RoomPlugin;
use litview_windowing::Headless;
use walkdir::WalkDir;

use crate::args::{Cli, Command, EntryArgs, PictureArgs, SourceArgs};
use crate::{convert, info, output, render, window};

const KINDS: [Kind; 2] = [Kind::new::<RigDocument>(), Kind::new::<LightningDocument>()];

/// What the command line needs of a kind, and the window does not.
trait Commands: Listing {
    fn options(source: &SourceArgs, entry: &EntryArgs) -> Self::Options;

    fn convert(&self, args: &convert::ConvertArgs) -> Result<ExitCode> {
        bail!("{}: {} has no lights to convert", args.input.display(), Self::NAME)
    }
}

impl Commands for RigDocument {
    fn options(source: &SourceArgs, _: &EntryArgs) -> Self::Options {
        RigOptions { scene: source.scene.clone(), scene_scale: source.scene_scale }
    }

    fn convert(&self, args: &convert::ConvertArgs) -> Result<ExitCode> {
        convert::rig(self, args)
    }
}

impl Commands for LightningDocument {
    fn options(_: &SourceArgs, entry: &EntryArgs) -> Self::Options {
        LightningOptions { bolt: entry.bolt.clone(), storm: entry.storm.clone() }
    }
}

/// What the commands need of a [`Listing`] type, as a value.
struct Kind {
    recognises: fn(&Path) -> bool,
    is_searched_for: fn(&Path) -> bool,
    run: fn(&Path, &Cli) -> Result<ExitCode>,
    check: fn(&Path, &SourceArgs) -> Vec<Finding>,
    add_to: fn(&mut App) -> &mut App,
}

impl Kind {
    const fn new<D: Commands>() -> Self {
        Self {
            recognises: D::recognises,
            is_searched_for: D::is_searched_for,
            run: run_as::<D>,
            check: check_as::<D>,
            add_to: |window| window.add_plugins(document_plugin::<Shown<D>>),
        }
    }
}

/// Runs the command, if its file is of one of the kinds.
pub fn run(cli: &Cli) -> Option<Result<ExitCode>> {
    cli.inputs().into_iter().find_map(|path| Some((of(path)?.run)(path, cli)))
}

/// Lets a window open every kind.
pub fn add_to(window: &mut App) {
    for kind in KINDS {
        (kind.add_to)(window);
    }
}

pub fn recognises(path: &Path) -> bool {
    of(path).is_some()
}

/// The files of these kinds among `paths`, and in the folders among them.
pub fn find_inputs(paths: &[PathBuf]) -> Vec<PathBuf> {
    let entries = paths.iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()).flatten();
    let found = entries.filter(|entry| {
        let kind = of(entry.path());
        kind.is_some_and(|kind| entry.depth() == 0 || (kind.is_searched_for)(entry.path()))
    });
    found.map(|entry| entry.into_path()).collect()
}

pub fn check(inputs: &[PathBuf], source: &SourceArgs) -> Vec<Finding> {
    inputs.iter().filter_map(|path| Some((of(path)?.check)(path, source))).flatten().collect()
}

fn of(path: &Path) -> Option<Kind> {
    KINDS.into_iter().find(|kind| (kind.recognises)(path) && !path.is_dir())
}

fn run_as<D: Commands>(path: &Path, cli: &Cli) -> Result<ExitCode> {
    match &cli.command {
        None => open_window::<D>(path, &cli.window),
        Some(Command::Info(args)) => describe::<D>(path, args),
        Some(Command::Render(args)) => render::write(args, || draw::<D>(path, args)),
        Some(Command::Convert(args)) => open::<D>(path, &D::Options::default())?.convert(args),
        Some(_) => {
            let kind = D::NAME;
            bail!("{}: this is {kind}, and that command is for a room's lights", path.display())
        }
    }
}

fn check_as<D: Commands>(path: &Path, source: &SourceArgs) -> Vec<Finding> {
    match D::open(path, &D::options(source, &EntryArgs::default())) {
        Ok(document) => document.findings(),
        Err(error) => vec![Finding::unreadable(&error)],
    }
}

fn open<D: Listing>(path: &Path, options: &D::Options) -> Result<D> {
    let document = D::open(path, options)?;
    document.notes().iter().for_each(|note| output::note(note));
    Ok(document)
}

fn describe<D: Commands>(path: &Path, args: &info::InfoArgs) -> Result<ExitCode> {
    let document = open::<D>(path, &D::options(&args.source, &EntryArgs::default()))?;
    output::print(&if args.json { document.json()? } else { document.describe() })
}

fn open_window<D: Commands>(path: &Path, args: &window::WindowArgs) -> Result<ExitCode> {
    let mut shown = Shown::from(open::<D>(path, &D::options(&args.source, &args.entry))?);
    args.lights.frame.inspect(|&frame| shown.pause_at(frame));
    let first_view = args.picture.first_view()?;
    window::show(shown, Files::default(), Browser::default(), first_view, args.picture.size)
}

fn draw<D: Commands>(path: &Path, args: &render::RenderArgs) -> Result<RgbImage> {
    ensure!(!args.all_groups, "{}: {} has no groups", path.display(), D::NAME);
    let mut shown = Shown::from(open::<D>(path, &D::options(&args.source, &args.entry))?);
    shown.pause_at(args.lights.frame.unwrap_or_default());
    shown.controls.gizmos = args.gizmos;
    let size = args.picture.size.unwrap_or(PictureArgs::DEFAULT_SIZE);
    let camera = shown.camera(args.picture.first_view()?, size.x as f32 / size.y as f32);
    let mut headless = Headless::new(size, |app, target| {
        app.add_plugins((RoomPlugin, listing_picture_plugin::<D>)).insert_resource(shown);
        app.world_mut().spawn((camera, target));
    })?;
    Ok(headless.capture()?)
}
