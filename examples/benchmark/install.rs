//! The rows for a whole install: 300 rooms of 10 MB in LFS, or as many as `BENCHMARK_ROOMS` says.
//!
//! A recipe is applied in a process of its own, so that the peak of memory is the recipe's alone.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, slice};

use anyhow::{Context, Result, bail, ensure};
use litview_batch::{ApplyOptions, Batch, Output, RunControl, Summary};
use litview_check::{Severity, check_files, find_inputs};
use litview_install::Install;
use litview_maker::{self as maker, SmxRecord};
use litview_recipe::Recipe;
use serde::{Deserialize, Serialize};

use crate::row::{Row, median, timed};
use crate::window::memory;
use crate::{GROWTH, lights, scenery, village};

/// The first argument of the process that applies a recipe.
pub const CHILD: &str = "apply-child";
const ROOMS: usize = 300;
const STAGES: usize = 5;
/// A room's name has two hexadecimal digits after its stage.
const MOST_ROOMS: usize = STAGES * 256;
const ROOM_BYTES: usize = 10_000_000;
const MOST_MEGABYTES: f64 = 300.0;

/// It changes which lights reach what, so its new findings need every room's scenery.
const FARTHER: &str = "litview_recipe = 1\n[[step]]\nlights = ''\nmultiply.radius = 1.1";

/// What the process that applies a recipe reports.
#[derive(Serialize, Deserialize)]
struct Figures {
    time: Duration,
    peak_megabytes: f64,
}

/// Writes the rooms into `folder`, and measures them.
pub fn rows(folder: &Path) -> Result<Vec<Row>> {
    let count = env::var("BENCHMARK_ROOMS").map_or(Ok(ROOMS), |count| count.parse())?;
    ensure!((10..=MOST_ROOMS).contains(&count), "BENCHMARK_ROOMS must be from 10 to {MOST_ROOMS}");
    let room = maker::lfs(&archive()?)?;
    let game = folder.join("game/BIO4");
    let tenth = folder.join("tenth/BIO4");
    let files = write_rooms(&game, &room, count)?;
    write_rooms(&tenth, &room, count / 10)?;

    let out = folder.join("out");
    let copying = median(3, |_| copy_time(&game, &files, &out))?;
    let mut night_peak: f64 = 0.0;
    let applying = median(3, |_| {
        let figures = in_a_process("night", &game, &out)?;
        night_peak = night_peak.max(figures.peak_megabytes);
        Ok(figures.time)
    })?;
    let with_scenery = in_a_process(FARTHER, &tenth, &out)?;
    let check_of_tenth = check_time(&tenth)?;
    let check_of_all = check_time(&game)?;

    let packed_megabytes = room.len() as f64 / 1e6;
    let apply = format!(
        "`apply night --out` on {count} rooms of 10 MB, {packed_megabytes:.1} MB in LFS \
         ({applying:.2?}), over copying them ({copying:.2?})"
    );
    let scenery = format!(
        "↳ the same with a recipe that needs the scenery, on {} rooms ({:.2?})",
        count / 10,
        with_scenery.time
    );
    let check = format!(
        "`check` of the {count} rooms with their scenery ({check_of_all:.2?}), \
         over a tenth of them ({check_of_tenth:.2?})"
    );
    Ok(vec![
        Row::new(apply, applying.div_duration_f64(copying), 3.0, "×"),
        Row::new("↳ its peak memory", night_peak, MOST_MEGABYTES, "MB"),
        Row::new(scenery, with_scenery.peak_megabytes, MOST_MEGABYTES, "MB"),
        Row::time(format!("Listing the {count} rooms"), list_time(&game, count)?, 200.0),
        Row::new(check, check_of_all.div_duration_f64(check_of_tenth), GROWTH, "×"),
    ])
}

