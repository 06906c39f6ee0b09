//! `litview convert` and `litview inject`: lights from one file into another.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use litview_app::RigDocument;
use litview_editor::words;
use litview_lighting::cap_test;
use litview_lit::Layout;
use litview_room::{
    ConvertOptions, InjectOptions, LossKind, SaveError, Saved, Version, convert_into, write_into,
    write_lit,
};
use litview_writer::{Change, Kept, Source};

use crate::args::GltfArgs;
use crate::args::values::{self, one_of};
use crate::light_areas::DimmedLights;
use crate::output;

/// The name by which `inject` knows the built-in lights.
const CAP_TEST: &str = "cap-test";

#[derive(Args)]
pub struct ConvertArgs {
    /// A light file, its text form, an archive, a room's folder, a glTF or a light rig
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write: .lit, .toml or .gltf
    #[arg(value_name = "OUT", required_unless_present = "into")]
    output: Option<PathBuf>,
    /// Replace the lights of one group of this room, and nothing else
    #[arg(long, value_name = "ROOM", conflicts_with = "output", requires = "group")]
    into: Option<PathBuf>,
    /// The group to replace with --into, or to write as a glTF (by default 0)
    #[arg(long, value_name = "N", value_parser = values::index)]
    group: Option<usize>,
    /// The layout to write [default: that of the input]
    #[arg(long, value_parser = one_of(&Layout::ALL), ignore_case = true)]
    to: Option<Layout>,
    /// Which of the input's light files to convert [default: the one named, otherwise 0]
    #[arg(long, value_name = "N")]
    lit: Option<usize>,
    /// Also write the room's camera areas and SMX records, to a .toml
    #[arg(long, conflicts_with = "into")]
    whole: bool,
    #[command(flatten)]
    values: ValueArgs,
}

#[derive(Args)]
pub struct InjectArgs {
    /// A light file or its text form, whose areas and pieces go in too; or `cap-test`, the built-in test of the game's cap
    pub lights: PathBuf,
    /// The .udas, .dat or .lfs to put it in
    archive: PathBuf,
    /// Which of the archive's light files to replace
    #[arg(long, value_name = "N", default_value_t)]
    lit: usize,
    /// With --rename-lfs: replace the plain archive if that exists
    #[arg(long)]
    replace: bool,
    /// For a .lfs: write the plain archive instead, and move the .lfs to .lfs.bak
    #[arg(long)]
    rename_lfs: bool,
    #[command(flatten)]
    values: ValueArgs,
}

/// How to read the lights, and which values of an old file to write.
#[derive(Args)]
struct ValueArgs {
    /// The layout of the lights, instead of detecting it
    #[arg(long, value_parser = one_of(&Layout::ALL), ignore_case = true)]
    format: Option<Layout>,
    /// Keep an old file's stored values, under the current version
    #[arg(long, conflicts_with = "keep_version")]
    keep_stored: bool,
    /// Keep an old file's stored values and its version
    #[arg(long)]
    keep_version: bool,
    /// Write a group that is too large for the room's light pool, which is likely to crash the game
    #[arg(long)]
    allow_pool_overflow: bool,
    #[command(flatten)]
    gltf: GltfArgs,
}

impl ValueArgs {
    fn version(&self) -> Version {
        match (self.keep_stored, self.keep_version) {
            (true, _) => Version::KeepStored,
            (_, true) => Version::KeepVersion,
            _ => Version::Upgraded,
        }
    }
}

impl ConvertArgs {
    fn options(&self) -> ConvertOptions {
        let Self { to, lit, group, values, .. } = self;
        ConvertOptions {
            layout: values.format,
            to: *to,
            light_file: *lit,
            version: values.version(),
            group: *group,
            whole: self.whole,
            allow_pool_overflow: values.allow_pool_overflow,
            light_units: values.gltf.light_units,
        }
    }

