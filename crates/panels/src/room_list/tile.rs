//! One room in the list: its thumbnail, its marks and its name.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{
    Color32, ColorImage, FontId, Image, Pos2, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, WidgetType, text::LayoutJob, text::TextWrapping, vec2,
};
use litview_install::{ListedRoom, Preview, Thumbnail};

use crate::theme;

pub(super) const MARGIN: f32 = 6.0;
const PICTURE: Vec2 = vec2(Thumbnail::WIDTH as f32, Thumbnail::HEIGHT as f32);
const CAPTION_HEIGHT: f32 = 20.0;
pub(super) const SIZE: Vec2 =
    vec2(PICTURE.x + 2.0 * MARGIN, PICTURE.y + CAPTION_HEIGHT + 2.0 * MARGIN);

/// The textures of the rooms that have been in view, each with the preview that it shows.
#[derive(Default)]
pub(super) struct Thumbnails(HashMap<PathBuf, (Arc<Preview>, TextureHandle)>);

impl Thumbnails {
    /// Shows a room with its top left at `corner`, and says whether it was clicked.
    pub fn tile(
        &mut self,
        ui: &Ui,
        corner: Pos2,
        room: &ListedRoom,
        preview: Option<Arc<Preview>>,
        is_selected: bool,
    ) -> bool {
        let rect = Rect::from_min_size(corner, SIZE);
        let caption = match room.id.place_name() {
            Some(place) => format!("{}  {place}", room.id),
            None => room.id.to_string(),
        };
        let response = ui.interact(rect, ui.id().with(room.id), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &caption));
        let visuals = ui.visuals();
        if is_selected {
            ui.painter().rect_filled(rect, 4.0, visuals.selection.bg_fill);
        } else if response.hovered() {
            ui.painter().rect_filled(rect, 4.0, visuals.widgets.hovered.weak_bg_fill);
        }

        let picture = Rect::from_min_size(corner + Vec2::splat(MARGIN), PICTURE);
        ui.painter().rect_filled(picture, 0.0, visuals.extreme_bg_color);
        if let Some(preview) = &preview {
            if let Some(texture) = self.texture(ui, room, preview) {
                Image::new(texture).paint_at(ui, picture);
            }
            show_marks(ui, picture, preview);
        }
        let color = visuals.strong_text_color();
        let font = FontId::proportional(13.0);
        let mut job = LayoutJob::simple_singleline(caption.clone(), font, color);
        job.wrap = TextWrapping::truncate_at_width(PICTURE.x);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(picture.left_bottom() + vec2(0.0, 4.0), galley, color);

        let response = response.on_hover_ui(|ui| {
            ui.label(caption);
            ui.weak(room.path.display().to_string());
            if let Some(reason) = preview.as_ref().and_then(|it| it.unreadable.as_ref()) {
                ui.colored_label(theme::ERROR, reason);
            }
        });
        response.clicked()
    }

    fn texture(
        &mut self,
        ui: &Ui,
        room: &ListedRoom,
        preview: &Arc<Preview>,
    ) -> Option<&TextureHandle> {
        let thumbnail = preview.thumbnail.as_ref()?;
        let is_current = self.0.get(&room.path).is_some_and(|(old, _)| Arc::ptr_eq(old, preview));
        if !is_current {
            let size = [Thumbnail::WIDTH as usize, Thumbnail::HEIGHT as usize];
            let image = ColorImage::from_rgb(size, thumbnail.rgb());
            let texture = ui.ctx().load_texture(room.id.to_string(), image, TextureOptions::LINEAR);
            self.0.insert(room.path.clone(), (preview.clone(), texture));
        }
        self.0.get(&room.path).map(|(_, texture)| texture)
    }
}

/// The marks are words, so that they need no legend and no colour vision.
fn show_marks(ui: &Ui, picture: Rect, preview: &Preview) {
    let marks = [
        (preview.is_modified, "modified", theme::ADVICE),
        (preview.has_findings, "has findings", theme::WARNING),
        (preview.unreadable.is_some(), "unreadable", theme::ERROR),
    ];
    let padding = vec2(4.0, 1.0);
    let mut corner = picture.min + Vec2::splat(3.0);
    for (_, word, color) in marks.into_iter().filter(|(applies, ..)| *applies) {
        let galley = ui.painter().layout_no_wrap(word.into(), FontId::proportional(11.0), color);
        let backing = Rect::from_min_size(corner, galley.size() + 2.0 * padding);
        ui.painter().rect_filled(backing, 3.0, Color32::from_black_alpha(215));
        ui.painter().galley(corner + padding, galley, color);
        corner.x = backing.right() + 3.0;
    }
}
