//! The egui panels of litview.
//!
//! They read an [`Editor`] or a [`listing`] and give back [`Request`]s; they change nothing themselves.

#![warn(missing_docs)]

mod apply;
mod areas;
mod commands;
mod compare;
mod dialogs;
mod files;
mod fixing;
mod help;
mod history;
mod inspector;
mod lamp_table;
mod legend;
pub mod listing;
mod menu;
mod notes;
mod notices;
mod originals;
mod path_prompt;
mod presets;
mod question;
mod recovery;
mod reports;
mod request;
mod room_list;
mod rules_menu;
mod scrubber;
mod snapping;
mod status;
mod table;
mod theme;
mod timeline;
mod versions;
mod view_name;
mod viewport_menu;
mod wanted;
mod welcome;
mod widgets;

use std::mem;
use std::path::{Path, PathBuf};

use egui::{Context, Id, Key, Panel, Popup, Rect, RichText, SetOpenCommand, Ui};
use litview_check::Severity;
use litview_editor::{Action, Editor, Notice, Pose, words};
use litview_room::Progress;

pub use apply::{ApplyAnswer, ApplyDialog, ApplyPhase, RoomPreview};
pub use dialogs::Dialog;
pub use originals::{OriginalsAnswer, OriginalsDialog, OriginalsPhase, OriginalsTask};
pub use path_prompt::{PathAnswer, PathPrompt};
pub use recovery::{RecoveryAnswer, offer_recovery};
pub use request::Request;
pub use room_list::{RoomList, RoomListContents};
pub use theme::install_theme;
pub use timeline::Playback;
pub use viewport_menu::RightClick;
pub use wanted::Wanted;
pub use welcome::{WelcomeAnswer, offer_steam_install};
pub use widgets::is_drag_cancelled;

use commands::Target;
use request::Requests;

/// The panels around the viewport, and what they remember between frames.
#[derive(Debug, Default)]
pub struct Panels {
    table: table::LightTable,
    lamp_table: lamp_table::LampTablePanel,
    notes: notes::Notes,
    tab: Tab,
    dialog: Option<Dialog>,
    question: question::QuestionDialog,
    /// What the viewport's menu is about.
    right_click: RightClick,
    help_open: bool,
    /// As of the frame before, since Escape has ended both by the time that it is seen.
    typed_in: Option<Id>,
    had_popup: bool,
}

/// What the left panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// The lights of the group.
    #[default]
    Lights,
    /// The camera areas, in search order.
    Areas,
    /// The spots at or over the cap.
    Cap,
    /// What `check` finds.
    Findings,
    /// The room's files.
    Files,
}

/// What the panels show of the window, besides the editor.
#[derive(Clone, Copy, Debug, Default)]
pub struct WindowState<'a> {
    /// Where the viewport's camera is.
    pub camera: Pose,
    /// A load that is taking a while.
    pub loading: Option<&'a Progress>,
    /// The most recent first.
    pub recent_files: &'a [&'a Path],
    /// Those of the left and the right panel when they are first shown.
    pub panel_widths: Option<[f32; 2]>,
}

/// What the user did in the panels during one frame.
#[derive(Debug)]
pub struct Output {
    /// In the order in which they are to be carried out.
    pub requests: Vec<Request>,
    /// The light whose row is under the pointer.
    pub hovered: Option<usize>,
    /// Those of the left and the right panel.
    pub panel_widths: [f32; 2],
}

