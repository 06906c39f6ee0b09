//! Measures litview against its speed targets, on a generated village and on one ten times as
//! large: `cargo run --release --example benchmark`. It needs Linux, a display (`xvfb-run` will do)
//! and 6 GB in the temporary folder. The arguments `files`, `frame`, `window` and `install` choose
//! parts.

mod console;
mod contents;
mod fixing;
mod frame;
mod install;
mod lights;
mod measure;
mod row;
mod scenery;
mod village;
mod window;

use std::path::Path;

use anyhow::{Result, ensure};

use row::Row;
use village::Village;

/// The most that ten times the room may cost.
const GROWTH: f64 = 12.0;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if let [first, rest @ ..] = &arguments[..]
        && first == window::CHILD
    {
        return window::run(rest.first().map(Path::new), rest.len() > 1);
    }
    if let [first, rest @ ..] = &arguments[..]
        && first == install::CHILD
    {
        return install::run(rest);
    }
    let parts = ["files", "frame", "window", "install"];
    ensure!(
        arguments.iter().all(|it| parts.iter().any(|part| it == part)),
        "choose from {parts:?}"
    );
    let [files, frame, window, install] =
        parts.map(|part| arguments.is_empty() || arguments.iter().any(|it| it == part));

    let folder = tempfile::tempdir()?;
    eprintln!("Writing the rooms");
    println!("{}", Row::HEADING);
    if install {
        let game = tempfile::tempdir()?;
        install::rows(game.path())?.iter().for_each(|row| println!("{row}"));
    }
    if !frame && !files && !window {
        return Ok(());
    }
    let village = Village::write(&folder.path().join("village"), 1)?;
    if frame {
        frame::rows(&village)?.iter().for_each(|row| println!("{row}"));
    }
    if !files && !window {
        return Ok(());
    }
    let town = Village::write(&folder.path().join("town"), 10)?;
    if files {
        for measure in [
            measure::opening,
            measure::opening_unpacked,
            measure::reload,
            measure::group_change,
            measure::drag_step,
            measure::cap_report,
            fixing::time,
        ] {
            let row = measure(&village)?;
            println!("{row}\n{}", row.growth(&measure(&town)?, GROWTH));
        }
        for row in console::rows(&folder.path().join("consoles"))? {
            println!("{row}");
        }
        println!("{}", fixing::brightness_lost(&village)?);
        println!("{}", measure::drag_step_across_groups(&village)?);
        println!("{}", measure::check(&folder.path().join("mod"))?);
    }
    if window {
        window::rows(&village, &town)?.iter().for_each(|row| println!("{row}"));
    }
    Ok(())
}
