//! What the tests share.

use std::path::{Path, PathBuf};

use glam::Quat;
use litview_base::Finding;
use litview_freespace::{Camera, Show, Table};

/// The bolts start on line 2. If they take `n` lines, the storms start on line `n + 4`.
pub fn text(bolts: &str, storms: &str) -> String {
    format!("#Bolts begin\n{bolts}\n#Bolts end\n#Storms begin\n{storms}\n#Storms end\n")
}

pub fn parse(text: &str) -> Result<Table, litview_base::FileError> {
    Table::parse(Path::new("lightning.tbl"), text.as_bytes())
}

pub fn table(bolts: &str, storms: &str) -> Table {
    parse(&text(bolts, storms)).unwrap()
}

pub fn example() -> PathBuf {
    PathBuf::from("../../assets/lightning/lightning.tbl")
}

/// Both home views look along −Z.
pub fn home(show: Show) -> Camera {
    let fov_degrees = 50.0;
    let aspect = 16.0 / 9.0;
    let (eye, _) = show.home_view(aspect, fov_degrees);
    Camera { eye, rotation: Quat::IDENTITY, fov_degrees, aspect }
}

/// The findings of the table at `path`. A file that cannot be read is one too.
pub fn check(path: &Path) -> Vec<Finding> {
    Table::open(path).map_or_else(|error| vec![Finding::unreadable(&error)], |table| table.findings)
}
