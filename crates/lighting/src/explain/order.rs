//! The order in which a person wants to read the verdicts.

use super::{Explanation, Fate, Verdict};
use crate::{LiveLight, Model};

/// The kinds of verdict, the most telling first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    Used,
    Dropped,
    /// It shines, but not on this model.
    Missed,
    OffOrBlack,
    /// A shadow, or a placeholder that is both off and black.
    NeverShines,
}

impl Explanation {
    /// The verdicts with the brightest lights first, then the dropped ones, then the near misses,
    /// and last the lights that shine nowhere. `lights` and `model` are those that were explained.
    pub fn by_relevance(&self, lights: &[LiveLight], model: &Model) -> Vec<&Verdict> {
        let rank = |verdict: &Verdict| match verdict.fate {
            Fate::Used { share, .. } => (Relevance::Used, -share),
            Fate::Dropped { .. } => (Relevance::Dropped, 0.0),
            Fate::Rejected(_) => LiveLight::find(lights, verdict.light)
                .map_or((Relevance::NeverShines, 0.0), |light| rank_rejected(light, model)),
        };
        let mut ranked: Vec<_> = self.verdicts.iter().map(|it| (rank(it), it)).collect();
        ranked.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ranked.into_iter().map(|(_, verdict)| verdict).collect()
    }
}

/// Its kind, and the millimetres by which it falls short of the model.
fn rank_rejected(light: &LiveLight, model: &Model) -> (Relevance, f32) {
    let is_black = light.color.rgb() == [0; 3];
    let relevance = if light.shape.is_shadow() || (is_black && !light.on) {
        Relevance::NeverShines
    } else if is_black || !light.on {
        Relevance::OffOrBlack
    } else {
        Relevance::Missed
    };
    let shortfall = |position| model.volume.shortfall(position, light.radius).unwrap_or(0.0);
    (relevance, light.position.map_or(f32::INFINITY, shortfall))
}
