//! The top view's floor, coloured by the light group that the player gets there.

use bevy::math::{self, UVec2, Vec3, Vec3Swizzles};
use bevy_egui::egui::{
    Color32, ColorImage, Rect, Response, TextureHandle, TextureOptions, Ui, pos2,
};
use litview_camera::{Coverage, FloorMap, Grid, Player};
use litview_editor::area_tools::at_height;
use litview_editor::{Editor, palette};
use litview_room::Room;
use litview_viewer::gizmos::{Labels, Screen};
use litview_windowing::{pixel_of, position_of};

/// The cells along the viewport's longer side. The work depends on this, not on the room's size.
const CELLS: u32 = 400;
/// The width of a stripe, in cells.
const STRIPE: u32 = 4;
const OPACITY: u8 = 120;

/// Keeps the colours, which are worked out again only when the view or the areas change.
#[derive(Default)]
pub(super) struct FloorColours {
    shown: Option<Shown>,
}

struct Shown {
    room: Room,
    player: Player,
    map: FloorMap,
    image: ColorImage,
    /// The image with holes, and the marks that those were cut for.
    texture: Option<(TextureHandle, Vec<math::Rect>)>,
}

impl FloorColours {
    pub fn show(&mut self, ui: &Ui, viewport: &Response, screen: &Screen, editor: &Editor) {
        if !editor.colours_floor_by_group() || !viewport.rect.is_positive() {
            self.shown = None;
            return;
        }
        let room = editor.room();
        let figure = editor.choices().figure;
        // Only the height of the figure matters, so it can be dragged about at no cost.
        let player = Player { feet: Vec3::Y * figure.feet.y, ..figure.player() };
        let [min, max] = [viewport.rect.min, viewport.rect.max]
            .map(|corner| screen.ray_through(pixel_of(viewport, corner)).origin.xz());
        let grid = Grid::over(min, max, CELLS);
        if grid.cells.min_element() == 0 {
            return;
        }

        let same_floor = self.shown.take().filter(|shown| {
            shown.map.grid() == grid
                && shown.player.feet == player.feet
                && std::ptr::eq(shown.room.floor(), room.floor())
        });
        let shown = match same_floor {
            Some(shown) if shown.player == player && has_same_groups(&shown.room, room) => shown,
            Some(shown) => Shown::new(room, player, shown.map),
            None => Shown::new(room, player, FloorMap::new(room.floor(), grid, player.feet.y)),
        };
        let shown = self.shown.insert(shown);
        let marks = Labels::of_room(editor, screen, |_| true).marks;
        let texture = match &shown.texture {
            Some((texture, cut_for)) if *cut_for == marks => texture.clone(),
            _ => {
                let image = shown.image_with_holes(screen, &marks);
                ui.ctx().load_texture("floor colours", image, TextureOptions::LINEAR)
            }
        };
        shown.texture = Some((texture.clone(), marks));

        let far_corner = grid.origin + grid.cells.as_vec2() * grid.cell_size;
        let Some(far_pixel) = screen.project(at_height(far_corner, player.feet.y)) else { return };
        let place = Rect::from_min_max(viewport.rect.min, position_of(viewport, far_pixel));
        let whole_texture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter_at(viewport.rect).image(texture.id(), place, whole_texture, Color32::WHITE);
    }
}

impl Shown {
    fn new(room: &Room, player: Player, map: FloorMap) -> Self {
        let grid = map.grid();
        // An area's number is a signed byte, so these are all the slots that one can ask for.
        let slots = 0..=i8::MAX as usize;
        let of_slot: Vec<_> =
            slots.map(|slot| tint(palette::group(room.slot_in_force(slot)))).collect();
        let coverage = room.cam().coverage(&map, player);
        let cells = grid.all_cells().zip(coverage);
        let pixels = cells.map(|(cell, coverage)| colour(cell, coverage, &of_slot)).collect();
        let image = ColorImage::new([grid.cells.x as usize, grid.cells.y as usize], pixels);
        Self { room: room.clone(), player, map, image, texture: None }
    }

    /// The colours lie over the picture, so they need a round hole at each mark and handle.
    fn image_with_holes(&self, screen: &Screen, marks: &[math::Rect]) -> ColorImage {
        let grid = self.map.grid();
        let mut image = self.image.clone();
        for mark in marks {
            let middle = screen.ray_through(mark.center()).origin;
            let radius = mark.half_size().x * screen.pixel_at(middle);
            for cell in grid.cells_within(middle.xz() - radius, middle.xz() + radius) {
                if grid.middle_of(cell).distance(middle.xz()) <= radius {
                    image.pixels[grid.index_of(cell)] = Color32::TRANSPARENT;
                }
            }
        }
        image
    }
}

/// Whether two states of a room have the same areas, and those load the same groups.
fn has_same_groups(old: &Room, new: &Room) -> bool {
    let mut slots = new.cam().areas.iter().map(|area| area.slot());
    old.cam() == new.cam() && slots.all(|slot| old.slot_in_force(slot) == new.slot_in_force(slot))
}

fn colour(cell: UVec2, coverage: Option<Coverage>, of_slot: &[Color32]) -> Color32 {
    let is_on_stripe = ((cell.x + cell.y) / STRIPE).is_multiple_of(2);
    let is_on_grid = cell.x.is_multiple_of(2 * STRIPE) || cell.y.is_multiple_of(2 * STRIPE);
    match coverage {
        None => Color32::TRANSPARENT,
        Some(Coverage::Gap) if is_on_grid => tint(palette::GAP),
        Some(Coverage::Gap) => tint([0; 3]),
        Some(Coverage::Overlap { other_slot, .. }) if is_on_stripe => of_slot[other_slot],
        Some(Coverage::KeepsLights(_)) if is_on_stripe => Color32::TRANSPARENT,
        Some(Coverage::Slot(slot) | Coverage::KeepsLights(slot)) => of_slot[slot],
        Some(Coverage::Overlap { slot, .. }) => of_slot[slot],
    }
}

fn tint([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, OPACITY)
}
