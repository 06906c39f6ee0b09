//! Where results and remarks go.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use litview_base::words::listed;
use serde::Serialize;

/// Prints a command's result. A reader that stops early, as `head` does, is no error.
pub fn print(text: &str) -> Result<ExitCode> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the result")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<ExitCode> {
    print(&serde_json::to_string_pretty(value)?)
}

/// Prints a remark that is not part of the result.
pub fn note(text: &str) {
    eprintln!("litview: {text}");
}

/// Runs a job of `steps` steps under a progress bar, which is drawn only on a terminal.
pub fn with_progress<T>(steps: usize, job: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
    // The bar clears itself when it is dropped.
    let bar = ProgressBar::new(steps as u64);
    job(&|| bar.inc(1))
}

/// The paths of a command line, for a message.
pub fn list_paths(paths: &[PathBuf]) -> String {
    listed(paths.iter().map(|path| path.display()))
}

/// Rows of cells, with each column as wide as its widest cell.
pub fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = Vec::from_iter(rows);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells: String =
            row.iter().zip(widths).map(|(cell, width)| format!("  {cell:width$}")).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}
