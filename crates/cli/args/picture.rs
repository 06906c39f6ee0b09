//! The options that choose a viewpoint.

use anyhow::{Result, ensure};
use clap::Args;
use glam::{UVec2, Vec3};
use litview_app::FirstView;
use litview_editor::{Action, Editor, ViewMode};

use super::values::{self, one_of};

/// What the picture shows, and from where.
#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// Textured, every texel grey, textures without light, or the cap overlay [default: lit]
    #[arg(long, value_parser = one_of(&ViewMode::ALL), ignore_case = true)]
    pub view: Option<ViewMode>,
    /// Where the camera stands [default: frame the room]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true)]
    eye: Option<Vec3>,
    /// What the camera looks at [default: the middle of the room]
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true)]
    target: Option<Vec3>,
    /// The picture's vertical angle [default: 50, or the game's for --area and --player]
    #[arg(long, value_name = "DEG", value_parser = values::field_of_view)]
    fov: Option<f32>,
    /// In pixels [default: 1280x720, or 640x360 for each picture of a contact sheet]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<UVec2>,
}

impl PictureArgs {
    pub const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);

    /// Sets the view of `editor`. A chosen eye or target wins over the game's camera.
    pub fn apply(&self, editor: &mut Editor) -> Result<FirstView> {
        editor.apply(Action::SetView(self.view.unwrap_or_default()));
        if self.eye.or(self.target).is_some() {
            editor.apply(Action::SetWalking(false));
        }
        self.first_view()
    }

    pub fn first_view(&self) -> Result<FirstView> {
        ensure!(
            self.eye.is_none() || self.eye != self.target,
            "--eye and --target are the same point, so there is no direction to look in"
        );
        Ok(FirstView { eye: self.eye, target: self.target, fov: self.fov })
    }
}
