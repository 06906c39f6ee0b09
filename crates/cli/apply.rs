//! `litview apply`: changes the lights of many rooms by a recipe.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::Args;
use litview_batch::{
    ApplyOptions, IfModified, RoomOutcome, RoomReport, RunControl, Status, Summary,
};
use litview_recipe::{BUILT_IN, Recipe};

use crate::args::{RuleArgs, SourceArgs};
use crate::batch::BatchArgs;
use crate::output;

/// The most modified rooms that the summary names.
const MOST_NAMED: usize = 5;

#[derive(Args)]
pub struct ApplyArgs {
    /// A recipe's file, or one of: night, dusk, brighter, no-fog, no-flicker
    recipe: PathBuf,
    #[command(flatten)]
    batch: BatchArgs,
    /// In rooms that are already modified, start from the original lights. Areas and masks stay
    #[arg(long, conflicts_with = "on_top")]
    from_originals: bool,
    /// In rooms that are already modified, change the lights that they have now
    #[arg(long)]
    on_top: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: SourceArgs,
}

impl ApplyArgs {
    fn options(&self) -> ApplyOptions {
        let if_modified = if self.from_originals {
            IfModified::FromOriginal
        } else if self.on_top {
            IfModified::OnTop
        } else {
            IfModified::Leave
        };
        ApplyOptions { if_modified, open: self.source.options(), rules: self.rules.choice() }
    }
}

pub fn run(args: &ApplyArgs) -> Result<ExitCode> {
    let options = args.options();
    let has_lit = options.open.light_file.is_some();
    ensure!(!has_lit, "apply takes no --lit: it changes the first LIT of a room");
    let recipe = find_recipe(&args.recipe)?;
    let batch = args.batch.find_rooms()?;

    let rooms = output::with_progress(batch.room_count(), |advance| {
        batch.apply(&recipe, &options, &RunControl::default(), advance)
    });

    let summary = Summary::new(&recipe, &rooms);
    if args.batch.json {
        let mut json = args.batch.to_json(&batch, &rooms)?;
        json["summary"] = serde_json::to_value(&summary)?;
        output::print_json(&json)?;
    } else {
        let mut lines = Vec::new();
        if args.batch.is_dry_run() {
            let files = rooms.iter().flat_map(|room| room.files());
            lines.extend(files.map(|file| format!("would {}", file.description)));
        }
        lines.extend(summary.lines(args.batch.is_dry_run()));
        lines.extend(offer_choices(&rooms));
        output::print(&lines.join("\n"))?;
    }
    Ok(ExitCode::from(u8::from(!summary.is_complete())))
}

/// A file comes before a built-in recipe. A folder does not, since `--out night` is a likely one.
fn find_recipe(name: &Path) -> Result<Recipe> {
    if name.is_file() {
        return Ok(Recipe::load(name)?);
    }
    let Some(recipe) = Recipe::built_in(&name.to_string_lossy()) else {
        let built_in = BUILT_IN.map(|recipe| recipe.name).join(", ");
        bail!("{} is neither a recipe's file nor a built-in recipe ({built_in})", name.display());
    };
    Ok(recipe)
}

/// Names the rooms that were left alone because they are modified, and says how to change them.
fn offer_choices(rooms: &[RoomOutcome<RoomReport>]) -> Vec<String> {
    let is_modified = |room: &&RoomOutcome<RoomReport>| {
        room.result.as_ref().is_ok_and(|done| done.report.status == Status::Modified)
    };
    let modified: Vec<_> =
        rooms.iter().filter(is_modified).map(|room| room.path.display()).collect();
    if modified.is_empty() {
        return Vec::new();
    }
    let mut lines = vec!["Already modified:".to_owned()];
    lines.extend(litview_base::words::first_lines(&modified, MOST_NAMED));
    let choices = [
        "To change those too, run it again with one of these:",
        "  --from-originals  start from their original lights; their areas and masks stay",
        "  --on-top          change the lights that they have now",
    ];
    lines.extend(choices.map(str::to_owned));
    lines
}