/// Does what `litview apply RECIPE GAME --out OUT` does, and prints its figures. The recipe is given
/// by its name or as its text.
pub fn run(arguments: &[OsString]) -> Result<()> {
    let [recipe, game, out] = arguments else { bail!("give a recipe and two folders") };
    let recipe = recipe.to_string_lossy();
    let recipe = Recipe::built_in(&recipe).map_or_else(|| Recipe::read(&recipe), Ok)?;
    let (result, time) = timed(|| -> Result<()> {
        let batch = Batch::find(&[game.into()], Output::Folder(out.into()))?;
        let rooms = batch.apply(&recipe, &ApplyOptions::default(), &RunControl::default(), || {});
        let summary = Summary::new(&recipe, &rooms);
        let text = summary.lines(false).join("\n");
        ensure!(summary.tally.changed == batch.room_count(), "{text}");
        Ok(())
    });
    result?;
    let figures = Figures { time, peak_megabytes: memory("VmHWM")? / 1e6 };
    println!("{}", serde_json::to_string(&figures)?);
    Ok(())
}

fn in_a_process(recipe: &str, game: &Path, out: &Path) -> Result<Figures> {
    let data = tempfile::tempdir()?;
    let mut command = Command::new(env::current_exe()?);
    command.args([CHILD, recipe]).args([game, out]).env("LITVIEW_DATA", data.path());
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let written = find_inputs(&[out.to_owned()])?;
    ensure!(written.len() == find_inputs(&[game.to_owned()])?.len(), "rooms are missing");
    remove(out)?;
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Like a save, it waits until each file is on the disk.
fn copy_time(game: &Path, files: &[PathBuf], out: &Path) -> Result<Duration> {
    let copy = |file: &PathBuf| -> Result<()> {
        let target = out.join(file);
        fs::create_dir_all(target.parent().context("no folder")?)?;
        fs::copy(game.join(file), &target)?;
        Ok(File::open(&target)?.sync_all()?)
    };
    let (result, time) = timed(|| files.iter().try_for_each(copy));
    result?;
    remove(out)?;
    Ok(time)
}

/// Waits for the disk, so that the next measurement does not pay for this.
fn remove(folder: &Path) -> Result<()> {
    fs::remove_dir_all(folder)?;
    Ok(File::open(folder.parent().context("no folder")?)?.sync_all()?)
}

fn list_time(game: &Path, count: usize) -> Result<Duration> {
    median(5, |_| {
        let (install, time) = timed(|| Install::in_folder(game));
        ensure!(install.is_some_and(|install| install.rooms().len() == count), "rooms are missing");
        Ok(time)
    })
}

fn check_time(game: &Path) -> Result<Duration> {
    let game = game.to_owned();
    let check = |inputs: Vec<_>| check_files(&inputs, &Default::default(), || {});
    let (findings, time) = timed(|| find_inputs(slice::from_ref(&game)).map(check));
    let findings = findings?;
    ensure!(!findings.is_empty(), "nothing was checked");
    ensure!(findings.iter().all(|it| it.severity < Severity::Error), "a room was not checked");
    Ok(time)
}

/// Spreads copies of one room over the stages, and gives their paths below `game`.
fn write_rooms(game: &Path, room: &[u8], count: usize) -> Result<Vec<PathBuf>> {
    let write = |number: usize| {
        let stage = number % STAGES + 1;
        let folder = PathBuf::from(format!("St{stage}"));
        let file = folder.join(format!("r{stage}{:02x}.udas.lfs", number / STAGES));
        fs::create_dir_all(game.join(folder))?;
        fs::write(game.join(&file), room)?;
        File::open(game.join(&file))?.sync_all()?;
        Ok(file)
    };
    (0..count).map(write).collect()
}

/// The village in one archive, with its entries in the game's order. Images stand in for the
/// models, effects and animations that a real room has besides.
fn archive() -> Result<Vec<u8>> {
    let smd = village::whole_smd()?;
    let settings = (0..village::PIECES as u8).map(|id| SmxRecord { id, ..Default::default() });
    let mut rest = village::images(village::TEXTURES / 2)?.concat();
    rest.truncate(ROOM_BYTES.saturating_sub(smd.len()));
    let (effects, models) = rest.split_at(rest.len() / 2);
    let entries = [
        ("CAM", &*maker::cam(&scenery::areas())?),
        ("SAT", &*maker::sat(&scenery::collision())?),
        ("LIT", &*lights::lit().to_bytes()?),
        ("SMD", &*smd),
        ("SMX", &*maker::smx(&Vec::from_iter(settings))?),
        ("EFF", effects),
        // With no flags set, it leaves the limits as they are.
        ("CNS", &[0; 64]),
        ("BIN", models),
    ];
    Ok(maker::udas(&maker::dat(&entries)?)?)
}
