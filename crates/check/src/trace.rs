//! How a finding is known again in another version of its file.

use glam::Vec3;
use litview_lit::Targets;

use litview_room::name::Role;

/// A culprit that has moved no farther than this, in millimetres, is the same one.
const A_LITTLE: f32 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trace {
    pub role: Role,
    /// What else must be the same, besides the code and the group.
    pub topic: String,
    /// How bad it is. A finding that has grown is a new one.
    pub size: usize,
    /// How much it may grow all the same.
    pub slack: usize,
    pub culprit: Culprit,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Culprit {
    /// The file or the group.
    #[default]
    Whole,
    /// A light, a piece or an area.
    One { index: usize, position: Vec3 },
    /// Lights that meet, by their positions: those of the worst point, and all of its knot.
    Overlap { classes: Targets, lights: Vec<Vec3>, knot: Vec<Vec3> },
}

/// The ways in which two culprits can be the same, the surest first.
#[derive(Clone, Copy)]
pub(crate) enum Likeness {
    Both,
    Position,
    Index,
}

impl Trace {
    /// Whether `self` is the `original` finding, and no worse.
    pub fn repeats(&self, original: &Self, by: Likeness) -> bool {
        let is_same = || match (&self.culprit, &original.culprit) {
            (Culprit::Whole, Culprit::Whole) => true,
            (Culprit::One { index, position }, Culprit::One { index: was, position: lay }) => {
                match by {
                    Likeness::Both => index == was && is_near(*position, *lay),
                    Likeness::Position => is_near(*position, *lay),
                    Likeness::Index => index == was,
                }
            }
            (
                Culprit::Overlap { classes, lights, .. },
                Culprit::Overlap { classes: were, knot, .. },
            ) => {
                let was_there = |light: &Vec3| knot.iter().any(|old| is_near(*light, *old));
                were.contains(*classes) && lights.iter().all(was_there)
            }
            _ => false,
        };
        self.size <= original.size + original.slack && is_same()
    }

    /// Whether it can stand for several later findings, as a knot that has fallen apart does.
    pub fn is_divisible(&self) -> bool {
        matches!(self.culprit, Culprit::Overlap { .. })
    }
}

fn is_near(a: Vec3, b: Vec3) -> bool {
    a.distance(b) <= A_LITTLE || !(a.is_finite() || b.is_finite())
}
