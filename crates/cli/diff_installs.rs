//! Prints what `litview diff` finds between two installs, or a mod and an install.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use litview_diff::{InstallDiff, RoomDiff};
use litview_editor::words;
use serde_json::{Value, json};

use crate::{UNUSABLE, output};

/// The status is 1 if a room differs, and 2 if one cannot be read.
pub fn print(diff: &InstallDiff, a: &Path, b: &Path, as_json: bool) -> Result<ExitCode> {
    ensure!(!diff.rooms.is_empty(), "{} and {} have no room in common", a.display(), b.display());
    for room in &diff.rooms {
        let notes = room.result.iter().flat_map(|found| &found.notes);
        notes.for_each(|note| output::note(&format!("{}: {note}", room.id)));
    }
    let is_same = |room: &&RoomDiff| room.result.as_ref().is_ok_and(|found| found.is_empty());
    let shown: Vec<_> = diff.rooms.iter().filter(|room| !is_same(room)).collect();
    let same = diff.rooms.len() - shown.len();
    let failed = shown.iter().filter(|room| room.result.is_err()).count();
    let different = shown.len() - failed;

    if as_json {
        let names = |rooms: &[_]| rooms.iter().map(ToString::to_string).collect::<Vec<_>>();
        output::print_json(&json!({
            "rooms": shown.into_iter().map(room_json).collect::<Result<Vec<_>>>()?,
            "same": same,
            "only_in_a": names(&diff.only_in_old),
            "only_in_b": names(&diff.only_in_new),
        }))?;
    } else {
        let mut text: String = shown.into_iter().map(describe).collect();
        let compared = words::count(diff.rooms.len(), "room");
        text += &format!("{compared} compared: {different} changed, {same} the same");
        if failed > 0 {
            text += &format!(", {failed} unreadable");
        }
        for (left_out, lacking) in [(&diff.only_in_old, b), (&diff.only_in_new, a)] {
            if !left_out.is_empty() {
                let rooms = words::count(left_out.len(), "room");
                text += &format!("\nleft out {rooms} that {} lacks", lacking.display());
            }
        }
        output::print(&text)?;
    }
    Ok(ExitCode::from(if failed > 0 { UNUSABLE } else { u8::from(different > 0) }))
}

fn describe(room: &RoomDiff) -> String {
    let body = match &room.result {
        Ok(found) => found.to_string(),
        Err(error) => format!("error: {error}"),
    };
    let place = room.id.place_name().map(|name| format!(" ({name})")).unwrap_or_default();
    let lines: String = body.lines().map(|line| format!("  {line}\n")).collect();
    format!("{}{place}\n{lines}", room.id)
}

fn room_json(room: &RoomDiff) -> Result<Value> {
    let mut json = match &room.result {
        Ok(found) => serde_json::to_value(found)?,
        Err(_) => json!({}),
    };
    json["room"] = json!(room.id.to_string());
    json["a"] = json!(room.old.to_string_lossy());
    json["b"] = json!(room.new.to_string_lossy());
    json["error"] = json!(room.result.as_ref().err().map(ToString::to_string));
    Ok(json)
}
