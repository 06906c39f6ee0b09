//! What a light area adds to the verdict on the light that it dims.

use super::{Explainer, Fate, Verdict};
use crate::LiveLight;

impl Explainer<'_> {
    /// Names the area, and replaces any advice that the area would make useless.
    pub(super) fn mention_light_area(&self, verdict: &mut Verdict) {
        let Some(light) = LiveLight::find(self.scene.lights, verdict.light) else { return };
        let Some(dimming) = self.model.dimming.filter(|dimming| dimming.scales(light)) else {
            return;
        };
        let is_used = matches!(verdict.fate, Fate::Used { .. });
        if is_used && dimming.blacks_out(light) {
            verdict.sentence = format!("takes a slot but adds nothing: {dimming}");
        } else {
            verdict.sentence += &format!("; {dimming}");
        }
        if dimming.blacks_out(light) {
            let remedy = format!("use another light, or change light area {}", dimming.area);
            verdict.remedy = Some(remedy);
        }
    }
}
