//! `litview probe`: which lights a model gets, and why.

use std::fmt::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgGroup, Args};
use litview_editor::{Editor, LitModel};
use serde::Serialize;

use crate::args::{LightArgs, RoomArg, SourceArgs};
use crate::output;

#[derive(Args)]
#[command(group(ArgGroup::new("model").required(true).args(["at"])))]
pub struct ProbeArgs {
    #[command(flatten)]
    room: RoomArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lights: LightArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &ProbeArgs) -> Result<ExitCode> {
    let editor = args.lights.editor(args.source.open(&args.room.path)?);
    let lit = &editor.lighting().figure;
    if args.json {
        output::print_json(&ProbeJson::new(&editor, lit))
    } else {
        output::print(&describe(&editor, lit)?)
    }
}

fn describe(editor: &Editor, lit: &LitModel) -> Result<String> {
    let (lighting, selection) = (editor.lighting(), &lit.selection);
    let rules = lighting.rules;
    let mut text = format!(
        "group {}, {} rules: {} qualify, and the cap is {}\n",
        editor.slot(),
        rules.set,
        selection.qualified(),
        rules.cap
    );
    let rejected = |index| selection.rejected.iter().find(|(light, _)| *light == index);
    let rows: Vec<_> = (lighting.lights.iter())
        .map(|light| {
            let (fate, why) = match rejected(light.index) {
                Some((_, reason)) => ("rejected", reason.to_string()),
                None if selection.used.contains(&light.index) => ("used", String::new()),
                None => ("dropped", "over the cap".into()),
            };
            [light.index.to_string(), light.shape.to_string(), fate.into(), why]
        })
        .collect();
    text += &output::table(&rows);
    if let Some(used) = lighting.under_other_rules(lit) {
        writeln!(text, "The {} rules would use {}.", rules.other().set, output::list(&used))?;
    }
    Ok(text)
}

#[derive(Serialize)]
struct ProbeJson<'a> {
    group: usize,
    rules: String,
    cap: usize,
    used: &'a [usize],
    dropped: &'a [usize],
    rejected: Vec<RejectedJson>,
    /// Present when the other rule set would use other lights.
    other_rules: Option<OtherRulesJson>,
}

#[derive(Serialize)]
struct RejectedJson {
    light: usize,
    reason: &'static str,
    message: String,
}

#[derive(Serialize)]
struct OtherRulesJson {
    rules: String,
    used: Vec<usize>,
}

impl<'a> ProbeJson<'a> {
    fn new(editor: &Editor, lit: &'a LitModel) -> Self {
        let rules = editor.lighting().rules;
        let rejected = lit.selection.rejected.iter();
        Self {
            group: editor.slot(),
            rules: rules.set.to_string(),
            cap: rules.cap,
            used: &lit.selection.used,
            dropped: &lit.selection.dropped,
            rejected: rejected
                .map(|&(light, reason)| RejectedJson {
                    light,
                    reason: reason.code(),
                    message: reason.to_string(),
                })
                .collect(),
            other_rules: editor
                .lighting()
                .under_other_rules(lit)
                .map(|used| OtherRulesJson { rules: rules.other().set.to_string(), used }),
        }
    }
}
