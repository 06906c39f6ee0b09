//! The menu that a right click in the viewport opens.

use std::mem;

use egui::{Button, Popup, Response, SetOpenCommand, Ui};
use glam::Vec3;
use litview_editor::{Action, Edit, Editor, Figure, Selected};
use litview_lit::Light;

use crate::commands::{self, Command};
use crate::{Request, Requests, menu};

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

#[derive(Debug, Default)]
pub(crate) struct ViewportMenu {
    click: RightClick,
    /// The viewport is shown after the panels, so they hand these on in the next frame.
    chosen: Vec<Request>,
}

impl ViewportMenu {
    pub fn show(&mut self, viewport: &Response, editor: &Editor, click: Option<RightClick>) {
        let opening = click.is_some().then_some(SetOpenCommand::Bool(true));
        if let Some(click) = click {
            self.click = click;
        }
        let mut out = Requests::default();
        let popup = Popup::menu(viewport).open_memory(opening).at_pointer_fixed();
        popup.show(|ui| show_items(ui, editor, &self.click, &mut out));
        if !out.is_empty() {
            viewport.ctx.request_repaint();
        }
        self.chosen.extend(out.into_vec());
    }

    pub fn hand_on(&mut self, out: &mut Requests) {
        for request in mem::take(&mut self.chosen) {
            out.push(request);
        }
    }
}

fn show_items(ui: &mut Ui, editor: &Editor, click: &RightClick, out: &mut Requests) {
    let sections: &[&[Command]] = match click.thing {
        Some(Selected::Light(_)) => {
            &[commands::LIGHT_EDITS, commands::HIDING, &[commands::FRAME_SELECTION]]
        }
        Some(_) => &[&[commands::FRAME_SELECTION, commands::FRAME_ALL], commands::SELECT],
        None => &[&[commands::FRAME_ALL], commands::SELECT],
    };
    let is_on_a_light = matches!(click.thing, Some(Selected::Light(_)));
    if !is_on_a_light {
        show_placing(ui, editor, click, out);
    }
    for (index, section) in sections.iter().enumerate() {
        if index > 0 || !is_on_a_light {
            ui.separator();
        }
        section.iter().for_each(|command| command.menu_item(ui, editor, out));
    }
    if !is_on_a_light {
        ui.separator();
        commands::GAME.iter().for_each(|command| command.menu_item(ui, editor, out));
    }
}

fn show_placing(ui: &mut Ui, editor: &Editor, click: &RightClick, out: &mut Requests) {
    let figure = editor.choices().figure;
    let add = click.new_light.clone().map(|light| Action::Edit(Edit::Add(light.into())));
    let put = click.floor.map(|feet| Action::PlaceFigure(Figure { feet, ..figure }));
    for (name, action) in [("Add a light here", add), ("Put the figure here", put)] {
        let button = Button::new((menu::tick(false), name));
        if ui.add_enabled(action.is_some(), button).clicked()
            && let Some(action) = action
        {
            out.push(action);
        }
    }
}
