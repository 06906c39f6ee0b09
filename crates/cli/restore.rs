//! `litview restore`: puts the originals back.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_batch::{OriginalsOutcome, Restore};
use litview_editor::words;
use litview_writer::VersionStore;
use serde_json::{Value, json};

use crate::batch::file_json;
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
    let restore = Restore::find(&args.path, VersionStore::of_user())?;
    ensure!(restore.room_count() > 0, "there is no room in {}", output::list_paths(&args.path));
    let rooms =
        output::with_progress(restore.room_count(), |advance| restore.run(args.dry_run, advance));

    if args.json {
        let rooms: Vec<_> = rooms.iter().map(room_json).collect();
        output::print_json(&json!({ "dry_run": args.dry_run, "rooms": rooms }))?;
    } else {
        output::print(&describe(&rooms, args.dry_run))?;
    }
    let has_failure = rooms.iter().any(|room| room.result.is_err());
    Ok(ExitCode::from(u8::from(has_failure)))
}

fn describe(rooms: &[OriginalsOutcome], is_dry_run: bool) -> String {
    if rooms.is_empty() {
        return "nothing to restore: no room here has an original that differs from it".into();
    }
    let prefix = if is_dry_run { "would " } else { "done: " };
    let mut text = String::new();
    let mut restored = 0;
    let mut left_alone = 0;
    let mut failed = 0;
    for room in rooms {
        text += &format!("{}\n", room.path.display());
        match &room.result {
            Ok(done) => {
                restored += usize::from(!done.files.is_empty());
                left_alone += usize::from(done.files.is_empty());
                text.extend(done.files.iter().map(|it| format!("  {prefix}{}\n", it.description)));
                text.extend(done.report.iter().map(|note| format!("  {note}\n")));
            }
            Err(error) => {
                failed += 1;
                text += &format!("  error: {error}\n");
            }
        }
    }
    let restored = words::count(restored, "room");
    let verb = if is_dry_run { "would be restored" } else { "restored" };
    format!("{text}{restored} {verb}, {left_alone} left alone, {failed} failed")
}

fn room_json(room: &OriginalsOutcome) -> Value {
    let done = room.result.as_ref().ok();
    let files = done.iter().flat_map(|done| &done.files);
    let notes = done.iter().flat_map(|done| &done.report);
    json!({
        "path": room.path.to_string_lossy(),
        "files": files.map(file_json).collect::<Vec<_>>(),
        "notes": notes.map(ToString::to_string).collect::<Vec<_>>(),
        "error": room.result.as_ref().err().map(ToString::to_string),
    })
}
