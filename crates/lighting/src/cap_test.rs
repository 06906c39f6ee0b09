//! The cap test: lights that colour the player by the rule that the game follows.
//!
//! Three blocks of eight lights compete for the player. Each order keeps one of the blocks. Its
//! first six lights have one primary colour, and the last two add another.
//!
//! | Lights | Priority | Colour | Kept when |
//! |---|---|---|---|
//! | 0 to 5; 6 and 7 | 3 | red; green | the lower index wins |
//! | 8 to 13; 14 and 15 | 0; 1 | blue; red | the lower priority wins |
//! | 16 to 21; 22 and 23 | 6; 5 | green; blue | the higher priority wins |
//!
//! They shine from the camera and have no radius, so the player's place and direction do not matter.
//! Local ambient lights would do that too, but would not meet a cap that lies in the PC's shaders.

use std::iter;
use std::sync::Arc;

use glam::Vec3;
use litview_lit::{ColorScale, Group, Layout, Light, Lit, Rgba, Shape, Targets};
use strum::Display;

use crate::{RuleSet, Rules};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
/// The count, priority and colour of the lights on the player, in order.
const CONTESTANTS: [(usize, u8, [u8; 3]); 6] =
    [(6, 3, RED), (2, 3, GREEN), (6, 0, BLUE), (2, 1, RED), (6, 6, GREEN), (2, 5, BLUE)];
/// Two such lights saturate all that the camera sees of the player but his very outline.
const INTENSITY: f32 = 4.0;
const GREY: Rgba = Rgba::new(128, 128, 128, 128);

/// The colour that the player has under [`cap_test`].
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum CapTestColor {
    /// Six lights, by index.
    Red,
    /// Eight lights, by index.
    Yellow,
    /// Six lights, higher priority first.
    Green,
    /// Eight lights, higher priority first.
    Cyan,
    /// Six lights, lower priority first.
    Blue,
    /// Eight lights, lower priority first.
    Magenta,
}

impl CapTestColor {
    /// One for each candidate rule.
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Yellow, Self::Green, Self::Cyan, Self::Blue, Self::Magenta];

    /// The rules that give the player this colour.
    pub const fn rules(self) -> Rules {
        let set = match self {
            Self::Red | Self::Yellow => RuleSet::PcIndex,
            Self::Green | Self::Cyan => RuleSet::Pc,
            Self::Blue | Self::Magenta => RuleSet::PcLow,
        };
        let cap = match self {
            Self::Red | Self::Green | Self::Blue => 6,
            Self::Yellow | Self::Cyan | Self::Magenta => 8,
        };
        Rules { set, cap }
    }

    /// The colour of the light on the player.
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Red => RED,
            Self::Yellow => [255, 255, 0],
            Self::Green => GREEN,
            Self::Cyan => [0, 255, 255],
            Self::Blue => BLUE,
            Self::Magenta => [255, 0, 255],
        }
    }
}

/// The lights of the cap test, to take the place of any room's.
///
/// They are one group, which every camera area falls back to. It has no fog and no filters. The
/// player's colour scale is the highest, so that even his dark clothes show the colour.
pub fn cap_test(layout: Layout) -> Lit {
    let on_the_player =
        CONTESTANTS.into_iter().flat_map(|(count, priority, [red, green, blue])| {
            let color = Rgba::new(red, green, blue, 128);
            let light =
                Light { priority, intensity: INTENSITY, ..from_the_camera(Targets::PLAYER, color) };
            iter::repeat_n(light, count)
        });
    // Other characters share the player's black ambient, so they need a light of their own.
    let others = Targets::PARTNER | Targets::ENEMY | Targets::OBJECT | Targets::ITEM;
    let group = Group {
        scenery_ambient: GREY,
        effect_ambient: GREY,
        actor_ambient: Rgba::new(0, 0, 0, 128),
        model_scale: ColorScale::X2,
        player_scale: ColorScale::X4,
        lights: on_the_player.chain([from_the_camera(others, GREY)]).collect(),
        ..Group::default()
    };
    Lit::new(layout, vec![Some(Arc::new(group))])
}

fn from_the_camera(targets: Targets, color: Rgba) -> Light {
    let shape = Shape::Parallel { vector: Vec3::Z * 1e6, camera_relative: true, edge: 0.0 };
    Light { shape, targets, color, radius: 0.0, ..Light::default() }
}
