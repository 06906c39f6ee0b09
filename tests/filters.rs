//! The screen filters and the figure's shadow, in pixels. Expected values are the worked examples of
//! the game's formulas.

use bevy::prelude::*;
use image::RgbImage;
use litview_editor::{Action, Editor, Figure, Layer};
use litview_lighting::RuleSet;
use litview_lit::{
    Behaviour, Blur, BlurKind, ColorScale, Contrast, Focus, FocusMode, Fog, FogKind, Group, Layout,
    Light, Rgba, Shadow, ShadowKind, ShadowProjection, Shape, Targets,
};
use litview_room::Room;
use litview_viewer::{Preview, RoomCamera, RoomPlugin};
use litview_windowing::{Headless, OrbitCamera};

use crate::support::{Folder, assert_near, foggy, group, lamp, lit, middle};

/// One renderer serves every case, since starting it takes longer than they do.
#[test]
fn filters_and_shadows_follow_the_rules() {
    let headless = Headless::new(UVec2::new(257, 225), |app, target| {
        let camera = OrbitCamera::looking(Vec3::ZERO, Vec3::Y, 50.0);
        app.add_plugins(RoomPlugin).world_mut().spawn((RoomCamera, camera, target));
    });
    let mut studio = Studio(headless.unwrap());
    studio.look(Vec3::Y * 5000.0, Vec3::Y * 9000.0);
    studio.check_blur();
    studio.check_contrast();
    studio.check_depth_of_field();
    studio.check_shadows();
}

/// An empty sky of one grey.
fn sky(level: u8) -> Group {
    foggy([level; 3])
}

struct Studio(Headless);

impl Studio {
    fn look(&mut self, eye: Vec3, target: Vec3) {
        let world = self.0.world_mut();
        *world.query::<&mut OrbitCamera>().single_mut(world).unwrap() =
            OrbitCamera::looking(eye, target, 50.0);
    }

    fn shoot(&mut self, group: Group, actions: &[Action]) -> RgbImage {
        let mut editor = Editor::new(Room::from_lit("test", lit(Layout::Pc, [Some(group)])));
        editor.apply(Action::Show(Layer::Gizmos, false));
        editor.apply(Action::PlaceFigure(Figure::default()));
        actions.iter().for_each(|action| editor.apply(action.clone()));
        self.0.world_mut().insert_resource(Preview(editor));
        self.0.capture().unwrap()
    }

    fn check_blur(&mut self) {
        let normal = Blur { kind: BlurKind::Normal, rate: 64, power: 0 };
        let add = Blur { kind: BlurKind::Add, rate: 128, power: 60 };
        // Added to itself once, 153 gives the 200 of the example.
        for (blur, first, second, expected) in [(normal, 100, 200, 175), (add, 153, 100, 170)] {
            self.shoot(sky(0), &[]);
            self.shoot(Group { blur, ..sky(first) }, &[Action::SetPlaying(true)]);
            let next = [Action::SetPlaying(true), Action::SetFrame(1)];
            let picture = self.shoot(Group { blur, ..sky(second) }, &next);
            assert_near(middle(&picture), [expected; 3], blur.kind.name());
        }
        let paused = self.shoot(Group { blur: add, ..sky(100) }, &[Action::SetFrame(50)]);
        assert_near(middle(&paused), [140; 3], "the level that the feedback settles at");
    }

    fn check_contrast(&mut self) {
        let contrast = Contrast { level: 2, power: 128, bias: 100 };
        let off = [Action::Show(Layer::Contrast, false)];
        for (level, actions, expected) in [(150, &[][..], 200), (60, &[], 60), (150, &off, 150)] {
            let picture = self.shoot(Group { contrast, ..sky(level) }, actions);
            assert_near(middle(&picture), [expected; 3], "contrast");
        }
    }

