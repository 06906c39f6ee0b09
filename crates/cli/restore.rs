//! `litview restore`: puts the originals back.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_batch::{OriginalsOutcome, Restore};
use litview_editor::words;
use serde_json::{Value, json};

use crate::batch::{count_failed, describe_rooms, with_outcome};
use crate::output;

#[derive(Args)]
pub struct RestoreArgs {
    /// Rooms, or folders to search for them
    #[arg(required = true)]
    path: Vec<PathBuf>,
    /// Print what would be done, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &RestoreArgs) -> Result<ExitCode> {
    let restore = Restore::find(&args.path)?;
    ensure!(restore.room_count() > 0, "there is no room in {}", output::list_paths(&args.path));
    let rooms =
        output::with_progress(restore.room_count(), |advance| restore.run(args.dry_run, advance));

    if args.json {
        let rooms: Vec<_> = rooms.iter().map(room_json).collect();
        output::print_json(&json!({ "dry_run": args.dry_run, "rooms": rooms }))?;
    } else {
        output::print(&describe(&rooms, args.dry_run))?;
    }
    Ok(ExitCode::from(u8::from(count_failed(&rooms) > 0)))
}

fn describe(rooms: &[OriginalsOutcome], is_dry_run: bool) -> String {
    if rooms.is_empty() {
        return "nothing to restore: no room here has an original that differs from it".into();
    }
    let prefix = if is_dry_run { "would " } else { "done: " };
    let text = describe_rooms(rooms, |done| {
        let files = done.files.iter().map(|it| format!("{prefix}{}", it.description));
        files.chain(done.report.iter().map(ToString::to_string)).collect()
    });
    let restored = rooms.iter().filter(|room| !room.files().is_empty()).count();
    let failed = count_failed(rooms);
    let left_alone = rooms.len() - restored - failed;
    let restored = words::count(restored, "room");
    let verb = if is_dry_run { "would be restored" } else { "restored" };
    format!("{text}{restored} {verb}, {left_alone} left alone, {failed} failed")
}

fn room_json(room: &OriginalsOutcome) -> Value {
    let left_alone = room.result.iter().flat_map(|done| &done.report);
    let notes: Vec<_> = left_alone.map(ToString::to_string).collect();
    with_outcome(json!({ "notes": notes }), room)
}
