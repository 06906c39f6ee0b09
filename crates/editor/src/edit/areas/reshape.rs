//! Changes to the shape of an area, which often come many to a drag.

use glam::Vec2;
use litview_camera::{AreaError, CamFile, Shape};

use super::AreaEdit;
use crate::Editor;
use crate::edit::Refusal;

/// The areas as they were before a drag. Each move starts from them again, so that the areas which
/// the drag only passes over keep their attributes and their order.
#[derive(Clone, Debug)]
pub(in crate::edit) struct BeforeReshape {
    file: CamFile,
    /// The dragged area's index in `file`.
    index: usize,
    /// Its index since the latest move.
    latest_index: usize,
}

impl BeforeReshape {
    /// Gives `shape` the corners from before the drag, and returns one of them to change.
    fn corner_in<'a>(
        &self,
        shape: &'a mut Shape,
        corner: usize,
    ) -> Result<&'a mut Vec2, AreaError> {
        shape.corners = self.file.cam().areas.swap_remove(self.index).corners;
        shape.corners.get_mut(corner).ok_or(AreaError::NoSuchCorner(corner))
    }
}

impl Editor {
    /// Makes an edit of the corners, base or top of the area with this index and `shape`.
    pub(super) fn reshape_area(
        &mut self,
        index: usize,
        mut shape: Shape,
        edit: &AreaEdit,
        label: String,
    ) -> Result<(), Refusal> {
        let under_way = self.history.open.as_ref().and_then(|step| step.before_reshape.as_ref());
        let under_way = under_way.filter(|it| it.latest_index == index);
        let before = under_way.cloned().unwrap_or_else(|| BeforeReshape {
            file: self.room().cam_file(),
            index,
            latest_index: index,
        });
        match *edit {
            AreaEdit::SetCorners(ref corners) => shape.corners.clone_from(corners),
            AreaEdit::SetCornerX(corner, x) => before.corner_in(&mut shape, corner)?.x = x,
            AreaEdit::SetCornerZ(corner, z) => before.corner_in(&mut shape, corner)?.y = z,
            AreaEdit::SetBase(base) => {
                shape.height += shape.base - base;
                shape.base = base;
            }
            AreaEdit::SetTop(top) => shape.height = top - shape.base,
            AreaEdit::InsertCorner { after, at } => {
                shape.corners.get(after).ok_or(AreaError::NoSuchCorner(after))?;
                shape.corners.insert(after + 1, at);
            }
            AreaEdit::RemoveCorner(corner) => {
                shape.corners.get(corner).ok_or(AreaError::NoSuchCorner(corner))?;
                shape.corners.remove(corner);
            }
            _ => {}
        }
        let mut file = before.file.clone();
        let latest_index = file.reshape_area(before.index, &shape)?;
        self.record_areas(self.room().with_cam_file(file)?, Some(latest_index), label);
        let is_a_move = !matches!(edit, AreaEdit::InsertCorner { .. } | AreaEdit::RemoveCorner(_));
        if is_a_move && let Some(step) = &mut self.history.open {
            step.before_reshape = Some(BeforeReshape { latest_index, ..before });
        }
        Ok(())
    }
}
