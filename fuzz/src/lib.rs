//! What the fuzz targets share. `docs/robustness.md` says how to run them.

pub mod seeds;

use std::path::PathBuf;
use std::{env, fs, process};

use glam::Vec3;
use litview_scenery::{Draft, Ray, Smx};

/// Stands between the files of an input that holds several.
pub const SEPARATOR: &[u8] = b"\n~~~~\n";

/// The files of an input. Those that it lacks are empty.
pub fn files<const N: usize>(mut input: &[u8]) -> [&[u8]; N] {
    std::array::from_fn(|_| {
        let end = memchr::memmem::find(input, SEPARATOR).unwrap_or(input.len());
        let file = &input[..end];
        input = input.get(end + SEPARATOR.len()..).unwrap_or_default();
        file
    })
}

/// Writes a file of this process's own. It lies deep enough for a room's search of the folders above
/// it to find nothing else.
pub fn write(name: &str, bytes: &[u8]) -> PathBuf {
    let folder = env::temp_dir().join(format!("litview-fuzz/{}/a/b/c/d", process::id()));
    fs::create_dir_all(&folder).expect("a temporary folder");
    // Overwriting makes some file systems wait for the disk.
    drop(fs::remove_file(folder.join(name)));
    fs::write(folder.join(name), bytes).expect("a temporary file");
    folder.join(name)
}

/// Whether a path in this text could lead out of its folder, however it is spelt. Such an input
/// would have the fuzzer open other people's files.
pub fn may_leave_folder(text: &[u8]) -> bool {
    let is_utf16 = matches!(text, [0xFE | 0xFF, ..]);
    is_utf16
        || text.windows(2).any(|pair| match pair {
            [b'\\' | b'%', _] | b".." => true,
            [before, b'/'] => !before.is_ascii_alphanumeric(),
            _ => false,
        })
}

/// Does with geometry what the window would.
pub fn use_draft(draft: &Draft, smx: Option<&Smx>) {
    let scenery = draft.finish(smx, |_| None);
    for (piece, drafted) in scenery.pieces.iter().zip(&draft.pieces) {
        assert_eq!(drafted.images.len(), piece.mesh.parts().len());
        assert!(piece.placement.origin.is_finite());
        assert_eq!(piece.triangles().count(), piece.mesh.triangles().len());
    }
    scenery.hit(Ray { origin: Vec3::Y * 1000.0, direction: Vec3::NEG_Y });
    assert_eq!(scenery.draw_order(Vec3::ZERO).len(), scenery.pieces.len());
}
