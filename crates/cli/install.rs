//! What the commands for one room do when they are given a folder of many.

use std::fmt::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use litview_editor::words;
use litview_install::Install;
use serde_json::json;

use crate::args::{Cli, Command};
use crate::output;

/// Answers the command, if it is for one room and its path is an install.
pub fn run(cli: &Cli) -> Option<Result<ExitCode>> {
    let path = match cli.command.as_ref()? {
        Command::Info(args) => {
            return Some(list(&Install::in_folder(&args.room.path)?, args.json));
        }
        Command::Probe(args) => &args.room.path,
        Command::Render(args) => &args.room.path,
        Command::Convert(args) => &args.input,
        _ => return None,
    };
    Some(refuse(path, &Install::in_folder(path)?))
}

fn refuse(path: &Path, install: &Install) -> Result<ExitCode> {
    bail!(
        "{}: this folder holds {}, and that command is for one, such as {}; `litview info` lists them",
        path.display(),
        words::count(install.rooms().len(), "room"),
        install.rooms()[0].path.display()
    )
}

fn list(install: &Install, as_json: bool) -> Result<ExitCode> {
    let folder = install.folder();
    if as_json {
        let rooms = install.rooms().iter().map(|room| {
            json!({
                "room": room.id.to_string(),
                "stage": room.id.stage().0,
                "name": room.id.place_name(),
                "path": room.path.to_string_lossy(),
            })
        });
        let rooms: Vec<_> = rooms.collect();
        return output::print_json(&json!({ "folder": folder.to_string_lossy(), "rooms": rooms }));
    }
    let count = words::count(install.rooms().len(), "room");
    let mut text = format!("{}: {count}\n", folder.display());
    for stage in install.rooms().chunk_by(|a, b| a.id.stage() == b.id.stage()) {
        writeln!(text, "\n{}", stage[0].id.stage())?;
        for room in stage {
            let file = room.path.strip_prefix(folder).unwrap_or(&room.path).to_string_lossy();
            let line = format!("  {file:<20} {}", room.id.place_name().unwrap_or_default());
            writeln!(text, "{}", line.trim_end())?;
        }
    }
    output::print(&text)
}
