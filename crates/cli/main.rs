//! The `litview` executable.

mod args;
mod check;
mod convert;
mod diff;
mod info;
mod output;
mod probe;
mod render;
mod window;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};

/// The exit status for unusable input or arguments.
const UNUSABLE: u8 = 2;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => window::run(&cli.window),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Probe(args)) => probe::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Diff(args)) => diff::run(&args),
        Some(Command::Convert(args)) => convert::convert(&args),
        Some(Command::Inject(args)) => convert::inject(&args),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("litview: {error:#}");
        ExitCode::from(UNUSABLE)
    })
}
