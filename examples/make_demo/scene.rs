//! The room as it is put together.

use glam::Vec3;
use litview_maker::{Model, SmdEntry, SmxRecord};

use crate::{collision::Collision, lights::Slot};

/// How a piece is lit and drawn. Walls stop no light in the game, so select masks do it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Within the walls, where the yard's lights do not reach.
    Inside,
    /// Within the walls, and without these too. A large piece would otherwise reach the cap.
    InsideWithout(&'static [Slot]),
    /// Between the chapel and the yard, with the lights of both except these.
    Without(&'static [Slot]),
    /// In the yard, where the candles do not reach.
    Outside,
    /// Under the yard. It is drawn first, since its rim fades into the background.
    Ground,
    Railings,
    Tree,
    /// In the yard, and turning about its Y axis.
    Vane,
    /// Shows its own colours, whatever the lights.
    Luminous,
    /// Brightens what lies behind it.
    Glow,
    /// A glow that is drawn before the others, whose depth would cut holes in it.
    Beam,
    Mist,
}

impl Look {
    fn record(self, id: u8) -> SmxRecord {
        let plain = SmxRecord { id, ..Default::default() };
        let without =
            |slots: &[&[Slot]]| SmxRecord { select_mask: !Slot::mask(&slots.concat()), ..plain };
        let outside =
            without(&[Slot::ALTAR_STANDS, Slot::NAVE_STANDS, Slot::ON_THE_ALTAR, &[Slot::Window]]);
        let luminous =
            SmxRecord { flags: SmxRecord::TAKES_NO_LIGHTS, culling: SmxRecord::SHOW_BOTH, ..plain };
        match self {
            Self::Inside => without(&[Slot::OUTDOORS, &[Slot::Window]]),
            Self::InsideWithout(slots) => without(&[Slot::OUTDOORS, slots]),
            Self::Without(slots) => without(&[slots, &[Slot::Window, Slot::LanternBeam]]),
            Self::Outside => outside,
            Self::Ground => SmxRecord { draw_class: 2, ..outside },
            Self::Railings => SmxRecord { draw_class: 4, ..outside },
            Self::Tree => SmxRecord { color: [190, 235, 255], ..outside },
            Self::Vane => SmxRecord { spin: Vec3::Y * 0.03, ..outside },
            Self::Luminous => luminous,
            Self::Beam => SmxRecord { draw_class: 0, ..Self::Glow.record(id) },
            Self::Glow => SmxRecord { draw_class: 1, blend: SmxRecord::ADD_BY_ALPHA, ..luminous },
            Self::Mist => {
                SmxRecord { draw_class: 5, select_mask: Slot::mask(&[Slot::Moon]), ..plain }
            }
        }
    }
}

#[derive(Default)]
pub struct Scene {
    pub models: Vec<Model>,
    pub entries: Vec<SmdEntry>,
    /// One for each entry.
    pub settings: Vec<SmxRecord>,
    /// The models, all built in place, whose vertex colours are to hold baked shade.
    pub shaded: Vec<u8>,
    pub collision: Collision,
}

impl Scene {
    /// Keeps a model for placing, and gives its number.
    pub fn keep(&mut self, model: Model) -> u8 {
        self.models.push(model);
        (self.models.len() - 1) as u8
    }

    /// Places a model under the next free id.
    pub fn place(&mut self, model: u8, position: Vec3, yaw: f32, look: Look) {
        let id = self.entries.len() as u8;
        self.enter(SmdEntry { model, id, position, angles: Vec3::Y * yaw, scale: Vec3::ONE }, look);
    }

    pub fn enter(&mut self, entry: SmdEntry, look: Look) {
        self.entries.push(entry);
        self.settings.push(look.record(entry.id));
    }

    /// Adds a model that is used once.
    pub fn add(&mut self, model: Model, position: Vec3, yaw: f32, look: Look) {
        let model = self.keep(model);
        self.place(model, position, yaw, look);
    }

    /// Adds a floor, built where it lies, on which shade is to be baked.
    pub fn add_floor(&mut self, model: Model, look: Look) {
        let model = self.keep(Model { has_colors: true, ..model });
        self.shaded.push(model);
        self.place(model, Vec3::ZERO, 0.0, look);
    }
}
