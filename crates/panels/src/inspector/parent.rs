//! A light's parent: which model it is, and the buttons that choose another.

use egui::{Button, Ui};
use litview_editor::{Action, Edit, Editor, Selected, Tool};
use litview_lighting::ModelId;
use litview_lit::ParentKind;

use super::row;
use crate::Requests;

/// Goes at the top of the section that has the parent's numbers.
pub(super) fn show(ui: &mut Ui, editor: &Editor, light: usize, out: &mut Requests) {
    let parent = editor.lighting().lights.get(light).and_then(|live| live.parent);
    if let Some(ModelId::Piece(index)) = parent {
        row(ui, "Rides on", |ui| {
            let link = ui.link(editor.room().scenery().name_of(index));
            out.on_click(link, Action::Select(Some(Selected::Piece(index))));
        });
    }
    ui.horizontal(|ui| {
        let is_picking = editor.choices().tool == Tool::PickParent;
        let pick = ui.add(Button::new("Pick a parent").selected(is_picking));
        let pick = pick.on_hover_text("Then click a prop or a piece. The light stays where it is.");
        let tool = if is_picking { Tool::Select } else { Tool::PickParent };
        out.on_click(pick, Action::SetTool(tool));
        let stored = editor.group().lights.get(light);
        if stored.is_some_and(|stored| stored.parent.kind != ParentKind::World) {
            let detach = ui.button("Detach").on_hover_text("Makes the world its parent.");
            out.on_click(detach, Edit::Parent(None));
        }
    });
}
