//! One light. `light_record` declares how it is stored.

use glam::Vec3;

use crate::{Behaviour, Rgba, Shape, Spare};

/// One light of a group. The default is the game editor's new light.
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub state: State,
    /// The light's type. It is [`Shape::Shadow`] exactly when the behaviour is a shadow.
    pub shape: Shape,
    pub behaviour: Behaviour,
    pub targets: Targets,
    /// In the world, or an offset from the parent's part.
    pub position: Vec3,
    /// Decides which whole models get the light; 0 is unlimited.
    pub radius: f32,
    /// Its alpha is a gain, where 128 is ×1.
    pub color: Rgba,
    pub intensity: f32,
    pub parent: Parent,
    /// The number by which room scripts switch the light.
    pub kind: u8,
    pub attributes: Attributes,
    /// 0 to 6. The GameCube engine never compares it.
    pub priority: u8,
    /// If not 0, the light is pushed out of walls as a sphere of this size.
    pub collision_radius: u16,
    pub leftovers: Leftovers,
}

impl Light {
    /// Whether the light is both live and switched on.
    pub fn is_on(&self) -> bool {
        self.state.contains(State::LIVE | State::ON)
    }
}

impl Default for Light {
    fn default() -> Self {
        Self {
            state: State::all(),
            shape: Shape::Quadratic { edge: 0.0 },
            behaviour: Behaviour::Normal,
            targets: Targets::PLAYER
                | Targets::ENEMY
                | Targets::OBJECT
                | Targets::SCENERY
                | Targets::PARTNER,
            position: Vec3::ZERO,
            radius: 3000.0,
            color: Rgba::new(128, 128, 128, 128),
            intensity: 1.0,
            parent: Parent::default(),
            kind: 0,
            attributes: Attributes::empty(),
            priority: 3,
            collision_radius: 0,
            leftovers: Leftovers::default(),
        }
    }
}

open_flags! {
    /// Whether a light exists and shines. Files hold 7 for on and 5 for off.
    State: u8 {
        /// Without it the light does nothing and takes no slot in the game's pool.
        const LIVE = 0x01 "live";
        const ON = 0x02 "on";
        /// Removed when the group changes. Without it the light outlives its group.
        const ROOM_OWNED = 0x04 "room owned";
    }
}

open_flags! {
    /// The classes of model that a light shines on.
    Targets: u8 {
        const PLAYER = 0x01 "player";
        const ENEMY = 0x02 "enemy";
        const OBJECT = 0x04 "object";
        const EFFECT = 0x08 "effect";
        const SCENERY = 0x10 "scenery";
        const ITEM = 0x20 "item";
        const PARTNER = 0x40 "partner";
        const THERMAL = 0x80 "thermal";
    }
}

open_flags! {
    /// Marks on a light. Only `TORCH` has a known effect.
    Attributes: u8 {
        const NO_TUNE = 0x01 "no tune";
        const ELECTRIC = 0x02 "electric";
        /// Scenery can be marked to refuse such lights.
        const TORCH = 0x04 "torch";
    }
}

/// The model that a light moves with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parent {
    pub kind: ParentKind,
    /// An enemy species, scenery id, etc-model slot or object index, as `kind` says.
    pub id: u16,
    /// The part (bone) of that model.
    pub part: u16,
}

open_enum! {
    /// What sort of model a [`Parent`] is. The game treats an unknown kind as `World`.
    ParentKind: u8 {
        World = 0 "world",
        Enemy = 1 "enemy",
        Scenery = 2 "scenery",
        EtcModel = 3 "etc model",
        Object = 4 "object",
    }
}

/// The bytes of a light that its typed fields do not account for. Bytes that they do account for
/// are zero here, so most lights have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leftovers {
    /// 26
    pub spare: Spare<6>,
    /// 2C: the type block. A compact light has its first 36 bytes.
    pub shape: Spare<64>,
    /// 6C: the behaviour block. A compact light keeps its last 32 bytes here, unread.
    pub behaviour: Spare<128>,
    /// EC: absent from the compact layout.
    pub tail: Spare<64>,
}
