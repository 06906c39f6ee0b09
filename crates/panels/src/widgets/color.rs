//! A button that opens a colour picker.

use egui::ecolor::{Hsva, HsvaGamma};
use egui::{Color32, Id, Mesh, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::parse::parse_color;
use super::typing::select_all;
use super::{Number, kelvin, lasting_popup, restore_if_cancelled, typed_value};
use crate::theme;

const SQUARE_SIZE: Vec2 = vec2(240.0, 200.0);
const HUE_STRIP_SIZE: Vec2 = vec2(240.0, 18.0);
/// A gradient is drawn as this many cells each way.
const CELLS: u32 = 12;

/// Shows the colour as a button, and its picker after a click.
pub(crate) fn color_button(ui: &mut Ui, rgb: &mut [u8; 3]) {
    let (rect, button) = ui.allocate_exact_size(ui.spacing().interact_size, Sense::click());
    button.widget_info(|| WidgetInfo::new(WidgetType::ColorButton));
    ui.painter().rect_filled(rect, 2.0, ui.style().interact(&button).bg_fill);
    ui.painter().rect_filled(rect.shrink(1.0), 2.0, theme::rgb(*rgb));
    lasting_popup(&button).show(|ui| show_picker(ui, button.id.with("picked"), rgb));
}

/// A field each for red, green and blue.
pub(crate) fn channels(ui: &mut Ui, [red, green, blue]: &mut [u8; 3]) -> [Response; 3] {
    let named = [(red, "R "), (green, "G "), (blue, "B ")];
    named.map(|(channel, name)| ui.add(Number::new(channel).speed(0.5).prefix(name)))
}

fn show_picker(ui: &mut Ui, id: Id, rgb: &mut [u8; 3]) {
    let to_rgb = |color: HsvaGamma| Hsva::from(color).to_srgb();
    // A grey has no hue and black no saturation, so the markers' places are kept between frames.
    let remembered = ui.data(|data| data.get_temp(id)).filter(|color| to_rgb(*color) == *rgb);
    let before = remembered.unwrap_or_else(|| Hsva::from_srgb(*rgb).into());

    let shade_at = |place: Vec2| HsvaGamma { s: place.x, v: 1.0 - place.y, ..before };
    let square = gradient(ui, "Shade", SQUARE_SIZE, vec2(before.s, 1.0 - before.v), shade_at);
    let hue_at = |place: Vec2| HsvaGamma { h: place.x, s: 1.0, v: 1.0, a: 1.0 };
    let strip = gradient(ui, "Hue", HUE_STRIP_SIZE, vec2(before.h, 0.5), hue_at);

    let picked_hue = pointed_place(&strip).map(|place| HsvaGamma { h: place.x, ..before });
    let picked = pointed_place(&square).map(shade_at).or(picked_hue);
    let restored = restore_if_cancelled(&square, *rgb).or(restore_if_cancelled(&strip, *rgb));
    if let Some(start) = restored {
        *rgb = start;
    } else if let Some(color) = picked {
        *rgb = to_rgb(color);
        ui.data_mut(|data| data.insert_temp(id, color));
    }

    ui.horizontal(|ui| channels(ui, rgb));
    ui.horizontal(|ui| {
        show_hex(ui, id.with("hex"), rgb);
        show_temperature(ui, id.with("kelvin"), rgb);
    });
}

fn show_hex(ui: &mut Ui, id: Id, rgb: &mut [u8; 3]) {
    let label = ui.label("Hex");
    let [r, g, b] = *rgb;
    let hex = format!("#{r:02X}{g:02X}{b:02X}");
    let (field, typed) = typed_value(ui, id, &hex, parse_color);
    if field.gained_focus() || field.clicked() {
        // A code is copied or replaced as a whole.
        select_all(ui.ctx(), id);
    }
    field.labelled_by(label.id);
    *rgb = typed.unwrap_or(*rgb);
}

/// A new temperature changes the hue, and keeps the strongest channel as it is.
fn show_temperature(ui: &mut Ui, id: Id, rgb: &mut [u8; 3]) {
    let label = ui.label("Kelvin");
    let peak = rgb.iter().copied().max().filter(|&peak| peak > 0).unwrap_or(u8::MAX);
    // Many temperatures give the same three bytes, so the one that the user set is remembered.
    let fits = |temperature: &u32| kelvin::color_at(*temperature, peak) == *rgb;
    let remembered = ui.data(|data| data.get_temp(id)).filter(fits);
    let mut temperature = remembered.unwrap_or_else(|| kelvin::nearest(*rgb));
    let prefix = if fits(&temperature) { "" } else { "≈ " };
    let number = Number::new(&mut temperature).range(kelvin::RANGE).speed(20.0).unit("K");
    let tip = "A candle is 1900, a bulb 2700, daylight 6500 and a blue sky 12000.";
    if ui.add(number.prefix(prefix)).labelled_by(label.id).on_hover_text(tip).changed() {
        *rgb = kelvin::color_at(temperature, peak);
        ui.data_mut(|data| data.insert_temp(id, temperature));
    }
}

/// A rectangle of colours to drag over, with a ring at `marker`. Places run from 0 to 1, starting
/// at the top left.
fn gradient(
    ui: &mut Ui,
    name: &str,
    size: Vec2,
    marker: Vec2,
    color_at: impl Fn(Vec2) -> HsvaGamma,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, name));
    let mut mesh = Mesh::default();
    for row in 0..=CELLS {
        for column in 0..=CELLS {
            let place = vec2(column as f32, row as f32) / CELLS as f32;
            mesh.colored_vertex(rect.lerp_inside(place), color_at(place).into());
            if row < CELLS && column < CELLS {
                let corner = row * (CELLS + 1) + column;
                let below = corner + CELLS + 1;
                mesh.add_triangle(corner, corner + 1, below);
                mesh.add_triangle(corner + 1, below, below + 1);
            }
        }
    }
    ui.painter().add(mesh);
    for (radius, color) in [(6.0, Color32::BLACK), (4.5, Color32::WHITE)] {
        ui.painter().circle_stroke(rect.lerp_inside(marker), radius, Stroke::new(1.5, color));
    }
    response
}

/// The place in a gradient that the held pointer is at, or nearest to.
fn pointed_place(gradient: &Response) -> Option<Vec2> {
    let pointer = gradient.rect.clamp(gradient.interact_pointer_pos()?);
    Some((pointer - gradient.rect.min) / gradient.rect.size())
}
