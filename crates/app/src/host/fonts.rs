//! The system's fonts for Chinese, Japanese and Korean file names, which egui's own lack.

use std::path::PathBuf;
use std::{env, fs};

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily};

const ON_WINDOWS: [&str; 2] = ["Fonts/msyh.ttc", "Fonts/malgun.ttf"];
const ELSEWHERE: [&str; 4] = [
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "/System/Library/Fonts/AppleSDGothicNeo.ttc",
];

/// Adds those that this system has.
pub(super) fn add_to(context: &Context) {
    let paths = match env::var_os("WINDIR").map(PathBuf::from) {
        Some(windows) => ON_WINDOWS.map(|name| windows.join(name)).to_vec(),
        None => ELSEWHERE.map(PathBuf::from).to_vec(),
    };
    for path in paths {
        let Ok(bytes) = fs::read(&path) else { continue };
        let last =
            InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
        let font = FontData::from_owned(bytes);
        context.add_font(FontInsert::new(&path.to_string_lossy(), font, vec![last]));
    }
}
