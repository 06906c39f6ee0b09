//! How a finding is known again in another version of its file.

use glam::Vec3;
use litview_base::Finding;
use litview_lit::{Light, Targets};
use litview_room::name::Role;

/// A culprit that has moved no farther than this, in millimetres, is the same one.
const A_LITTLE: f32 = 1000.0;

/// A finding that [`subtract_baseline`](crate::subtract_baseline) can know again.
pub type TracedFinding = Finding<Trace>;

/// What tells a finding from others of its code, and how bad it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub(crate) role: Role,
    /// What else must be the same, besides the code and the group.
    pub(crate) topic: String,
    /// How bad it is. A finding that has grown is a new one.
    pub(crate) size: usize,
    /// How much it may grow all the same.
    pub(crate) slack: usize,
    pub(crate) culprit: Culprit,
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

/// Fills in the trace of a finding.
pub(crate) trait Traced {
    /// Tells it from other findings of the same code in the same place.
    fn about(self, topic: impl ToString) -> Self;
    /// Says which group it is in.
    fn in_group(self, slot: usize) -> Self;
    /// Says how bad it is.
    fn of_size(self, size: usize) -> Self;
    /// Blames a light, a piece or an area.
    fn blaming(self, index: usize, position: Vec3) -> Self;
    /// Blames a light, and puts its name before the message.
    fn of_light(self, index: usize, light: &Light) -> Self;
}

impl Traced for TracedFinding {
    fn about(mut self, topic: impl ToString) -> Self {
        self.trace.topic = topic.to_string();
        self
    }

    fn in_group(self, slot: usize) -> Self {
        Self { group: Some(slot), ..self }
    }

    fn of_size(mut self, size: usize) -> Self {
        self.trace.size = size;
        self
    }

    fn blaming(mut self, index: usize, position: Vec3) -> Self {
        self.trace.culprit = Culprit::One { index, position };
        self
    }

    fn of_light(self, index: usize, light: &Light) -> Self {
        let message = format!("light {index} {}", self.message);
        Self { light: Some(index), message, ..self }.blaming(index, light.position)
    }
}

impl Trace {
    /// Whether `self` is the `original` finding, and no worse.
    pub(crate) fn repeats(&self, original: &Self, by: Likeness) -> bool {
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
    pub(crate) fn is_divisible(&self) -> bool {
        matches!(self.culprit, Culprit::Overlap { .. })
    }
}

fn is_near(a: Vec3, b: Vec3) -> bool {
    a.distance(b) <= A_LITTLE || !(a.is_finite() || b.is_finite())
}
