//! Holds the shader and the thumbnails to the formula for PS2 scenery, whose light is baked into its vertex colours.

use glam::Vec3;
use litview_camera::Player;
use litview_install::Thumbnail;
use litview_lighting::{RuleSet, Rules};
use litview_lit::{ColorScale, Group, Layout, Lit, Rgba};
use litview_maker::{Model, Part, Ps2Image, SmdEntry, SmxRecord, Vertex, ps2_smd, smx};
use litview_room::{OpenOptions, Room};

use crate::support::{Folder, assert_near, foggy, lit};

const BACKGROUND: [u8; 3] = [0, 0, 200];
/// The numbers of two grey images of level 100.
const OPAQUE: u8 = 0;
const QUARTER_OPAQUE: u8 = 1;

/// A square of one colour, a metre wide, that faces +Z.
fn square(color: [u8; 4], diffuse: u8, takes_its_alpha: bool) -> Model {
    let corners = [(-500.0, 500.0), (-500.0, -500.0), (500.0, 500.0), (500.0, -500.0)];
    let vertex = |(x, y)| Vertex { position: Vec3::new(x, y, 0.0), color, ..Default::default() };
    let opacity = takes_its_alpha.then_some(diffuse);
    let strips = vec![corners.map(vertex).into()];
    Model { parts: vec![Part { diffuse, opacity, strips, ..Default::default() }], has_colors: true }
}

fn grey(alpha: u8) -> Ps2Image {
    Ps2Image { width: 8, height: 8, palette: vec![[100, 100, 100, alpha]], indices: Vec::new() }
}

/// The ambient and the colour scale of the reference's worked example.
fn lights() -> Lit {
    let mut group = Group {
        scenery_ambient: Rgba::new(31, 31, 63, 0),
        model_scale: ColorScale::X2,
        ..foggy(BACKGROUND)
    };
    // It would light every square, if they took lights.
    group.lights[0].position = Vec3::Z * 1000.0;
    group.lights[0].radius = 0.0;
    lit(Layout::Ps2, [Some(group)])
}

#[test]
fn baked_pixels_follow_the_formula() {
    let cases = [
        ("the worked example", square([96, 64, 32, 128], OPAQUE, false), [175, 125, 100]),
        ("SMX colour, then the limit", square([144, 144, 96, 128], OPAQUE, false), [199, 100, 40]),
        ("vertex alpha", square([96, 64, 32, 64], OPAQUE, false), [88, 63, 150]),
        ("the image's alpha", square([96, 64, 32, 128], QUARTER_OPAQUE, true), [44, 31, 175]),
        ("alpha not asked for", square([96, 64, 32, 128], QUARTER_OPAQUE, false), [175, 125, 100]),
        ("no alpha hides nothing", square([96, 64, 32, 0], OPAQUE, false), [100, 100, 100]),
    ];
    let mut models: Vec<_> = cases.iter().map(|(_, model, _)| model.clone()).collect();
    let entry = |model: u8, x, z| SmdEntry {
        model,
        id: model,
        position: Vec3::new(x, 0.0, z),
        ..Default::default()
    };
    let mut entries: Vec<_> =
        (0..6).map(|model| entry(model, 1000.0 * f32::from(model) - 2500.0, 0.0)).collect();
    // This one is drawn last, behind the square with no alpha.
    models.push(square([48, 48, 32, 128], OPAQUE, false));
    entries.push(entry(6, 2500.0, -20.0));

    let folder = Folder::new();
    folder.write("r101_004.SMD", ps2_smd(&entries, &models, &[grey(128), grey(32)]).unwrap());
    let tinted = SmxRecord { id: 1, color: [255, 102, 51], ..Default::default() };
    folder.write("r101_005.SMX", smx(&[tinted]).unwrap());
    folder.save("r101_002.LIT", &lights());

    let picture =
        folder.render("r101_002.LIT --eye 0,0,1072 --target 0,0,0 --fov 50 --size 240x40");
    for (x, (case, _, expected)) in (20..).step_by(40).zip(cases) {
        assert_near(picture.get_pixel(x, 20).0, expected, case);
    }
}

#[test]
fn a_thumbnail_follows_the_formula() {
    // A wall that fills the view of a player who faces +Z. It is an eighth opaque.
    let wall = SmdEntry {
        position: Vec3::Z * 5000.0,
        angles: Vec3::Y * std::f32::consts::PI,
        scale: Vec3::splat(50.0),
        ..Default::default()
    };
    let model = square([96, 64, 32, 64], QUARTER_OPAQUE, true);
    let folder = Folder::new();
    folder.write("r101_004.SMD", ps2_smd(&[wall], &[model], &[grey(128), grey(32)]).unwrap());
    folder.save("r101_002.LIT", &lights());

    let room = Room::open(&folder.path("r101_002.LIT"), &OpenOptions::default()).unwrap();
    let thumbnail = Thumbnail::seen_by(&room, &Player::default(), Rules::new(RuleSet::Ps2));
    let first_pixel = thumbnail.rgb()[..3].try_into().unwrap();
    assert_near(first_pixel, [22, 16, 188], "an eighth of the worked example, over the background");
}
