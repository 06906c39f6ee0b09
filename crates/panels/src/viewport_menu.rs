//! The menu that a right click in the viewport opens.

use egui::{Button, Ui};
use glam::Vec3;
use litview_editor::{Action, Edit, Editor, Figure, Selected};
use litview_lit::Light;

use crate::commands::{self, Command};
use crate::{Requests, menu};

/// What was under the pointer at a right click.
#[derive(Clone, Debug, Default)]
pub struct RightClick {
    /// The light, piece or other thing there, which the click has selected.
    pub thing: Option<Selected>,
    /// The light that could be added there.
    pub new_light: Option<Light>,
    /// The point of the floor there.
    pub floor: Option<Vec3>,
}

pub(crate) fn show_items(ui: &mut Ui, editor: &Editor, click: &RightClick, out: &mut Requests) {
    use commands::{FRAME_ALL, FRAME_SELECTION, GAME, HIDING, LIGHT_EDITS, SELECT};
    let sections: &[&[Command]] = match click.thing {
        Some(Selected::Light(_)) => &[LIGHT_EDITS, HIDING, &[FRAME_SELECTION]],
        Some(_) => &[&[FRAME_SELECTION, FRAME_ALL], SELECT, GAME],
        None => &[&[FRAME_ALL], SELECT, GAME],
    };
    if !matches!(click.thing, Some(Selected::Light(_))) {
        show_placing(ui, editor, click, out);
        ui.separator();
    }
    menu::show_items(ui, sections, editor.into(), out);
}

fn show_placing(ui: &mut Ui, editor: &Editor, click: &RightClick, out: &mut Requests) {
    let figure = editor.choices().figure;
    let add = click.new_light.clone().map(|light| Action::Edit(Edit::Add(light.into())));
    let put = click.floor.map(|feet| Action::PlaceFigure(Figure { feet, ..figure }));
    for (name, action) in [("Add a light here", add), ("Put the figure here", put)] {
        let button = Button::new((menu::tick(false), name));
        if ui.add_enabled(action.is_some(), button).clicked() {
            out.extend(action);
        }
    }
}