    fn dimmed_lights(&self) -> Option<DimmedLights> {
        match &self.into {
            Some(room) => DimmedLights::of(room, self.values.format, self.lit),
            None => DimmedLights::of(self.output.as_deref()?, None, None),
        }
    }

    fn output(&self) -> Result<&Path> {
        self.output.as_deref().context("name a file to write, or a room with --into")
    }
}

pub fn convert(args: &ConvertArgs) -> Result<ExitCode> {
    let dimmed = args.dimmed_lights();
    let outcome = match &args.into {
        Some(room) => {
            convert_into(&args.input, room, args.group.unwrap_or_default(), args.options())
        }
        None => litview_room::convert(&args.input, args.output()?, args.options()),
    };
    report(&outcome.map_err(with_remedy)?, dimmed);
    Ok(ExitCode::SUCCESS)
}

/// The same for the lights that are fitted to those of a rig.
pub fn rig(rig: &RigDocument, args: &ConvertArgs) -> Result<ExitCode> {
    let dimmed = args.dimmed_lights();
    let saved = match &args.into {
        Some(room) => {
            write_into(room, args.group.unwrap_or_default(), args.options(), |group, _| {
                rig.lights_for(group)
            })
        }
        None => {
            let (lit, notes) = rig.to_lit();
            notes.iter().for_each(|note| output::note(note));
            write_lit(&lit, args.output()?, args.options())
        }
    };
    report(&saved.map_err(with_remedy)?, dimmed);
    Ok(ExitCode::SUCCESS)
}

pub fn inject(args: &InjectArgs) -> Result<ExitCode> {
    let options = InjectOptions {
        layout: args.values.format,
        light_file: args.lit,
        light_units: args.values.gltf.light_units,
        version: args.values.version(),
        rename_lfs: args.rename_lfs,
        replace_unpacked: args.replace,
        allow_pool_overflow: args.values.allow_pool_overflow,
    };
    let dimmed = DimmedLights::of(&args.archive, None, Some(args.lit));
    let is_cap_test = args.lights == Path::new(CAP_TEST) && !args.lights.is_file();
    let outcome = if is_cap_test {
        litview_room::inject_lit(&cap_test(Layout::Pc), &args.archive, options)
    } else {
        litview_room::inject(&args.lights, &args.archive, options)
    };
    report(&outcome.map_err(with_remedy)?, dimmed);
    if is_cap_test {
        output::note(
            "enter this room in the game, and give the player's colour in the window's Rules menu; `litview restore` puts the room's original back",
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// Names the option that gives the consent which a save lacked.
fn with_remedy(error: SaveError) -> anyhow::Error {
    let SaveError::NeedsConsent(loss) = &error else { return error.into() };
    let remedy = match loss.kind {
        LossKind::PoolOverflow { .. } => "delete some, or give --allow-pool-overflow",
        _ => "give --replace, or name that file",
    };
    anyhow!("{error}; {remedy}")
}

fn report(saved: &Saved, dimmed: Option<DimmedLights>) {
    if !saved.upgrade_changes().is_empty() {
        let lines: String =
            saved.upgrade_changes().iter().map(|change| format!("\n  {change}")).collect();
        output::note(&format!(
            "the game's upgrade of this old file changes {}; --keep-stored keeps the old values{lines}",
            words::count(saved.upgrade_changes().len(), "field")
        ));
    }
    saved.notes.iter().for_each(|note| output::note(note));
    if let Some(dimmed) = dimmed {
        dimmed.warn(saved);
    }
    for step in &saved.steps {
        let Some(Kept { source, at, is_new }) = &step.kept else { continue };
        let path = step.path().display();
        let copy = at.display();
        if step.change == Change::MoveAside {
            output::note(&format!("moved {path} to {copy}, so that the game loads the plain file"));
        } else if *is_new && *source != Source::Litview {
            output::note(&format!("{source} is kept as {copy}"));
        }
    }
}
