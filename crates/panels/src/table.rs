//! The table of the group's lights.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use egui::{Align, Button, Color32, Label, Layout, RichText, Sense, TextEdit, Ui};
use egui_extras::{Column, TableBuilder, TableRow};
use litview_editor::{Action, Editor, Selected};
use litview_lighting::Pressure;
use litview_lit::{Behaviour, Light, Value};

use crate::{Request, Requests, theme, words};

const ROW_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum SortBy {
    #[default]
    Index,
    Type,
    Radius,
    Priority,
}

#[derive(Debug, Default)]
pub(crate) struct LightTable {
    filter: String,
    sort_by: SortBy,
    descending: bool,
    /// The selection that was last scrolled to.
    shown: Option<usize>,
}

struct Row<'a> {
    index: usize,
    light: &'a Light,
    state: Option<State>,
}

/// What keeps a light from shining as its values suggest.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Off,
    Unplaced,
    Dropped,
}

impl LightTable {
    /// Gives the light under the pointer.
    pub fn show(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> Option<usize> {
        self.show_heading(ui, editor, out);
        show_kinds(ui, editor, out);
        let rows = self.rows(editor);
        if rows.is_empty() {
            ui.weak(if editor.group().lights.is_empty() {
                "This group has no lights."
            } else {
                "No light matches the filter."
            });
            return None;
        }

        ui.spacing_mut().item_spacing.x = 4.0;
        let mut table = TableBuilder::new(ui)
            .striped(true)
            .sense(Sense::CLICK)
            .auto_shrink(false)
            .cell_layout(Layout::left_to_right(Align::Center))
            .column(Column::exact(33.0))
            .column(Column::remainder().clip(true))
            .column(Column::exact(44.0).clip(true))
            .column(Column::exact(20.0))
            .column(Column::exact(32.0));
        let selected = editor.choices().selected_light();
        if std::mem::replace(&mut self.shown, selected) != selected
            && let Some(row) = rows.iter().position(|row| Some(row.index) == selected)
        {
            table = table.scroll_to_row(row, None);
        }
        let mut hovered = None;
        table.header(ROW_HEIGHT, |header| self.show_header(header)).body(|body| {
            body.rows(ROW_HEIGHT, rows.len(), |mut cells| {
                let row = &rows[cells.index()];
                row.show(&mut cells, editor, out);
                let response = cells.response();
                hovered = hovered.or(response.contains_pointer().then_some(row.index));
                if response.clicked() {
                    out.push(Action::Select(Some(Selected::Light(row.index))));
                }
                if response.double_clicked() {
                    out.push(Request::FrameSelection);
                }
            });
        });
        hovered
    }

    fn show_heading(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let (lights, choices) = (&editor.group().lights, editor.choices());
        let hidden = (0..lights.len()).filter(|&index| !choices.shows_light(index)).count();
        let show_hidden = RichText::new(format!("show {hidden} hidden")).color(theme::WARNING);
        let filter = TextEdit::singleline(&mut self.filter)
            .hint_text("Filter: spot, flicker, player, -off…");
        ui.horizontal(|ui| {
            if hidden > 0 && ui.link(show_hidden).clicked() {
                out.push(Action::ShowAllLights);
            }
            ui.add(filter.desired_width(f32::INFINITY)).on_hover_text(
                "Words match a light's number, type, behaviour, targets and state. \
                 A minus leaves matches out.",
            );
        });
    }

    fn show_header(&mut self, mut header: TableRow) {
        let columns = [
            (SortBy::Index, "#"),
            (SortBy::Type, "Type"),
            (SortBy::Radius, "Radius"),
            (SortBy::Priority, "Pri"),
        ];
        for (column, title) in columns {
            let sorted = self.sort_by == column;
            let (_, cell) = header.col(|ui| {
                let title = RichText::new(title);
                ui.label(if sorted { title.strong().underline() } else { title.weak() });
            });
            if cell
                .on_hover_text(format!("Sort by {}", format!("{column:?}").to_lowercase()))
                .clicked()
            {
                (self.sort_by, self.descending) = (column, sorted && !self.descending);
            }
        }
        header.col(|_| ());
    }

    fn rows<'a>(&self, editor: &'a Editor) -> Vec<Row<'a>> {
        let dropped = editor.dropped_lights();
        let filter = self.filter.to_lowercase();
        let rows = editor.group().lights.iter().enumerate().map(|(index, light)| Row {
            index,
            light,
            state: State::of(editor, index, &dropped),
        });
        let mut rows: Vec<_> =
            rows.filter(|row| filter.split_whitespace().all(|word| row.matches(word))).collect();
        rows.sort_by(|a, b| {
            if self.descending { b.compare(a, self.sort_by) } else { a.compare(b, self.sort_by) }
        });
        rows
    }
}

