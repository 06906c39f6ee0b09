//! Editing, recipes, `fix`, `probe` and reloading on GameCube and PS2 rooms, extracted and packed.

use std::fs;

use litview_archive::ArchiveEdit;
use litview_camera::{CamFile, KeyPoint, Shape};
use litview_editor::{Action, Edit, Editor, Selected};
use litview_lit::{Layout, Light, Lit};
use litview_room::{Destination, Loader, OpenOptions, Progress, Room, SaveOptions, save};
use litview_scenery::SmxRecord;
use serde_json::json;

use crate::support::{Folder, fixture, group, lamp, lit};

const AREA: &str = "[[area]]\nnumber = 1\nbase = -500\nheight = 3000\n\
    corners = [[2000, 2000], [2000, -2000], [-2000, -2000], [-2000, 2000]]\n";
/// The pillar has normals in both rooms, and is the third piece and the third SMX record.
const PILLAR: u8 = 2;

/// One of the tool-made rooms, which have scenery and an SMX but no lights and no cameras.
struct Sample {
    folder: Folder,
    layout: Layout,
    /// The folder or the archive.
    room: &'static str,
}

fn samples() -> [Sample; 4] {
    [
        Sample::new(Layout::GameCube, "game/r101"),
        Sample::new(Layout::GameCube, "game/r101.das"),
        Sample::new(Layout::Ps2, "game/r101"),
        Sample::new(Layout::Ps2, "game/r101.dat"),
    ]
}

fn original(layout: Layout, name: &str) -> Vec<u8> {
    fs::read(fixture(&format!("console-rooms/{layout}/r101/{name}"))).unwrap()
}

/// The GameCube's archive is the PC's with big-endian numbers.
fn das(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let swap_words = |bytes: &mut [u8]| bytes.chunks_mut(4).for_each(<[u8]>::reverse);
    let mut dat = litview_maker::dat(entries).unwrap();
    swap_words(&mut dat[..0x10 + 4 * entries.len()]);
    let mut file = litview_maker::udas(&dat).unwrap();
    swap_words(&mut file[0x20..0x400]);
    file
}

/// Lamps that reach every piece.
fn lamps(layout: Layout, count: u8) -> Lit {
    let nth = |nth| Light { radius: 20_000.0, ..lamp(300.0 * f32::from(nth), 2500.0, 500.0) };
    lit(layout, [Some(group((0..count).map(nth).collect()))])
}

impl Sample {
    fn new(layout: Layout, room: &'static str) -> Self {
        let sample = Self { folder: Folder::new(), layout, room };
        sample.write(&[], &original(layout, "r101_005.SMX"));
        sample
    }

    fn with_lamps(self, count: u8) -> Self {
        let lights = lamps(self.layout, count).to_bytes().unwrap();
        self.write(&lights, &original(self.layout, "r101_005.SMX"));
        self
    }

    fn is_packed(&self) -> bool {
        self.room.contains('.')
    }

    fn write(&self, lights: &[u8], smx: &[u8]) {
        let smd = original(self.layout, "r101_004.SMD");
        let entries: [(&str, &[u8]); 6] = [
            ("CAM", &[]),
            ("SAT", &[]),
            ("LIT", lights),
            ("LIT", &[]),
            ("SMD", &smd),
            ("SMX", smx),
        ];
        if !self.is_packed() {
            let filled = entries.iter().enumerate().filter(|(_, (_, bytes))| !bytes.is_empty());
            for (number, (tag, bytes)) in filled {
                self.folder.write(&format!("{}/r101_{number:03}.{tag}", self.room), bytes);
            }
        } else if self.layout == Layout::GameCube {
            self.folder.write(self.room, das(&entries));
        } else {
            self.folder.write(self.room, litview_maker::dat(&entries).unwrap());
        }
    }

    /// An entry as it is on disk, with any padding.
    fn stored(&self, number: usize, tag: &str) -> Vec<u8> {
        let path = self.folder.path(self.room);
        if self.is_packed() {
            ArchiveEdit::new(fs::read(path).unwrap().into()).unwrap().entry(number).unwrap()
        } else {
            fs::read(path.join(format!("r101_{number:03}.{tag}"))).unwrap()
        }
    }

    fn stored_lights(&self) -> Lit {
        let lights = Lit::read(&self.stored(2, "LIT")).unwrap();
        assert_eq!(lights.layout, self.layout, "{}", self.room);
        lights
    }

