//! One frame of a room's panels and viewport.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContexts};
use litview_editor::{Action, Pose};
use litview_panels::{Panels, Request, WindowState};
use litview_windowing::{Memory, OrbitCamera, Viewport, navigate};

use super::apply::Applying;
use super::compared_file::Compared;
use super::floor_colours::FloorColours;
use super::pointer::Pointer;
use super::{labels, walk};
use crate::{Asked, Files, whole_window};
use litview_viewer::gizmos::Screen;
use litview_viewer::{MainCamera, Preview};

#[derive(Default)]
pub(super) struct State {
    panels: Panels,
    pointer: Pointer,
    floor_colours: FloorColours,
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system takes each resource as an argument")]
pub(super) fn show(
    mut contexts: EguiContexts,
    mut state: Local<State>,
    mut viewport: ResMut<Viewport>,
    preview: Res<Preview>,
    files: Res<Files<Preview>>,
    compared: Res<Compared>,
    mut memory: ResMut<Memory>,
    mut applying: ResMut<Applying>,
    camera: Single<(&mut OrbitCamera, &Camera, &GlobalTransform), MainCamera>,
    mut asked: MessageWriter<Asked>,
    mut clipboard: ResMut<EguiClipboard>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (mut orbit, camera, transform) = camera.into_inner();
    let mut ui = whole_window(context);

    let pose = Pose { eye: orbit.eye(), rotation: orbit.rotation() };
    let recent: Vec<_> = memory.recent_files().collect();
    let window = WindowState {
        camera: pose,
        loading: files.slow_load(),
        recent_files: &recent,
        panel_widths: memory.panel_widths,
    };
    if let Some(recipe) = applying.back_to_grade.take() {
        state.panels.open_grade(&preview, &recipe);
    }
    let output = state.panels.show(&mut ui, &preview, window);
    memory.panel_widths = Some(output.panel_widths);
    let mut requests = output.requests;
    let mut hovered = output.hovered;
    let response = viewport.show(&mut ui);
    let screen = Screen::of(camera, transform);
    if let Some(screen) = &screen {
        state.floor_colours.show(&ui, &response, screen, &preview);
        labels::show(&ui, &response, screen, &preview);
    }
    if let Some(comparison) = preview.choices().comparison {
        match preview.other_side() {
            Some(_) => viewport.wipe(&ui, response.rect, comparison.split),
            None => compared.wipe_screenshot(&ui, response.rect, comparison.split),
        }
    }
    requests.extend(state.panels.show_over_viewport(&ui, response.rect, &preview));

    let mut moved = *orbit;
    if let Some(screen) = screen {
        let outcome = state.pointer.follow(&response, &screen, &preview);
        hovered = hovered.or(outcome.hovered);
        requests.extend(outcome.actions.into_iter().map(Into::into));
        if let Some(focus) = outcome.focus {
            moved.approach(focus);
        }
        requests.extend(state.panels.show_viewport_menu(&response, &preview, outcome.right_click));
    }
    if preview.choices().walking {
        requests.extend(walk::steer(&response, &preview).map(Into::into));
    } else if !state.pointer.is_dragging() {
        moved = navigate(moved, &response);
    }
    if hovered != preview.choices().hovered {
        requests.push(Action::Hover(hovered).into());
    }
    // Both take effect in the next frame, so there has to be one.
    if orbit.set_if_neq(moved) || !requests.is_empty() {
        context.request_repaint();
    }
    // egui cannot ask for the system's clipboard.
    for request in requests.iter_mut().filter(|request| matches!(request, Request::Paste)) {
        *request = Action::Paste(clipboard.get_text().unwrap_or_default(), pose).into();
    }
    asked.write_batch(requests.into_iter().map(Asked));
    Ok(())
}
