//! The overlay that lists the keys and the marks.

use egui::{Grid, Id, Modal, ScrollArea, Ui, Vec2};

use crate::commands::{self, Target};

/// With less width than this, the mouse and the marks go under the keys.
const THREE_COLUMNS: f32 = 920.0;

const MOUSE: &[(&str, &str)] = &[
    ("Click", "Select"),
    ("Drag", "Orbit"),
    ("Middle or Shift drag", "Pan"),
    ("Wheel", "Zoom"),
    ("Right drag", "Look around"),
    ("Right + W A S D Q E", "Fly; Shift is faster"),
];

const MOUSE_IN_A_ROOM: &[(&str, &str)] = &[
    ("Click again", "Select what lies behind"),
    ("Double click", "Move the camera's focus there"),
    ("… on an area's handle", "Add or remove a corner"),
    ("Shift + click", "Select more lights"),
    ("Drag a handle or figure", "Move it"),
    ("Ctrl + drag", "Box select, or snap a handle"),
    ("Right click", "A menu for what is there"),
    ("Ctrl + click", "Put the figure there"),
    ("W S, A D, Q E", "While walking: go, turn, sidestep"),
];

const MARKS: &[(&str, &str)] = &[
    ("●", "Constant, linear or quadratic"),
    ("▲", "Spot"),
    ("◆", "Custom"),
    ("■", "Local ambient"),
    ("☀ with an arrow", "Parallel"),
    ("☀ in brackets", "Parallel, turning with the camera"),
    ("◐", "Shadow"),
    ("Hollow, struck out", "Off"),
    ("Dashed ring", "Unlimited radius"),
    ("Dashed tether", "Rides on a parent"),
    ("Ticked band", "Smooth edge"),
    ("Struck-out group", "No area uses it"),
];

/// Shows the help, and says whether it stays open.
pub(crate) fn show(ui: &Ui, target: Target) -> bool {
    let space = ui.ctx().content_rect().size() - Vec2::splat(60.0);
    let keys: Vec<_> = commands::among(&commands::all(), target)
        .into_iter()
        .filter(|command| !command.keys.is_empty())
        .map(|command| (command.key_names(ui).join("  or  "), command.name))
        .collect();
    let (first, second) = keys.split_at(keys.len().div_ceil(2));
    let is_wide = space.x >= THREE_COLUMNS;
    let mouse_and_marks = |ui: &mut Ui| {
        if target.editor().is_none() {
            return list(ui, "Mouse", MOUSE);
        }
        list(ui, "Mouse", &[MOUSE, MOUSE_IN_A_ROOM].concat());
        list(ui, "Marks", MARKS);
    };
    let modal = Modal::new(Id::new("help")).show(ui.ctx(), |ui| {
        ui.set_max_width(space.x);
        ScrollArea::vertical().max_height(space.y).min_scrolled_height(space.y).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 24.0;
                ui.vertical(|ui| list(ui, "Keys", first));
                ui.vertical(|ui| list(ui, "More keys", second));
                if is_wide {
                    ui.vertical(mouse_and_marks);
                }
            });
            if !is_wide {
                mouse_and_marks(ui);
            }
        });
    });
    !modal.should_close()
}

fn list(ui: &mut Ui, title: &str, rows: &[(impl AsRef<str>, &str)]) {
    ui.heading(title);
    Grid::new(title).spacing([14.0, 2.0]).show(ui, |ui| {
        for (input, meaning) in rows {
            ui.strong(input.as_ref());
            ui.label(*meaning);
            ui.end_row();
        }
    });
    ui.add_space(10.0);
}