    fn open(&self) -> Room {
        Room::open(&self.folder.path(self.room), &OpenOptions::default()).unwrap()
    }

    fn stored_cam(&self) -> CamFile {
        let cam = CamFile::read(&self.stored(0, "CAM")).unwrap();
        assert_eq!(cam.areas.len(), 1);
        cam
    }

    /// The pillar's record shuts out light 8, and no other byte of the SMX differs.
    fn assert_only_the_mask_changed(&self) {
        let mut expected = original(self.layout, "r101_005.SMX");
        let mask_at = 0x10 + 144 * usize::from(PILLAR) + 4;
        expected[mask_at + if self.layout == Layout::GameCube { 2 } else { 1 }] = 0xFE;
        assert_eq!(self.stored(5, "SMX")[..expected.len()], expected, "{}", self.room);
    }
}

#[test]
fn new_lights_and_cameras_are_saved_in_the_layout_of_the_release() {
    for sample in samples() {
        let room = sample.open();
        assert_eq!(room.lit().layout, sample.layout, "{}", sample.room);
        let mut cam = room.cam_file();
        let corners = [(2000.0, 2000.0), (2000.0, -2000.0), (-2000.0, -2000.0), (-2000.0, 2000.0)];
        let shape = Shape { corners: corners.map(Into::into).into(), base: -500.0, height: 3000.0 };
        cam.add_area(1, &shape).unwrap();
        // Only the size of its keys tells the PS2's CAM from the PC's.
        let camera = &mut cam.cameras[0];
        camera.eyes = vec![KeyPoint { position: [0.0, 1500.0, -900.0], w: 1.0 }; 12];
        camera.targets = vec![KeyPoint { position: [0.0, 1500.0, 900.0], w: 1.0 }; 12];
        camera.rolls = vec![0.0; 12];
        camera.fovs = vec![50.0; 12];
        let room = room.with_lit(lamps(room.lit().layout, 2)).with_cam_file(cam).unwrap();
        save(&room, &Destination::Home, SaveOptions::default()).unwrap();
        assert_eq!(sample.stored_lights().group(0).unwrap().lights.len(), 2);
        let is_ps2 = sample.layout == Layout::Ps2;
        let expected = if is_ps2 { Layout::Ps2 } else { Layout::GameCube };
        assert_eq!(sample.stored_cam().layout, expected, "{}", sample.room);
    }
}

#[test]
fn an_edited_smx_record_keeps_its_byte_order_and_all_other_bytes() {
    for sample in samples() {
        let room = sample.open();
        let record = SmxRecord { select_mask: !(1 << 8), ..room.smx_record(PILLAR).unwrap() };
        let room = room.with_smx_records([record]).unwrap();
        save(&room, &Destination::Home, SaveOptions::default()).unwrap();
        sample.assert_only_the_mask_changed();
    }
}

#[test]
fn a_text_is_injected_with_its_areas_and_pieces() {
    for sample in samples().into_iter().filter(Sample::is_packed) {
        let head = format!("litview = 1\nformat = '{}'\n", sample.layout);
        let lights = "[[group]]\n[[group.light]]\nradius = 1234\n";
        let piece = format!("[[piece]]\nid = {PILLAR}\nshut_out = [8]\n");
        sample.folder.write("new.toml", format!("{head}{lights}{AREA}{piece}"));
        sample.folder.run(&format!("inject new.toml {}", sample.room)).succeeded();
        assert_eq!(sample.stored_lights().group(0).unwrap().lights[0].radius, 1234.0);
        // With no camera keys, the PS2's CAM has the same bytes as the PC's.
        let is_big_endian = sample.stored_cam().layout == Layout::GameCube;
        assert_eq!(is_big_endian, sample.layout == Layout::GameCube);
        sample.assert_only_the_mask_changed();
    }
}

#[test]
fn pc_lights_are_converted_for_a_gamecube_room_and_refused_by_a_ps2_room() {
    for sample in samples().into_iter().filter(Sample::is_packed) {
        sample.folder.save("pc.lit", &lamps(Layout::Pc, 1));
        let outcome = sample.folder.run(&format!("inject pc.lit {}", sample.room));
        if sample.layout == Layout::GameCube {
            outcome.succeeded();
            assert_eq!(sample.stored_lights().group(0).unwrap().lights.len(), 1);
        } else {
            outcome.refused(&["r101.dat"]);
            assert!(sample.stored(2, "LIT").is_empty());
        }
    }
}

