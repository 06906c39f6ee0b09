//! What is played, and where to look from.

use glam::Vec3;
use litview_base::{FileError, ForFile};

use crate::Table;
use crate::play::{LONE_BOLT_LENGTH, MILLIMETRES, Weather};

const MOST_NAMES_LISTED: usize = 30;

/// One bolt over and over, or a storm, by its index in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Show {
    /// An index into [`Table::bolts`].
    Bolt(usize),
    /// An index into [`Table::storms`].
    Storm(usize),
}

/// Why a table has nothing to play.
#[derive(Debug, thiserror::Error)]
enum ShowError {
    #[error("it defines no bolt and no storm")]
    Empty,
    #[error("no {kind} is named {wanted}; it has {list}")]
    Unknown { kind: &'static str, wanted: String, list: String },
}

impl Show {
    /// The first frame in which a bolt strikes, or 0 if none does. It is in the home view.
    pub fn first_busy_frame(self, table: &Table) -> u32 {
        let Self::Storm(index) = self else { return 0 };
        let weather = table.storms.get(index).and_then(|storm| Weather::new(table, storm));
        let volley = weather.and_then(|weather| weather.first_volley());
        volley.and_then(|(_, frame)| frame.try_into().ok()).unwrap_or(0)
    }

    /// An eye and a target in millimetres: all of a bolt, or what a storm's observer sees.
    pub fn home_view(self, aspect: f32, fov_degrees: f32) -> (Vec3, Vec3) {
        let length = LONE_BOLT_LENGTH * MILLIMETRES;
        match self {
            Self::Bolt(_) => {
                let slope = (fov_degrees.to_radians() / 2.0).tan() * (aspect * 1.25).min(1.0);
                (Vec3::Z * length * 0.62 / slope, Vec3::ZERO)
            }
            Self::Storm(_) => (Vec3::ZERO, Vec3::NEG_Z * length / 2.0),
        }
    }
}

impl Table {
    /// The bolt, else the storm, of that name in any letter case. With neither name it is the first
    /// storm, else the first bolt. The error lists the names that there are.
    pub fn show_named(&self, bolt: Option<&str>, storm: Option<&str>) -> Result<Show, FileError> {
        let show = match (bolt, storm) {
            (Some(name), _) => {
                find("bolt", name, self.bolts.iter().map(|bolt| &*bolt.name)).map(Show::Bolt)
            }
            (_, Some(name)) => {
                find("storm", name, self.storms.iter().map(|storm| &*storm.name)).map(Show::Storm)
            }
            _ if !self.storms.is_empty() => Ok(Show::Storm(0)),
            _ if !self.bolts.is_empty() => Ok(Show::Bolt(0)),
            _ => Err(ShowError::Empty),
        };
        show.for_file(&self.path)
    }
}

fn find<'a>(
    kind: &'static str,
    wanted: &str,
    names: impl Iterator<Item = &'a str>,
) -> Result<usize, ShowError> {
    let names: Vec<_> = names.collect();
    names.iter().position(|name| name.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        let list = match names.len() {
            0 => "none".into(),
            1..=MOST_NAMES_LISTED => names.join(", "),
            all => format!("{all}, starting with {}", names[..MOST_NAMES_LISTED].join(", ")),
        };
        ShowError::Unknown { kind, wanted: wanted.into(), list }
    })
}
