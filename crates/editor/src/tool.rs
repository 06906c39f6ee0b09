//! What the pointer does in the viewport.

use crate::area_tools::Drawing;
use crate::{Choices, Preset};

/// The tool in use. Taking one puts away any other.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    /// A click selects, and a drag moves a handle.
    #[default]
    Select,
    /// The next click places this preset, or with `None` a plain light.
    Place(Option<Preset>),
    /// The next drag selects the lights in a box.
    BoxSelect,
    /// The next click chooses the parent of the selected lights.
    PickParent,
    /// Clicks draw this camera area. [`Action::Draw`](crate::Action::Draw) starts and ends that.
    Draw(Drawing),
}

impl Choices {
    /// The camera area that is being drawn in the viewport.
    pub fn drawing(&self) -> Option<&Drawing> {
        if let Tool::Draw(drawing) = &self.tool { Some(drawing) } else { None }
    }

    /// Only selected lights can be given a parent.
    pub(crate) fn set_tool(&mut self, tool: Tool) {
        let is_usable = tool != Tool::PickParent || self.selected_light().is_some();
        self.tool = if is_usable { tool } else { Tool::Select };
    }
}
