//! `litview diff`: what differs between two light files, rooms or installs.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use litview_check::twin_notes;
use litview_diff::{Diff, InstallDiff};
use litview_lit::Layout;
use litview_room::{FileKind, OpenOptions, Room};

use crate::args::GltfArgs;
use crate::args::values::one_of;
use crate::{diff_installs, output};

#[derive(Args)]
pub struct DiffArgs {
    /// The old light file, text form, archive, room's folder, install or mod
    pub a: PathBuf,
    /// The new one
    pub b: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The layout of both, instead of detecting it
    #[arg(long, value_parser = one_of(&Layout::ALL), ignore_case = true)]
    format: Option<Layout>,
    #[command(flatten)]
    gltf: GltfArgs,
}

pub fn run(args: &DiffArgs) -> Result<ExitCode> {
    let options = OpenOptions {
        layout: args.format,
        light_units: args.gltf.light_units,
        skip_textures: true,
        ..Default::default()
    };
    if let Some(installs) = InstallDiff::between(&args.a, &args.b, &options)? {
        return diff_installs::print(&installs, &args.a, &args.b, args.json);
    }
    let open = |path: &Path| Room::open(path, &options);
    let old = open(&args.a)?;
    let new = open(&args.b)?;
    let opened = [&old, &new].map(|room| Some(room.origin(FileKind::Lit)?.path().to_owned()));
    for note in twin_notes(&Vec::from_iter(opened.into_iter().flatten())) {
        output::note(&note);
    }
    let diff = Diff::between_rooms(&old, &new)?;
    diff.notes.iter().for_each(|note| output::note(note));
    if args.json {
        output::print_json(&diff)?;
    } else if !diff.is_empty() {
        output::print(&diff.to_string())?;
    }
    Ok(ExitCode::from(u8::from(!diff.is_empty())))
}
