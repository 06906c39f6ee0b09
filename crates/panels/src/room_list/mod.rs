//! The list of an install's rooms, which takes the whole window while it is open.

mod rows;
mod tile;

use std::mem;
use std::path::{Path, PathBuf};

use egui::{
    Align, Align2, Key, Label, Layout, MenuBar, Modifiers, Panel, ProgressBar, Rect, RichText,
    ScrollArea, TextEdit, Ui, vec2,
};
use litview_install::{Install, ListedRoom, Previews};
use litview_room::Progress;

use crate::commands::{self, Target};
use crate::{Request, Requests, menu, status, words};
use rows::{Row, Rows};
use tile::Thumbnails;

/// All that the list shows.
#[derive(Clone, Copy)]
pub struct RoomListContents<'a> {
    /// Whose rooms are listed.
    pub install: &'a Install,
    /// Their thumbnails and marks, as far as those are ready.
    pub previews: Option<&'a Previews>,
    /// Whether there is a document behind the list to go back to.
    pub can_go_back: bool,
    /// A load that is taking a while.
    pub loading: Option<&'a Progress>,
    /// Why the last room could not be opened.
    pub problem: Option<&'a str>,
    /// The most recent first.
    pub recent_files: &'a [&'a Path],
}

/// What the list remembers between frames.
#[derive(Default)]
pub struct RoomList {
    query: String,
    only_modified: bool,
    only_with_findings: bool,
    /// The room that Enter opens.
    selected: Option<PathBuf>,
    must_show_selected: bool,
    /// Whether a menu or a dialog had the keys in the frame before.
    was_covered: bool,
    thumbnails: Thumbnails,
}

impl RoomList {
    /// Selects a room, and scrolls to it. A search that would hide it is cleared.
    pub fn select(&mut self, room: &ListedRoom) {
        if !room.matches(&self.query) {
            self.query.clear();
        }
        self.selected = Some(room.path.clone());
        self.must_show_selected = true;
    }

