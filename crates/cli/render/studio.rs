//! Takes pictures of a room: one, or a sheet of all its groups.

use anyhow::{Result, ensure};
use glam::UVec2;
use image::{RgbImage, imageops};
use litview_app::FirstView;
use litview_editor::{Action, Editor, words};
use litview_viewer::{Caption, Preview, RoomCamera, RoomPlugin, frames_remembered};
use litview_windowing::{Headless, OrbitCamera};

const LARGEST_SHEET: u32 = 16_384;

/// One viewpoint on a room.
pub struct Studio {
    headless: Headless,
    camera: OrbitCamera,
    size: UVec2,

    /// The farthest that the fog has been set back.
    pub setback: f32,
}

impl Studio {
    pub fn new(mut editor: Editor, first_view: FirstView, size: UVec2) -> Result<Self> {
        let aspect = size.x as f32 / size.y as f32;
        let game_camera = first_view.game_camera(&editor, aspect);
        let camera = game_camera.unwrap_or_else(|| first_view.camera(&mut editor, aspect));
        let headless = Headless::new(size, |app, target| {
            app.add_plugins(RoomPlugin).insert_resource(Preview(editor));
            app.world_mut().spawn((RoomCamera, camera, target));
        })?;
        Ok(Self { headless, camera, size, setback: 0.0 })
    }

    fn editor(&mut self) -> &mut Editor {
        self.headless.world_mut().resource_mut::<Preview>().into_inner()
    }

    pub fn shoot(&mut self) -> Result<RgbImage> {
        let eye = self.camera.eye();
        let editor = self.editor();
        let last = editor.choices().frame;
        let setback = editor.fog_setback(eye);
        let first = last - frames_remembered(editor);
        self.setback = self.setback.max(setback);
        // A paused frame makes the blur forget any picture before this one.
        for (frame, playing) in
            [(first, false)].into_iter().chain((first..=last).map(|f| (f, true)))
        {
            self.editor().apply(Action::SetFrame(frame));
            self.editor().apply(Action::SetPlaying(playing));
            if self.editor().filters().blur.is_some() {
                self.headless.draw()?;
            }
        }
        Ok(self.headless.capture()?)
    }

    pub fn contact_sheet(&mut self) -> Result<RgbImage> {
        let room = self.editor().room().clone();
        let frame = self.editor().choices().frame;
        let count = room.groups().count() as u32;
        ensure!(count > 0, "{}: it has no groups", room.name());
        let columns = (count - 1).isqrt() + 1;
        let sheet_size = self.size * UVec2::new(columns, count.div_ceil(columns));
        ensure!(
            sheet_size.max_element() <= LARGEST_SHEET,
            "{count} groups of that --size make a sheet of more than {LARGEST_SHEET} pixels a side"
        );
        let mut sheet = RgbImage::new(sheet_size.x, sheet_size.y);
        for (cell, (slot, group)) in (0..).zip(room.groups()) {
            self.editor().apply(Action::ChooseGroup(slot));
            self.editor().apply(Action::SetFrame(frame));
            let caption = format!("group {slot}, {}", words::count(group.lights.len(), "light"));
            self.headless.world_mut().insert_resource(Caption(caption));
            let corner = self.size * UVec2::new(cell % columns, cell / columns);
            imageops::replace(&mut sheet, &self.shoot()?, corner.x.into(), corner.y.into());
        }
        Ok(sheet)
    }
}
