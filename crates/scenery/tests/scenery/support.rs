//! Fixtures and comparisons that several modules use.

use std::{
    fs,
    path::{Path, PathBuf},
};

use glam::Vec3;
use litview_scenery::{Bounds, Draft, Error, ImageRef, Piece, SceneFile, Scenery, Smd, Smx};

pub const R101_SMD: &str = "St1/r101/r101_004.SMD";
pub const R101_BIG_ENDIAN_SMD: &str = "big-endian/r101_004.SMD";
pub const R101_SMX: &str = "St1/r101/r101_005.SMX";
pub const R101_OBJ: &str = "St1/r101/r101_004.scenario.obj";
pub const R101_MTL: &str = "St1/r101/r101_004.scenario.mtl";
pub const R101_IDX: &str = "St1/r101/r101_004.scenario.idxuhdscenario";

pub fn fixture_path(name: &str) -> PathBuf {
    Path::new("../../tests/fixtures/toolmade-room").join(name)
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(fixture_path(name)).unwrap()
}

pub fn fixture_smd(name: &str) -> Smd {
    Smd::read(name, &fixture(name)).unwrap()
}

/// A room of one SMD.
pub fn draft_of(smd: &[u8]) -> Draft {
    Draft::from_smds(&Smd::read("room.SMD", smd).unwrap(), None, &[])
}

pub fn with_smx(draft: &Draft, smx: &[u8]) -> Scenery {
    draft.finish(Some(&Smx::read(smx).unwrap()), |_| None)
}

pub fn pieces(draft: &Draft) -> Vec<Piece> {
    draft.finish(None, |_| None).pieces
}

/// Writes the files to a new folder and opens the first.
pub fn open(files: &[(&str, impl AsRef<[u8]>)]) -> Result<SceneFile, Error> {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(name), content).unwrap();
    }
    Draft::from_scene_file(&folder.path().join(files[0].0), None)
}

/// The pack and index of an image, however it was named.
pub fn packed(image: &ImageRef) -> Option<(u32, u32)> {
    match *image {
        ImageRef::Packed { pack, index } => Some((pack, index)),
        ImageRef::File { packed, .. } => packed,
        _ => None,
    }
}

pub fn put(bytes: &mut [u8], offset: usize, value: &[u8]) {
    bytes[offset..][..value.len()].copy_from_slice(value);
}

pub fn words(values: impl IntoIterator<Item = u32>) -> Vec<u8> {
    values.into_iter().flat_map(u32::to_le_bytes).collect()
}

pub fn floats(values: &[f32]) -> Vec<u8> {
    words(values.iter().map(|value| value.to_bits()))
}

/// For lengths that are given to the nearest 0.1 mm.
#[track_caller]
pub fn assert_near(found: Vec3, expected: impl Into<Vec3>) {
    assert_within(0.06, found, expected.into());
}

#[track_caller]
pub fn assert_within(slack: f32, found: Vec3, expected: Vec3) {
    assert!(found.abs_diff_eq(expected, slack), "{found} is not {expected}");
}

#[track_caller]
pub fn assert_spans(piece: &Piece, min: [f32; 3], max: [f32; 3]) {
    let bounds = Bounds::around(piece.triangles().flatten()).unwrap();
    assert_near(bounds.min, min);
    assert_near(bounds.max, max);
}

#[track_caller]
pub fn assert_says(message: impl ToString, words: &str) {
    let message = message.to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

/// Compares every corner of every triangle, in order.
pub fn assert_same_geometry(found: &Draft, expected: &Draft) {
    assert_eq!(found.pieces.len(), expected.pieces.len());
    for (a, b) in pieces(found).iter().zip(&pieces(expected)) {
        assert_eq!(a.mesh.parts(), b.mesh.parts());
        assert_eq!(a.mesh.has_colors(), b.mesh.has_colors());
        assert_within(0.01, a.placement.origin, b.placement.origin);
        for (u, v) in a.mesh.corners().flatten().zip(b.mesh.corners().flatten()) {
            assert_within(0.01, a.placement.point(u.position), b.placement.point(v.position));
            assert_within(1e-3, a.placement.normal(u.normal), b.placement.normal(v.normal));
            assert_within(1e-5, u.uv.extend(0.0), v.uv.extend(0.0));
            assert_eq!(u.color, v.color);
        }
    }
}
