//! `litview check`: the mistakes in files, archives and folders.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use litview_check::{Finding, Options, Severity, check_files, find_inputs, subtract_baseline};
use litview_editor::words;
use serde_json::json;

use crate::args::{RuleArgs, SourceArgs};
use crate::output;

#[derive(Args)]
pub struct CheckArgs {
    /// Light files, archives, or folders to search for them
    #[arg(required = true)]
    path: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Exit with 1 for warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// The unmodded file or folder. Only findings that it lacks are reported
    #[arg(long, value_name = "ORIGINAL")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &CheckArgs) -> Result<ExitCode> {
    let source = args.source.options();
    ensure!(
        source.light_file.is_none(),
        "check takes no --lit: it checks every light file of a room"
    );
    let options = Options {
        layout: source.layout,
        scene: source.scene,
        scene_scale: source.scene_scale,
        cam: source.cam,
        rule_set: args.rules.rules,
        cap: args.rules.cap(),
    };
    let inputs = find_inputs(&args.path)?;
    // It draws only on a terminal.
    let bar = ProgressBar::new(inputs.len() as u64);
    let mut findings = check_files(&inputs, &options, || bar.inc(1));
    if let Some(original) = &args.baseline {
        findings = subtract_baseline(findings, &args.path, original, &options)?;
    }
    bar.finish_and_clear();

    if args.json {
        output::print_json(&json!({ "files": inputs.len(), "findings": findings }))?;
    } else {
        output::print(&describe(&findings, inputs.len()))?;
    }
    let fails = |finding: &Finding| match finding.severity {
        Severity::Error => true,
        Severity::Warning => args.deny_warnings,
        Severity::Note => false,
    };
    Ok(ExitCode::from(u8::from(findings.iter().any(fails))))
}

fn describe(findings: &[Finding], files: usize) -> String {
    let lines = findings.iter().map(|finding| format!("{finding}\n  remedy: {}\n", finding.remedy));
    let counts = [Severity::Error, Severity::Warning, Severity::Note].map(|severity| {
        let count = findings.iter().filter(|finding| finding.severity == severity).count();
        words::count(count, &severity.to_string())
    });
    format!("{}{}: {}", lines.collect::<String>(), words::count(files, "file"), counts.join(", "))
}
