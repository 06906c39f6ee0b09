//! The cap report and the findings, and the way to their culprits.

use std::collections::BTreeSet;
use std::mem;

use glam::Vec3;
use litview_check::{CapSpot, Finding, GroupReport, Place, Report};

use crate::{Editor, Figure, Selected};

/// Something in one group that the user wants to be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Culprit {
    slot: Option<usize>,
    selected: Option<Selected>,
    /// The ETS record of a prop to select, where its index in the scenery is not known.
    prop: Option<usize>,
    /// Where the figure has to stand to see it.
    feet: Option<Vec3>,
}

impl Culprit {
    /// The group in a slot.
    pub fn group(slot: usize) -> Self {
        Self { slot: Some(slot), selected: None, prop: None, feet: None }
    }

    /// A light of the group in a slot.
    pub fn light(slot: usize, index: usize) -> Self {
        Self { selected: Some(Selected::Light(index)), ..Self::group(slot) }
    }

    /// A piece, under the group in a slot.
    pub fn piece(slot: usize, index: usize) -> Self {
        Self { selected: Some(Selected::Piece(index)), ..Self::group(slot) }
    }

    /// The camera area with this index.
    pub fn area(index: usize) -> Self {
        Self { slot: None, selected: Some(Selected::Area(index)), prop: None, feet: None }
    }

    /// The figure with its feet at a place, under the group in a slot.
    pub fn place(slot: usize, feet: Vec3) -> Self {
        Self { selected: Some(Selected::Figure), feet: Some(feet), ..Self::group(slot) }
    }
}

impl From<&CapSpot> for Culprit {
    fn from(spot: &CapSpot) -> Self {
        match spot.place {
            Place::Piece(index) | Place::Prop(index) => Self::piece(spot.slot, index),
            Place::Character(feet) => Self::place(spot.slot, feet),
            Place::EnemyStart(index) => {
                Self { selected: Some(Selected::EnemyStart(index)), ..Self::group(spot.slot) }
            }
        }
    }
}

impl From<&Finding> for Culprit {
    fn from(finding: &Finding) -> Self {
        let selected = [
            finding.piece.map(Selected::Piece),
            finding.enemy_start.map(Selected::EnemyStart),
            finding.feet.map(|_| Selected::Figure),
            finding.light.map(Selected::Light),
            finding.area.map(Selected::Area),
        ];
        Self {
            slot: finding.group,
            selected: selected.into_iter().flatten().next(),
            prop: finding.prop,
            feet: finding.feet.filter(|_| finding.enemy_start.is_none()),
        }
    }
}

impl Editor {
    /// The last report that was [set](crate::Action::SetReport).
    pub fn report(&self) -> Option<&Report> {
        self.report.as_deref()
    }

    /// What is over the cap in a slot, by that report.
    pub fn trouble(&self, slot: usize) -> Option<&GroupReport> {
        self.report()?.cap.group(slot)
    }

    /// The work of making a new report, once after each change that outdates it.
    pub fn take_report_work(&mut self) -> Option<impl FnOnce() -> Report + Send + use<>> {
        mem::take(&mut self.report_is_stale).then(|| {
            let room = self.room().clone();
            let rules = self.lighting().rules;
            let class = self.choices.figure.class;
            move || Report::new(&room, rules, class)
        })
    }

    /// The lights that are dropped by some piece, by the figure, or at some spot of the report.
    pub fn dropped_lights(&self) -> BTreeSet<usize> {
        let models = self.lighting().pieces.iter().chain([&self.lighting().figure]);
        let reported = self.trouble(self.slot()).into_iter().flat_map(|report| &report.dropped);
        models.flat_map(|model| &model.selection.dropped).chain(reported).copied().collect()
    }

    pub(crate) fn go_to(&mut self, Culprit { slot, selected, prop, feet }: Culprit) {
        if let Some(Selected::Area(index)) = selected {
            self.choose_area(index);
        }
        let slot = slot.unwrap_or(self.choices.slot);
        if let Some(feet) = feet {
            self.place_figure(Figure { feet, ..self.choices.figure });
        }
        self.choose_group(slot);
        // The report is of the group as it loads.
        self.choices.frame = 0;
        let prop = prop.and_then(|record| self.room().scenery().index_of_prop(record));
        self.select(prop.map(Selected::Piece).or(selected));
    }
}
