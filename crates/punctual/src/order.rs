//! Which index each light gets. Select masks and scripts name lights by it.

use litview_base::words::listed;
use litview_lit::{Light, State};

const PREFIX: &str = "LIT_";

/// A light that is ready but for its index.
pub(crate) struct UnplacedLight<'a> {
    pub light: Light,
    pub name: &'a str,
    /// The index that it was exported with.
    pub index: Option<usize>,
    /// How far it has been moved since.
    pub moved: f32,
}

/// The name carries the index too, for a glTF that was saved without custom properties.
pub(crate) fn name(index: usize, light: &Light) -> String {
    format!("{PREFIX}{index:03} {}", light.shape.name())
}

pub(crate) fn index_in(name: &str) -> Option<usize> {
    let digits = name.strip_prefix(PREFIX)?.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|&index| digits.len() >= 3 && index < crate::MOST_LIGHTS)
}

/// Puts each light at its index, and copies and new ones from `count` on. A gap gets the light of
/// `old` at that index, switched off.
pub(crate) fn arrange(
    unplaced: Vec<UnplacedLight>,
    count: usize,
    old: &[Light],
    notes: &mut Vec<String>,
) -> Vec<Light> {
    let mut ranked: Vec<_> = unplaced.into_iter().enumerate().collect();
    ranked.sort_by(|(_, a), (_, b)| {
        a.is_named_as_copy().cmp(&b.is_named_as_copy()).then(a.moved.total_cmp(&b.moved))
    });
    let mut places = Vec::new();
    let mut new = Vec::new();
    for (turn, waiting) in ranked {
        match waiting.index.filter(|&index| places.get(index).is_none_or(Option::is_none)) {
            Some(index) => {
                places.resize(places.len().max(index + 1), None);
                places[index] = Some(waiting.light);
            }
            None => new.push((turn, waiting)),
        }
    }
    new.sort_by_key(|(turn, _)| *turn);
    if !new.is_empty() && !places.is_empty() {
        // A new light must not inherit the mask bits of a deleted one.
        places.resize(places.len().max(count), None);
        let numbered = new.iter().zip(places.len()..);
        let names = listed(numbered.map(|((_, it), at)| format!("{} is {at}", it.name)));
        notes.push(format!("New lights go at the end: {names}"));
    }

    let gaps = listed((0..places.len()).filter(|&index| places[index].is_none()));
    if !gaps.is_empty() {
        notes.push(format!("Deleted lights are switched off, so that no index moves: {gaps}"));
    }
    let switched_off = |index: usize| {
        let light = old.get(index).cloned().unwrap_or_default();
        Light { state: light.state - State::ON, ..light }
    };
    let kept =
        places.into_iter().enumerate().map(|(at, it)| it.unwrap_or_else(|| switched_off(at)));
    kept.chain(new.into_iter().map(|(_, waiting)| waiting.light)).collect()
}

impl UnplacedLight<'_> {
    /// Blender names a duplicate `NAME.001`.
    fn is_named_as_copy(&self) -> bool {
        let name = self.name.trim_end_matches("_Orientation");
        name.rsplit_once('.').is_some_and(|(_, number)| number.parse::<u16>().is_ok())
    }
}
