//! The rows of `litview fix`, on the village, whose lamps put many models over the cap.

#[path = "../../crates/fix/tests/fix/loss.rs"]
mod loss;

use anyhow::{Result, ensure};
use litview_check::findings_under;
use litview_fix::{Scope, fix};
use litview_lighting::{RuleSet, Rules};

use crate::measure::without_textures;
use crate::row::{Row, median, timed};
use crate::village::Village;

const RULES: Rules = Rules::new(RuleSet::Pc);

pub fn time(village: &Village) -> Result<Row> {
    let room = without_textures(village)?;
    let over_cap =
        |room| findings_under(room, RULES).iter().filter(|it| it.code == "over-cap").count();
    let findings = over_cap(&room);
    let fixed = fix(&room, RULES, Scope::Everything);
    ensure!(findings > 0, "nothing was over the cap");
    ensure!(over_cap(&fixed.room) == 0, "something is still over the cap");
    let time = median(3, |_| Ok(timed(|| fix(&room, RULES, Scope::Everything)).1))?;
    let what = format!("`fix` of {findings} findings, with {} changes", fixed.changes.len());
    Ok(Row::time(what, time, 1000.0))
}

/// What the fix takes from the uncapped picture, as a share of what the cap takes.
pub fn brightness_lost(village: &Village) -> Result<Row> {
    let room = without_textures(village)?;
    let fixed = fix(&room, RULES, Scope::Everything).room;
    let by_the_cap = loss::levels_lost(&room, &room, RULES);
    let by_the_fix = loss::levels_lost(&room, &fixed, RULES);
    let what = format!("Brightness lost by `fix` ({by_the_fix:.3} levels) against the cap's loss");
    Ok(Row::new(what, by_the_fix / by_the_cap, 1.0, "×"))
}
