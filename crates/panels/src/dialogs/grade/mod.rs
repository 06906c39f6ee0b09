//! The Grade dialog, which builds a recipe while the picture follows.

mod card;
mod operation;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Button, Layout, ScrollArea, Ui};
use litview_editor::{Action, Edit, Editor, RecipeFile};
use litview_install::Install;
use litview_recipe::{BUILT_IN, Recipe};

use super::{Exit, exit_buttons, modal};
use crate::{Request, Requests, Wanted, theme, widgets};
use card::Card;

const WIDTH: f32 = 296.0;
/// The height of the window that is not the steps' to fill.
const HEIGHT_AROUND_STEPS: f32 = 265.0;

const FOG: &[&str] = &["fog.type", "fog.start", "fog.end", "fog.color", "fog.far_cull_ratio"];
const AMBIENT: &[&str] = &["ambient.scenery", "ambient.actor", "ambient.effect"];

/// What has been chosen in the Grade dialog so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    cards: Vec<Card>,
    /// The recipe that the editor was last given.
    applied: Option<Arc<Recipe>>,
    /// For each of its steps, the index of the card that it comes from.
    owners: Vec<usize>,
    /// The latest load or save that has been dealt with.
    seen_file: Option<Arc<RecipeFile>>,
    /// Whether that is still worth telling.
    tells_of_file: bool,
    /// The folder of the install or mod that the room lies in.
    install: Option<PathBuf>,
}

impl Grade {
    /// It starts with the brightness of the selected lights, or else with that of everything.
    pub(crate) fn new(editor: &Editor) -> Self {
        let mut cards = vec![Card::of_lights(editor)];
        if editor.choices().selected_light().is_none() {
            cards.push(Card::of_groups());
        }
        let install = editor.room().path().and_then(Install::around);
        Self {
            install: install.map(|install| install.folder().to_owned()),
            cards,
            applied: None,
            owners: Vec::new(),
            seen_file: editor.grading().file.clone(),
            tells_of_file: false,
        }
    }

    pub(crate) fn with_steps(editor: &Editor, recipe: &Recipe) -> Self {
        Self { cards: cards_of(recipe), ..Self::new(editor) }
    }

