//! `litview fix`: brings rooms under the light cap, and repairs their plain mistakes.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_batch::{Edited, RoomOutcome};
use litview_editor::words;
use litview_fix::{Change, Fix, Scope, Unfixed, fix};
use litview_room::Room;
use serde::Serialize;

use crate::args::{RuleArgs, SourceArgs};
use crate::batch::{BatchArgs, count_failed, describe_rooms};
use crate::output;

#[derive(Args)]
pub struct FixArgs {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: SourceArgs,
}

/// In JSON, its keys join those of the room.
#[derive(Serialize)]
struct FixReport {
    changes: Vec<Change>,
    unfixed: Vec<Unfixed>,
}

impl FixReport {
    /// The lines to print under the room's path.
    fn lines(&self) -> Vec<String> {
        let changes = self.changes.iter().map(|change| match change.cost {
            Some(levels) => format!("{change} Cost: {levels:.1} levels."),
            None => change.to_string(),
        });
        let unfixed = self.unfixed.iter().map(|unfixed| format!("not fixed: {unfixed}"));
        changes.chain(unfixed).collect()
    }
}

/// The status is 1 if a room failed.
pub fn run(args: &FixArgs) -> Result<ExitCode> {
    let options = args.source.options();
    ensure!(options.light_file.is_none(), "fix takes no --lit: it changes the first LIT of a room");
    let batch = args.batch.find_rooms()?;
    let edit = |room: &Room| {
        let rules = args.rules.choice().for_layout(room.lit().layout);
        let Fix { room, changes, unfixed, .. } = fix(room, rules, Scope::Everything);
        Ok(Edited { room, report: FixReport { changes, unfixed }, belongs_in_mod: false })
    };
    let rooms = output::with_progress(batch.room_count(), |done| batch.run(&options, edit, done));

    if args.batch.json {
        output::print_json(&args.batch.to_json(&batch, &rooms)?)?;
    } else {
        output::print(&describe(&rooms, args.batch.is_dry_run()))?;
    }
    Ok(ExitCode::from(u8::from(count_failed(&rooms) > 0)))
}

fn describe(rooms: &[RoomOutcome<FixReport>], is_dry_run: bool) -> String {
    let file_prefix = if is_dry_run { "would " } else { "saved: " };
    let text = describe_rooms(rooms, |done| {
        let saved = done.files.iter().map(|it| format!("{file_prefix}{}", it.description));
        done.report.lines().into_iter().chain(saved).collect()
    });
    let files = rooms.iter().flat_map(RoomOutcome::files).count();
    let failed = count_failed(rooms);
    let rooms = words::count(rooms.len(), "room");
    let files = words::count(files, "file");
    let verb = if is_dry_run { "would change" } else { "changed" };
    format!("{text}{rooms}: {files} {verb}, {failed} failed")
}