impl Panels {
    /// Shows every panel of a room, and leaves the middle of `ui` for the viewport.
    pub fn show(&mut self, ui: &mut Ui, editor: &Editor, window: WindowState) -> Output {
        let mut edits = Requests::default();
        let mut out = Requests::default();
        self.end_finished_step(ui, editor, &mut edits);
        widgets::refusal::show(ui.ctx());
        let cancels_a_drag = is_drag_cancelled(ui.ctx());
        let is_escape_taken = cancels_a_drag || self.escapes_a_field(ui);
        if self.dialog.is_none() && editor.question().is_none() && !is_escape_taken {
            commands::run_pressed(ui, editor.into(), &mut out);
        }
        out.extend(dropped_file(ui).map(Request::Drop));
        if !out.list.is_empty() {
            // A field gives its typed value when it loses the keyboard, and Ctrl+S must save that.
            ui.memory_mut(|memory| memory.stop_text_input());
        }

        menu::show(ui, editor.into(), window.recent_files, &mut out);
        Panel::bottom("status").show(ui, |ui| status::show(ui, editor, window, &mut out));
        status::show_problem(ui, editor.problem(), &mut out);
        self.notes.show(ui, editor.room(), &mut out);
        Panel::bottom("scrubber").show(ui, |ui| scrubber::show(ui, editor, &mut out));
        let [left, right] = side_panels(ui, window.panel_widths);
        // The inspector keeps its full height, so the switch at its foot never moves.
        let right = right.show(ui, |ui| inspector::show(ui, editor, window.camera, &mut edits));
        self.lamp_table.show(ui, editor, &mut out);
        let left = left.show(ui, |ui| self.show_tabs(ui, editor, &mut out));
        let panel_widths = [&left.response, &right.response].map(width_of);

        if cancels_a_drag && self.dialog.is_none() {
            edits.push(Action::CancelStep);
        }

        let escaped = !is_escape_taken && ui.input(|input| input.key_pressed(Key::Escape));
        self.dialog.take_if(|dialog| !dialog.show(ui, editor, escaped, &mut out));
        self.question.show(ui, editor, &mut out);

        if editor.highlight().is_some() {
            ui.request_repaint();
        }
        let field = mem::replace(&mut self.typed_in, ui.memory(|memory| memory.focused()));
        if field.is_some() && field != self.typed_in && self.dialog.is_none() {
            edits.push(Action::EndStep);
        }
        self.had_popup = Popup::is_any_open(ui.ctx());
        // An edit is meant for what the inspector shows, so it goes before any change of that.
        edits.extend(out.list);
        let mut requests = self.answer_own(ui.ctx(), edits.list);
        self.help_open = self.help_open && help::show(ui, editor.into());
        let pointed_groups = &edits.pointed_groups | &out.pointed_groups;
        if pointed_groups != editor.choices().pointed_groups {
            requests.push(Action::PointAtGroups(pointed_groups).into());
        }
        Output { requests, hovered: left.inner, panel_widths }
    }

    /// The same for a rig or a lightning table.
    pub fn show_listing(
        &mut self,
        ui: &mut Ui,
        contents: &listing::Contents,
        window: WindowState,
    ) -> Output {
        let target = Target::Listing(contents);
        let mut out = Requests::default();
        widgets::refusal::show(ui.ctx());
        commands::run_pressed(ui, target, &mut out);
        out.extend(dropped_file(ui).map(Request::Drop));

        menu::show(ui, target, window.recent_files, &mut out);
        listing::show_status(ui, contents, &mut out);
        status::show_problem(ui, contents.problem, &mut out);
        let [left, right] = side_panels(ui, window.panel_widths);
        let left = left.show(ui, |ui| listing::show_list(ui, contents, &mut out));
        let right = right.show(ui, |ui| listing::show_facts(ui, contents));
        let panel_widths = [&left.response, &right.response].map(width_of);
        let requests = self.answer_own(ui.ctx(), out.list);
        self.help_open = self.help_open && help::show(ui, target);
        Output { requests, hovered: None, panel_widths }
    }

    /// Opens the Grade dialog with the steps of a recipe.
    pub fn open_grade(&mut self, editor: &Editor, recipe: &litview_recipe::Recipe) {
        self.dialog = Some(Dialog::Grade(dialogs::Grade::with_steps(editor, recipe)));
    }

    /// Shows what belongs on top of the viewport, which covers `rect`.
    pub fn show_over_viewport(&self, ui: &Ui, rect: Rect, editor: &Editor) -> Vec<Request> {
        let mut out = Requests::default();
        compare::show_wipe(ui, rect, editor, &mut out);
        legend::show(ui, rect, editor, &mut out);
        view_name::show(ui, rect, editor);
        areas::show_readout(ui, rect, editor);
        status::show_hint(ui, rect, editor);
        out.list
    }

