//! One light, and how it is stored in the full and the compact layout.

use binrw::{BinResult, binrw};
use glam::Vec3;

use crate::{Behaviour, Layout, Rgba, Shape, Spare, union};

/// The bytes of the type block and of the behaviour block in a compact light.
pub(crate) const COMPACT_SHAPE: usize = 36;
pub(crate) const COMPACT_BEHAVIOUR: usize = 32;

/// One light of a group. The default is the game editor's new light.
#[binrw]
#[brw(import(layout: Layout))]
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    /// Whether it exists and is switched on.
    pub state: State,
    #[br(temp)]
    #[bw(calc = shape.code())]
    shape_code: u8,
    #[br(temp)]
    #[bw(calc = behaviour.code())]
    behaviour_code: u8,
    /// The classes of model that it shines on.
    pub targets: Targets,
    #[br(temp, if(!layout.is_compact()))]
    #[bw(calc = (!layout.is_compact()).then_some(position.to_array()))]
    full_position: Option<[f32; 3]>,
    /// Decides which whole models get the light; 0 is unlimited.
    pub radius: f32,
    /// Its alpha is a gain, where 128 is ×1.
    pub color: Rgba,
    /// Its strength. The shape says how that falls off.
    pub intensity: f32,
    /// In the world, or an offset from the parent's part.
    // Only the compact layout stores it here.
    #[br(if(layout.is_compact(), full_position.unwrap_or_default().into()), map = Vec3::from_array)]
    #[bw(if(layout.is_compact()), map = Vec3::to_array)]
    pub position: Vec3,
    #[br(temp)]
    #[bw(calc = parent.kind)]
    parent_kind: ParentKind,
    /// The number by which room scripts switch the light.
    pub kind: u8,
    /// Marks, such as being a torch.
    pub attributes: Attributes,
    /// 0 to 6. The GameCube engine never compares it.
    pub priority: u8,
    /// The model that it moves with, if any.
    #[br(map = |word: u32| Parent { kind: parent_kind, id: word as u16, part: (word >> 16) as u16 })]
    #[bw(map = |parent| u32::from(parent.part) << 16 | u32::from(parent.id))]
    pub parent: Parent,
    /// If not 0, the light is pushed out of walls as a sphere of this size.
    pub collision_radius: u16,
    // The rest of the record is split into the last three fields, and joined from them again.
    #[br(temp, args(layout))]
    #[bw(ignore)]
    blocks: Leftovers,
    #[br(temp, try_calc = union::split(blocks, shape_code, behaviour_code, layout))]
    #[bw(ignore)]
    meaning: union::Meaning,
    /// The light's type. It is [`Shape::Shadow`] exactly when the behaviour is a shadow.
    #[br(calc = meaning.shape)]
    #[bw(ignore)]
    pub shape: Shape,
    /// How it changes from frame to frame.
    #[br(calc = meaning.behaviour)]
    #[bw(ignore)]
    pub behaviour: Behaviour,
    /// The stored bytes that no other field accounts for.
    #[br(calc = meaning.leftovers)]
    #[bw(try_map = |leftovers| union::join(shape, behaviour, leftovers, layout), args(layout))]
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
        /// Switched on. Room scripts can change this.
        const ON = 0x02 "on";
        /// Removed when the group changes. Without it the light outlives its group.
        const ROOM_OWNED = 0x04 "room owned";
    }
}

open_flags! {
    /// The classes of model that a light shines on.
    Targets: u8 {
        /// The player character.
        const PLAYER = 0x01 "player";
        /// Enemies.
        const ENEMY = 0x02 "enemy";
        /// Models that are placed apart from the scenery.
        const OBJECT = 0x04 "object";
        /// Effects, such as smoke.
        const EFFECT = 0x08 "effect";
        /// The pieces of the room's SMD.
        const SCENERY = 0x10 "scenery";
        /// Things to pick up.
        const ITEM = 0x20 "item";
        /// The character who follows the player.
        const PARTNER = 0x40 "partner";
        /// Models seen through the thermal scope.
        const THERMAL = 0x80 "thermal";
    }
}

open_flags! {
    /// Marks on a light. Only `TORCH` has a known effect.
    Attributes: u8 {
        /// Meant to exempt it from the group's [`Tune`](crate::Tune) colours.
        const NO_TUNE = 0x01 "no tune";
        /// Marks an electric light.
        const ELECTRIC = 0x02 "electric";
        /// Scenery can be marked to refuse such lights.
        const TORCH = 0x04 "torch";
    }
}

/// The model that a light moves with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parent {
    /// What sort of model it is, or none.
    pub kind: ParentKind,
    /// An enemy species, scenery id, etc-model slot or object index, as `kind` says.
    pub id: u16,
    /// The part (bone) of that model.
    pub part: u16,
}

open_enum! {
    /// What sort of model a [`Parent`] is. The game treats an unknown kind as `World`.
    ParentKind: u8 {
        /// None: the light stays where it is.
        World = 0 "world",
        /// An enemy, by its species.
        Enemy = 1 "enemy",
        /// A piece of scenery, by its id.
        Scenery = 2 "scenery",
        /// A prop, by its etc-model slot.
        EtcModel = 3 "etc model",
        /// An object, by its index.
        Object = 4 "object",
    }
}

/// The bytes of a light that its typed fields do not account for. Bytes that they do account for
/// are zero here, so most lights have none.
#[binrw]
#[brw(import(layout: Layout))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leftovers {
    /// 26
    pub spare: Spare<6>,
    /// 2C: the type block. A compact light has its first 36 bytes.
    #[br(parse_with = read_block, args(layout.is_compact().then_some(COMPACT_SHAPE)))]
    #[bw(write_with = write_block, args(layout.is_compact().then_some(COMPACT_SHAPE)))]
    pub shape: Spare<64>,
    /// 6C: the behaviour block. A compact light keeps its last 32 bytes here, unread.
    #[br(parse_with = read_block, args(layout.is_compact().then_some(COMPACT_BEHAVIOUR)))]
    #[bw(write_with = write_block, args(layout.is_compact().then_some(COMPACT_BEHAVIOUR)))]
    pub behaviour: Spare<128>,
    /// EC: absent from the compact layout.
    #[brw(if(!layout.is_compact()))]
    pub tail: Spare<64>,
}

/// Reads a block, or only the first `short` bytes of it.
#[binrw::parser(reader)]
fn read_block<const N: usize>(short: Option<usize>) -> BinResult<Spare<N>> {
    let mut block = Spare::default();
    reader.read_exact(&mut block.0[..short.unwrap_or(N)])?;
    Ok(block)
}

#[binrw::writer(writer)]
fn write_block<const N: usize>(block: &Spare<N>, short: Option<usize>) -> BinResult<()> {
    Ok(writer.write_all(&block.0[..short.unwrap_or(N)])?)
}
