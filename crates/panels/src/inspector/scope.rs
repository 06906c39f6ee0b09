//! The switch that says whether an edit of a lamp goes to this group or to all that have it.

use egui::{Button, Color32, Frame, Margin, Panel, RichText, Ui};
use litview_editor::{Action, Editor, Layer};

use crate::{Requests, theme};

/// Takes the foot of the inspector, whatever is selected.
pub(super) fn show(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    let is_everywhere = editor.choices().shows(Layer::EditEverywhere);
    let frame = Frame::new().inner_margin(Margin::symmetric(0, 5));
    Panel::bottom("scope").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label("Edit lamps in");
            let here = ui.add(Button::new("this group").selected(!is_everywhere));
            let here = here.on_hover_text("An edit changes only this group's copy. Key: M");
            out.on_click(here, Action::Show(Layer::EditEverywhere, false));

            let text = RichText::new("all groups");
            // It has a colour of its own, since it changes groups that are not in the picture.
            let button = if is_everywhere {
                Button::new(text.color(Color32::BLACK)).fill(theme::WARNING)
            } else {
                Button::new(text)
            };
            let tip = "An edit goes to every group that has the lamp. Only the value that you \
                       change travels. Key: M";
            let everywhere = ui.add(button).on_hover_text(tip);
            if everywhere.hovered() {
                out.point_at_groups(editor.groups_with_lamps(&editor.selected_lamps()));
            }
            out.on_click(everywhere, Action::Show(Layer::EditEverywhere, true));
        });
    });
}