    /// Shows the viewport's menu while it is open. A `click` opens it.
    pub fn show_viewport_menu(
        &mut self,
        viewport: &egui::Response,
        editor: &Editor,
        click: Option<RightClick>,
    ) -> Vec<Request> {
        let opening = click.is_some().then_some(SetOpenCommand::Bool(true));
        if let Some(click) = click {
            self.right_click = click;
        }
        let mut out = Requests::default();
        let popup = Popup::menu(viewport).open_memory(opening).at_pointer_fixed();
        popup.show(|ui| viewport_menu::show_items(ui, editor, &self.right_click, &mut out));
        self.answer_own(&viewport.ctx, out.list)
    }

    /// One drag, one typed value or one dialog is one step of undo.
    fn end_finished_step(&self, ui: &Ui, editor: &Editor, out: &mut Requests) {
        let is_dragging =
            ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let starts_anew = ui.input(|input| input.pointer.any_pressed());
        let goes_on = (is_dragging || ui.ctx().egui_wants_keyboard_input()) && !starts_anew;
        if editor.is_in_step() && self.dialog.is_none() && !goes_on {
            let takes_back = self.typed_in.is_some() && self.escapes_a_field(ui);
            out.push(if takes_back { Action::CancelStep } else { Action::EndStep });
        }
    }

    /// Such an Escape leaves the selection alone.
    fn escapes_a_field(&self, ui: &Ui) -> bool {
        (self.typed_in.is_some() || self.had_popup)
            && ui.input(|input| input.key_pressed(Key::Escape))
    }

    /// Gives the light under the pointer.
    fn show_tabs(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> Option<usize> {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            let lights = words::count(editor.group().lights.len(), "light");
            ui.selectable_value(&mut self.tab, Tab::Lights, lights);
            let findings = editor.report().into_iter().flat_map(|report| &report.findings);
            let serious = findings.filter(|finding| finding.severity != Severity::Note);
            let check = match serious.count() {
                0 => RichText::new("Check"),
                count => RichText::new(format!("Check ({count})")).color(theme::WARNING),
            };
            ui.selectable_value(&mut self.tab, Tab::Areas, "Areas");
            ui.selectable_value(&mut self.tab, Tab::Cap, "Cap");
            ui.selectable_value(&mut self.tab, Tab::Findings, check);
            ui.selectable_value(&mut self.tab, Tab::Files, "Files");
        });
        ui.separator();
        match self.tab {
            Tab::Lights => return self.table.show(ui, editor, out),
            Tab::Areas => areas::show_list(ui, editor, out),
            Tab::Cap => reports::show_spots(ui, editor, out),
            Tab::Findings => reports::show_findings(ui, editor, out),
            Tab::Files => files::show(ui, editor.room(), &editor.choices().character, out),
        }
        None
    }

    /// Answers the requests that concern only the panels, and gives back the rest.
    fn answer_own(&mut self, context: &Context, all: Vec<Request>) -> Vec<Request> {
        let mut requests = Vec::new();
        let was_open = self.help_open;
        for request in all {
            context.request_repaint();
            match request {
                Request::ToggleHelp => self.help_open ^= true,
                Request::Copy(text) => context.copy_text(text),
                Request::CopyAndShow(line) => {
                    let notice = Notice::success(format!("Copied: {line}"));
                    requests.push(Action::Notify(notice).into());
                    context.copy_text(line);
                }
                Request::Rename(lamp) => inspector::start_renaming(context, lamp),
                Request::ShowTab(tab) => self.tab = tab,
                Request::ShowDialog(dialog) => {
                    self.dialog = Some(dialog);
                    requests.push(Action::EndStep.into());
                }
                Request::Play(Playback { frame, playing }) => {
                    requests.push(Action::SetFrame(frame).into());
                    requests.push(Action::SetPlaying(playing).into());
                }
                // Escape closes the help before it clears the selection.
                Request::Edit(Action::Select(None)) if was_open => self.help_open = false,
                other => requests.push(other),
            }
        }
        requests
    }
}

/// The left and the right panel, which leave the viewport a good part of any window.
fn side_panels(ui: &Ui, widths: Option<[f32; 2]>) -> [Panel; 2] {
    let range = 240.0..=(ui.available_width() * 0.31).max(240.0);
    let [left, right] = widths.unwrap_or([300.0; 2]);
    [Panel::left("list").default_size(left), Panel::right("inspector").default_size(right)]
        .map(|panel| panel.size_range(range.clone()))
}

fn width_of(panel: &egui::Response) -> f32 {
    panel.rect.width().round()
}

fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
}
