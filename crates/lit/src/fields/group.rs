//! The fields of a group record.

use super::{Field, SetError, Table};
use crate::{Blur, BlurKind, Group, Layout, Value};

/// The size of the reserved bytes at 4C, by which later fields move up in the compact layout.
const RESERVED: usize = 160;

impl Group {
    /// Every field of the group itself, in the order to show them. Unused bytes are listed only
    /// when they are not zero.
    pub fn fields(&self, layout: Layout) -> Vec<Field> {
        let mut fields = Table::list(|t| self.without_lights().add_all(t, layout));
        if layout.is_compact() {
            let offsets = fields.iter_mut().filter_map(|field| field.offset.as_mut());
            offsets.filter(|offset| **offset > 0x4C).for_each(|offset| *offset -= RESERVED);
        }
        fields
    }

    /// Changes one of the [`Group::fields`], or unused bytes that are zero so far.
    pub fn set(&mut self, layout: Layout, key: &str, value: &Value) -> Result<(), SetError> {
        Table::set(key, value, |t| self.add_all(t, layout))
    }

    /// Every key that a group can have, once for each of its domains.
    pub fn catalogue() -> Vec<Field> {
        Table::catalogue(|t| {
            for kind in [BlurKind::Normal, BlurKind::Add] {
                let blur = Blur { kind, ..Blur::default() };
                Self { blur, ..Self::default() }.add_all(t, Layout::Pc);
            }
        })
    }

    fn without_lights(&self) -> Self {
        Self { lights: Vec::new(), ..*self }
    }

    fn add_all(&mut self, t: &mut Table, layout: Layout) {
        self.add_light_levels(t);
        self.add_fog(t);
        self.add_filters(t);
        self.add_wind_and_mipmaps(t);
        self.add_unused(t, layout);
    }

    fn add_light_levels(&mut self, t: &mut Table) {
        t.section("Ambient");
        t.add(0x00, "ambient.scenery", "Scenery", &mut self.scenery_ambient)
            .help("Added to the lights on scenery, except on pieces that have vertex colours.")
            .alias("Tint");
        t.add(0xFC, "ambient.actor", "Actors", &mut self.actor_ambient)
            .help("Added to the lights on the player, the partner, enemies, objects and items.")
            .alias("Tuning");
        t.add(0x100, "ambient.effect", "Effects", &mut self.effect_ambient)
            .help("Added to the lights on effect models and lit particles.")
            .alias("Tuning");

        t.section("Colour scale");
        t.add(0x40, "scale.model", "Models", &mut self.model_scale)
            .help("Multiplies the lit colour of scenery, enemies and objects. At x2, light of 128 shows a texture as painted.");
        t.add(0x41, "scale.player", "Player", &mut self.player_scale)
            .help("Multiplies the lit colour of the player and the partner.");
    }

    fn add_fog(&mut self, t: &mut Table) {
        t.section("Fog");
        t.add(0x08, "fog.type", "Type", &mut self.fog.kind)
            .help("The curve along which the fog thickens. With fog off, the background is black.");
        t.add(0x0C, "fog.start", "Start", &mut self.fog.start)
            .unit("mm")
            .help("The depth at which the fog begins. A negative one puts fog at the eye.");
        t.add(0x10, "fog.end", "End", &mut self.fog.end)
            .unit("mm")
            .help("The depth at which the fog is thickest.");
        t.add(0x14, "fog.color", "Colour", &mut self.fog.color)
            .help("The colour of the fog and of the background. Its alpha is unused.");
        t.add(0x44, "fog.far_cull_ratio", "Far cull ratio", &mut self.far_cull_ratio)
            .usual(0, 1)
            .help("With fog on, whole models beyond end × (1 − ratio) are not drawn.")
            .alias("Far play");
        t.add(0x48, "fog.blend_frames", "Blend time", &mut self.fog_blend_frames).usual(0, 249)
            .unit("frames")
            .help("How long the previous group's fog takes to become this one's. Everything else switches at once.")
            .alias("Hokan");
    }

