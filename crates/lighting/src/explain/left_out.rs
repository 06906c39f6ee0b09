//! The lights that a model does not get.

use litview_base::words::listed;
use litview_lit::{ParentKind, Shape, Value};

use super::{Explainer, Fate, Verdict};
use crate::{LiveLight, Rejection, RuleSet};

impl Explainer<'_> {
    pub(super) fn dropped(&self, light: &LiveLight) -> Verdict {
        let rules = self.scene.rules;
        let used = self.selection.used.iter();
        let winners = used.filter_map(|&index| LiveLight::find(self.scene.lights, index));
        let beaten_by = |priority: bool| -> Vec<_> {
            let outranks = |winner: &LiveLight| rules.rank(winner).0 < rules.rank(light).0;
            winners.clone().filter(|it| outranks(it) == priority).map(|it| it.index).collect()
        };
        let by_priority = beaten_by(true);
        let by_index = beaten_by(false);

        let mut sentence = format!("dropped by the cap of {}", rules.cap);
        let side = if rules.set == RuleSet::PcLow { "below" } else { "above" };
        let better = format!("a priority {side} its {}", light.priority);
        for (lights, edge) in [(&by_priority, &*better), (&by_index, "a lower index")] {
            match lights.len() {
                0 => {}
                1 => sentence += &format!("; light {} has {edge}", listed(lights)),
                _ => sentence += &format!("; lights {} have {edge}", listed(lights)),
            }
        }
        let remedy = self.make_room(self.selection.qualified());
        let fate = Fate::Dropped { beaten_by: [by_priority, by_index].concat() };
        Verdict { light: light.index, fate, sentence, remedy: Some(remedy) }
    }

    pub(super) fn rejected(&self, light: &LiveLight, why: Rejection) -> Verdict {
        let stored = self.scene.group.lights.get(light.index);
        let fate = Fate::Rejected(why);
        let plain = |remedy: &str| (why.to_string(), remedy.to_owned());
        let (sentence, mut remedy) = match why {
            Rejection::Off if matches!(light.shape, Shape::Unknown(_)) => (
                format!("the game wipes a light of type {}", light.shape.code()),
                "give it a type from 0 to 7".into(),
            ),
            Rejection::Off if stored.is_some_and(|stored| stored.is_on()) => {
                ("its behaviour has removed it by now".into(), "choose another behaviour".into())
            }
            Rejection::Off => plain("switch it on"),
            Rejection::Mask => {
                let has = Value::from(light.targets);
                let lacks = Value::from(self.model.targets);
                (
                    format!("its targets ({has}) leave out {lacks}"),
                    format!("add {lacks} to its targets"),
                )
            }
            Rejection::Shadow => plain("choose another behaviour if it should shine"),
            Rejection::Kind => {
                let kind = stored.map_or(0, |stored| stored.kind);
                (format!("its kind, {kind}, is switched off"), format!("switch kind {kind} on"))
            }
            Rejection::Torch => plain("clear its torch attribute"),
            Rejection::SelectMask => {
                let mask = self.model.select_mask | 1_u32.unbounded_shl(light.slot as u32);
                (
                    format!("this piece's SMX mask shuts out light {}", light.index),
                    format!("set bit {} of the mask, which makes it 0x{mask:08X}", light.slot),
                )
            }
            Rejection::Black => plain("give it a colour"),
            Rejection::Parent if light.prop_unknown => (
                "it rides on a prop, and the room's props are not loaded".into(),
                "open the room with its ETS and ETM to see it".into(),
            ),
            Rejection::Parent => match stored.map(|stored| stored.parent.kind) {
                Some(ParentKind::Enemy | ParentKind::Object) => {
                    plain("the game may make that parent in play; place a stand-in in the window")
                }
                Some(ParentKind::EtcModel) => {
                    plain("give it the slot of a torch, lamp or lantern, or no parent")
                }
                _ => plain("give it a parent that is in the room, or none"),
            },
            Rejection::Range { short_by } if short_by.is_finite() => {
                let radius = (light.radius + short_by).ceil().max(1.0);
                // A capsule that is only just touched is missed.
                let misses = |position| self.model.volume.shortfall(position, radius).is_some();
                let radius = radius + f32::from(light.position.is_some_and(misses));
                plain(&format!("raise its radius to {radius:.0} mm"))
            }
            Rejection::Range { .. } => plain("give it a finite position and radius"),
            Rejection::NoLights => plain("clear flag 0x10 in the piece's SMX record"),
            Rejection::Baked => {
                let sentence = why.to_string();
                return Verdict { light: light.index, fate, sentence, remedy: None };
            }
        };
        let with_this_light = self.selection.qualified() + 1;
        if with_this_light > self.scene.rules.safe_cap() {
            remedy = format!("{remedy}; also {}", self.make_room(with_this_light));
        }
        Verdict { light: light.index, fate, sentence, remedy: Some(remedy) }
    }

    /// What makes sure that a light is used when `qualified` lights compete, itself included. A
    /// higher priority or a lower index would help under only some of the candidate rules.
    fn make_room(&self, qualified: usize) -> String {
        let cap = self.scene.rules.safe_cap();
        let surplus = qualified.saturating_sub(cap);
        format!(
            "keep {surplus} of the other lights off this model by radius or targets, \
             so that only {cap} qualify"
        )
    }
}