    /// Fills `ui` with the list.
    pub fn show(&mut self, ui: &mut Ui, contents: RoomListContents) -> Vec<Request> {
        let mut out = Requests::default();
        out.extend(crate::dropped_file(ui).map(Request::Open));
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        let is_covered = has_dialog || egui::Popup::is_any_open(ui.ctx());
        let has_keys = !mem::replace(&mut self.was_covered, is_covered) && !is_covered;

        // The search field always has the keyboard, so the list takes its own keys first.
        let mut movement = Movement::default();
        if has_keys {
            commands::run_pressed(ui, Target::RoomList, &mut out);
            movement = Movement::pressed(ui);
            if take_key(ui, Key::Escape) && mem::take(&mut self.query).is_empty() {
                out.push(Request::ToggleRoomList);
            }
        }
        Panel::top("room list menu").show(ui, |ui| {
            MenuBar::new().ui(ui, |ui| {
                menu::file_menu(ui, Target::RoomList, contents.recent_files, &mut out);
                self.show_search(ui, has_keys);
                if contents.can_go_back {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let close = ui.button("Close the list").on_hover_text("Key: Esc");
                        out.on_click(close, Request::ToggleRoomList);
                    });
                }
            });
        });
        let rooms = self.matching(contents);
        Panel::bottom("room list status").show(ui, |ui| show_status(ui, contents, rooms.len()));
        status::show_problem(ui, contents.problem, &mut out);
        egui::CentralPanel::default().show(ui, |ui| {
            if rooms.is_empty() {
                ui.weak("No room matches.");
            } else {
                self.show_rooms(ui, &rooms, contents.previews, movement, &mut out);
            }
        });
        if !out.list.is_empty() {
            ui.request_repaint();
        }
        out.list
    }

    fn show_search(&mut self, ui: &mut Ui, has_keys: bool) {
        // A blinking cursor would keep the window awake.
        ui.visuals_mut().text_cursor.blink = false;
        let field = TextEdit::singleline(&mut self.query).hint_text("Search by number or name");
        let field = ui.add(field.desired_width(240.0));
        if has_keys && !field.has_focus() {
            field.request_focus();
        }
        if field.changed() {
            self.selected = None;
            self.must_show_selected = true;
        }
        ui.checkbox(&mut self.only_modified, "Modified");
        ui.checkbox(&mut self.only_with_findings, "Has findings");
    }

    fn matching<'a>(&self, contents: RoomListContents<'a>) -> Vec<&'a ListedRoom> {
        let has_marks = |room: &ListedRoom| {
            let preview = contents.previews.and_then(|previews| previews.get(&room.path));
            let is_modified = preview.as_ref().is_some_and(|it| it.is_modified);
            let has_findings = preview.is_some_and(|it| it.has_findings || it.unreadable.is_some());
            (is_modified || !self.only_modified) && (has_findings || !self.only_with_findings)
        };
        let rooms = contents.install.rooms().iter();
        rooms.filter(|room| room.matches(&self.query) && has_marks(room)).collect()
    }

    /// Only the rows that are in view are drawn. `rooms` is not empty.
    fn show_rooms(
        &mut self,
        ui: &mut Ui,
        rooms: &[&ListedRoom],
        previews: Option<&Previews>,
        movement: Movement,
        out: &mut Requests,
    ) {
        let columns = (ui.available_width() / tile::SIZE.x) as usize;
        let rows = Rows::new(rooms, columns.max(1));
        let position = rooms.iter().position(|room| Some(&room.path) == self.selected.as_ref());
        let before = position.unwrap_or(0);
        let selected = rows.moved(before, movement.right, movement.down);
        if selected != before {
            self.select(rooms[selected]);
        }
        if movement.opens {
            out.push(Request::Open(rooms[selected].path.clone()));
        }

        let list = ScrollArea::vertical().id_salt("rooms").auto_shrink(false).animated(false);
        list.show_viewport(ui, |ui, in_view| {
            ui.set_height(rows.height);
            let origin = ui.max_rect().min;
            if mem::take(&mut self.must_show_selected) {
                let corner = origin + vec2(0.0, rows.top_of_room(selected) - rows::HEADING_HEIGHT);
                let size = tile::SIZE + vec2(0.0, rows::HEADING_HEIGHT);
                ui.scroll_to_rect(Rect::from_min_size(corner, size), None);
                ui.request_repaint();
            }
            let mut visible = Vec::new();
            for (top, row) in rows.within(in_view.y_range()) {
                let corner = origin + vec2(0.0, *top);
                match row {
                    Row::Heading(stage) => {
                        let place = corner + vec2(tile::MARGIN, rows::HEADING_HEIGHT / 2.0);
                        let font = egui::TextStyle::Heading.resolve(ui.style());
                        let color = ui.visuals().strong_text_color();
                        ui.painter().text(place, Align2::LEFT_CENTER, stage, font, color);
                    }
                    Row::Tiles(indices) => {
                        for (column, index) in indices.clone().enumerate() {
                            let room = rooms[index];
                            let corner = corner + vec2(column as f32 * tile::SIZE.x, 0.0);
                            let preview = previews.and_then(|previews| previews.get(&room.path));
                            let is_selected = index == selected;
                            if self.thumbnails.tile(ui, corner, room, preview, is_selected) {
                                self.selected = Some(room.path.clone());
                                out.push(Request::Open(room.path.clone()));
                            }
                            visible.push(room.path.as_path());
                        }
                    }
                }
            }
            if let Some(previews) = previews {
                previews.prefer(visible);
            }
        });
    }
}

/// What the arrow keys and Enter ask for.
#[derive(Clone, Copy, Default)]
struct Movement {
    right: isize,
    down: isize,
    opens: bool,
}

impl Movement {
    /// How many rows Page Up and Page Down move by.
    const PAGE: isize = 4;

    fn pressed(ui: &Ui) -> Self {
        let step = |back, on| isize::from(take_key(ui, on)) - isize::from(take_key(ui, back));
        let pages = step(Key::PageUp, Key::PageDown);
        Self {
            right: step(Key::ArrowLeft, Key::ArrowRight),
            down: step(Key::ArrowUp, Key::ArrowDown) + Self::PAGE * pages,
            opens: take_key(ui, Key::Enter),
        }
    }
}

fn take_key(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

fn show_status(ui: &mut Ui, contents: RoomListContents, matching: usize) {
    ui.horizontal(|ui| {
        let all = contents.install.rooms().len();
        let count = words::count(all, "room");
        ui.label(if matching == all { count } else { format!("{matching} of {count}") });
        let remaining = contents.previews.map_or(0, Previews::remaining);
        if let Some(progress) = contents.loading {
            let bar = ProgressBar::new(progress.fraction()).text(progress.label());
            ui.add(bar.desired_width(240.0));
        } else if remaining > 0 {
            ui.weak(format!("· {remaining} still to look at"));
        }
        let folder = format!("· {}", contents.install.folder().display());
        ui.add(Label::new(RichText::new(folder).weak()).truncate());
    });
}
