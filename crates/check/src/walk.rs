//! Where characters meet too many lights, in one group.

use std::sync::OnceLock;

use glam::Vec3;
use litview_camera::Territory;
use litview_lighting::{
    Class, Ground, LiveLight, Model, Placement, Pressure, Rules, Spot, candidates,
};
use litview_lit::Group;

use crate::subject::{SharedGroup, Subject};
use crate::{carried_everywhere, character_anchor};

/// What the searches of all groups share.
pub(crate) struct Walker<'a> {
    pub subject: &'a Subject<'a>,
    pub rules: Rules,
    /// Made only once some group could reach the cap.
    ground: OnceLock<Ground>,
}

/// One class of character in one group.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub class: Class,
    /// The lights that it gets wherever they reach it.
    pub lights: Vec<LiveLight>,
    /// The spots over the cap, worst first.
    pub over: Vec<Spot>,
}

impl<'a> Walker<'a> {
    pub fn new(subject: &'a Subject, rules: Rules) -> Self {
        Self { subject, rules, ground: OnceLock::new() }
    }

    /// A walk for each class. Classes that get the same lights share one search.
    pub fn walks(&self, shared: &SharedGroup, classes: &[Class]) -> Vec<Walk> {
        let mut walks: Vec<Walk> = Vec::new();
        for &class in classes {
            let all = self.subject.lights_on_a_walk(shared.group, class);
            let lights = candidates(&all, class).into_iter().copied().collect();
            let mut walk = Walk { class, lights, over: Vec::new() };
            walk.over = match walks.iter().find(|earlier| earlier.lights == walk.lights) {
                Some(twin) => twin.over.clone(),
                None => self.spots(shared, &walk, Pressure::Over),
            };
            walks.push(walk);
        }
        walks
    }

    /// The spots under `at_least` that pressure, where the group can be active.
    pub fn spots(&self, shared: &SharedGroup, walk: &Walk, at_least: Pressure) -> Vec<Spot> {
        let Self { subject, rules, .. } = *self;
        if rules.pressure(walk.lights.len()) < at_least {
            return Vec::new();
        }
        let ground = self.ground.get_or_init(|| subject.ground());
        ground.spots(&subject.territory(shared), &walk.lights, walk.class, rules, at_least)
    }
}

impl Subject<'_> {
    /// Where a character's feet can be: on the floor, or anywhere if the room has no geometry.
    pub fn ground(&self) -> Ground {
        self.floor().map_or(Ground::SPACE, Ground::floor)
    }

    /// Where the player can be while this group is active.
    pub fn territory(&self, shared: &SharedGroup) -> Territory {
        let loads = |slot| shared.slots.binary_search(&self.slot_in_force(slot)).is_ok();
        self.cam().map_or(Territory::EVERYWHERE, |cam| cam.territory(loads))
    }

    /// Every light of a group, as a walking character of this class meets it.
    pub fn lights_on_a_walk(&self, group: &Group, class: Class) -> Vec<LiveLight> {
        let figure = Model::character(class, Vec3::ZERO);
        let carrier = character_anchor(class, Placement::at(figure.origin));
        carried_everywhere(&self.lights(group, carrier), &figure)
    }
}
