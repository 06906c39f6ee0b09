//! The words beside the marks, laid out so that they cover neither each other nor a mark.
//!
//! The layout is apart from the drawing, so that an app can draw the same labels in a font of its
//! own. It then inserts [`AppDrawsLabels`].

use bevy::prelude::*;
use litview_editor::{Editor, Layer};

use super::pen::{Pen, ink};
use super::{
    AreaHandles, Handles, Screen, areas, enemy_starts, light_areas, marker, scene_marks, stand_ins,
};

/// A longer name is cut short. The table of lights has all of it.
const MOST_CHARACTERS: usize = 32;
/// From a handle's middle to its edge, in pixels.
const HANDLE_RADIUS: f32 = 8.0;
/// The room that a character of Bevy's stroke font takes, in pixels.
const STROKE_CHARACTER: Vec2 = Vec2::new(8.5, 14.0);

/// While this resource exists, the room's gizmos have no text.
#[derive(Resource, Default)]
pub struct AppDrawsLabels;

/// Which label gives way to which. Earlier ones are placed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelRank {
    /// Of what is under the pointer. It may cover a mark if there is no other room.
    Hovered,
    /// Of what the inspector shows. It may cover a mark too.
    Selected,
    /// Of a lamp that has a name, or is one of several selected.
    Named,
    /// Of any other light.
    Light,
    /// Of anything else.
    Other,
}

/// Text about something in the picture. Its sizes and places are in the pixels of a [`Screen`].
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// One line.
    pub text: String,
    /// The colour of the text.
    pub color: [u8; 3],
    /// Where the thing appears.
    pub pixel: Vec2,
    /// The radius of the thing's mark, which the text stays beside. With 0 it may lie on the spot.
    pub clearance: f32,
    /// How much it matters.
    pub rank: LabelRank,
}

/// The labels that are wanted, and the marks that they must keep clear of.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// Of those with the same rank, earlier ones are placed first.
    pub wanted: Vec<Label>,
    /// The space that each mark takes.
    pub marks: Vec<Rect>,
}

impl Labels {
    /// Those of a room's lights, areas, wind, stand-ins and places. A light shows its name if
    /// `can_write` allows that text, and always its number.
    pub fn of_room(editor: &Editor, screen: &Screen, can_write: fn(&str) -> bool) -> Self {
        let mut labels = Self::default();
        if !editor.choices().shows(Layer::Gizmos) {
            return labels;
        }
        marker::add_labels(editor, screen, can_write, &mut labels);
        areas::add_labels(editor, screen, &mut labels);
        light_areas::add_labels(editor, screen, &mut labels);
        enemy_starts::add_labels(editor, screen, &mut labels);
        stand_ins::add_labels(editor, screen, &mut labels);
        scene_marks::add_labels(editor.room().scenery(), screen, &mut labels);
        for pixel in Handles::of(editor).iter().flat_map(|handles| handles.pixels(screen)) {
            labels.add_mark(pixel, HANDLE_RADIUS);
        }
        for pixel in AreaHandles::of(editor).iter().flat_map(|handles| handles.pixels(screen)) {
            labels.add_mark(pixel, HANDLE_RADIUS);
        }
        let drawn_corners =
            editor.choices().drawing().into_iter().flat_map(|drawing| &drawing.corners);
        for pixel in drawn_corners.filter_map(|&corner| screen.project(corner)) {
            labels.add_mark(pixel, HANDLE_RADIUS);
        }
        labels.wanted.retain(|label| can_write(&label.text));
        labels
    }

    /// Keeps labels off a mark.
    pub fn add_mark(&mut self, pixel: Vec2, radius: f32) {
        self.marks.push(Rect::from_center_half_size(pixel, Vec2::splat(radius)));
    }

    /// Gives each label a place within `picture`, or leaves it out if it has no room. `measure`
    /// gives the size of a text.
    pub fn lay_out(mut self, picture: Rect, measure: impl Fn(&str) -> Vec2) -> Vec<(Label, Rect)> {
        self.wanted.retain(|label| picture.contains(label.pixel));
        self.wanted.sort_by_key(|label| label.rank);
        let mut placed: Vec<(Label, Rect)> = Vec::new();
        for mut label in self.wanted {
            label.text = shortened(&label.text);
            let mut places = label.places(measure(&label.text));
            places.retain(|&place| {
                let is_inside = picture.contains(place.min) && picture.contains(place.max);
                is_inside && placed.iter().all(|(_, taken)| !overlap(*taken, place))
            });
            let clear_of_marks =
                places.iter().find(|&&place| self.marks.iter().all(|&mark| !overlap(mark, place)));
            let over_a_mark = places.first().filter(|_| label.rank <= LabelRank::Selected);
            if let Some(&place) = clear_of_marks.or(over_a_mark) {
                placed.push((label, place));
            }
        }
        placed
    }
}

impl Label {
    /// Where a text of this size could go, the best first.
    fn places(&self, size: Vec2) -> Vec<Rect> {
        let on_the_spot = (self.clearance == 0.0).then_some(Vec2::ZERO);
        let beside = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
        let sides = on_the_spot.into_iter().chain(beside.map(|side| IVec2::from(side).as_vec2()));
        let distance = size / 2.0 + self.clearance + 1.0;
        sides.map(|side| Rect::from_center_size(self.pixel + side * distance, size)).collect()
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.intersect(b).is_empty()
}

fn shortened(text: &str) -> String {
    let one_line = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut short: String = one_line.take(MOST_CHARACTERS).collect();
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        short.push_str("...");
    }
    short
}

/// Draws a room's labels in Bevy's stroke font, which has letters for ASCII alone.
pub(super) fn draw(editor: &Editor, picture_size: Vec2, pen: &mut Pen) {
    let labels = Labels::of_room(editor, &pen.screen, str::is_ascii);
    let picture = Rect::from_center_size(Vec2::ZERO, picture_size);
    let measure = |text: &str| STROKE_CHARACTER * Vec2::new(text.len() as f32, 1.0);
    let middle = pen.screen.ray_through(Vec2::ZERO).at(1000.0);
    for (label, place) in labels.lay_out(picture, measure) {
        let start = Vec2::new(place.min.x, place.center().y);
        pen.label(middle, start, &label.text, ink(label.color, 1.0));
    }
}
