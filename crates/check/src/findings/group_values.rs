//! A group's settings that are valid numbers, and yet do something else than was meant.
//!
//! A value is a warning where the game is known to show something wrong. It is a note where the
//! effect is slight or unknown, or where the game's own files may have it.

use litview_lighting::Atmosphere;
use litview_lit::{Anisotropy, BlurKind, ColorScale, FocusMode, FogKind, Group};

use super::unusual;
use crate::Severity::Warning;
use crate::TracedFinding;
use crate::trace::Traced;

/// A far plane nearer than this, in millimetres, hardly reaches from the camera to the player.
const NEAREST_FAR_PLANE: f32 = 2000.0;
const LAST_FOCUS_LEVEL: u8 = 10;
const LAST_CONTRAST_LEVEL: u8 = 3;
const LAST_MIP_LEVEL: u8 = 9;
const LARGEST_LOD_BIAS: f32 = 4.0;

/// `stored` is the same group before the game's upgrade.
pub(super) fn check(group: &Group, stored: &Group) -> Vec<TracedFinding> {
    let found = [
        fog(group),
        blur(group),
        focus(group),
        contrast(group),
        mipmaps(group),
        color_scales(stored),
    ];
    found.into_iter().flatten().collect()
}

fn fog(group: &Group) -> Option<TracedFinding> {
    let fog = group.fog;
    // An unknown type and an end before the start have findings of their own.
    if matches!(fog.kind, FogKind::Off | FogKind::Unknown(_)) || fog.end < fog.start {
        return None;
    }
    let ratio = group.far_cull_ratio;
    let far_plane = Atmosphere::of(group).far_plane();
    if far_plane < NEAREST_FAR_PLANE {
        let message = format!(
            "the fog ends at {} mm and the far cull ratio is {ratio}, so no model beyond \
             {far_plane:.0} mm is drawn, which is nearly all of the room",
            fog.end
        );
        let remedy = "end the fog tens of metres away (it is in mm), with a far cull ratio well \
                      below 1, or switch the fog off";
        return Some(TracedFinding::new("fog-culls-room", Warning, message, remedy));
    }
    if fog.start == fog.end {
        let message = "the fog starts where it ends, so it colours only the background";
        return Some(unusual("fog.start", message, "start it nearer than its end"));
    }
    (ratio < 0.0).then(|| {
        let message = format!("the far cull ratio is {ratio}, so models are drawn beyond the fog");
        unusual("far_cull_ratio", message, "choose a ratio from 0 to 1")
    })
}

fn blur(Group { blur, .. }: &Group) -> Option<TracedFinding> {
    let (message, remedy) = match (blur.kind, blur.rate) {
        (BlurKind::Unknown(code), 1..) => (
            format!("the game refuses blur type {code}, and keeps that of the previous group"),
            "choose type 0, 1 or 2",
        ),
        (BlurKind::Normal | BlurKind::Spread, u8::MAX) => (
            "the blur rate is 255, so the previous frame covers each new one".to_owned(),
            "lower the rate; 0 is off",
        ),
        _ => return None,
    };
    Some(TracedFinding::new("bad-blur", Warning, message, remedy).about(blur.kind.code()))
}

fn focus(Group { focus, .. }: &Group) -> Option<TracedFinding> {
    if focus.level > LAST_FOCUS_LEVEL {
        let message = format!("focus level {} is not one of the game's", focus.level);
        return Some(unusual("focus.level", message, "choose a level from 0 to 10"));
    }
    let is_implemented = matches!(focus.mode, FocusMode::Near | FocusMode::Far);
    (focus.level > 0 && !is_implemented).then(|| {
        let message = format!("the game does not implement focus mode {}", focus.mode.code());
        unusual("focus.mode", message, "choose near or far")
    })
}

/// One of the game's own files has level 113.
fn contrast(Group { contrast, .. }: &Group) -> Option<TracedFinding> {
    (contrast.level > LAST_CONTRAST_LEVEL).then(|| {
        let message = format!("contrast level {} is not one of the game's", contrast.level);
        unusual("contrast.level", message, "choose a level from 0 to 3")
    })
}

fn mipmaps(Group { mipmaps, .. }: &Group) -> Option<TracedFinding> {
    let min = mipmaps.min_level;
    let max = mipmaps.max_level;
    let bias = mipmaps.lod_bias;
    if min > max || max > LAST_MIP_LEVEL {
        let message = format!("the mip levels run from {min} to {max}, which the game cannot use");
        return Some(unusual("mipmaps", message, "choose levels from 0 to 5, the lower first"));
    }
    if let Anisotropy::Unknown(code) = mipmaps.anisotropy {
        let message = format!("the game takes anisotropy {code} for ×1");
        return Some(unusual("anisotropy", message, "choose 0, 1 or 2, for ×1, ×2 or ×4"));
    }
    (bias.is_finite() && bias.abs() > LARGEST_LOD_BIAS).then(|| {
        let message = format!("the LOD bias is {bias}, outside the range of the game's editor");
        unusual("lod_bias", message, "choose a bias from -4 to 3.99")
    })
}

fn color_scales(stored: &Group) -> Option<TracedFinding> {
    let scales = [stored.model_scale, stored.player_scale];
    let unknown = scales.into_iter().find(|scale| matches!(scale, ColorScale::Unknown(_)))?;
    let message = format!("colour scale {} is not one of the game's", unknown.code());
    Some(unusual("scale", message, "choose 0, 1 or 2, for ×1, ×2 or ×4"))
}
