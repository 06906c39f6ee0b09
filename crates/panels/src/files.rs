//! The files of the room: what was found, where, and what is missing.

use egui::{Label, RichText, ScrollArea, Ui};
use litview_editor::{Action, AfterClose};
use litview_room::{Character, Geometry, Item, ItemKind, OpenOptions, Room};

use crate::{Request, Requests, theme, words};

const MOST_EFFECT_LIGHTS: usize = 200;

pub(crate) fn show(ui: &mut Ui, room: &Room, character: &Character, out: &mut Requests) {
    ScrollArea::vertical().id_salt("files").auto_shrink(false).show(ui, |ui| {
        ui.label(summary(room));
        for note in room.notes() {
            theme::warn(ui, note);
        }
        if room.options().scene.is_some() && ui.button("Use the room's own scenery").clicked() {
            let options = OpenOptions { scene: None, scene_scale: None, ..room.options().clone() };
            out.push(Request::Reopen(options));
        }
        show_light_files(ui, room, out);
        for items in room.inventory().chunk_by(|a, b| a.kind == b.kind) {
            if items[0].kind != ItemKind::Lights || room.light_files().len() < 2 {
                heading(ui, items[0].kind);
                items.iter().for_each(|item| show_item(ui, item));
            }
        }
        show_character(ui, character);
        show_effect_lights(ui, room);
    });
}

fn show_effect_lights(ui: &mut Ui, room: &Room) {
    let lights = room.effect_lights();
    if lights.is_empty() {
        return;
    }
    ui.add_space(4.0);
    ui.collapsing(format!("{} of effects", words::count(lights.len(), "light")), |ui| {
        ui.weak("These are not drawn. They never push out a light of the room.");
        for light in lights.iter().take(MOST_EFFECT_LIGHTS) {
            ui.add(Label::new(light.to_string()).wrap());
        }
        if lights.len() > MOST_EFFECT_LIGHTS {
            ui.weak("`litview info` lists the rest.");
        }
    });
}

fn show_character(ui: &mut Ui, character: &Character) {
    if character.inventory.is_empty() {
        return;
    }
    heading(ui, ItemKind::Character);
    for item in &character.inventory {
        show_item(ui, item);
    }
    // A file's own problem has been shown with it.
    let problems: Vec<_> = character.inventory.iter().flat_map(|item| &item.problem).collect();
    for note in &character.notes {
        if !problems.iter().any(|problem| note.ends_with(*problem)) {
            theme::warn(ui, note);
        }
    }
}

fn summary(room: &Room) -> String {
    let scenery = room.scenery();
    let textures = room.texture_counts();
    match room.geometry() {
        Geometry::TiledFloor => {
            "No geometry, so this is a stand-in floor. Drop an OBJ or glTF here.".into()
        }
        Geometry::Collision => "The collision mesh stands in for the scenery.".into(),
        Geometry::Scenery | Geometry::SceneFile => {
            let mut counts = vec![
                words::count(scenery.own_pieces().len(), "piece"),
                words::count(scenery.triangle_count(), "triangle"),
            ];
            if room.drawn_prop_count() > 0 {
                counts.push(words::count(room.drawn_prop_count(), "prop"));
            }
            counts.push(words::count(textures.in_use, "texture"));
            counts.join(", ")
        }
    }
}

fn heading(ui: &mut Ui, kind: ItemKind) {
    ui.add_space(4.0);
    ui.strong(kind.to_string());
}

fn show_light_files(ui: &mut Ui, room: &Room, out: &mut Requests) {
    if room.light_files().len() < 2 {
        return;
    }
    heading(ui, ItemKind::Lights);
    for (index, name) in room.light_files().iter().enumerate() {
        let chosen = room.light_file() == Some(index);
        if ui.radio(chosen, name).clicked() && !chosen {
            let options = OpenOptions { light_file: Some(index), ..room.options().clone() };
            out.push(Action::Close(AfterClose::Reopen(options)));
        }
    }
}

fn show_item(ui: &mut Ui, item: &Item) {
    ui.spacing_mut().item_spacing.y = 1.0;
    match &item.found {
        Some(path) => {
            ui.add(Label::new(&item.name).wrap());
            let folder = path.parent().filter(|_| path.ends_with(&item.name)).unwrap_or(path);
            if !folder.as_os_str().is_empty() {
                let place = RichText::new(format!("in {}", folder.display())).weak().size(11.0);
                ui.add(Label::new(place).wrap());
            }
        }
        None => theme::warn(ui, format!("missing: {}", item.name)),
    }
    if let Some(problem) = &item.problem {
        theme::warn(ui, problem);
    }
}
