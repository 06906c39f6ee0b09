//! Choosing light groups. Whatever is under the pointer has its areas shown in the viewport.

use std::collections::BTreeSet;

use egui::{Button, Color32, Rect, Response, RichText, ScrollArea, Ui, pos2, vec2};
use litview_editor::{Editor, LampId, palette, words};

use crate::{Requests, theme};

const TALLEST_LIST: f32 = 190.0;
const LAMP_MARK: Color32 = Color32::from_rgb(255, 226, 150);

/// What sets some groups apart while the user chooses among them.
pub(crate) struct GroupMarks {
    /// The slot whose neighbours are marked.
    centre: usize,
    neighbours: BTreeSet<usize>,
    with_lamps: BTreeSet<usize>,
}

impl GroupMarks {
    pub fn new(editor: &Editor, centre: usize, lamps: &BTreeSet<LampId>) -> Self {
        let neighbours = editor.neighbours_of(centre);
        Self { centre, neighbours, with_lamps: editor.groups_with_lamps(lamps) }
    }

    /// Marks the cell of a group: a bar below for a neighbour, and a dot if it has the lamp.
    pub fn paint(&self, ui: &Ui, cell: Rect, slot: usize) {
        if self.neighbours.contains(&slot) {
            let top_left = pos2(cell.left() + 3.0, cell.bottom() - 3.0);
            let bar = Rect::from_min_size(top_left, vec2(cell.width() - 6.0, 2.0));
            ui.painter().rect_filled(bar, 1.0, theme::rgb(palette::AREA));
        }
        if self.with_lamps.contains(&slot) {
            ui.painter().circle_filled(cell.left_top() + vec2(4.0, 4.0), 2.2, LAMP_MARK);
        }
    }

    /// The marks of a group in words, each on a new line, for the end of a tooltip.
    pub fn describe(&self, slot: usize) -> String {
        let mut lines = String::new();
        if self.neighbours.contains(&slot) {
            lines += &format!("\nA neighbour of group {}.", self.centre);
        }
        if self.with_lamps.contains(&slot) {
            lines += "\nIt has the selected lamp.";
        }
        lines
    }

    /// A line of a list of groups: its number, its size and its marks in words.
    pub fn row(
        &self,
        ui: &mut Ui,
        editor: &Editor,
        slot: usize,
        out: &mut Requests,
        add_button: impl FnOnce(&mut Ui, String) -> Response,
    ) {
        let lights = editor.room().lit().group(slot).map_or(0, |group| group.lights.len());
        let line = ui.horizontal(|ui| {
            let button = add_button(ui, format!("Group {slot}"));
            if let Some(usage) = editor.describe_usage(slot) {
                button.on_hover_text(usage);
            }
            ui.spacing_mut().item_spacing.x = 6.0;
            let note = |text: &str| RichText::new(text).size(11.5);
            ui.label(note(&words::count(lights, "light")).weak());
            if self.neighbours.contains(&slot) {
                ui.label(note("neighbour").color(theme::rgb(palette::AREA)));
            } else if editor.is_group_unused(slot) {
                ui.label(note("no area").weak());
            }
            if self.with_lamps.contains(&slot) {
                ui.label(note("has it").color(LAMP_MARK));
            }
        });
        if ui.rect_contains_pointer(line.response.rect) {
            out.point_at_groups([slot]);
        }
    }
}

/// Lets the user change which slots are `chosen`, among all that have a group but `except`.
/// `lamps` are the lamps that the choice is about, and may be empty.
pub(crate) fn choose_groups(
    ui: &mut Ui,
    editor: &Editor,
    chosen: &mut BTreeSet<usize>,
    except: Option<usize>,
    lamps: &BTreeSet<LampId>,
    out: &mut Requests,
) {
    let slots = editor.room().groups().map(|(slot, _)| slot);
    let all: BTreeSet<_> = slots.filter(|&slot| Some(slot) != except).collect();
    let marks = GroupMarks::new(editor, editor.slot(), lamps);

    ui.horizontal_wrapped(|ui| {
        // A set is only found under the pointer, since that can take a moment.
        let mut offer = |name: &str, tip: &str, find: &dyn Fn() -> BTreeSet<usize>| {
            let button = ui.add(Button::new(name).wrap_mode(egui::TextWrapMode::Extend));
            if !button.hovered() && !button.clicked() {
                return;
            }
            let found = &find() & &all;
            out.point_at_groups(found.iter().copied());
            let tip = format!("{tip}: {}", words::listed_or_none(found.iter().copied()));
            if button.on_hover_text(tip).clicked() {
                *chosen = found;
            }
        };
        offer("All groups", "Every group", &|| all.clone());
        offer("None", "Groups", &BTreeSet::new);
        if !marks.neighbours.is_empty() {
            let tip = "This group, and those that the player can walk into from it";
            offer("Neighbours", tip, &|| &marks.neighbours | &[editor.slot()].into());
        }
        if !lamps.is_empty() {
            offer("Those that have it", "The groups with a copy", &|| marks.with_lamps.clone());
            offer("Where it can be seen", how_seen(editor), &|| editor.groups_that_see(lamps));
        }
    });
    let list = ScrollArea::vertical().id_salt("groups").max_height(TALLEST_LIST);
    list.auto_shrink([false, true]).show(ui, |ui| {
        for &slot in &all {
            marks.row(ui, editor, slot, out, |ui, name| {
                let mut is_chosen = chosen.contains(&slot);
                let checkbox = ui.checkbox(&mut is_chosen, name);
                if checkbox.changed() && !chosen.remove(&slot) {
                    chosen.insert(slot);
                }
                checkbox
            });
        }
    });
    ui.weak(format!("{} of {} chosen", chosen.len(), words::count(all.len(), "group")));
}

/// How the groups from which a lamp can be seen are found in this room.
pub(crate) fn how_seen(editor: &Editor) -> &'static str {
    if editor.room().cam().areas.is_empty() {
        "There are no areas, so every group whose fog does not hide it from all of that group's lamps"
    } else {
        "The groups whose areas' cameras can see what it lights"
    }
}
