//! A group's screen filters, as parameters for a shader. Colours here run from 0 to 1.
//!
//! Each filter reads a half-size copy of a picture, stretched back bilinearly.

use glam::Vec2;
use litview_lit::{Blur, BlurKind, Contrast, Focus, FocusMode, Group};

/// The game's frame, in pixels.
const FRAME: Vec2 = Vec2::new(512.0, 448.0);
/// The depth-buffer value of the far plane.
const DEPTH_RANGE: f64 = 65_536.0;
/// For focus levels 1 to 10: the number of passes, and their shift in pixels.
const FOCUS_LEVELS: [(usize, f32); 10] = [
    (1, 0.6),
    (1, 1.5),
    (1, 2.6),
    (2, 1.5),
    (3, 1.6),
    (4, 1.6),
    (4, 2.5),
    (4, 2.6),
    (4, 4.5),
    (4, 6.6),
];
const FOCUS_SHIFTS: [Vec2; 4] = [Vec2::NEG_ONE, Vec2::ONE, Vec2::new(1., -1.), Vec2::new(-1., 1.)];

/// The filters that a group switches on. The default has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filters {
    /// Comes before the contrast.
    pub blur: Option<BlurFilter>,
    /// The glow.
    pub contrast: Option<ContrastFilter>,
    /// Depth of field: up to four passes, in drawing order.
    pub focus: Vec<FocusPass>,
}

impl Filters {
    /// The filters of a group. One whose level or mode the game does not define is off.
    pub fn of(group: &Group) -> Self {
        Self {
            blur: BlurFilter::of(group.blur),
            contrast: ContrastFilter::of(group.contrast),
            focus: FocusPass::all(group.focus),
        }
    }

    /// Whether the picture is left as it is.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Mixes in the previous frame, as it was after its own blur and before its contrast.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlurFilter {
    /// Never unknown.
    pub kind: BlurKind,
    /// The previous frame's weight.
    pub opacity: f32,
    /// The previous frame is sampled from `inset` to `1 − inset`. It is 0 unless the kind is spread.
    pub inset: f32,
    /// What is taken off the previous frame before it is added. It is 0 unless the kind is add.
    pub threshold: f32,
}

impl BlurFilter {
    fn of(blur: Blur) -> Option<Self> {
        let kind = blur.kind;
        let opacity = unit(blur.rate);
        let normal = Self { kind: BlurKind::Normal, opacity, inset: 0.0, threshold: 0.0 };
        (blur.rate > 0).then(|| match kind {
            BlurKind::Spread => Self { kind, inset: f32::from(blur.power) / 1024.0, ..normal },
            BlurKind::Add => Self { kind, threshold: unit(blur.power.cast_unsigned()), ..normal },
            BlurKind::Normal | BlurKind::Unknown(_) => normal,
        })
    }
}

/// Adds `power × saturate(gain × (copy − bias))` to the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContrastFilter {
    /// 1, 2 or 4.
    pub gain: f32,
    /// The glow's weight.
    pub power: f32,
    /// The brightness below which nothing glows.
    pub bias: f32,
}

impl ContrastFilter {
    fn of(Contrast { level, power, bias }: Contrast) -> Option<Self> {
        let gain = *[1.0, 2.0, 4.0].get(usize::from(level).checked_sub(1)?)?;
        Some(Self { gain, power: unit(power), bias: unit(bias) })
    }

    /// What becomes of a flat colour.
    pub fn apply(&self, pixel: [u8; 3]) -> [u8; 3] {
        let glow = |value: f32| (self.gain * (value - self.bias)).clamp(0.0, 1.0);
        pixel.map(unit).map(|value| byte(value + self.power * glow(value)))
    }
}

/// One drawing of the copy over the pixels on one side of a depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FocusPass {
    /// How far the copy is moved right and down, as a share of the frame's width and height.
    pub shift: Vec2,
    /// In millimetres along the view axis.
    pub threshold: f32,
    /// The side of the threshold that is drawn over.
    pub covers: FocusSide,
}

/// The pixels that a [`FocusPass`] blurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusSide {
    /// Those nearer than its threshold.
    Near,
    /// Those farther away.
    Far,
}

impl FocusPass {
    /// The copy's weight in every pass.
    pub const OPACITY: f32 = 0.5;

    fn all(focus: Focus) -> Vec<Self> {
        let covers = match focus.mode {
            FocusMode::Near => FocusSide::Near,
            FocusMode::Far => FocusSide::Far,
            _ => return Vec::new(),
        };
        let level = usize::from(focus.level).checked_sub(1).and_then(|i| FOCUS_LEVELS.get(i));
        let (count, pixels) = level.copied().unwrap_or_default();
        let pass = |(way, number): (Vec2, i32)| Self {
            shift: way * pixels / FRAME,
            threshold: focus_distance(focus.depth.saturating_add(100 * number)),
            covers,
        };
        FOCUS_SHIFTS.into_iter().zip(1..).take(count).map(pass).collect()
    }
}

/// The depth in millimetres that a depth-buffer value stands for.
pub fn focus_distance(depth_value: i32) -> f32 {
    (100.0 / (1.0 - 0.9999 * (f64::from(depth_value) / DEPTH_RANGE).min(1.0))) as f32
}

fn unit(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

fn byte(unit: f32) -> u8 {
    (unit * 255.0).round() as u8
}
