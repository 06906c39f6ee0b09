//! The fields of a light record and of its type block.

use glam::Vec3;

use super::{Field, SetError, Table, Value, behaviour, switch::TypeOf};
use crate::light::{COMPACT_BEHAVIOUR, COMPACT_SHAPE};
use crate::{Behaviour, Layout, Light, Shadow, ShadowKind, Shape};

impl Light {
    /// Every field that applies to this light's type and behaviour, in the order to show them.
    /// Unused bytes are listed only when they are not zero, and a compact light lists no behaviour
    /// parameters.
    pub fn fields(&self, layout: Layout) -> Vec<Field> {
        Table::list(|t| self.clone().add_all(t, layout))
    }

    /// Changes one of the [`Light::fields`], or unused bytes that are zero so far.
    ///
    /// A new `type` or `behaviour` keeps the direction, cone, edge and turning speed where it has
    /// them too, starts its other parameters at values that show, and clears the unused bytes of
    /// its block. A shadow type and the shadow behaviour come and go together.
    pub fn set(&mut self, layout: Layout, key: &str, value: &Value) -> Result<(), SetError> {
        Table::set(key, value, |t| self.add_all(t, layout))?;
        if layout.is_compact() {
            self.behaviour = Behaviour::inert(self.behaviour.code(), &self.shape);
        }
        Ok(())
    }

    /// Every key that a light of any type and behaviour can have.
    pub fn catalogue() -> Vec<Field> {
        let foot = Shadow { kind: ShadowKind::Foot, ..Shadow::default() };
        Table::catalogue(|t| {
            let mut light = Self::default();
            for code in 0..=Behaviour::LAST_CODE {
                light.shape = light.shape.changed_to(code);
                light.behaviour = Behaviour::starting(code, &light.shape);
                light.add_all(t, Layout::Pc);
            }
            Self { behaviour: Behaviour::Shadow(foot), ..light }.add_all(t, Layout::Pc);
        })
    }

    fn add_all(&mut self, t: &mut Table, layout: Layout) {
        self.add_basics(t, layout);
        self.add_shape(t);
        behaviour::add(t, self, layout);
        self.add_selection(t);
        self.add_parent(t, layout);
        self.add_leftovers(t, layout);
    }

    fn add_basics(&mut self, t: &mut Table, layout: Layout) {
        let [position, radius, color, intensity] =
            if layout.is_compact() { [0x10, 0x04, 0x08, 0x0C] } else { [0x04, 0x10, 0x14, 0x18] };
        t.section("Light");
        t.add(0x00, "state", "State", &mut self.state)
            .help("A light shines only when it is live and on: 7 is on and 5 is off. Unless room owned, it outlives its group.")
            .alias("Light Format");
        t.add(position, "position", "Position", &mut self.position).unit("mm").help(
            "Where the light is, Y up. With a parent, it is an offset from the parent's part.",
        );
        t.add(radius, "radius", "Radius", &mut self.radius)
            .usual(0, i32::MAX)
            .unit("mm")
            .help(
                "Models within this distance get the light, on all their vertices. 0 is unlimited.",
            )
            .alias("Range Radius");
        t.add(color, "color", "Colour", &mut self.color)
            .help("The fourth number is a gain: 128 is ×1 and 255 about ×2. A black light is never chosen.")
            .alias("Color RGB, Color Alfa");
        let info =
            t.add(intensity, "intensity", "Intensity", &mut self.intensity).usual(0, i32::MAX);
        match self.shape {
            Shape::Quadratic { .. } | Shape::SpotQuad { .. } => info.help(
                "The brightness at the light. It falls to 0.1 at the radius, whatever this is.",
            ),
            Shape::Spot { .. } => info.help(
                "The brightness left 5000 mm along the axis. From 1 up there is no falloff and no gain.",
            ),
            Shape::Custom { .. } | Shape::LocalAmbient { .. } => {
                info.help("No effect on a light of this type.").no_effect()
            }
            _ => info.help("Multiplies the light's colour."),
        };
    }

    fn add_shape(&mut self, t: &mut Table) {
        t.section("Type");
        t.add(0x01, "type", "Type", &mut TypeOf(self))
            .help(shape_help(&self.shape))
            .alias("Light Type");
        match &mut self.shape {
            Shape::Constant { edge } | Shape::Quadratic { edge } | Shape::LocalAmbient { edge } => {
                add_edge(t, 0x2C, edge);
            }
            Shape::Spot { direction, cone, edge } | Shape::SpotQuad { direction, cone, edge } => {
                add_direction(t, direction);
                t.add(0x38, "cone", "Cone", cone).usual(1, 90)
                    .unit("°")
                    .help("The angle from the axis at which the light has faded to nothing. Above 90, or at 0, there is no cone.")
                    .alias("Spot range");
                add_edge(t, 0x3C, edge);
            }
            Shape::Custom { direction, angle, distance } => {
                add_direction(t, direction);
                t.add(0x38, "angle_terms", "Angle terms", angle)
                    .help("The light is multiplied by a0 + a1·c + a2·c², where c is the cosine of the angle from its direction.")
                    .alias("a0, a1, a2");
                t.add(0x44, "distance_terms", "Distance terms", distance)
                    .help(
                        "The light is divided by k0 + k1·r + k2·r², where r is the distance in mm.",
                    )
                    .alias("k0, k1, k2");
            }
            Shape::Parallel { vector, camera_relative, edge } => {
                t.add(0x2C, "vector", "Towards light", vector)
                    .unit("mm")
                    .help("Points from each model to the light, and is usually 1000000 long. A short one acts as a point light.");
                t.add(0x38, "camera_relative", "Camera-relative", camera_relative)
                    .help("The vector turns with the camera, with +Z towards the viewer.")
                    .alias("Local dir");
                add_edge(t, 0x3C, edge);
            }
            Shape::Linear | Shape::Shadow(_) | Shape::Unknown(_) => {}
        }
    }