    /// The figure's outline, 2000 from the eye, is blurred only from its side of the depth.
    fn check_depth_of_field(&mut self) {
        self.look(Vec3::new(0.0, 1400.0, 2000.0), Vec3::Y * 1400.0);
        let sharp = self.shoot(sky(200), &[]);
        let inside_the_outline = |picture: &RgbImage| {
            let pixels = sharp.pixels().zip(picture.pixels()).take(257 * 100);
            pixels.filter(|(sharp, blurred)| sharp[0] == 0 && blurred[0] > 20).count()
        };
        // A depth value of 64000 is 4249 mm, and 60000 is 1182 mm.
        for (mode, depth, blurs) in [
            (FocusMode::Near, 64_000, true),
            (FocusMode::Far, 64_000, false),
            (FocusMode::Near, 60_000, false),
            (FocusMode::Far, 60_000, true),
        ] {
            let focus = Focus { depth, flag: 0, level: 10, mode };
            let picture = self.shoot(Group { focus, ..sky(200) }, &[]);
            assert_eq!(inside_the_outline(&picture) > 100, blurs, "{mode} of {depth}");
        }
    }

    /// From (0, 3400, 3000), the head at a height of 1700 casts its shadow at z = −3000.
    fn check_shadows(&mut self) {
        let shadowed = |kind| {
            let caster = Light {
                shape: Shape::Shadow(ShadowProjection::Fit),
                behaviour: Behaviour::Shadow(Shadow { kind, ..default() }),
                color: Rgba::new(153, 0, 0, 128),
                radius: 0.0,
                ..lamp(0.0, 3400.0, 3000.0)
            };

            let for_the_stage = Light { targets: Targets::ENEMY, ..lamp(0.0, 1500.0, -3000.0) };
            let scenery_ambient = Rgba::new(200, 200, 200, 0);
            Group {
                scenery_ambient,
                model_scale: ColorScale::X2,
                ..group(vec![caster, for_the_stage])
            }
        };
        for (kind, x, expected) in [
            (ShadowKind::Normal, 30.0, 80),
            (ShadowKind::Normal, 500.0, 200),
            (ShadowKind::Foot, 30.0, 80),
            (ShadowKind::Cast, 30.0, 200),
        ] {
            self.look(Vec3::new(x, 900.0, -2790.0), Vec3::new(x, 0.0, -2790.0));
            let found = middle(&self.shoot(shadowed(kind), &[]));
            assert_near(found, [expected; 3], &format!("a {kind} shadow at x = {x}"));
        }

        // The floor is wholly in a fog of 100, and the shadow leaves 0.4 of what it falls on.
        let color = Rgba::new(100, 100, 100, 0);
        let fog = Fog { kind: FogKind::Linear, start: 0.0, end: 850.0, color };
        self.look(Vec3::new(30.0, 900.0, -2790.0), Vec3::new(30.0, 0.0, -2790.0));
        for set in RuleSet::ALL {
            let group = Group { fog, ..shadowed(ShadowKind::Normal) };
            let found = middle(&self.shoot(group, &[Action::SetRuleSet(Some(set))]));
            let expected = if matches!(set, RuleSet::GameCube | RuleSet::Ps2) { 100 } else { 40 };
            assert_near(found, [expected; 3], &format!("a shadow in fog under {set} rules"));
        }
    }
}

#[test]
fn render_replays_the_blur_and_leaves_gizmos_unfiltered() {
    let blur = Blur { kind: BlurKind::Add, rate: 128, power: 60 };
    let mut group = Group { blur, ..sky(100) };
    group.lights[0].color = Rgba::new(0, 100, 50, 128);
    let folder = Folder::with([Some(group)]);
    let view = "room.lit --eye 0,1500,9000 --target 0,1500,0 --size 101x75";
    // Each frame adds half of what the one before had over 60.
    for (frame, level) in [(0, 120), (1, 130), (1_000_000, 140)] {
        let picture = folder.render(&format!("{view} --frame {frame}"));
        assert_near(picture.get_pixel(50, 5).0, [level; 3], &format!("frame {frame}"));
    }
    assert_near(middle(&folder.render(&format!("{view} --gizmos"))), [0, 255, 127], "the marker");
}
