//! The `litview` executable.

mod apply;
mod args;
mod batch;
mod check;
mod convert;
mod diff;
mod diff_installs;
mod fix;
mod info;
mod install;
mod kinds;
mod light_areas;
mod output;
mod probe;
mod render;
mod restore;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command};

/// The exit status for unusable input or arguments.
const UNUSABLE: u8 = 2;

fn main() -> ExitCode {
    let cli = Cli::parse();
    litview_windowing::start_logging();
    let outcome =
        kinds::run(&cli).or_else(|| install::run(&cli)).unwrap_or_else(|| run_on_rooms(&cli));
    outcome.unwrap_or_else(|error| {
        eprintln!("litview: {error:#}");
        if cli.command.is_none() {
            window::show_error(&error);
        }
        ExitCode::from(UNUSABLE)
    })
}

fn run_on_rooms(cli: &Cli) -> anyhow::Result<ExitCode> {
    match &cli.command {
        None => window::run(&cli.window),
        Some(Command::Info(args)) => info::run(args),
        Some(Command::Probe(args)) => probe::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Apply(args)) => apply::run(args),
        Some(Command::Fix(args)) => fix::run(args),
        Some(Command::Restore(args)) => restore::run(args),
        Some(Command::Diff(args)) => diff::run(args),
        Some(Command::Convert(args)) => convert::convert(args),
        Some(Command::Inject(args)) => convert::inject(args),
        Some(Command::Completions { shell }) => print_completions(*shell),
    }
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "litview", &mut script);
    output::print(&String::from_utf8(script)?)
}
