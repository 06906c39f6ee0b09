//! Lays the rooms out in rows, under a heading for each stage.

use std::ops::Range;

use egui::Rangef;
use litview_install::{ListedRoom, Stage};

use super::tile;

pub(super) const HEADING_HEIGHT: f32 = 36.0;

pub(super) enum Row {
    Heading(Stage),
    /// The positions of its rooms.
    Tiles(Range<usize>),
}

pub(super) struct Rows {
    /// Each with the height at which it starts.
    rows: Vec<(f32, Row)>,
    pub height: f32,
}

impl Rows {
    pub fn new(rooms: &[&ListedRoom], columns: usize) -> Self {
        let mut rows = Vec::new();
        let mut height = 0.0;
        let mut first = 0;
        for stage in rooms.chunk_by(|a, b| a.id.stage() == b.id.stage()) {
            rows.push((height, Row::Heading(stage[0].id.stage())));
            height += HEADING_HEIGHT;
            for tiles in stage.chunks(columns) {
                rows.push((height, Row::Tiles(first..first + tiles.len())));
                height += tile::SIZE.y;
                first += tiles.len();
            }
        }
        Self { rows, height }
    }

    /// The rows that may show between these heights.
    pub fn within(&self, heights: Rangef) -> impl Iterator<Item = &(f32, Row)> {
        let tops = heights.min - tile::SIZE.y..heights.max;
        self.rows.iter().filter(move |(top, _)| tops.contains(top))
    }

    pub fn top_of_room(&self, room: usize) -> f32 {
        let row = self.tile_rows().find(|(_, tiles)| tiles.contains(&room));
        row.map_or(0.0, |(top, _)| top)
    }

    /// The room that the arrow keys lead to. Up and down keep the column where they can.
    pub fn moved(&self, room: usize, right: isize, down: isize) -> usize {
        let rows: Vec<_> = self.tile_rows().map(|(_, tiles)| tiles).collect();
        let Some(row) = rows.iter().position(|tiles| tiles.contains(&room)) else { return room };
        let column = room - rows[row].start;
        let last_row = rows.len() - 1;
        let target = rows[row.saturating_add_signed(down).min(last_row)];
        let in_target = (target.start + column).min(target.end - 1);
        in_target.saturating_add_signed(right).min(rows[last_row].end - 1)
    }

    fn tile_rows(&self) -> impl Iterator<Item = (f32, &Range<usize>)> {
        self.rows.iter().filter_map(|(top, row)| match row {
            Row::Tiles(tiles) => Some((*top, tiles)),
            Row::Heading(_) => None,
        })
    }
}
