//! One light in the table.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use egui::{Button, Color32, Label, RichText, Ui};
use egui_extras::TableRow;
use litview_edit::{Candidate, LightFilter};
use litview_editor::{Action, Editor};
use litview_lighting::Pressure;
use litview_lit::{Behaviour, Light};

use super::SortBy;
use crate::{Requests, theme, words};

const STATE_WIDTH: f32 = 50.0;

pub(super) struct Row<'a> {
    pub index: usize,
    pub light: &'a Light,
    pub name: Option<&'a str>,
    pub state: Option<State>,
}

/// What keeps a light from shining as its values suggest.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum State {
    Off,
    Unplaced,
    Dropped,
}

impl State {
    pub fn of(editor: &Editor, index: usize, dropped: &BTreeSet<usize>) -> Option<Self> {
        let live = editor.lighting().lights.get(index)?;
        let states = [
            (!live.on || !live.kind_on, Self::Off),
            (live.position.is_none(), Self::Unplaced),
            (dropped.contains(&index), Self::Dropped),
        ];
        states.into_iter().find_map(|(applies, state)| applies.then_some(state))
    }
}

impl Row<'_> {
    pub fn matches(&self, filter: &LightFilter) -> bool {
        let state = self.state.map_or("", Into::into);
        filter.matches(Candidate { light: self.light, index: self.index, state, name: self.name })
    }

    /// Its name on one line, or else its type.
    fn title(&self) -> String {
        self.name.unwrap_or(self.light.shape.name()).replace(char::is_control, " ")
    }

    pub fn compare(&self, other: &Self, by: SortBy) -> Ordering {
        let reach = |light: &Light| if light.radius == 0.0 { f32::INFINITY } else { light.radius };
        match by {
            SortBy::Index => self.index.cmp(&other.index),
            SortBy::Name => self.title().to_lowercase().cmp(&other.title().to_lowercase()),
            SortBy::Radius => reach(self.light).total_cmp(&reach(other.light)),
            SortBy::Priority => self.light.priority.cmp(&other.light.priority),
        }
    }

    pub fn show(&self, cells: &mut TableRow, editor: &Editor, out: &mut Requests) {
        let &Self { index, light, name, state } = self;
        let choices = editor.choices();
        let changed =
            editor.highlight().filter(|(changes, _)| changes.in_light(editor.slot(), index));
        let is_selected = choices.is_light_selected(index);
        let faded = !is_selected && (state == Some(State::Off) || !choices.shows_light(index));
        let text = |words: String| {
            let text = RichText::new(words);
            if faded { text.color(Color32::from_gray(120)) } else { text }
        };
        cells.set_selected(is_selected);
        cells.set_hovered(choices.hovered == Some(index));
        let mut cell = |contents: &mut dyn FnMut(&mut Ui)| {
            cells.col(|ui| {
                if let Some((_, strength)) = changed {
                    let backing = ui.max_rect().expand2(egui::vec2(2.0, 0.0));
                    ui.painter().rect_filled(backing, 0.0, theme::changed(strength));
                }
                contents(ui);
            });
        };
        cell(&mut |ui| {
            theme::swatch(ui, theme::rgb(light.color.rgb()));
            ui.label(text(index.to_string()));
        });
        cell(&mut |ui| {
            // A long name leaves room for the word that says why the light does not shine.
            let room_for_state = if state.is_some() { STATE_WIDTH } else { 0.0 };
            ui.scope(|ui| {
                ui.set_max_width((ui.available_width() - room_for_state).max(0.0));
                ui.add(Label::new(text(self.title())).truncate());
            });
            let note = match (state, light.behaviour) {
                (Some(State::Dropped), _) => {
                    RichText::new("dropped").color(theme::pressure_text(ui, Pressure::Over))
                }
                (Some(state), _) => RichText::new(<&str>::from(state)).weak().italics(),
                (None, _) if name.is_some() => return,
                (None, Behaviour::Normal | Behaviour::Shadow(_)) => return,
                (None, Behaviour::Path { .. }) if editor.lighting().lights[index].path_missing => {
                    RichText::new("path, steady").weak().italics()
                }
                (None, behaviour) => RichText::new(behaviour.name()).weak(),
            };
            ui.add(Label::new(note.size(11.0)).truncate());
        });
        let radius = if light.radius == 0.0 { "∞".into() } else { words::metres(light.radius) };
        cell(&mut |ui| drop(ui.label(text(radius.clone()))));
        cell(&mut |ui| drop(ui.label(text(light.priority.to_string()))));
        cell(&mut |ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            if switch(ui, "S", choices.solo.contains(&index), "Solo: show only this light") {
                out.push(Action::ToggleSolo(index));
            }
            let tip = "Hide it from the picture. It keeps its place under the cap.";
            if switch(ui, "H", choices.hidden.contains(&index), tip) {
                out.push(Action::ToggleHidden(index));
            }
        });
    }
}

fn switch(ui: &mut Ui, letter: &str, on: bool, tip: &str) -> bool {
    let color = if on { Color32::BLACK } else { Color32::from_gray(125) };
    let text = RichText::new(letter).size(11.0).color(color);
    let button = Button::new(text).small().frame_when_inactive(on);
    ui.add(if on { button.fill(theme::WARNING) } else { button }).on_hover_text(tip).clicked()
}
