//! Copying lights, fog or ambient as text, and pasting such text.
//!
//! The editor only makes and reads the text. The window carries it to the system's clipboard.

use glam::Vec3;
use litview_edit::{Clipping, NamedLight};
use litview_room::has_real_position;
use litview_scenery::{Bounds, Ray};
use litview_text_form::{read_clipping, write_clipping};

use crate::{Edit, Editor, Pose, words};

/// Pasted lights keep their places unless all of them are this many millimetres outside the room.
const FAR_OUTSIDE: f32 = 5000.0;
/// Those that are moved end up this far in front of the surface in the middle of the view.
const STAND_OFF: f32 = 800.0;
/// With no surface there, they end up this far in front of the camera.
const DISTANCE_IN_THE_OPEN: f32 = 5000.0;

/// What goes to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    /// The selected lights, with their names.
    Lights,
    /// Every field of the group's fog.
    Fog,
    /// The group's three ambient colours.
    Ambient,
}

impl Editor {
    /// The selected lights, or the fog or ambient of the group in force, in the text form. `None`
    /// if there is nothing to copy.
    pub fn copied_text(&self, part: Copied) -> Option<String> {
        let layout = self.room().lit().layout;
        let fields_of = |family: &str| {
            let fields = self.group().fields(layout).into_iter();
            let wanted = fields.filter(|field| field.info.key.starts_with(family));
            wanted.map(|field| (field.info.key, field.value)).collect()
        };
        let mut clipping = Clipping::default();
        match part {
            Copied::Lights => clipping.lights = self.selected_lights_with_names(),
            Copied::Fog => clipping.fields = fields_of("fog."),
            Copied::Ambient => clipping.fields = fields_of("ambient."),
        }
        (clipping != Clipping::default()).then(|| write_clipping(&clipping, layout))
    }

    /// Carries out [`Action::Paste`](crate::Action::Paste).
    pub(crate) fn paste(&mut self, text: &str, camera: Pose) {
        match read_clipping(text, self.group(), self.room().lit().layout) {
            Ok(mut clipping) => {
                self.bring_into_the_room(&mut clipping, camera);
                self.edit(Edit::Paste(clipping));
            }
            Err(cause) => {
                self.refusal = Some(format!("The clipboard cannot be pasted: {cause}"));
                self.problem.clone_from(&self.refusal);
            }
        }
    }

    fn selected_lights_with_names(&self) -> Vec<NamedLight> {
        let with_name = |index| {
            let light = self.group().lights.get(index).cloned()?;
            Some(NamedLight { light, name: self.light_name(index).map(Into::into) })
        };
        self.choices.selected_lights().into_iter().filter_map(with_name).collect()
    }

    /// Moves lights from a room that lies elsewhere to where the user is looking, all by the same
    /// distance. Suns, and lights that ride on a parent, stay as they are.
    fn bring_into_the_room(&self, clipping: &mut Clipping, camera: Pose) {
        let lights = clipping.lights.iter_mut().map(|named| &mut named.light);
        let placed: Vec<_> = lights.filter(|light| has_real_position(light)).collect();
        let Some(extent) = Bounds::around(placed.iter().map(|light| light.position)) else {
            return;
        };
        let Some(room) = Bounds::around(self.landmarks()) else { return };
        if placed.iter().any(|light| room.distance(light.position) <= FAR_OUTSIDE) {
            return;
        }
        let shift = (self.place_in_view(camera) - extent.centre()).round();
        for light in placed {
            light.position += shift;
        }
    }

    fn place_in_view(&self, camera: Pose) -> Vec3 {
        let ray = Ray { origin: camera.eye, direction: camera.rotation * Vec3::NEG_Z };
        let on_scenery = self.hit(ray).map(|hit| hit.position);
        match on_scenery.or_else(|| self.room().floor_hit(ray)) {
            Some(point) => point - ray.direction * STAND_OFF,
            None => ray.at(DISTANCE_IN_THE_OPEN),
        }
    }
}

/// Such as "2 lights" or "the fog and the ambient".
pub(crate) fn describe(clipping: &Clipping) -> String {
    let mut parts = Vec::new();
    match &clipping.lights[..] {
        [] => {}
        [NamedLight { name: Some(name), .. }] => parts.push(words::quoted(name)),
        lights => parts.push(words::count(lights.len(), "light")),
    }
    for (key, _) in &clipping.fields {
        let family = key.split('.').next().unwrap_or(key).replace('_', " ");
        let part = format!("the {family}");
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts.join(" and ")
}
