//! The fog and far culling that the picture shows.

use glam::Vec3;
use litview_lighting::Atmosphere;
use litview_scenery::Bounds;

use crate::overview::Overview;
use crate::{Editor, Layer, Viewpoint};

impl Editor {
    /// The fog to draw for a camera at `eye`.
    pub fn atmosphere(&self, eye: Vec3) -> Atmosphere {
        let fog = self.true_fog();
        let setback = self.fog_setback(eye);
        Atmosphere { start: fog.start + setback, end: fog.end + setback, ..fog }
    }

    /// How much farther than in the game the fog starts, for a camera at `eye`.
    pub fn fog_setback(&self, eye: Vec3) -> f32 {
        let foggy = self.true_fog().kind != Atmosphere::CLEAR.kind;
        self.overview
            .filter(|_| foggy && !self.choices.walking)
            .map_or(0.0, |overview| overview.setback(eye))
    }

    /// The fog whose far plane culls pieces for a camera at `eye`, if one does.
    pub fn far_culling(&self, eye: Vec3) -> Option<Atmosphere> {
        let has_distance = self.choices.axis_view.is_none();
        let culls = has_distance && self.room().has_game_pieces() && self.fog_setback(eye) == 0.0;
        culls.then(|| self.true_fog())
    }

    /// Whether a camera at `eye` looks at the whole room from afar, so that fog may be set back.
    pub fn is_overview(&self, eye: Vec3) -> bool {
        self.overview.is_some_and(|overview| overview.is_from_afar(eye))
    }

    pub(crate) fn overview_from(&self, view: Viewpoint) -> Overview {
        let room = Bounds::around(self.landmarks()).unwrap_or_default();
        Overview::new(view, room, &Atmosphere::of(self.group()), self.room().has_game_pieces())
    }

    fn true_fog(&self) -> Atmosphere {
        let shown = self.choices.shows(Layer::Fog)
            && self.choices.view.has_effects()
            && self.choices.axis_view.is_none();
        if shown { self.group_fog() } else { Atmosphere::CLEAR }
    }

    /// The group's fog, or what it is on its way there from the group before.
    pub(crate) fn group_fog(&self) -> Atmosphere {
        let blend = self.tour.fog_blend.filter(|blend| !blend.is_over(self.choices.frame));
        blend.map_or_else(|| Atmosphere::of(self.group()), |blend| blend.at(self.choices.frame))
    }
}
