//! Holds the shaders to the rules crate by reading their pixels back.

use bevy::prelude::*;
use image::RgbImage;
use litview_editor::{Action, Editor, Layer, ViewMode, palette};
use litview_lighting::{Atmosphere, Class, Model, Pressure, illuminate, pixel, select};
use litview_lit::{ColorScale, Fog, FogKind, Group, Layout, Light, Rgba, Shape, Targets};
use litview_room::Room;
use litview_scenery::{Hit, Ray};
use litview_viewer::{Preview, RoomCamera, RoomPlugin};
use litview_windowing::{Headless, OrbitCamera};

use crate::support::{assert_near, group, is_near, lamp, lit};

const SIZE: UVec2 = UVec2::new(240, 180);

/// One renderer serves every case, since starting it takes longer than they do.
#[test]
fn pixels_follow_the_rules() {
    let camera = OrbitCamera::looking(Vec3::new(1500.0, 5000.0, 6000.0), Vec3::ZERO, 50.0);
    let headless = Headless::new(SIZE, |app, target| {
        app.add_plugins(RoomPlugin).world_mut().spawn((RoomCamera, camera, target));
    });
    let mut studio = Studio { headless: headless.unwrap(), camera };
    for (shape, intensity) in every_type() {
        let light = Light {
            shape,
            intensity,
            radius: 4000.0,
            color: Rgba::new(200, 100, 50, 140),
            ..lamp(300.0, 2000.0, 500.0)
        };
        let group = Group {
            scenery_ambient: Rgba::new(9, 26, 24, 0),
            model_scale: ColorScale::X2,
            ..group(vec![light])
        };
        studio.check_shading(&format!("{shape:?}"), group);
    }
    for kind in
        [FogKind::Linear, FogKind::Exp, FogKind::Exp2, FogKind::ReverseExp, FogKind::ReverseExp2]
    {
        let fog = Fog { kind, start: 4500.0, end: 7_500.0, color: Rgba::new(141, 20, 217, 0) };
        studio.check_shading(
            kind.name(),
            Group {
                fog,
                scenery_ambient: Rgba::new(0, 255, 40, 0),
                ..group(vec![lamp(0.0, 2000.0, 0.0)])
            },
        );
    }
    let crowd = (0..9u8).map(|i| Light {
        priority: i % 4,
        color: Rgba::new(20 * i, 90, 0, 128),
        ..lamp(f32::from(i) * 500.0 - 2000.0, 900.0, 0.0)
    });
    studio.check_shading(
        "over the cap, at scale x4",
        Group { model_scale: ColorScale::X4, ..group(crowd.collect()) },
    );
    studio.check_character_overlay();
}

fn every_type() -> [(Shape, f32); 9] {
    let direction = Vec3::new(0.28, -0.96, 0.0);
    let edge = 0.0;
    [
        (Shape::Constant { edge }, 0.9),
        (Shape::Linear, 1.0),
        (Shape::Quadratic { edge }, 2.0),
        (Shape::Spot { direction, cone: 60.0, edge }, 0.5),
        (Shape::Custom { direction, angle: [-0.1, 0.2, 1.0], distance: [1.0, 2e-4, 1e-7] }, 1.0),
        (Shape::Parallel { vector: Vec3::new(6e5, 8e5, 0.0), camera_relative: false, edge }, 0.7),
        (Shape::Parallel { vector: Vec3::new(6e5, 0.0, 8e5), camera_relative: true, edge }, 0.7),
        (Shape::SpotQuad { direction, cone: 60.0, edge }, 2.0),
        (Shape::LocalAmbient { edge }, 1.0),
    ]
}

struct Studio {
    headless: Headless,
    camera: OrbitCamera,
}

impl Studio {
    fn shoot(&mut self, group: Group, view: ViewMode) -> (Editor, RgbImage) {
        let mut editor = Editor::new(Room::from_lit("test", lit(Layout::Pc, [Some(group)])));
        for action in [
            Action::Show(Layer::Gizmos, false),
            Action::Show(Layer::Figure, false),
            Action::SetView(view),
        ] {
            editor.apply(action);
        }
        self.headless.world_mut().insert_resource(Preview(editor.clone()));
        (editor, self.headless.capture().unwrap())
    }

