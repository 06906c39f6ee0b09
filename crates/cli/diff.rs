//! `litview diff`: what differs between two sets of lights.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use litview_check::twin_notes;
use litview_diff::{Diff, MaskChange};
use litview_lit::{Layout, Lit};
use litview_room::name::LooseName;
use litview_room::{FileKind, OpenOptions, Origin, Room};

use crate::args::GltfArgs;
use crate::args::values::one_of;
use crate::output;

#[derive(Args)]
pub struct DiffArgs {
    /// The old light file, text form, archive or folder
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
    let open = |path: &Path| Room::open(path, &options);
    let old = open(&args.a)?;
    let new = open(&args.b)?;
    let opened = [&old, &new].map(|room| Some(room.origin(FileKind::Lit)?.path().to_owned()));
    for note in twin_notes(&Vec::from_iter(opened.into_iter().flatten())) {
        output::note(&note);
    }
    let mut diff = Diff::between(old.stored(), new.stored());
    // Whoever names a light file asks about that file alone.
    let is_light_file = |room: &Room| match room.origin(FileKind::Lit) {
        Some(Origin::File(file)) => room.path() == Some(file),
        _ => false,
    };
    if !is_light_file(&old) && !is_light_file(&new) {
        let masks = old.mask_changes(&new).into_iter();
        diff.masks = masks.map(|(id, old, new)| MaskChange { id, old, new }).collect();
        compare_later_lits(&mut diff, &old, &new)?;
    }
    if args.json {
        output::print_json(&diff)?;
    } else if !diff.is_empty() {
        output::print(&diff.to_string())?;
    }
    Ok(ExitCode::from(u8::from(!diff.is_empty())))
}

fn compare_later_lits(diff: &mut Diff, old: &Room, new: &Room) -> Result<()> {
    for index in 1..count_lits(old).max(count_lits(new)) {
        match (later_lit(old, index)?, later_lit(new, index)?) {
            (Some(old), Some(new)) => diff.add_later_lit(index, &old, &new),
            _ => output::note(&format!("LIT {index} is not compared: one side has no such file")),
        }
    }
    Ok(())
}

/// A spare copy such as `r101_002 - Copy.LIT` is not one of the room's.
fn count_lits(room: &Room) -> usize {
    room.light_files().iter().filter(|name| !LooseName::of(name.as_ref()).is_renamed).count()
}

/// An archive without that LIT has no lights there. A folder may just hold a part of its room, so
/// it gives `None`.
fn later_lit(room: &Room, index: usize) -> Result<Option<Lit>> {
    let Some(path) = room.path().filter(|_| index < count_lits(room)) else {
        let is_archive = matches!(room.origin(FileKind::Lit), Some(Origin::Entry { .. }));
        return Ok(is_archive.then(|| Lit::new(room.stored().layout, Vec::new())));
    };
    let options = OpenOptions { light_file: Some(index), ..room.options().clone() };
    Ok(Some(Room::open(path, &options)?.stored().clone()))
}
