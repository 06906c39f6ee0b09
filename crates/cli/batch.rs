//! What the commands that change many rooms have in common: their options, and their JSON.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use litview_batch::{Batch, Done, FileChange, Output, RoomOutcome, Skipped};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{kinds, output};

#[derive(Args)]
pub struct BatchArgs {
    /// Rooms, or folders to search for them
    #[arg(required = true)]
    path: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct OutputArgs {
    /// Write only the changed files into this folder, so that copying it over PATH installs them
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Change the files where they are, and keep the originals as .bak
    #[arg(long)]
    in_place: bool,
    /// Print what --in-place would do, and write nothing
    #[arg(long)]
    dry_run: bool,
}

impl BatchArgs {
    pub fn is_dry_run(&self) -> bool {
        self.output.dry_run
    }

    pub fn to_json(&self, batch: &Batch, rooms: &[RoomOutcome<impl Serialize>]) -> Result<Value> {
        Ok(json!({
            "dry_run": self.output.dry_run,
            "rooms": rooms.iter().map(room_json).collect::<Result<Vec<_>>>()?,
            "skipped": batch.skipped().iter().map(skipped_json).collect::<Vec<_>>(),
        }))
    }

    pub fn find_rooms(&self) -> Result<Batch> {
        let output = match &self.output.out {
            Some(folder) => Output::Folder(folder.clone()),
            None if self.output.in_place => Output::InPlace,
            None => Output::DryRun,
        };
        let mut batch = Batch::find(&self.path, output)?;
        batch.retain(|path| !kinds::recognises(path));
        note_skipped(batch.skipped());
        let paths = output::list_paths(&self.path);
        ensure!(batch.room_count() > 0, "there is no room with lights in {paths}");
        Ok(batch)
    }
}

/// One remark for each reason, since an extracted install has hundreds of such files.
fn note_skipped(skipped: &[Skipped]) {
    let mut by_reason: BTreeMap<String, Vec<&Skipped>> = BTreeMap::new();
    for file in skipped {
        by_reason.entry(file.reason.to_string()).or_default().push(file);
    }
    for (reason, files) in by_reason {
        let first = files[0].path.display();
        let which = match files.len() {
            1 => first.to_string(),
            count => format!("{count} files, such as {first}"),
        };
        output::note(&format!("skipped {which}: {reason}"));
    }
}

/// The path of each room that has something to tell, above its error or the lines that `lines_of` gives.
pub fn describe_rooms<R>(
    rooms: &[RoomOutcome<R>],
    lines_of: impl Fn(&Done<R>) -> Vec<String>,
) -> String {
    let mut text = String::new();
    for room in rooms {
        let lines = match &room.result {
            Ok(done) => lines_of(done),
            Err(error) => vec![format!("error: {error}")],
        };
        if !lines.is_empty() {
            text += &format!("{}\n  {}\n", room.path.display(), lines.join("\n  "));
        }
    }
    text
}

pub fn count_failed<R>(rooms: &[RoomOutcome<R>]) -> usize {
    rooms.iter().filter(|room| room.result.is_err()).count()
}

/// A room with the keys of its report, which a room that failed lacks.
fn room_json(room: &RoomOutcome<impl Serialize>) -> Result<Value> {
    let report = match &room.result {
        Ok(done) => serde_json::to_value(&done.report)?,
        Err(_) => json!({}),
    };
    Ok(with_outcome(report, room))
}

/// Adds a room's path, files and error to the keys that `json` has.
pub fn with_outcome<R>(mut json: Value, room: &RoomOutcome<R>) -> Value {
    json["path"] = json!(room.path.to_string_lossy());
    json["files"] = room.files().iter().map(file_json).collect();
    json["error"] = json!(room.result.as_ref().err().map(ToString::to_string));
    json
}

fn file_json(file: &FileChange) -> Value {
    let kept = file.kept_at.as_ref().map(|path| path.to_string_lossy());
    json!({ "path": file.path.to_string_lossy(), "action": file.action, "kept": kept })
}

fn skipped_json(file: &Skipped) -> Value {
    json!({ "path": file.path.to_string_lossy(), "reason": file.reason.to_string() })
}