    /// What a sample of the pixels show, leaving out those on the edge of a triangle.
    fn surfaces(&self, editor: &Editor) -> Vec<(UVec2, Hit)> {
        let hit = |pixel: Vec2| {
            let point = (pixel - SIZE.as_vec2() / 2.0) * Vec2::new(2.0, -2.0) / SIZE.y as f32;
            editor.room().scenery().hit(Ray {
                origin: self.camera.eye(),
                direction: self.camera.direction_through(point),
            })
        };
        let triangle = |hit: Hit| (hit.piece, hit.triangle);
        let pixels = (0..SIZE.y)
            .step_by(4)
            .flat_map(|y| (0..SIZE.x).step_by(5).map(move |x| UVec2::new(x, y)));
        let surfaces = pixels.filter_map(|pixel| {
            let middle = hit(pixel.as_vec2() + 0.5)?;
            let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
                .map(|corner| hit(pixel.as_vec2() + corner).map(triangle));
            (corners == [Some(triangle(middle)); 4]).then_some((pixel, middle))
        });
        surfaces.collect()
    }

    fn check_shading(&mut self, case: &str, group: Group) {
        let (editor, picture) = self.shoot(group, ViewMode::Lit);
        assert_near(
            picture.get_pixel(0, 0).0,
            Atmosphere::of(editor.group()).background(),
            &format!("{case}, the background"),
        );
        let surfaces = self.surfaces(&editor);
        for (at, hit) in &surfaces {
            assert_near(
                picture.get_pixel(at.x, at.y).0,
                self.by_the_rules(&editor, hit),
                &format!("{case}, pixel {at}"),
            );
        }
        let bright =
            surfaces.iter().filter(|(_, hit)| self.by_the_rules(&editor, hit)[0] > 25).count();
        assert!(bright >= 20, "{case}: only {bright} pixels show any light or fog");
    }

    fn by_the_rules(&self, editor: &Editor, hit: &Hit) -> [u8; 3] {
        let piece = &editor.room().scenery().pieces[hit.piece];
        let lights = &editor.lighting().lights;
        let used = select(lights, &piece.model(), editor.lighting().rules).used;
        let light =
            illuminate(editor.group(), lights, &piece.model(), &used, self.camera.rotation());
        let corners = piece.mesh.corners().nth(hit.triangle).unwrap().map(|vertex| {
            let position = piece.placement.point(vertex.position);
            let normal = piece.placement.normal(vertex.normal);
            Vec3::from(light.vertex_color(position, normal, None, [255; 3]).map(f32::from))
        });
        let lit = (Mat3::from_cols(corners[0], corners[1], corners[2]) * hit.weights)
            .round()
            .to_array()
            .map(|level| level as u8);
        let depth = (hit.position - self.camera.eye()).dot(self.camera.rotation() * Vec3::NEG_Z);
        Atmosphere::of(editor.group()).apply(pixel(lit, [128; 3], light.scale), depth)
    }

    /// Only the stripes have the scale's pure colours, and they cover the pixels with
    /// (x + y + 1) mod 14 from 1 to 5.
    fn check_character_overlay(&mut self) {
        let lights = (0..8u8).map(|i| Light {
            targets: Targets::PLAYER,
            radius: 2800.0,
            ..lamp(f32::from(i) * 600.0 - 2100.0, 2600.0, 0.0)
        });
        let (editor, picture) = self.shoot(group(lights.collect()), ViewMode::Cap);
        let lights = &editor.lighting().lights;
        let rules = editor.lighting().rules;
        let mut seen = Vec::new();
        for (at, hit) in self
            .surfaces(&editor)
            .into_iter()
            .filter(|(at, _)| (1..=5).contains(&((at.x + at.y + 1) % 14)))
        {
            let expected = rules.pressure(
                select(lights, &Model::character(Class::Player, hit.position), rules).qualified(),
            );
            let color = picture.get_pixel(at.x, at.y).0;
            let shown = [Pressure::At, Pressure::Over]
                .into_iter()
                .find(|&pressure| is_near(color, palette::pressure(pressure)));
            if color != [255; 3] {
                assert_eq!(shown.unwrap_or(Pressure::Under), expected, "the overlay at pixel {at}");
                seen.push(expected);
            }
        }
        assert!(
            [Pressure::Under, Pressure::At, Pressure::Over]
                .iter()
                .all(|pressure| seen.contains(pressure))
        );
    }
}
