//! Scenery that moves or shines, from its files to the editor, `probe` and the pixels.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy::prelude::*;
use image::RgbaImage;
use litview_editor::{Action, Editor, Layer, Pose, Selected, ViewMode};
use litview_lit::{Group, Layout, Light, Parent, ParentKind, Rgba};
use litview_maker::{Model, Part, SmdEntry, SmxRecord, TextureRef, Vertex};
use litview_room::{ItemKind, OpenOptions, Room};
use litview_scenery::Ray;
use litview_viewer::{Preview, RoomCamera, RoomPlugin};
use litview_windowing::{Headless, OrbitCamera};

use crate::support::{Folder, assert_near, group, lamp, lit, middle};

/// Offsets in a material.
const FLAGS: usize = 0x0B;
const DIFFUSE: usize = 0x0C;
const STOCK_MAP: usize = 0x0F;
const SPECULAR_COLOR: usize = 0x10;
const MODE: usize = 0x13;
const OWN_MAP: usize = 0x17;

/// The textures of the room, after the one of 128 grey.
const EVEN_MAP: u8 = 1;
const QUARTERS: u8 = 2;

/// Bytes to put at offsets.
type Patches<'a> = &'a [(usize, &'a [u8])];

/// A room of one level plank, 4000 along X and 400 along Z, under an ambient of 0.4. Its material
/// and its SMX record are patched.
fn plank_room(lights: Vec<Light>, material: Patches, record: Patches) -> Folder {
    let corner = |(x, z)| Vertex {
        position: Vec3::new(x, 0.0, z),
        normal: Vec3::Y,
        uv: Vec2::splat(0.25),
        ..default()
    };
    let strip = [(-2000.0, -200.0), (-2000.0, 200.0), (2000.0, -200.0), (2000.0, 200.0)];
    let part = Part { strips: vec![strip.map(corner).into()], ..default() };
    let plank = Model { parts: vec![part], ..default() };
    let textures =
        [0, 1, 2].map(|index| TextureRef { pack: 0x4400_0101, index, width: 8, height: 8 });
    let mut smd = litview_maker::smd(&[SmdEntry::default()], &[plank], &textures).unwrap();
    // A plain material has these bytes from 0x0D on.
    let unused_maps = [0xFF, 0xFF, 0xFF, 0, 0, 0, 0, 0, 0, 0, 0xFF];
    let material_start = smd.windows(11).position(|bytes| bytes == unused_maps).unwrap() - 0x0D;
    patch(&mut smd[material_start..], material);
    let mut smx = litview_maker::smx(&[SmxRecord::default()]).unwrap();
    patch(&mut smx[16..], record);

    let folder = Folder::new();
    let group = Group { scenery_ambient: Rgba::new(102, 102, 102, 0), ..group(lights) };
    folder.save("r101/r101_002.LIT", &lit(Layout::Pc, [Some(group)]));
    folder.write("r101/r101_004.SMD", smd);
    folder.write("r101/r101_005.SMX", smx);
    folder.write("44000101/0000.tga", tga(|_, _| [128; 4]));
    folder.write("44000101/0001.tga", tga(|_, _| [204; 4]));
    // Red on the right, and green at the bottom.
    folder.write("44000101/0002.tga", tga(|x, y| [x / 4 * 255, y / 4 * 255, 0, 255]));
    folder
}

fn patch(bytes: &mut [u8], patches: Patches) {
    for &(offset, new) in patches {
        bytes[offset..][..new.len()].copy_from_slice(new);
    }
}

fn tga(color: impl Fn(u8, u8) -> [u8; 4]) -> Vec<u8> {
    litview_maker::tga(&RgbaImage::from_fn(8, 8, |x, y| color(x as u8, y as u8).into())).unwrap()
}

fn open(folder: &Folder) -> Editor {
    let mut editor =
        Editor::new(Room::open(&folder.path("r101"), &OpenOptions::default()).unwrap());
    editor.apply(Action::Show(Layer::Gizmos, false));
    editor.apply(Action::Show(Layer::Figure, false));
    editor
}

/// The plank takes a quarter turn about Y in ten frames.
fn spinning_room(lights: Vec<Light>, about_own_axes: bool) -> Folder {
    let speed = (FRAC_PI_2 / 10.0).to_le_bytes();
    plank_room(lights, &[], &[(0x01, &[1]), (0x14, &speed), (0x1C, &[about_own_axes.into()])])
}

#[test]
fn a_spin_turns_the_light_box_unless_it_is_about_the_own_axes() {
    let over_the_end = Light { radius: 300.0, ..lamp(1900.0, 100.0, 0.0) };
    for (about_own_axes, used_later) in [(false, vec![]), (true, vec![0])] {
        let folder = spinning_room(vec![over_the_end.clone()], about_own_axes);
        let mut editor = open(&folder);
        assert_eq!(editor.lighting().pieces[0].selection.used, [0]);
        editor.apply(Action::SetFrame(10));
        assert_eq!(editor.lighting().pieces[0].selection.used, used_later);

        let answer = folder.json("probe r101 --piece 0 --frame 10");
        assert_eq!(answer["used"], serde_json::json!(used_later));
        let text = folder.run("probe r101 --piece 0").succeeded().out;
        assert!(text.contains("spins Y 270° a second"), "{text}");
    }
}

#[test]
fn lights_and_picking_follow_either_spin() {
    let parent = Parent { kind: ParentKind::Scenery, id: 0, part: 0 };
    let rider = Light { parent, ..lamp(1000.0, 500.0, 0.0) };
    for about_own_axes in [false, true] {
        let mut editor = open(&spinning_room(vec![rider.clone()], about_own_axes));
        assert!(!editor.needs_ticks());
        editor.apply(Action::SetPlaying(true));
        assert!(editor.needs_ticks());
        editor.apply(Action::Tick(10));

        let expected = Vec3::new(0.0, 500.0, -1000.0);
        assert!(editor.lighting().lights[0].position.unwrap().abs_diff_eq(expected, 0.1));
        let handles_frame = editor.frame_of_light(0).unwrap();
        assert!(handles_frame.point(rider.position).abs_diff_eq(expected, 0.1));

        let hits = |origin| editor.scenery().hit(Ray { origin, direction: Vec3::NEG_Y }).is_some();
        assert!(hits(expected));
        assert!(!hits(rider.position));
        let rooms_mesh = &editor.room().scenery().pieces[0].mesh;
        assert!(Arc::ptr_eq(&editor.scenery().pieces[0].mesh, rooms_mesh));
    }
}

#[test]
fn an_absent_stock_pack_is_no_missing_texture() {
    let editor = open(&plank_room(vec![], &[(FLAGS, &[0x02])], &[]));
    let room = editor.room();
    assert_eq!(room.texture_counts().in_use, 1);
    assert_eq!(room.texture_counts().missing, 0);
    let mut packs = room.inventory().iter().filter(|item| item.kind == ItemKind::Textures);
    assert!(packs.all(|pack| pack.found.is_some()));
}

/// One renderer serves every case, since starting it takes longer than they do.
#[test]
fn pixels_shine_scroll_and_turn() {
    // It looks down at the plank, 1000 from its middle.
    let camera = OrbitCamera::looking(Vec3::new(1000.0, 1500.0, 1500.0), Vec3::X * 1000.0, 50.0);
    let headless = Headless::new(UVec2::splat(65), |app, target| {
        app.add_plugins(RoomPlugin).world_mut().spawn((RoomCamera, camera, target));
    });
    let mut studio = Studio { headless: headless.unwrap(), camera };
    studio.check_specular();
    studio.check_motion();
}

struct Studio {
    headless: Headless,
    camera: OrbitCamera,
}

impl Studio {
    fn shoot(&mut self, editor: &Editor) -> [u8; 3] {
        self.headless.world_mut().insert_resource(Preview(editor.clone()));
        middle(&self.headless.capture().unwrap())
    }

    /// Both the picture and the explanation give the plank this colour.
    fn check(&mut self, case: &str, mut editor: Editor, expected: [u8; 3]) {
        assert_near(self.shoot(&editor), expected, case);
        editor.apply(Action::Select(Some(Selected::Piece(0))));
        let pose = Pose { eye: self.camera.eye(), rotation: self.camera.rotation() };
        let explained = editor.explain(Some(pose)).unwrap().color;
        assert_near(explained, expected, &format!("{case}, explained"));
    }

    /// Texel 0.5, light 0.4, specular colour 0.5 and map 0.8 give 0.36, against 0.2 without.
    fn check_specular(&mut self) {
        let own_map = |flags: u8, mode: u8, map: u8, record: Patches| {
            let material: Patches = &[
                (FLAGS, &[flags]),
                (SPECULAR_COLOR, &[128; 3]),
                (MODE, &[mode]),
                (OWN_MAP, &[map]),
            ];
            open(&plank_room(vec![], material, record))
        };
        self.check("mode 0", own_map(0x10, 0, EVEN_MAP, &[]), [92; 3]);
        self.check("mode 1", own_map(0x10, 1, EVEN_MAP, &[]), [92; 3]);
        self.check("mode 2", own_map(0x10, 2, EVEN_MAP, &[]), [51; 3]);
        self.check("embossed", own_map(0x90, 0, EVEN_MAP, &[]), [51; 3]);
        let red: Patches = &[(0x84, &[255, 0, 0])];
        self.check("the SMX's colour", own_map(0x10, 0, EVEN_MAP, red), [133, 51, 51]);
        let mut untextured = own_map(0x10, 0, EVEN_MAP, &[]);
        untextured.apply(Action::SetView(ViewMode::Lighting));
        self.check("the light alone", untextured, [51; 3]);

        let stock: Patches = &[(FLAGS, &[0x02]), (SPECULAR_COLOR, &[128; 3]), (STOCK_MAP, &[3])];
        let folder = plank_room(vec![], stock, &[]);
        self.check("no stock pack", open(&folder), [51; 3]);
        // The normal points up the screen, so it looks in the top half of the map.
        let top_half = tga(|_, y| if y < 4 { [204; 4] } else { [0; 4] });
        folder.write("ImagePack/07000000/0003.tga", top_half);
        self.check("the stock pack", open(&folder), [92; 3]);
    }

    fn check_motion(&mut self) {
        // The plank starts in the middle of the black quarter, and goes half an image in 16 frames.
        let speed = 0.03125f32.to_le_bytes();
        for (offset, expected) in [(0x88, [102, 0, 0]), (0x8C, [0, 102, 0])] {
            let folder = plank_room(vec![], &[(DIFFUSE, &[QUARTERS])], &[(offset, &speed)]);
            for (frame, expected) in [(0, [0; 3]), (16, expected), (4_000_000_016, expected)] {
                let mut editor = open(&folder);
                editor.apply(Action::SetFrame(frame));
                self.check(&format!("scrolled to frame {frame}"), editor, expected);
            }
        }

        for about_own_axes in [false, true] {
            let mut editor = open(&spinning_room(vec![], about_own_axes));
            let background = editor.atmosphere(self.camera.eye()).background();
            for (frame, expected) in [(10, background), (20, [51; 3])] {
                editor.apply(Action::SetFrame(frame));
                assert_near(self.shoot(&editor), expected, &format!("spun to frame {frame}"));
            }
        }
    }
}
