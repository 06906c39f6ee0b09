//! The floor seen from above, as a grid of heights.

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use crate::triangle::heights_at;

/// Square cells that cover a rectangle of (x, z). They are counted in rows, from the least x and z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The corner with the least x and z.
    pub origin: Vec2,
    /// The side of one cell, in millimetres.
    pub cell_size: f32,
    /// How many cells there are along x and along z.
    pub cells: UVec2,
}

impl Grid {
    /// The grid from `min` to at least `max` that has this many cells along its longer side.
    pub fn over(min: Vec2, max: Vec2, most_cells: u32) -> Self {
        let size = max - min;
        let cell_size = size.max_element() / most_cells as f32;
        let cells = (size / cell_size).ceil().as_uvec2().min(UVec2::splat(most_cells));
        Self { origin: min, cell_size, cells }
    }

    /// The (x, z) of a cell's middle.
    pub fn middle_of(&self, cell: UVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell_size
    }

    /// The place of a cell in a list of them all.
    pub fn index_of(&self, cell: UVec2) -> usize {
        cell.y as usize * self.cells.x as usize + cell.x as usize
    }

    /// Every cell, row by row.
    pub fn all_cells(&self) -> impl Iterator<Item = UVec2> + use<> {
        cells_between(UVec2::ZERO, self.cells)
    }

    /// The cells whose middles lie in a rectangle, or on its border.
    pub fn cells_within(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = UVec2> + use<> {
        let in_cells = |point: Vec2| (point - self.origin) / self.cell_size - 0.5;
        let first = in_cells(min).ceil().as_uvec2();
        let end = (in_cells(max).floor() + 1.0).as_uvec2();
        cells_between(first, end.min(self.cells))
    }
}

/// The cells from `first` up to but not including `end`, row by row.
pub(crate) fn cells_between(first: UVec2, end: UVec2) -> impl Iterator<Item = UVec2> {
    (first.y..end.y)
        .flat_map(move |row| (first.x..end.x).map(move |column| UVec2::new(column, row)))
}

/// The height of the floor in the middle of each cell of a [`Grid`].
#[derive(Clone, Debug)]
pub struct FloorMap {
    grid: Grid,
    heights: Vec<Option<f32>>,
}

impl FloorMap {
    /// Where floors lie above each other, it takes the one that is nearest to the height `level`.
    pub fn new(floor: &[[Vec3; 3]], grid: Grid, level: f32) -> Self {
        let mut heights = vec![None; grid.cells.element_product() as usize];
        for triangle in floor {
            let [a, b, c] = triangle.map(Vec3Swizzles::xz);
            for cell in grid.cells_within(a.min(b).min(c), a.max(b).max(c)) {
                let point = grid.middle_of(cell);
                let nearest = &mut heights[grid.index_of(cell)];
                let found = heights_at(std::slice::from_ref(triangle), point);
                *nearest = nearest_to(level, found.chain(*nearest));
            }
        }
        Self { grid, heights }
    }

    /// The height that a map for this `level` would have at (x, z).
    pub fn height_at(floor: &[[Vec3; 3]], point: Vec2, level: f32) -> Option<f32> {
        nearest_to(level, heights_at(floor, point))
    }

    /// The cells that it covers.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The point of the floor in the middle of a cell, if there is floor.
    pub fn feet_in(&self, cell: UVec2) -> Option<Vec3> {
        let height = (*self.heights.get(self.grid.index_of(cell))?)?;
        let middle = self.grid.middle_of(cell);
        Some(Vec3::new(middle.x, height, middle.y))
    }
}

fn nearest_to(level: f32, heights: impl Iterator<Item = f32>) -> Option<f32> {
    heights.min_by(|a, b| (a - level).abs().total_cmp(&(b - level).abs()))
}
