//! The rows that need no renderer. Each makes sure that the work was done.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use glam::Vec3;
use litview_check::{CapReport, Place, Severity, check_files, find_inputs};
use litview_edit::Snapshot;
use litview_editor::{Action, Edit, Editor, Layer, Selected};
use litview_lighting::{Class, RuleSet, Rules};
use litview_lit::{Layout, Lit};
use litview_room::{Loader, OpenOptions, Progress, Room};

use crate::lights::{self, GROUPS, MOST_LIGHTS};
use crate::row::{Row, median, timed};
use crate::village::Village;

const LOOSE_LITS: usize = 700;

pub fn opening(village: &Village) -> Result<Row> {
    open(village, &village.archive, "from LFS")
}

/// What remains of [`opening`] without the LZX decoder.
pub fn opening_unpacked(village: &Village) -> Result<Row> {
    open(village, &village.unpacked_archive, "without LFS")
}

fn open(village: &Village, archive: &Path, form: &str) -> Result<Row> {
    let time = median(3, |_| {
        let (room, time) = timed(|| Room::open(archive, &OpenOptions::default()));
        village.ensure_whole(&room?)?;
        Ok(time)
    })?;
    let megabytes = village.unpacked_bytes / 1_000_000;
    Ok(Row::time(format!("Opening {megabytes} MB {form}, up to ready for upload"), time, 250.0))
}

/// It has half of the 10 ms from a save to the renderer.
pub fn reload(village: &Village) -> Result<Row> {
    let mut loader = Loader::default();
    let mut load = || loader.load(&village.loose_lit, &Default::default(), &Progress::default());
    let mut shown = load()?;
    let time = median(51, |_| {
        fs::write(&village.loose_lit, lights::nudged(shown.lit()).to_bytes()?)?;
        let (room, time) = timed(&mut load);
        let room = room?;
        ensure!(!room.same_lights_as(&shown), "the save was missed");
        ensure!(Arc::ptr_eq(room.scenery(), shown.scenery()), "the scenery was rebuilt");
        shown = room;
        Ok(time)
    })?;
    village.ensure_whole(&shown)?;
    Ok(Row::time("Loading after a save of the LIT", time, 5.0))
}

pub fn group_change(village: &Village) -> Result<Row> {
    let mut editor = Editor::new(without_textures(village)?);
    let change = |run| Ok(timed(|| editor.apply(Action::ChooseGroup((run + 1) % GROUPS))).1);
    Ok(Row::time("Group change", median(10 * GROUPS, change)?, 1.0))
}

pub fn drag_step(village: &Village) -> Result<Row> {
    let mut editor = Editor::new(without_textures(village)?);
    let scenery = editor.room().scenery().clone();
    editor.apply(Action::Select(Some(Selected::Light(MOST_LIGHTS - 1))));
    let time = median(201, |step| {
        let edit = Edit::LightField("position", (Vec3::X * step as f32).into());
        Ok(timed(|| editor.apply(Action::Edit(edit))).1)
    })?;
    ensure!(editor.has_unsaved_edits(), "nothing was moved");
    ensure!(Arc::ptr_eq(editor.room().scenery(), &scenery), "the scenery was rebuilt");
    Ok(Row::time("One step of a drag", time, 1.0))
}

/// The same drag, of a lamp that every group of a large room has.
pub fn drag_step_across_groups(village: &Village) -> Result<Row> {
    const MANY_GROUPS: usize = 40;
    const LAMP: usize = 10;
    let lights = Snapshot::new(lights::with_shared_lamps(MANY_GROUPS));
    let mut editor = Editor::new(without_textures(village)?.with_light_snapshot(lights));
    editor.apply(Action::Select(Some(Selected::Light(LAMP))));
    editor.apply(Action::Show(Layer::EditEverywhere, true));
    let time = median(201, |step| {
        let edit = Edit::LightField("position", (Vec3::X * step as f32).into());
        Ok(timed(|| editor.apply(Action::Edit(edit))).1)
    })?;
    let groups = editor.room().groups();
    let moved = groups.filter(|(_, group)| group.lights[LAMP].position == Vec3::X * 200.0);
    ensure!(moved.count() == MANY_GROUPS, "the lamp was not moved in every group");
    Ok(Row::time(format!("One step of a drag across {MANY_GROUPS} groups"), time, 2.0))
}

pub fn cap_report(village: &Village) -> Result<Row> {
    let room = without_textures(village)?;
    let time = median(11, |_| {
        let (report, time) =
            timed(|| CapReport::new(&room, Rules::new(RuleSet::Pc), Class::Player));
        let mut over = report.spots().iter().filter(|spot| !spot.dropped.is_empty());
        ensure!(
            over.any(|spot| matches!(spot.place, Place::Character(_))),
            "no spot is over the cap"
        );
        Ok(time)
    })?;
    Ok(Row::time("Cap report for all groups", time, 100.0))
}

/// Each LIT has all of its lights in one group, and no floor to narrow the search.
pub fn check(folder: &Path) -> Result<Row> {
    fs::create_dir_all(folder)?;
    for number in 0..LOOSE_LITS {
        let group = lights::group(number as u64, MOST_LIGHTS);
        let lit = Lit::new(Layout::Pc, vec![Some(Arc::new(group))]);
        fs::write(folder.join(format!("r{number:03x}_002.LIT")), lit.to_bytes()?)?;
    }
    let mut found = Vec::new();
    let time = median(5, |_| {
        let check = |inputs: Vec<_>| check_files(&inputs, &Default::default(), || {});
        let (findings, time) = timed(|| find_inputs(&[folder.to_owned()]).map(check));
        found = findings?;
        Ok(time)
    })?;
    ensure!(found.iter().all(|it| it.severity < Severity::Error), "a LIT was not checked");
    let lights = LOOSE_LITS * MOST_LIGHTS;
    let findings = found.len();
    let what = format!("`check` of {LOOSE_LITS} loose LITs, {lights} lights, {findings} findings");
    Ok(Row::time(what, time, 1000.0))
}

pub fn without_textures(village: &Village) -> Result<Room> {
    Ok(Room::open(&village.archive, &OpenOptions { skip_textures: true, ..Default::default() })?)
}
