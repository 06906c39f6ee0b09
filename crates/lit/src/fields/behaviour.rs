//! The fields of a light's behaviour block.

use super::{Table, switch::BehaviourOf};
use crate::{Behaviour, Layout, Light, Shadow, ShadowKind};

pub(super) fn add(t: &mut Table, light: &mut Light, layout: Layout) {
    t.section("Behaviour");
    t.add(0x02, "behaviour", "Behaviour", &mut BehaviourOf(light))
        .help(help(&light.behaviour))
        .alias("Light Attributes");
    if !layout.is_compact() {
        add_parameters(t, &mut light.behaviour);
    }
}

fn add_parameters(t: &mut Table, behaviour: &mut Behaviour) {
    match behaviour {
        Behaviour::Normal | Behaviour::Unknown(_) => {}
        Behaviour::Flicker { former_color, range } => {
            t.add(0x70, "flicker.range", "Range", range)
                .usual(0, 127)
                .help("The most that is added to or taken from the colour in a frame.");
            t.add(0x6C, "flicker.former_color", "Former colour", former_color)
                .help("No effect, except that it replaces the light's colour in files up to version 36.")
                .alias("Flicker colour")
                .no_effect();
        }
        Behaviour::Wave { centre, amplitude, speed, phase } => {
            t.add(0x6C, "wave.centre", "Centre", centre).help("The average factor on the colour.");
            t.add(0x70, "wave.amplitude", "Amplitude", amplitude)
                .help("How far the factor swings to either side of the centre.");
            t.add(0x74, "wave.speed", "Speed", speed).unit("Hz").help("Swings per second.");
            t.add(0x78, "wave.phase", "Phase", phase)
                .unit("rad")
                .help("Where in the swing the light starts.")
                .alias("Period");
        }
        Behaviour::SpotRotate { angles } => {
            t.add(0x6C, "spot_rotate.angles", "Turn", angles)
                .unit("rad/frame")
                .help("How far the direction turns each frame about X, then Y, then Z.");
        }
        Behaviour::Shadow(shadow) => add_shadow(t, shadow),
        Behaviour::Path { number, flags } => {
            t.add(0x78, "path.number", "Path number", number)
                .help("Which of the core archive's brightness curves to play.");
            t.add(0x79, "path.flags", "Flags", flags)
                .help("Play once removes the light at the end instead of looping. Invert swaps bright and dark.");
        }
        Behaviour::Fade { start, speed } => {
            t.add(0x6C, "fade.start", "Start level", start)
                .help("The factor on the colour when the group loads.");
            t.add(0x70, "fade.speed", "Speed", speed)
                .unit("/frame")
                .help("Added to the level each frame, until it reaches 1 or 0.");
        }
        Behaviour::Shine { angles, speed } => {
            t.add(0x6C, "shine.angles", "Start angles", angles)
                .unit("rad")
                .help("The starting pitch and yaw of the light's vector. The third is unused.")
                .alias("Period");
            t.add(0x78, "shine.speed", "Speed", speed)
                .unit("rad/frame")
                .help("Added to the pitch and yaw each frame.");
        }
        Behaviour::SpotLock { mode, enemy, part } => {
            t.add(0x6C, "spot_lock.mode", "Mode", mode).help("Only mode 0 aims the light.");
            t.add(0x6D, "spot_lock.enemy", "Enemy", enemy).help("The id of the enemy to aim at.");
            t.add(0x6E, "spot_lock.part", "Part", part).help("The bone to aim at.");
        }
        Behaviour::FlashDecay { wait } => {
            t.add(0x6C, "flash_decay.wait", "Wait", wait)
                .unit("frames")
                .help("How long the light keeps its intensity before dying away.");
        }
    }
}

fn add_shadow(t: &mut Table, shadow: &mut Shadow) {
    t.add(0x6E, "shadow.kind", "Shadow kind", &mut shadow.kind)
        .help("Normal draws silhouettes on the room's shadow meshes, the cast kinds project a texture, and foot puts blobs under characters.");
    t.add(0x6C, "shadow.flags", "Flags", &mut shadow.flags)
        .help("Whether to use the texture, to invert it, and to cast from the source position.");
    if shadow.kind == ShadowKind::Foot {
        let mut height = shadow.texture.cast_signed();
        t.add(0x6F, "shadow.height", "Height", &mut height)
            .help("The height of a foot shadow: 50 mm, and 10 mm more for each step.");
        shadow.texture = height.cast_unsigned();
    } else {
        t.add(0x6F, "shadow.texture", "Texture", &mut shadow.texture)
            .help("The room texture to project; 255 is none.");
    }
    t.add(0x70, "shadow.angle_x", "Angle X", &mut shadow.angle_x)
        .usual(0, 359)
        .unit("°")
        .help("Tilts a parallel or fixed shadow away from straight down.");
    t.add(0x72, "shadow.angle_y", "Angle Y", &mut shadow.angle_y)
        .usual(0, 359)
        .unit("°")
        .help("Turns a parallel or fixed shadow about the vertical.");
    t.add(0x74, "shadow.fov", "Field of view", &mut shadow.fov)
        .usual(0, 90)
        .unit("°")
        .help("The width of a fixed shadow's frustum; 0 means 90.");
    t.add(0x84, "shadow.fov_trim", "View trim", &mut shadow.fov_trim)
        .usual(0, 90)
        .unit("°")
        .help("Taken off the field of view of a fitted shadow.");
    t.add(0x75, "shadow.self_shadow", "Self-shadow", &mut shadow.self_shadow)
        .usual(0, 4)
        .help("The level, 0 to 4, at which a model shadows itself.");
    t.add(0x76, "shadow.softness", "Softness", &mut shadow.softness)
        .usual(0, 3)
        .help("How soft the shadow is, 0 to 3.");
    t.add(0x77, "shadow.multi_shadow", "Multi-shadow", &mut shadow.multi_shadow)
        .usual(0, 1)
        .help("The game editor's multi-shadow switch, 0 or 1.");
    t.add(0x78, "shadow.source", "Source", &mut shadow.source)
        .unit("mm")
        .help("Where the shadow is cast from, if its flags say so.");
}

fn help(behaviour: &Behaviour) -> &'static str {
    match behaviour {
        Behaviour::Normal => "The light stays as it is.",
        Behaviour::Flicker { .. } => {
            "A random amount is added to the colour every frame, like fire."
        }
        Behaviour::Wave { .. } => "The colour swells and sinks on a sine wave.",
        Behaviour::SpotRotate { .. } => "The direction turns steadily.",
        Behaviour::Shadow(_) => {
            "Casts shadows and lights nothing, so it never counts towards the cap."
        }
        Behaviour::Path { .. } => "The brightness follows a curve from the core archive.",
        Behaviour::Fade { .. } => {
            "Meant to fade the light in or out. From a file, the GameCube engine leaves its gain at 0, so it adds nothing."
        }
        Behaviour::Shine { .. } => "Swings a parallel light's vector.",
        Behaviour::SpotLock { .. } => {
            "Meant to aim a spot at an enemy. From a file, the GameCube engine leaves it black."
        }
        Behaviour::FlashDecay { .. } => {
            "Meant to die away like a gun flash. From a file, the GameCube engine leaves it black."
        }
        Behaviour::Unknown(_) => "Codes 9 to 15 act as normal. Those above 16 are invalid.",
    }
}
