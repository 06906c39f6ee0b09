//! `litview fix`: brings rooms under the light cap, and repairs their plain mistakes.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use litview_batch::Edited;
use litview_fix::{Change, Fix, Scope, Unfixed, fix};
use litview_lighting::Rules;
use serde::Serialize;

use crate::args::{RuleArgs, SourceArgs};
use crate::batch::{BatchArgs, Report};

#[derive(Args)]
pub struct FixArgs {
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Serialize)]
struct FixReport {
    changes: Vec<Change>,
    unfixed: Vec<Unfixed>,
}

impl Report for FixReport {
    fn lines(&self) -> Vec<String> {
        let changes = self.changes.iter().map(|change| match change.cost_in_words() {
            Some(cost) => format!("{change} Cost: {cost}."),
            None => change.to_string(),
        });
        let unfixed = self.unfixed.iter().map(|unfixed| format!("not fixed: {unfixed}"));
        changes.chain(unfixed).collect()
    }
}

pub fn run(args: &FixArgs) -> Result<ExitCode> {
    let options = args.source.options();
    ensure!(options.light_file.is_none(), "fix takes no --lit: it changes the first LIT of a room");
    args.batch.run(&options, |room| {
        let rules = Rules::chosen(room.lit().layout, args.rules.rules, args.rules.cap());
        let Fix { room, changes, unfixed, .. } = fix(room, rules, Scope::Everything);
        Ok(Edited { room, report: FixReport { changes, unfixed } })
    })
}
