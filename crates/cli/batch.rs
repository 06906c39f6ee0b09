//! What the commands that change many rooms have in common: their options, and their JSON.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use litview_batch::{Batch, FileAction, FileChange, Output, RoomOutcome, Skipped};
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

fn room_json(room: &RoomOutcome<impl Serialize>) -> Result<Value> {
    let mut json = match &room.result {
        Ok(done) => serde_json::to_value(&done.report)?,
        Err(_) => json!({}),
    };
    let files = room.result.iter().flat_map(|done| &done.files);
    json["path"] = json!(room.path.to_string_lossy());
    json["files"] = files.map(file_json).collect();
    json["error"] = json!(room.result.as_ref().err().map(ToString::to_string));
    Ok(json)
}

pub fn file_json(file: &FileChange) -> Value {
    let action = match file.action {
        FileAction::Create => "create",
        FileAction::Replace => "replace",
        FileAction::MoveAside => "move-aside",
    };
    let kept = file.kept_at.as_ref().map(|path| path.to_string_lossy());
    json!({ "path": file.path.to_string_lossy(), "action": action, "kept": kept })
}

fn skipped_json(file: &Skipped) -> Value {
    json!({ "path": file.path.to_string_lossy(), "reason": file.reason.to_string() })
}
