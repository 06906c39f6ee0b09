//! `litview check`: the mistakes in files, archives and folders.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_check::{
    Finding, Options, Severity, check_files, find_inputs, subtract_baseline, twin_notes,
    without_traces,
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
    let options = Options { open: source, rules: args.rules.choice() };
    let mut inputs = find_inputs(&args.path)?;
    inputs.retain(|path| !kinds::recognises(path));
    let documents = kinds::find_inputs(&args.path);
    let files = inputs.len() + documents.len();
    ensure!(
        files > 0,
        "nothing was checked: there is no LIT, text form or room archive in {}",
        output::list_paths(&args.path)
    );
    twin_notes(&inputs).iter().for_each(|note| output::note(note));
    let mut findings =
        output::with_progress(inputs.len(), |advance| check_files(&inputs, &options, advance));
    let mut of_documents = kinds::check(&documents, &args.source);
    let found = findings.len() + of_documents.len();
    if let Some(baseline) = &args.baseline {
        let added = subtract_baseline(findings, &args.path, baseline, &options)?;
        if let Some(first) = added.without_original.first() {
            output::note(&format!(
                "the baseline has no original for {}, such as {}, so nothing is left out there. \
                 The file itself, or an installed copy of it, is no original",
                words::count(added.without_original.len(), "file"),
                first.display()
            ));
        }
        findings = added.findings;
        subtract_original_documents(&mut of_documents, &documents, args);
    }
    let mut findings = without_traces(findings);
    findings.extend(of_documents);
    let left_out = found - findings.len();

    if args.json {
        output::print_json(&json!({ "files": files, "findings": findings, "left_out": left_out }))?;
    } else {
        let mut text = describe(&findings, files);
        if args.baseline.is_some() {
            text += &format!("; {} left out by the baseline", words::count(left_out, "finding"));
        }
        output::print(&text)?;
    }
    let fails = |finding: &Finding| match finding.severity {
        Severity::Error => true,
        Severity::Warning => args.deny_warnings,
        Severity::Note => false,
    };
    Ok(ExitCode::from(u8::from(findings.iter().any(fails))))
}

/// Their messages name entries and not places, so a finding is the same if its words are.
fn subtract_original_documents(
    findings: &mut Vec<Finding>,
    documents: &[PathBuf],
    args: &CheckArgs,
) {
    let checked: HashSet<_> = documents.iter().flat_map(|path| path.canonicalize()).collect();
    let mut originals = kinds::find_inputs(args.baseline.as_slice());
    originals.retain(|path| path.canonicalize().is_ok_and(|path| !checked.contains(&path)));
    let known = kinds::check(&originals, &args.source);
    let known: HashSet<_> = known.iter().map(|it| (it.code, &it.message)).collect();
    findings.retain(|it| !known.contains(&(it.code, &it.message)));
}

fn describe(findings: &[Finding], files: usize) -> String {
    let lines = findings.iter().map(|finding| format!("{finding}\n  remedy: {}\n", finding.remedy));
    let counts = [Severity::Error, Severity::Warning, Severity::Note].map(|severity| {
        let count = findings.iter().filter(|finding| finding.severity == severity).count();
        words::count(count, &severity.to_string())
    });
    format!("{}{}: {}", lines.collect::<String>(), words::count(files, "file"), counts.join(", "))
}