/// A switch for each kind, where the group has any but the usual one.
fn show_kinds(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let off = &editor.choices().kinds_off;
    let kinds: BTreeSet<_> = editor.group().lights.iter().map(|light| light.kind).collect();
    if kinds.iter().all(|kind| *kind == 0 && !off.contains(kind)) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.weak("Kinds").on_hover_text("Also called subgroups. A room script switches them.");
        for kind in kinds {
            if ui.checkbox(&mut !off.contains(&kind), kind.to_string()).clicked() {
                out.push(Action::ToggleKind(kind));
            }
        }
    });
}

impl State {
    fn of(editor: &Editor, index: usize, dropped: &BTreeSet<usize>) -> Option<Self> {
        let live = editor.lighting().lights.get(index)?;
        let states = [
            (!live.on || !live.kind_on, Self::Off),
            (live.position.is_none(), Self::Unplaced),
            (dropped.contains(&index), Self::Dropped),
        ];
        states.into_iter().find_map(|(applies, state)| applies.then_some(state))
    }

    fn word(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Unplaced => "unplaced",
            Self::Dropped => "dropped",
        }
    }
}

impl Row<'_> {
    fn matches(&self, word: &str) -> bool {
        let Light { shape, behaviour, targets, .. } = self.light;
        let (wanted, word) = word.strip_prefix('-').map_or((true, word), |word| (false, word));
        let text = format!(
            "{shape} {behaviour} {} {}",
            Value::from(*targets),
            self.state.map_or("", State::word)
        );
        word.is_empty() || wanted == (word.parse() == Ok(self.index) || text.contains(word))
    }

    fn compare(&self, other: &Self, by: SortBy) -> Ordering {
        let reach = |light: &Light| if light.radius == 0.0 { f32::INFINITY } else { light.radius };
        match by {
            SortBy::Index => self.index.cmp(&other.index),
            SortBy::Type => self.light.shape.name().cmp(other.light.shape.name()),
            SortBy::Radius => reach(self.light).total_cmp(&reach(other.light)),
            SortBy::Priority => self.light.priority.cmp(&other.light.priority),
        }
    }

    fn show(&self, cells: &mut TableRow, editor: &Editor, out: &mut Requests) {
        let (&Self { index, light, state }, choices) = (self, editor.choices());
        let changed =
            editor.highlight().filter(|(changes, _)| changes.in_light(editor.slot(), index));
        let faded = state == Some(State::Off) || !choices.shows_light(index);
        let text = |text: String| {
            if faded {
                RichText::new(text).color(Color32::from_gray(120))
            } else {
                RichText::new(text)
            }
        };
        cells.set_selected(choices.selected_light() == Some(index));
        cells.set_hovered(choices.hovered == Some(index));
        let mut cell = |contents: &mut dyn FnMut(&mut Ui)| {
            cells.col(|ui| {
                if let Some((_, strength)) = changed {
                    ui.painter().rect_filled(
                        ui.max_rect().expand2(egui::vec2(2.0, 0.0)),
                        0.0,
                        theme::changed(strength),
                    );
                }
                contents(ui);
            });
        };
        cell(&mut |ui| {
            theme::swatch(ui, theme::rgb(light.color.rgb()));
            ui.label(text(index.to_string()));
        });
        cell(&mut |ui| {
            ui.label(text(light.shape.name().into()));
            let note = match (state, light.behaviour) {
                (Some(State::Dropped), _) => {
                    RichText::new("dropped").color(theme::pressure_text(ui, Pressure::Over))
                }
                (Some(state), _) => RichText::new(state.word()).weak().italics(),
                (None, Behaviour::Normal | Behaviour::Shadow(_)) => return,
                (None, Behaviour::Path { .. }) if editor.lighting().lights[index].path_missing => {
                    RichText::new("path, steady").weak().italics()
                }
                (None, behaviour) => RichText::new(behaviour.name()).weak(),
            };
            ui.add(Label::new(note.size(11.0)).truncate());
        });
        cell(&mut |ui| {
            drop(ui.label(text(if light.radius == 0.0 {
                "∞".into()
            } else {
                words::metres(light.radius)
            })))
        });
        cell(&mut |ui| drop(ui.label(text(light.priority.to_string()))));
        cell(&mut |ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            if switch(ui, "S", choices.solo.contains(&index), "Solo: show only this light") {
                out.push(Action::ToggleSolo(index));
            }
            if switch(
                ui,
                "H",
                choices.hidden.contains(&index),
                "Hide it from the picture. It keeps its place under the cap.",
            ) {
                out.push(Action::ToggleHidden(index));
            }
        });
    }
}

fn switch(ui: &mut Ui, letter: &str, on: bool, tip: &str) -> bool {
    let text = RichText::new(letter).size(11.0).color(if on {
        Color32::BLACK
    } else {
        Color32::from_gray(125)
    });
    let button = Button::new(text).small().frame_when_inactive(on);
    ui.add(if on { button.fill(theme::WARNING) } else { button }).on_hover_text(tip).clicked()
}
