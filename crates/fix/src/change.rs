//! One change that a fix has made, as data and as a sentence.

use std::collections::BTreeMap;
use std::fmt;

use glam::Vec3;
use litview_base::words::numbered;
use litview_edit::{Lamps, LightAt};
use litview_lit::{Targets, Value};
use serde::{Serialize, Serializer};

/// A longer list of groups is given as a count.
const MOST_GROUPS_NAMED: usize = 6;

/// One change. `Display` gives a sentence, without the cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// What was done.
    #[serde(flatten)]
    pub repair: Repair,
    /// The slots of the groups that were edited, ascending. It is empty for a mask or an area.
    pub groups: Vec<usize>,
    /// The levels of brightness, out of 255, that it takes from the model that loses most: the mean
    /// over that model's surface, with a mid-grey texture. It is `None` for the repair of a mistake,
    /// which is meant to change the picture.
    pub cost: Option<f32>,
}

/// What a [`Change`] does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "repair", rename_all = "kebab-case")]
pub enum Repair {
    /// Clears bits in the select mask of every piece that has an id.
    Mask {
        /// The SMX id.
        id: u8,
        /// The places in the light pool that are now shut out too, ascending.
        shut_out: Vec<usize>,
        /// The indices of the pieces that have the id.
        pieces: Vec<usize>,
    },
    /// Swaps the start and the end of the fog.
    SwapFog,
    /// Reverses an area's corners, or moves them a little so that no edge lies along an axis.
    MendOutline {
        /// The area's index.
        area: usize,
        /// What `check` calls it.
        label: String,
        /// Whether its corners ran the wrong way round.
        was_backwards: bool,
    },
    /// Changes one light.
    #[serde(untagged)]
    Light {
        /// Its index, which is the same in each of the groups.
        light: usize,
        /// Its name, or a short description.
        label: String,
        /// What was done to it.
        #[serde(flatten)]
        repair: LightRepair,
    },
}

/// What is done to one light.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "repair", rename_all = "kebab-case")]
pub enum LightRepair {
    /// Stops it from shining on some classes of model.
    NarrowTargets {
        /// Those classes.
        #[serde(serialize_with = "target_names")]
        removed: Targets,
    },
    /// Lowers its radius.
    ShortenRadius {
        /// In millimetres. 0 is unlimited.
        from: f32,
        /// In millimetres.
        to: f32,
    },
    /// Switches it off. It keeps its place in the pool.
    SwitchOff,
    /// Gives its direction the length that the game expects.
    ScaleDirection {
        /// The new direction.
        to: Vec3,
    },
}

fn target_names<S: Serializer>(targets: &Targets, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(targets.iter().map(|class| Value::from(class).to_string()))
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.repair)?;
        match self.groups.len() {
            0 => {}
            1..=MOST_GROUPS_NAMED => write!(f, " in {}", numbered("group", &self.groups))?,
            count => write!(f, " in {count} groups")?,
        }
        f.write_str(".")
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mask { id, shut_out, pieces } => {
                let lights = numbered("light", shut_out);
                match pieces[..] {
                    [piece] => write!(f, "Masked {lights} out of piece {piece} (id {id})"),
                    _ => write!(f, "Masked {lights} out of the {} pieces of id {id}", pieces.len()),
                }
            }
            Self::SwapFog => f.write_str("Swapped the start and the end of the fog"),
            Self::MendOutline { label, was_backwards: true, .. } => {
                write!(f, "Reversed the corners of area {label}")
            }
            Self::MendOutline { label, .. } => {
                write!(f, "Moved the edges of area {label} off the axes")
            }
            Self::Light { light, label, repair } => {
                let name = format!("light {light} ({label})");
                match *repair {
                    LightRepair::NarrowTargets { removed } => {
                        write!(f, "Took {} from the targets of {name}", Value::from(removed))
                    }
                    LightRepair::ShortenRadius { from: 0.0, to } => {
                        write!(f, "Limited {name} to {:.1} m", to / 1000.0)
                    }
                    LightRepair::ShortenRadius { from, to } => {
                        write!(f, "Shortened {name} from {:.1} to {:.1} m", from / 1e3, to / 1e3)
                    }
                    LightRepair::SwitchOff => write!(f, "Switched off {name}"),
                    LightRepair::ScaleDirection { to } => {
                        write!(f, "Scaled the direction of {name} to length {:.0}", to.length())
                    }
                }
            }
        }
    }
}

/// Makes one change of the same repair in several groups, and puts the changes in order.
pub(crate) fn merge_copies(changes: &mut Vec<Change>, lamps: &Lamps) {
    let mut by_lamp: BTreeMap<_, Vec<Change>> = BTreeMap::new();
    for change in changes.drain(..) {
        let lamp = match (&change.repair, change.groups.first()) {
            (&Repair::Light { light, .. }, Some(&slot)) => lamps.of(LightAt { slot, index: light }),
            _ => None,
        };
        let of_lamp = by_lamp.entry(lamp).or_default();
        match of_lamp.iter_mut().find(|other| is_same_repair(&other.repair, &change.repair)) {
            Some(other) => {
                other.groups.extend(change.groups);
                other.groups.sort_unstable();
                other.cost = other.cost.zip(change.cost).map(|(a, b)| a.max(b));
            }
            None => of_lamp.push(change),
        }
    }
    changes.extend(by_lamp.into_values().flatten());
    let rank = |change: &Change| change.cost.unwrap_or(f32::INFINITY);
    changes.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
}

/// Copies of a lamp can differ in colour, and so in their labels.
fn is_same_repair(a: &Repair, b: &Repair) -> bool {
    match (a, b) {
        (
            Repair::Light { light, repair, .. },
            Repair::Light { light: other_light, repair: other_repair, .. },
        ) => light == other_light && repair == other_repair,
        _ => a == b,
    }
}