    /// Shows it, and says whether it stays open.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        editor: &Editor,
        escaped: bool,
        out: &mut Requests,
    ) -> bool {
        let modal = modal(ui, "grade").show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            show_heading(ui, editor, out);
            self.show_built_in(ui);
            ui.separator();
            self.show_cards(ui, editor, out);
            self.show_additions(ui, editor);
            ui.separator();
            self.show_file_news(ui);
            self.show_buttons(ui, editor, out)
        });
        self.apply_if_changed(editor, out);
        self.take_file(editor, out);

        // While a path is being asked for, Escape is meant for that.
        let is_escaped = escaped && modal.is_top_modal;
        match modal.inner.or(is_escaped.then_some(Exit::Cancel)) {
            None => true,
            Some(Exit::Cancel) => {
                out.push(Action::CancelStep);
                false
            }
            Some(Exit::Confirm) => {
                out.push(Action::EndStep);
                false
            }
        }
    }

    /// The recipe that the cards stand for, and the card of each step.
    fn recipe(&self, editor: &Editor) -> (Arc<Recipe>, Vec<usize>) {
        let mut recipe = Recipe::default();
        let mut owners = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            recipe.steps.extend(card.steps(editor));
            owners.resize(recipe.steps.len(), index);
        }
        (Arc::new(recipe), owners)
    }

    fn apply_if_changed(&mut self, editor: &Editor, out: &mut Requests) {
        let (recipe, owners) = self.recipe(editor);
        self.owners = owners;
        if self.applied.as_ref() != Some(&recipe) {
            out.push(Edit::Grade(recipe.clone()));
            self.applied = Some(recipe);
            self.tells_of_file = false;
        }
    }

    /// A recipe that has been loaded takes the place of the steps.
    fn take_file(&mut self, editor: &Editor, out: &mut Requests) {
        let Some(file) = &editor.grading().file else { return };
        if self.seen_file.as_ref().is_some_and(|seen| Arc::ptr_eq(seen, file)) {
            return;
        }
        if let RecipeFile::Loaded(_, recipe) = &**file {
            self.cards = cards_of(recipe);
            self.apply_if_changed(editor, out);
        }
        self.seen_file = Some(file.clone());
        self.tells_of_file = true;
    }

    /// Each button adds the steps of its recipe, or takes them away again.
    fn show_built_in(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for built_in in BUILT_IN {
                let source = Some(built_in.name);
                let is_in_use = self.cards.iter().any(|card| card.source == source);
                let button = ui.add(Button::new(built_in.name).selected(is_in_use));
                if !button.on_hover_text(built_in.summary()).clicked() {
                    continue;
                }
                if is_in_use {
                    self.cards.retain(|card| card.source != source);
                } else {
                    let steps = Recipe::built_in(built_in.name).unwrap_or_default().steps;
                    self.cards.retain(|card| !card.is_idle());
                    self.cards.extend(steps.into_iter().map(|step| Card::new(step, source)));
                }
            }
        });
    }

    fn show_cards(&mut self, ui: &mut Ui, editor: &Editor, out: &mut Requests) {
        let warnings: Vec<_> =
            (0..self.cards.len()).map(|card| self.warning(card, editor)).collect();
        let height = (ui.ctx().content_rect().height() - HEIGHT_AROUND_STEPS).max(120.0);
        let mut removed = None;
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.show(ui, |ui| {
            for (index, card) in self.cards.iter_mut().enumerate() {
                let contents = |ui: &mut Ui| {
                    ui.set_width(ui.available_width());
                    if !card.show(ui, editor, out) {
                        removed = Some(index);
                    }
                    if let Some(warning) = &warnings[index] {
                        theme::warn(ui, warning);
                    }
                };
                ui.push_id(index, |ui| ui.group(contents));
            }
        });
        if let Some(index) = removed {
            self.cards.remove(index);
        }
    }

    /// Why a card has no effect, if it is meant to have one.
    fn warning(&self, card: usize, editor: &Editor) -> Option<String> {
        let grading = editor.grading();
        if let Some(refusal) = &grading.refusal {
            let is_its_own = self.owners.get(refusal.step) == Some(&card);
            return is_its_own.then(|| format!("Refused: {}.", refusal.cause));
        }
        let mut steps = (0..self.owners.len()).filter(|&step| self.owners[step] == card);
        let changes_nothing = steps.all(|step| grading.unchanged_steps.contains(&step));
        (changes_nothing && !self.cards[card].is_idle())
            .then(|| "This step changes nothing in this room.".into())
    }

    fn show_additions(&mut self, ui: &mut Ui, editor: &Editor) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            if ui.button("+ Lights").on_hover_text("Add a step that changes lights").clicked() {
                self.cards.push(Card::of_lights(editor));
            }
            let help = "Add a step that changes the groups' ambient, fog or filters";
            if ui.button("+ Groups").on_hover_text(help).clicked() {
                self.cards.push(Card::of_groups());
            }
            for (what, keys) in [("fog", FOG), ("ambient", AMBIENT)] {
                let help = format!("Add a step that sets the {what} to that of the group shown");
                if ui.button(format!("+ This {what}")).on_hover_text(help).clicked() {
                    self.cards.retain(|card| !card.is_idle());
                    self.cards.push(Card::copying(keys, editor));
                }
            }
        });
    }

    fn show_file_news(&self, ui: &mut Ui) {
        match self.seen_file.as_deref().filter(|_| self.tells_of_file) {
            Some(RecipeFile::Loaded(path, _)) => {
                drop(ui.label(format!("Loaded {}", path.display())))
            }
            Some(RecipeFile::Saved(path)) => drop(ui.label(format!("Saved {}", path.display()))),
            Some(RecipeFile::Failed(error)) => theme::warn(ui, error.to_string()),
            None => {}
        }
    }

    fn show_buttons(&self, ui: &mut Ui, editor: &Editor, out: &mut Requests) -> Option<Exit> {
        let is_valid = editor.grading().refusal.is_none();
        let has_steps = !self.owners.is_empty();
        let row = ui.horizontal(|ui| {
            let exit = exit_buttons(ui, "Keep", is_valid);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let save = ui.add_enabled(is_valid && has_steps, Button::new("Save recipe…"));
                if save.on_hover_text("Save these steps, to use them in other rooms").clicked() {
                    out.push(Request::Choose(Wanted::RecipeDestination(self.recipe(editor).0)));
                }
                let load = ui.button("Load…").on_hover_text("Replace these steps with a recipe's");
                out.on_click(load, Request::Choose(Wanted::Recipe));
            });
            exit
        });
        let Some(install) = &self.install else { return row.inner };
        let button = ui.add_enabled(is_valid && has_steps, Button::new("Apply to the whole game…"));
        if button.on_hover_text("See these steps in any room, and then change them all").clicked() {
            out.push(Request::ApplyToInstall(install.clone(), self.recipe(editor).0));
            // The grade is taken back here, and comes again as a preview.
            return Some(Exit::Cancel);
        }
        row.inner
    }
}

fn cards_of(recipe: &Recipe) -> Vec<Card> {
    recipe.steps.iter().map(|step| Card::new(step.clone(), None)).collect()
}

/// The dialog covers the usual ways to another group, so it has its own.
fn show_heading(ui: &mut Ui, editor: &Editor, out: &mut Requests) {
    ui.horizontal(|ui| {
        ui.strong("Grade");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let slots: Vec<_> = editor.room().groups().map(|(slot, _)| slot).collect();
            if let Some(slot) = widgets::drop_down(ui, editor.slot(), &slots) {
                out.push(Action::ChooseGroup(slot));
            }
            ui.weak("Showing group");
        });
    });
}