    fn add_selection(&mut self, t: &mut Table) {
        t.section("Selection");
        t.add(0x03, "targets", "Shines on", &mut self.targets)
            .help("The classes of model that can get this light.")
            .alias("Light Mask");
        t.add(0x1F, "priority", "Priority", &mut self.priority).usual(0, 6)
            .help("Said to decide which lights a model keeps over the cap on PC. The GameCube ignores it and keeps the lowest indices.");
        t.add(0x1D, "kind", "Kind", &mut self.kind)
            .help("Room scripts switch all lights of one kind together. 127 belongs to the item light, and is off in cutscenes.")
            .alias("Subgroup");
        t.add(0x1E, "attributes", "Attributes", &mut self.attributes)
            .help("Scenery can be marked to refuse torch lights. The other flags have no known effect.")
            .alias("Flag");
    }

    fn add_parent(&mut self, t: &mut Table, layout: Layout) {
        let (id, part) = if layout == Layout::GameCube { (0x22, 0x20) } else { (0x20, 0x22) };
        t.section("Parent");
        t.add(0x1C, "parent.type", "Type", &mut self.parent.kind)
            .help("What the light moves with. If that model is missing, the light usually switches off.")
            .alias("Parent");
        t.add(id, "parent.id", "Id", &mut self.parent.id)
            .help("The enemy species (0 is the player), scenery id, etc-model slot or object index. In PC and PS2 files, other tools show id and part the other way round.")
            .alias(if id == 0x20 { "Part Number" } else { "Parent ID" });
        t.add(part, "parent.part", "Part", &mut self.parent.part).usual(0, 99)
            .help("The bone that the light follows. In PC and PS2 files, other tools show id and part the other way round.")
            .alias(if part == 0x20 { "Part Number" } else { "Parent ID" });
        t.add(0x24, "collision_radius", "Collision radius", &mut self.collision_radius)
            .unit("mm")
            .help("If not 0, the light is pushed out of walls as a sphere of this size.");
    }

    fn add_leftovers(&mut self, t: &mut Table, layout: Layout) {
        let leftovers = &mut self.leftovers;
        t.section("Unused bytes");
        t.spare(0x26, "spare.record", "After collision", &mut leftovers.spare.0);
        let shape_len = if layout.is_compact() { COMPACT_SHAPE } else { leftovers.shape.0.len() };
        t.spare(0x2C, "spare.type", "Type block", &mut leftovers.shape.0[..shape_len]);
        if !layout.is_compact() {
            t.spare(0x6C, "spare.behaviour", "Behaviour block", &mut leftovers.behaviour.0);
            t.spare(0xEC, "spare.tail", "Last block", &mut leftovers.tail.0);
        } else if let Some(info) = t.spare(
            0x50,
            "spare.behaviour",
            "Behaviour block",
            &mut leftovers.behaviour.0[..COMPACT_BEHAVIOUR],
        ) {
            info.help =
                "Probably the behaviour's parameters, in an unknown order. Kept as they are.";
            info.no_effect = false;
        }
    }
}

fn add_direction(t: &mut Table, direction: &mut Vec3) {
    t.add(0x2C, "direction", "Direction", direction)
        .help("The way the light shines. It should be 1 long: the game does not normalise it.");
}

fn add_edge(t: &mut Table, offset: usize, edge: &mut f32) {
    t.add(offset, "edge", "Smooth edge", edge).usual(0, i32::MAX).unit("mm").help(
        "The band over which a character leaving the radius loses the light. Scenery ignores it.",
    );
}

fn shape_help(shape: &Shape) -> &'static str {
    match shape {
        Shape::Constant { .. } => "A point light that does not fall off.",
        Shape::Linear => {
            "Falls to nothing at the radius, evenly over a whole model, by the distance to its origin."
        }
        Shape::Quadratic { .. } => {
            "Falls with the square of the distance, to 0.1 at the radius, and goes on beyond it."
        }
        Shape::Spot { .. } => "A cone of light. The radius plays no part in its falloff.",
        Shape::Custom { .. } => "The hardware's own formula, from the angle and distance terms.",
        Shape::Parallel { .. } => "A sun. Its position and radius only decide which models get it.",
        Shape::SpotQuad { .. } => "A cone of light that falls off like a quadratic one.",
        Shape::LocalAmbient { .. } => {
            "Raises the ambient of the models it reaches to its own colour, channel by channel."
        }
        Shape::Shadow(_) => {
            "How the shadow is projected: towards each model (fit), along its angles (parallel) or through a frustum (fixed)."
        }
        Shape::Unknown(_) => "Not a type that the game knows: it wipes the light.",
    }
}
