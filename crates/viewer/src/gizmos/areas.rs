//! Camera areas as prisms, and the camera of the selected one.

use bevy::prelude::*;
use litview_camera::{Area, View};
use litview_editor::area_tools::{AreaHandle, at_height};
use litview_editor::{Editor, Layer, Selected, palette};

use super::pen::{Pen, ink};
use super::{Label, LabelRank, Labels, Screen};

/// How far the drawn frustum of a camera reaches, in millimetres.
const FRUSTUM_DEPTH: f32 = 900.0;

pub(super) fn draw(editor: &Editor, faint: &mut Pen, strong: &mut Pen) {
    let choices = editor.choices();
    let current = editor.area().map(|(index, _)| index);
    for (index, area) in editor.room().cam().areas.iter().enumerate() {
        let is_selected = choices.selected == Some(Selected::Area(index));
        let is_current = current == Some(index);
        let is_pointed = is_pointed_at(editor, area);
        if is_pointed || (is_selected && !choices.walking) {
            strong.with_shadow(|pen| draw_prism(pen, area, ink(palette::AREA, 1.0)));
            if is_current && !is_pointed {
                draw_camera(strong, editor.area_view());
            }
        } else if choices.shows(Layer::Areas) {
            draw_prism(faint, area, ink(palette::AREA, if is_current { 0.55 } else { 0.25 }));
        }
    }
}

/// Whether the pointer is on its group, in a panel.
fn is_pointed_at(editor: &Editor, area: &Area) -> bool {
    let slots = [area.slot(), editor.room().slot_in_force(area.slot())];
    slots.iter().any(|slot| editor.choices().pointed_groups.contains(slot))
}

fn draw_prism(pen: &mut Pen, area: &Area, ink: Color) {
    for (from, to) in area.edges() {
        let [base, top] = [area.base, area.top()].map(|y| [at_height(from, y), at_height(to, y)]);
        pen.path([base[1], base[0], top[0], top[1]], ink);
    }
}

pub(super) fn add_labels(editor: &Editor, screen: &Screen, labels: &mut Labels) {
    let choices = editor.choices();
    for (index, area) in editor.room().cam().areas.iter().enumerate() {
        let is_selected = choices.selected == Some(Selected::Area(index));
        let is_pointed = is_pointed_at(editor, area);
        if choices.walking || !(is_pointed || is_selected || choices.shows(Layer::Areas)) {
            continue;
        }
        let Some(anchor) = AreaHandle::Whole.place(area) else { continue };
        let Some(pixel) = screen.project(anchor) else { continue };
        let text = if editor.falls_back(area) {
            format!("{}: group 0", area.label())
        } else {
            format!("group {}", area.slot())
        };
        let rank = if is_pointed {
            LabelRank::Hovered
        } else if is_selected {
            LabelRank::Selected
        } else {
            LabelRank::Other
        };
        let color = if editor.colours_floor_by_group() {
            // Paler than on the floor, so that blue can be read too.
            let on_floor = palette::group(editor.room().slot_in_force(area.slot()));
            on_floor.map(|channel| channel.midpoint(u8::MAX))
        } else {
            palette::AREA
        };
        // The selected area has a handle in its middle.
        let clearance = if is_selected { 10.0 } else { 0.0 };
        labels.wanted.push(Label { text, color, pixel, clearance, rank });
    }
}

fn draw_camera(pen: &mut Pen, view: View) {
    const ASPECT: f32 = 16.0 / 9.0;
    let half = Vec2::new(ASPECT, 1.0) * (view.vertical_fov(ASPECT).to_radians() / 2.0).tan();
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|side| {
        view.eye + view.rotation() * (half * Vec2::from(side)).extend(-1.0) * FRUSTUM_DEPTH
    });
    let ink = ink(palette::AREA, 1.0);
    pen.path(corners, ink);
    corners[1..].iter().for_each(|&corner| pen.line(view.eye, corner, ink));
}
