//! The options that choose a group, a frame and a character.

use anyhow::{Context, Result, ensure};
use clap::Args;
use glam::Vec3;
use litview_editor::{Action, Editor, Figure, words};
use litview_lighting::{Class, RuleChoice, RuleSet};
use litview_room::Room;

use super::values::{self, one_of};
use crate::output;

/// Which lights a model may keep.
#[derive(Args)]
#[command(next_help_heading = "Lights")]
pub struct RuleArgs {
    /// Which lights the cap keeps [default: gamecube for big-endian files, ps2 for compact ones, otherwise pc]
    #[arg(long, value_parser = one_of(&RuleSet::ALL), ignore_case = true)]
    rules: Option<RuleSet>,
    /// The most lights on one model [default: 8 under gamecube rules, 4 under ps2, otherwise 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Editor::LARGEST_CAP as i64))]
    cap: Option<u8>,
}

impl RuleArgs {
    pub fn choice(&self) -> RuleChoice {
        RuleChoice { set: self.rules, cap: self.cap.map(usize::from), measured: None }
    }
}

/// Which lights shine, and on whom.
#[derive(Args)]
#[command(next_help_heading = "Lights")]
pub struct LightArgs {
    /// The light group. An empty slot falls back to group 0, as in the game
    #[arg(long, value_name = "N", value_parser = values::index)]
    group: Option<usize>,
    /// The group and viewpoint of the camera area with this number
    #[arg(long, value_name = "N", conflicts_with = "player", value_parser = values::index)]
    area: Option<usize>,
    /// The player's feet: the group and viewpoint that the game would choose there
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true, conflicts_with = "at")]
    player: Option<Vec3>,
    /// The way that the player faces: 0 is +Z and 90 is +X
    #[arg(long, value_name = "DEG", value_parser = values::angle, allow_hyphen_values = true)]
    yaw: Option<f32>,
    /// The feet of a character. Without --group, camera areas choose the group there
    #[arg(long, value_name = "X,Y,Z", value_parser = values::vector, allow_hyphen_values = true)]
    at: Option<Vec3>,
    /// What that character is
    #[arg(long, default_value_t, value_parser = one_of(&Class::ALL), ignore_case = true)]
    class: Class,
    /// Game frames since the group loaded [default: 0, and the window plays]
    #[arg(long, value_name = "N")]
    pub frame: Option<u32>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl LightArgs {
    /// Whether the group or the figure's place has been chosen.
    pub fn chooses_a_place(&self) -> bool {
        let has_position = self.at.or(self.player).is_some();
        has_position || self.group.is_some() || self.area.is_some() || self.yaw.is_some()
    }

    /// An editor on `room` with these choices made.
    pub fn editor(&self, room: Room) -> Result<Editor> {
        let mut editor = Editor::new(room);
        editor.apply(Action::SetRuleSet(self.rules.rules));
        editor.apply(Action::SetCap(self.rules.choice().cap));
        editor.apply(Action::SetClass(self.class));
        let area = self.area.map(|number| find_area(editor.room(), number)).transpose()?;
        if let Some(index) = area {
            editor.apply(Action::ChooseArea(index));
        }
        let figure = editor.choices().figure;
        let yaw = self.yaw.map_or(figure.yaw, f32::to_radians);
        match self.at.or(self.player) {
            Some(feet) => {
                let yaw = self.yaw.unwrap_or_default().to_radians();
                editor.apply(Action::PlaceFigure(Figure { feet, yaw, ..figure }));
            }
            None if yaw != figure.yaw => editor.apply(Action::TurnFigure(yaw)),
            None => {}
        }
        editor.apply(Action::SetWalking(area.is_some() || self.player.is_some()));
        if let Some(slot) = self.group.or(area.map(|index| editor.room().cam().areas[index].slot()))
        {
            editor.apply(Action::ChooseGroup(slot));
        }
        editor.apply(Action::SetFrame(self.frame.unwrap_or_default()));
        editor.fallback_note().inspect(|note| output::note(note));
        Ok(editor)
    }
}

fn find_area(room: &Room, number: usize) -> Result<usize> {
    let cam = room.cam();
    ensure!(
        !cam.areas.is_empty(),
        "{}: no camera areas were found; name a file with --cam",
        room.name()
    );
    cam.first_numbered(number).with_context(|| {
        let labels = words::listed(cam.areas.iter().map(|area| area.label()));
        format!("{}: there is no area {number}; it has {labels}", room.name())
    })
}
