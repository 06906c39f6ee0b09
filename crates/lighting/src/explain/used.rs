//! What a chosen light adds, or why it adds nothing.

use glam::{IVec3, Vec3};
use litview_base::words::listed;
use litview_lit::Shape;

use super::{Corner, Explainer, Fate, Verdict};
use crate::illumination::{class_ambient, edge_share, hardware_light};
use crate::{HardwareLight, LiveLight, illuminate};

/// A cause and its remedy.
type Reason = (String, String);

impl Explainer<'_> {
    /// The levels that a used light adds at the point.
    pub(super) fn contribution(&self, light: &LiveLight) -> Vec3 {
        if let Some(hardware) =
            self.lit.hardware_lights.iter().find(|hardware| hardware.light == light.index)
        {
            return self.surface.blend(|corner| corner.light_from(hardware));
        }
        // Each channel's raise goes to the first local ambient that attains it.
        let Self { scene, model, .. } = self;
        let alone =
            |index| illuminate(scene.group, scene.lights, model, &[index], scene.camera_rotation);
        let is_winner = |channel: usize| {
            let attains =
                |&&index: &&usize| alone(index).ambient[channel] == self.lit.ambient[channel];
            self.selection.used.iter().find(attains) == Some(&light.index)
        };
        let raise = self.base(self.raised_ambient()) - self.base(class_ambient(scene.group, model));
        Vec3::select([0, 1, 2].map(is_winner).into(), raise, Vec3::ZERO)
    }

    pub(super) fn used(&self, light: &LiveLight, levels: Vec3, share: f32) -> Verdict {
        let contribution = levels.round().as_ivec3();
        let is_ambient = matches!(light.shape, Shape::LocalAmbient { .. });
        let (sentence, remedy) = if contribution == IVec3::ZERO {
            let (cause, remedy) = self.why_nothing(light);
            (format!("takes a slot but adds nothing at this point: {cause}"), Some(remedy))
        } else if contribution.min_element() < 0 {
            let lost = listed((-contribution).to_array());
            let remedy = "give it an intensity of 0.1 or more, and no negative terms";
            (format!("takes away {lost}: its strength here is negative"), Some(remedy.into()))
        } else {
            let verb = if is_ambient { "raises the ambient by" } else { "adds" };
            let added = listed(contribution.to_array());
            let percent = 100.0 * share;
            (format!("{verb} {added}, which is {percent:.0} % of the brightness"), None)
        };
        let fate = Fate::Used { contribution: contribution.to_array(), share };
        Verdict { light: light.index, fate, sentence, remedy }
    }

    fn why_nothing(&self, light: &LiveLight) -> Reason {
        let position = light.position.unwrap_or(Vec3::NAN);
        let to_origin = position.distance(self.model.origin);
        let ignores_intensity = matches!(light.shape, Shape::Spot { .. } | Shape::Custom { .. });
        let hardware = hardware_light(light, position, self.model, self.scene.camera_rotation);
        if hardware.is_some_and(|hardware| hardware.finite_or_dark() != hardware) {
            return reason("one of its numbers is NaN or infinite", "give it finite numbers");
        }
        if edge_share(light, position, self.model).is_none() {
            let size = self.model.volume.edge_size().unwrap_or(0.0);
            let needed = (to_origin - size + light.shape.edge().unwrap_or(0.0)).ceil();
            return reason(
                format!("the model's middle, {to_origin:.0} mm away, is beyond its smooth edge"),
                format!("raise its radius to {:.0} mm for its full strength", needed + 1.0),
            );
        }
        let Some(hardware) = hardware else { return self.why_no_raise() };
        let has_color = |channel: u8| u16::from(channel) * u16::from(light.color.a) >= 128;
        if !light.color.rgb().into_iter().any(has_color) {
            let cause = format!("its alpha of {} leaves no colour", light.color.a);
            reason(cause, "raise its alpha; 128 is ×1")
        } else if light.intensity <= 0.0 && !ignores_intensity {
            reason(format!("its intensity is {}", light.intensity), "raise its intensity")
        } else if light.shape == Shape::Linear && light.radius != 0.0 && to_origin >= light.radius {
            let beyond = to_origin - light.radius;
            reason(
                format!("it is linear, and the model's origin is {beyond:.0} mm beyond its radius"),
                format!("raise its radius well above {to_origin:.0} mm, or make it quadratic"),
            )
        } else {
            self.why_not_here(light, &hardware)
        }
    }

    fn why_no_raise(&self) -> Reason {
        if self.surface.has_colors() {
            return reason("vertex colours take the place of the ambient", "use another type");
        }
        let ambient = listed(self.raised_ambient());
        reason(format!("the ambient is already {ambient}"), "make its colour brighter than that")
    }

    /// For a light that could shine on some other point of the model.
    fn why_not_here(&self, light: &LiveLight, hardware: &HardwareLight) -> Reason {
        // The least among the corners, in degrees. It is NaN if a vector has no length.
        let least = |pair: &dyn Fn(&Corner) -> [Vec3; 2]| {
            let corners = self.surface.corners.iter().zip(self.surface.weights.to_array());
            let pairs = corners.filter(|(_, weight)| *weight > 0.0).map(|(it, _)| pair(it));
            let cosines = pairs.map(|[a, b]| a.normalize().dot(b.normalize()).clamp(-1.0, 1.0));
            cosines.fold(f32::NAN, f32::max).acos().to_degrees()
        };
        let off_axis = least(&|corner| [hardware.direction, corner.position - hardware.position]);
        let turned = least(&|corner| [corner.normal, hardware.position - corner.position]);
        if let Some(cone) = light.shape.cone()
            && (cone > 0.0 && cone <= 90.0)
        {
            let length = hardware.direction.length();
            if length <= cone.to_radians().cos() {
                let cause =
                    format!("its direction is only {length:.2} long, which closes its cone");
                return reason(cause, "give it a direction of length 1");
            }
            if off_axis >= cone {
                let wider = format!("widen its cone beyond {off_axis:.0}°, or aim it here");
                return reason(
                    format!(
                        "the point is {off_axis:.0}° off its axis, outside its cone of {cone}°"
                    ),
                    if off_axis < 90.0 { &wider } else { "aim it here" },
                );
            }
        }
        if turned >= 90.0 {
            let cause = format!("the surface faces away from it, by {turned:.0}°");
            return reason(cause, "bring the light round to the front of the surface");
        }
        let distance = hardware.position.distance(self.surface.position());
        reason(
            format!(
                "under one level is left at the vertices, {distance:.0} mm away at {turned:.0}°"
            ),
            "make it brighter, or move it nearer to a vertex and in front of it",
        )
    }
}

fn reason(cause: impl Into<String>, remedy: impl Into<String>) -> Reason {
    (cause.into(), remedy.into())
}
