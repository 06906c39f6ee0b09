//! Brings a Resident Evil 4 (2005) room under the light cap, and repairs its plain mistakes.
//!
//! [`fix`] is a pure function: it gives a new room, the list of what it changed, and the findings
//! that are left. The same room always gives the same result, and a fixed room is left as it is.
//! `docs/fix.md` says what it does and how it chooses.
//!
//! ```
//! use litview_fix::{Scope, fix};
//! use litview_lighting::{RuleSet, Rules};
//! use litview_room::Room;
//!
//! let rules = Rules::new(RuleSet::Pc);
//! let fixed = fix(&Room::demo()?, rules, Scope::Everything);
//! for change in &fixed.changes {
//!     println!("{change}");
//! }
//! assert!(fix(&fixed.room, rules, Scope::Everything).changes.is_empty());
//! # Ok::<(), litview_room::Error>(())
//! ```

#![warn(missing_docs)]

mod cap;
mod change;
mod light_repairs;
mod mistakes;
mod samples;
mod unfixed;

use litview_check::{Finding, Severity, findings_under, quick_findings};
use litview_lighting::Rules;
use litview_room::Room;

pub use change::{Change, LightRepair, Repair};
pub use samples::{SampledPiece, character_samples, restore_dimmed_colors, sample_piece};
pub use unfixed::{Reason, Unfixed};

const OVER_CAP: &str = "over-cap";

/// What [`fix`] should repair.
#[derive(Clone, Copy, Debug)]
pub enum Scope<'a> {
    /// All that it can.
    Everything,
    /// One finding of the same room.
    Finding(&'a Finding),
}

/// The result of [`fix`].
#[derive(Clone, Debug)]
pub struct Fix {
    /// The repaired room. Its changes are unsaved edits.
    pub room: Room,
    /// What was changed: the mistakes first, then the changes for the cap, the most costly first.
    pub changes: Vec<Change>,
    /// The warnings and errors in the scope that are left.
    pub unfixed: Vec<Unfixed>,
}

/// Repairs the LIT that the room shows, with the room's select masks and camera areas.
///
/// Afterwards no more than [`Rules::safe_cap`] lights qualify for any piece, prop or character in the
/// scope. No light is added, removed or moved to another index.
pub fn fix(room: &Room, rules: Rules, scope: Scope) -> Fix {
    let rules = Rules { cap: rules.safe_cap(), ..rules };
    let findings_before = quick_findings(room);

    // The areas decide where each group is judged, and a direction what its light gives.
    let mut fix = Fix { room: room.clone(), changes: Vec::new(), unfixed: Vec::new() };
    mistakes::repair_areas(&mut fix, scope);
    mistakes::repair_groups(&mut fix, &findings_before, scope);
    cap::bring_under(&mut fix, rules, scope, &findings_before);
    change::merge_copies(&mut fix.changes, room.lamps());

    let left = findings_under(&fix.room, rules).into_iter();
    let left = left.filter(|finding| match scope {
        Scope::Everything => finding.severity >= Severity::Warning,
        Scope::Finding(chosen) => is_same_finding(chosen, finding),
    });
    fix.unfixed = left.map(Unfixed::new).collect();
    fix
}

/// Whether [`fix`] repairs findings of this kind.
pub fn can_fix(finding: &Finding) -> bool {
    finding.code == OVER_CAP || mistakes::CODES.contains(&finding.code)
}

fn is_same_finding(a: &Finding, b: &Finding) -> bool {
    let identity =
        |it: &Finding| (it.code, it.group, it.light, it.piece, it.prop, it.area, it.feet);
    identity(a) == identity(b)
}

/// The slots that hold the same group as `slot`, which the findings name by the first of them.
fn slots_sharing(room: &Room, slot: usize) -> Vec<usize> {
    let Some(group) = room.lit().group(slot) else { return Vec::new() };
    let sharing = room.groups().filter(|(_, other)| std::ptr::eq(*other, group));
    sharing.map(|(slot, _)| slot).collect()
}