#[test]
fn a_recipe_changes_the_lights_and_the_pieces_stay() {
    for sample in samples().map(|sample| sample.with_lamps(2)) {
        let halve = "litview_recipe = 1\n[[step]]\nlights = ''\nmultiply.radius = 0.5";
        sample.folder.write("halve.toml", halve);
        sample.folder.run("apply halve.toml game --in-place").succeeded();
        assert_eq!(sample.stored_lights().group(0).unwrap().lights[1].radius, 10_000.0);
        assert!(sample.stored(4, "SMD").starts_with(&original(sample.layout, "r101_004.SMD")));
    }
}

#[test]
fn fix_aims_at_six_lights_on_gamecube_and_four_on_ps2() {
    for sample in samples().map(|sample| sample.with_lamps(9)) {
        let probe = || sample.folder.json(&format!("probe {} --piece {PILLAR}", sample.room));
        let (cap, aim) = if sample.layout == Layout::GameCube { (8, 6) } else { (4, 4) };
        let before = probe();
        assert_eq!(before["rules"], sample.layout.to_string());
        assert_eq!(before["used"], json!((0..cap).collect::<Vec<_>>()));

        sample.folder.run("fix game --in-place").succeeded();
        let after = probe();
        assert_eq!(after["dropped"], json!([]));
        assert_eq!(after["used"].as_array().unwrap().len(), aim, "{}", sample.room);
        assert_eq!(sample.stored_lights().group(0).unwrap().lights.len(), 9);
    }
}

#[test]
fn baked_pieces_count_for_no_cap_and_get_no_remedy() {
    let sample = Sample::new(Layout::Ps2, "game/r101").with_lamps(9);
    let report = sample.folder.json("check game/r101");
    let findings = report["findings"].as_array().unwrap().iter();
    let crowded = findings.filter(|finding| finding["code"] == "over-cap");
    let pieces: Vec<_> = crowded.filter_map(|finding| finding["piece"].as_u64()).collect();
    assert_eq!(pieces, [2, 3], "only the two pillars have normals");

    let probe =
        |piece| sample.folder.run(&format!("probe game/r101 --piece {piece}")).succeeded().out;
    let floor = probe(0);
    assert!(floor.contains("The scenery ambient") && !floor.contains("remedy"), "{floor}");
    let panel = probe(4);
    assert!(panel.contains("no lights and no ambient"), "{panel}");
    assert_eq!(sample.folder.json("probe game/r101 --piece 0")["rejected"][0]["reason"], "baked");

    let mut editor = Editor::new(sample.open());
    editor.apply(Action::Select(Some(Selected::Piece(0))));
    assert_eq!(editor.remedies(None).all, []);
    editor.apply(Action::Select(Some(Selected::Piece(2))));
    let remedy = editor.remedies(None).suggested().next().unwrap().clone();
    editor.apply(Action::Edit(Edit::Remedy(remedy)));
    assert_eq!(editor.selected_model().unwrap().selection.qualified(), 4);
}

#[test]
fn a_reload_shows_new_lights_and_records_and_keeps_the_meshes() {
    for sample in samples().map(|sample| sample.with_lamps(1)) {
        let mut loader = Loader::default();
        let path = sample.folder.path(sample.room);
        let mut load =
            || loader.load(&path, &OpenOptions::default(), &Progress::default()).unwrap();
        let before = load();
        assert!(load().same_as(&before));

        let mut smx = original(sample.layout, "r101_005.SMX");
        let color_at = 0x10 + 144 * usize::from(PILLAR) + 12;
        smx[color_at..color_at + 3].copy_from_slice(&[10, 20, 30]);
        sample.write(&lamps(sample.layout, 3).to_bytes().unwrap(), &smx);
        let after = load();
        assert_eq!(after.lit().group(0).unwrap().lights.len(), 3);
        let pillar = |room: &Room| room.scenery().pieces[usize::from(PILLAR)].clone();
        assert_eq!(pillar(&after).settings.color, [10, 20, 30]);
        assert!(std::sync::Arc::ptr_eq(&pillar(&before).mesh, &pillar(&after).mesh));
        assert!(pillar(&after).materials.iter().all(|material| material.diffuse.is_some()));
    }
}
