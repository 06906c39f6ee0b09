//! The things that get lit: characters, pieces of scenery and props.

use glam::Vec3;
use litview_lit::Targets;
use strum::{Display, EnumString};

use crate::{Baked, Dimming, Placement, PropRule, Volume};

/// The kinds of model that are not scenery.
#[derive(Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Class {
    /// The character that the player steers.
    #[default]
    Player,
    /// Ashley or Luis.
    Partner,
    /// An enemy of human size.
    Enemy,
    /// An object.
    Object,
    /// An item to pick up.
    Item,
    /// A model that belongs to an effect.
    Effect,
}

impl Class {
    /// Every class.
    pub const ALL: [Self; 6] =
        [Self::Player, Self::Partner, Self::Enemy, Self::Object, Self::Item, Self::Effect];

    /// The bit that a light's target mask needs to light this class.
    pub const fn targets(self) -> Targets {
        match self {
            Self::Player => Targets::PLAYER,
            Self::Partner => Targets::PARTNER,
            Self::Enemy => Targets::ENEMY,
            Self::Object => Targets::OBJECT,
            Self::Item => Targets::ITEM,
            Self::Effect => Targets::EFFECT,
        }
    }
}

/// Tells a light's parent from all other models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ModelId {
    /// The piece of scenery or the prop with this index in the scenery.
    Piece(usize),
    /// The stand-in character of this class.
    Character(Class),
}

/// What the lighting rules need to know of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// Which model this is. A light whose parent it is may light it without a matching mask.
    pub id: Option<ModelId>,
    /// The class mask. It also picks the ambient and the colour scale.
    pub targets: Targets,
    /// What a light must reach.
    pub volume: Volume,
    /// The root bone's position. For scenery it is the origin, not the middle of the box.
    pub origin: Vec3,
    /// A clear bit `n` shuts out the light in slot `n`. Slots from 32 on are always allowed.
    pub select_mask: u32,
    /// Whether lights with the torch attribute are shut out.
    pub refuses_torches: bool,
    /// False for scenery that shows its base colour alone.
    pub takes_lights: bool,
    /// Set for PS2 scenery whose light is baked into its vertex colours. It takes no lights.
    pub baked: Option<Baked>,
    /// For a character in a light area, the light that is dimmed.
    pub dimming: Option<Dimming>,
    /// The grey level that a prop adds to its ambient.
    pub added_ambient: u8,
}

impl Model {
    /// A character's capsule radius and half-height, and the height of its centre over its feet.
    pub const CHARACTER_SIZE: f32 = 1000.0;

    /// The places in the pool that a select mask has a bit for.
    pub const MASK_BITS: usize = 32;

    /// A character of human size, standing upright.
    pub fn character(class: Class, feet: Vec3) -> Self {
        Self::character_about(class, feet + Vec3::Y * Self::CHARACTER_SIZE)
    }

    /// The same with its hips at `centre`.
    pub fn character_about(class: Class, centre: Vec3) -> Self {
        let size = Self::CHARACTER_SIZE;
        let volume = Volume::Capsule { centre, up: Vec3::Y, radius: size, half_height: size };
        Self { id: Some(ModelId::Character(class)), ..Self::new(class.targets(), volume, centre) }
    }

    /// A piece of scenery whose vertices span `lo` to `hi` in its own space.
    pub fn piece(placement: Placement, lo: Vec3, hi: Vec3) -> Self {
        let volume = Volume::Box {
            centre: placement.point(lo.midpoint(hi)),
            rotation: placement.rotation,
            half_size: (hi - lo) / 2.0,
            scale: placement.scale,
        };
        Self::new(Targets::SCENERY, volume, placement.origin)
    }

    /// A prop whose root joint is at `root`. No select mask and no torch test apply to it.
    pub fn prop(rule: PropRule, root: Placement) -> Self {
        let size = rule.kind.capsule_size();
        let up = root.rotation * Vec3::Y;
        let volume = Volume::Capsule { centre: root.origin, up, radius: size, half_height: size };
        let model = Self::new(rule.kind.targets(), volume, root.origin);
        Self { added_ambient: rule.added_ambient, ..model }
    }

    fn new(targets: Targets, volume: Volume, origin: Vec3) -> Self {
        Self {
            id: None,
            targets,
            volume,
            origin,
            select_mask: u32::MAX,
            refuses_torches: false,
            takes_lights: true,
            baked: None,
            dimming: None,
            added_ambient: 0,
        }
    }

    pub(crate) fn is_player_or_partner(&self) -> bool {
        self.targets.intersects(Targets::PLAYER | Targets::PARTNER)
    }
}
