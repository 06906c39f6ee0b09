//! The figure as a real character from the user's install: its joints, and the partner's light.

use litview_lighting::{
    Anchor, Explanation, LiveLight, Model, ModelId, Placement, Scene, Selection, Surface,
    Surroundings, live_lights, qualifies,
};
use litview_lit::{Group, Layout, Light, Parent, ParentKind};
use litview_room::{Body, Who};

use crate::{Choices, Editor, LitModel, Pick};

/// The lights of the group followed by the partner's own, and which of them she uses.
pub(crate) struct WithOwnLight {
    pub lights: Vec<LiveLight>,
    pub selection: Selection,
}

impl WithOwnLight {
    /// Her own light counts in the sum. It has no verdict, since it is none of the group's lights.
    pub fn explain(&self, scene: Scene, model: &Model, surface: &Surface) -> Explanation {
        let scene = Scene { lights: &self.lights, ..scene };
        let mut explanation = Explanation::new(scene, model, &self.selection, surface);
        let own_verdict = explanation.verdicts.pop();
        let sum = explanation.terms.iter_mut().find(|term| term.name == "Lights");
        if let (Some(own), Some(sum)) = (own_verdict, sum) {
            sum.remark += &format!("; the partner's own light: {}", own.sentence);
        }
        explanation
    }
}

impl Choices {
    /// The model that the figure has in place of the stand-in. A character is only ever lit as its
    /// own class, so under any other the stand-in returns.
    pub fn body(&self) -> Option<&Body> {
        let has_own_class = self.character.who.class() == Some(self.figure.class);
        self.character.body.as_ref().filter(|_| has_own_class)
    }

    pub(crate) fn choose_character(&mut self, who: Who) {
        self.who = who;
        self.figure.class = who.class().unwrap_or(self.figure.class);
    }

    /// Makes the figure agree with the model that it has now.
    pub(crate) fn fit_figure_to_body(&mut self) {
        self.figure.hips = self.body().and_then(|body| body.joints.first().copied());
        if self.body().is_none() {
            self.pick.take_if(|pick| matches!(pick, Pick::Character { .. }));
        }
    }

    /// Each joint of the real character as a parent for lights. The hips stand in for any other.
    pub(crate) fn joint_anchors(&self) -> Vec<Anchor> {
        let joints = self.body().map_or(&[][..], |body| &body.joints);
        let frame = self.figure.placement();
        let anchor = |part, joint| Anchor {
            kind: ParentKind::Enemy,
            id: self.character.who.species(),
            part,
            placement: Placement { origin: frame.point(joint), ..frame },
            model: Some(ModelId::Character(self.figure.class)),
        };
        let numbered = (0..).zip(joints).map(|(part, &joint)| anchor(Some(part), joint));
        numbered.chain(joints.first().map(|&hips| anchor(None, hips))).collect()
    }
}

impl Editor {
    /// What `lit` gets if it is the partner and her own light shines on her. That light comes last
    /// of all, so it only ever takes a place that the group leaves free.
    pub(crate) fn with_own_light(&self, lit: &LitModel) -> Option<WithOwnLight> {
        let stored = self.choices.character.own_light.as_ref()?;
        let lighting = self.lighting();
        let is_the_partner = self.choices.body().is_some() && lit.model == lighting.figure.model;
        if !is_the_partner || lit.selection.used.len() >= lighting.rules.cap {
            return None;
        }
        let parent = Parent {
            kind: ParentKind::Enemy,
            id: self.choices.character.who.species(),
            ..stored.parent
        };
        let alone = Group { lights: vec![Light { parent, ..stored.clone() }], ..Group::default() };
        let surroundings =
            Surroundings { anchors: self.choices.joint_anchors(), ..Default::default() };
        let live = live_lights(&alone, Layout::Pc, self.choices.frame, &surroundings).pop()?;
        if !qualifies(&live, &lit.model) {
            return None;
        }
        // Light areas never dim this light, so its index lies beyond any that they can name.
        let index = lighting.lights.len() + usize::from(u8::MAX);
        let mut lights = lighting.lights.clone();
        lights.push(LiveLight { index, ..live });
        let mut selection = lit.selection.clone();
        selection.used.push(index);
        Some(WithOwnLight { lights, selection })
    }
}
