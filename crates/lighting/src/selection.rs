//! Which lights a model gets, and why it does not get the others.

use glam::Vec3;
use strum::IntoStaticStr;

use crate::{Class, LiveLight, Model, Rules};

/// The first test that a light fails for a model. As a `&str`, it is the stable word for that reason
/// in machine-readable output.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, derive_more::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Rejection {
    /// The light is switched off, or the game has removed it.
    #[display("switched off")]
    Off,
    /// Its target mask leaves out the model's class.
    #[display("its targets leave out this class of model")]
    Mask,
    /// It is a shadow light.
    #[display("a shadow light, which lights nothing")]
    Shadow,
    /// Its kind is switched off.
    #[display("its kind is switched off")]
    Kind,
    /// It is a torch, and the model refuses torches.
    #[display("a torch, and this piece refuses torches")]
    Torch,
    /// The model's select mask shuts it out.
    #[display("shut out by this piece's SMX mask")]
    SelectMask,
    /// Its current colour is black.
    #[display("its colour is black")]
    Black,
    /// Its parent is not there, so it cannot be placed.
    #[display("its parent is not here, so it cannot be placed")]
    Parent,
    /// It does not reach the model's volume.
    #[display("{}", out_of_range(*short_by))]
    Range {
        /// The radius that it lacks, in millimetres.
        short_by: f32,
    },
    /// The model takes no lights at all.
    #[display("this piece takes no lights")]
    NoLights,
    /// The model's light is baked into its vertex colours.
    #[display("this piece's light is baked into its vertex colours")]
    Baked,
}

fn out_of_range(short_by: f32) -> String {
    if !short_by.is_finite() {
        return "out of range: a position or radius is not a usable number".into();
    }
    format!("out of range by {:.0} mm", short_by.ceil().max(1.0))
}

/// The fate of every light for one model. Each list holds light indices, ascending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The lights that shine on the model.
    pub used: Vec<usize>,
    /// Those that passed every test but did not fit under the cap.
    pub dropped: Vec<usize>,
    /// Those that failed a test.
    pub rejected: Vec<(usize, Rejection)>,
}

impl Selection {
    /// How many lights passed every test.
    pub fn qualified(&self) -> usize {
        self.used.len() + self.dropped.len()
    }

    /// The lights that `rules` would use instead, or `None` if they would use the same ones.
    /// `lights` are those that this selection was made from.
    pub fn differs_under(&self, lights: &[LiveLight], rules: Rules) -> Option<Vec<usize>> {
        let qualified = self.used.iter().chain(&self.dropped);
        let qualified = qualified.filter_map(|&index| LiveLight::find(lights, index));
        let (used, _) = apply_cap(qualified.collect(), rules);
        (used != self.used).then_some(used)
    }
}

/// Chooses the lights of one model. `lights` must be in index order; some may be left out.
pub fn select(lights: &[LiveLight], model: &Model, rules: Rules) -> Selection {
    let mut qualified = Vec::new();
    let mut rejected = Vec::with_capacity(lights.len());
    for light in lights {
        match test(light, model) {
            Ok(()) => qualified.push(light),
            Err(reason) => rejected.push((light.index, reason)),
        }
    }
    let (used, dropped) = apply_cap(qualified, rules);
    Selection { used, dropped, rejected }
}

/// The lights that a character of this class gets wherever they reach it. All have a position.
pub fn candidates(lights: &[LiveLight], class: Class) -> Vec<&LiveLight> {
    let model = Model::character(class, Vec3::ZERO);
    lights.iter().filter(|light| test_all_but_range(light, &model).is_ok()).collect()
}

/// Whether a light passes every test, and so competes for the model's places under the cap.
pub fn qualifies(light: &LiveLight, model: &Model) -> bool {
    test(light, model).is_ok()
}

fn apply_cap(mut qualified: Vec<&LiveLight>, rules: Rules) -> (Vec<usize>, Vec<usize>) {
    qualified.sort_unstable_by_key(|light| rules.rank(light));
    let mut used: Vec<_> = qualified.into_iter().map(|light| light.index).collect();
    let mut dropped = used.split_off(rules.cap.min(used.len()));
    used.sort_unstable();
    dropped.sort_unstable();
    (used, dropped)
}

#[inline]
fn test(light: &LiveLight, model: &Model) -> Result<(), Rejection> {
    let position = test_all_but_range(light, model)?;
    match model.volume.shortfall(position, light.radius) {
        Some(short_by) => Err(Rejection::Range { short_by }),
        None => Ok(()),
    }
}

/// The engine's tests in the engine's order. Gives the position for the range test.
#[inline]
fn test_all_but_range(light: &LiveLight, model: &Model) -> Result<Vec3, Rejection> {
    let require = |passes: bool, reason| if passes { Ok(()) } else { Err(reason) };
    let is_parent = light.parent.is_some() && light.parent == model.id;
    let targeted =
        light.targets.intersects(model.targets) || (is_parent && !model.is_player_or_partner());

    require(model.baked.is_none(), Rejection::Baked)?;
    require(model.takes_lights, Rejection::NoLights)?;
    require(light.on, Rejection::Off)?;
    require(targeted, Rejection::Mask)?;
    require(!light.shape.is_shadow(), Rejection::Shadow)?;
    require(light.kind_on, Rejection::Kind)?;
    require(!(light.torch && model.refuses_torches), Rejection::Torch)?;
    require(light.slot >= 32 || (model.select_mask >> light.slot) & 1 == 1, Rejection::SelectMask)?;
    require(light.color.rgb() != [0; 3], Rejection::Black)?;
    light.position.ok_or(Rejection::Parent)
}
