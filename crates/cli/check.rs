//! `litview check`: the mistakes in files, archives and folders.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use litview_check::{
    Finding, Options, Severity, check_files, find_inputs, subtract_baseline, twin_notes,
};
use litview_editor::words;
use serde_json::json;

use crate::args::{RuleArgs, SourceArgs};
use crate::{kinds, output};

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
    let (mut inputs, documents) = (find_inputs(&args.path)?, kinds::find_inputs(&args.path));
    inputs.retain(|path| !kinds::recognises(path));
    twin_notes(&inputs).iter().for_each(|note| output::note(note));
    // It draws only on a terminal.
    let bar = ProgressBar::new(inputs.len() as u64);
    let mut findings = check_files(&inputs, &options, || bar.inc(1));
    if let Some(original) = &args.baseline {
        findings = subtract_baseline(findings, &args.path, original, &options)?;
    }
    findings.extend(check_documents(&documents, args));
    bar.finish_and_clear();
    let files = inputs.len() + documents.len();

    if args.json {
        output::print_json(&json!({ "files": files, "findings": findings }))?;
    } else {
        output::print(&describe(&findings, files))?;
    }
    let fails = |finding: &Finding| match finding.severity {
        Severity::Error => true,
        Severity::Warning => args.deny_warnings,
        Severity::Note => false,
    };
    Ok(ExitCode::from(u8::from(findings.iter().any(fails))))
}

/// Their messages name entries and not places, so a finding is the same if its words are.
fn check_documents(documents: &[PathBuf], args: &CheckArgs) -> Vec<Finding> {
    let options = args.source.for_document();
    let originals = kinds::check(&kinds::find_inputs(args.baseline.as_slice()), &options);
    let known: HashSet<_> = originals.iter().map(|it| (it.code, &it.message)).collect();
    let mut findings = kinds::check(documents, &options);
    findings.retain(|it| !known.contains(&(it.code, &it.message)));
    findings
}

fn describe(findings: &[Finding], files: usize) -> String {
    let lines = findings.iter().map(|finding| format!("{finding}\n  remedy: {}\n", finding.remedy));
    let counts = [Severity::Error, Severity::Warning, Severity::Note].map(|severity| {
        let count = findings.iter().filter(|finding| finding.severity == severity).count();
        words::count(count, &severity.to_string())
    });
    format!("{}{}: {}", lines.collect::<String>(), words::count(files, "file"), counts.join(", "))
}