    fn add_filters(&mut self, t: &mut Table) {
        t.section("Depth of field");
        t.add(0x2D, "focus.level", "Level", &mut self.focus.level)
            .usual(0, 10)
            .help("0 is off; 1 to 10 blur more and more. The HD releases largely lack the effect.")
            .alias("Focus level");
        t.add(0x2E, "focus.mode", "Mode", &mut self.focus.mode)
            .help("Blurs what is nearer or farther than the depth. The modes that follow the player are not implemented.")
            .alias("Focus mode");
        t.add(0x28, "focus.depth", "Depth", &mut self.focus.depth).usual(0, 65_535)
            .help("Where the blur begins, as a depth-buffer value: 60000 is 1.2 m, 64000 is 4.2 m and 65000 is 12 m.")
            .alias("Focus distance");
        t.add(0x2C, "focus.flag", "Flag", &mut self.focus.flag)
            .help("No known effect.")
            .no_effect();

        t.section("Blur");
        t.add(0x2F, "blur.rate", "Rate", &mut self.blur.rate)
            .help("The opacity, out of 255, of the previous frame drawn over this one. 0 is off.");
        t.add(0xF0, "blur.type", "Type", &mut self.blur.kind).help(
            "Mixes the previous frame in as it is, zoomed (spread), or adds its bright parts.",
        );
        let power = if self.blur.kind == BlurKind::Add {
            let mut threshold = self.blur.power.cast_unsigned();
            let info = t.add(0xF1, "blur.power", "Power", &mut threshold);
            self.blur.power = threshold.cast_signed();
            info
        } else {
            t.add(0xF1, "blur.power", "Power", &mut self.blur.power)
        };
        power
            .help("For spread, the zoom per frame; for add, the brightness below which nothing is added. Normal blur ignores it.");

        t.section("Contrast");
        t.add(0xF5, "contrast.level", "Level", &mut self.contrast.level).usual(0, 3)
            .help("Makes bright areas glow, and never darkens. 0 is off; 1, 2 and 3 are gains of 1, 2 and 4.");
        t.add(0xF6, "contrast.power", "Power", &mut self.contrast.power)
            .help("The opacity of the glow, out of 255.");
        t.add(0xF7, "contrast.bias", "Bias", &mut self.contrast.bias)
            .help("The brightness below which nothing glows.");
    }

    fn add_wind_and_mipmaps(&mut self, t: &mut Table) {
        t.section("Wind");
        t.add(0xEC, "wind.direction", "Direction", &mut self.wind.direction)
            .help("Where hair and clothes are blown: 0 is +Z, 64 about +X and 127 is −Z.");
        t.add(0xED, "wind.power", "Power", &mut self.wind.power)
            .help("How hard hair and clothes are pushed, in steps of 0.2 mm per frame.");
        t.add(0xEE, "wind.frequency", "Frequency", &mut self.wind.frequency)
            .help("How fast the gusts come, in steps of up to 0.6° per frame.");

        t.section("Mipmaps");
        t.add(0xF2, "mipmaps.min_level", "Min level", &mut self.mipmaps.min_level)
            .usual(0, 5)
            .help("The sharpest mip level that textures may use; 0 is full size.");
        t.add(0xF3, "mipmaps.max_level", "Max level", &mut self.mipmaps.max_level)
            .usual(0, 5)
            .help("The blurriest mip level that textures may use.");
        t.add(0xF4, "mipmaps.anisotropy", "Anisotropy", &mut self.mipmaps.anisotropy)
            .help("Keeps textures sharp on surfaces seen at a slant.");
        t.add(0xF8, "mipmaps.lod_bias", "LOD bias", &mut self.mipmaps.lod_bias)
            .usual(-4, 4)
            .unit("levels")
            .help("Added to the mip level of every texture. Positive is blurrier.");
    }

    fn add_unused(&mut self, t: &mut Table, layout: Layout) {
        const MIRROR: &str = "No known effect: only the game's editor reads the mirror fog.";
        let fog = &mut self.mirror_fog;
        t.section("Mirror fog");
        t.add(0x18, "mirror_fog.type", "Type", &mut fog.kind).help(MIRROR).no_effect();
        t.add(0x1C, "mirror_fog.start", "Start", &mut fog.start)
            .unit("mm")
            .help(MIRROR)
            .no_effect();
        t.add(0x20, "mirror_fog.end", "End", &mut fog.end).unit("mm").help(MIRROR).no_effect();
        t.add(0x24, "mirror_fog.color", "Colour", &mut fog.color).help(MIRROR).no_effect();

        const TUNE: &str = "No known effect: the game loads the tune colours and never reads them.";
        let tune = &mut self.tune;
        t.section("Tune");
        t.add(0x30, "tune.flags", "Flags", &mut tune.flags).help(TUNE).no_effect();
        t.add(0x34, "tune.light", "Light", &mut tune.light).help(TUNE).alias("SMD").no_effect();
        t.add(0x38, "tune.ambient", "Ambient", &mut tune.ambient)
            .help(TUNE)
            .alias("Enemy")
            .no_effect();
        t.add(0x3C, "tune.effect", "Effect", &mut tune.effect).help(TUNE).no_effect();

        t.section("Unused bytes");
        t.spare(0x31, "spare.after_tune", "After tune flags", &mut tune.spare.0);
        t.spare(0x42, "spare.scales", "Spare scales", &mut self.spare_scales.0);
        t.spare(0x49, "spare.after_blend", "After blend time", &mut self.spare_after_blend.0);
        if !layout.is_compact() {
            t.spare(0x4C, "spare.reserved", "Reserved", &mut self.reserved.0);
        }
        t.spare(0xEF, "spare.after_wind", "After wind", &mut self.spare_after_wind.0);
    }
}
