//! The fields of a group record.

use super::{Field, Table};
use crate::{BlurKind, Group, Layout, Value};

/// The size of the reserved bytes at 4C, by which later fields move up in the compact layout.
const RESERVED: usize = 160;

impl Group {
    /// Every field of the group itself, in the order to show them. Unused bytes are listed only
    /// when they are not zero.
    pub fn fields(&self, layout: Layout) -> Vec<Field> {
        let mut table = Table::default();
        self.add_light_levels(&mut table);
        self.add_fog(&mut table);
        self.add_filters(&mut table);
        self.add_wind_and_mipmaps(&mut table);
        self.add_unused(&mut table, layout);
        if layout.is_compact() {
            let offsets = table.fields.iter_mut().filter_map(|field| field.offset.as_mut());
            offsets.filter(|offset| **offset > 0x4C).for_each(|offset| *offset -= RESERVED);
        }
        table.fields
    }

    fn add_light_levels(&self, t: &mut Table) {
        t.section("Ambient");
        t.add(0x00, "ambient.scenery", "Scenery", self.scenery_ambient)
            .help("Added to the lights on scenery, except on pieces that have vertex colours.")
            .alias("Tint");
        t.add(0xFC, "ambient.actor", "Actors", self.actor_ambient)
            .help("Added to the lights on the player, the partner, enemies, objects and items.")
            .alias("Tuning");
        t.add(0x100, "ambient.effect", "Effects", self.effect_ambient)
            .help("Added to the lights on effect models and lit particles.")
            .alias("Tuning");

        t.section("Colour scale");
        t.add(0x40, "scale.model", "Models", self.model_scale)
            .help("Multiplies the lit colour of scenery, enemies and objects. At x2, light of 128 shows a texture as painted.");
        t.add(0x41, "scale.player", "Player", self.player_scale)
            .help("Multiplies the lit colour of the player and the partner.");
    }

    fn add_fog(&self, t: &mut Table) {
        t.section("Fog");
        t.add(0x08, "fog.type", "Type", self.fog.kind)
            .help("The curve along which the fog thickens. With fog off, the background is black.");
        t.add(0x0C, "fog.start", "Start", self.fog.start)
            .unit("mm")
            .help("The depth at which the fog begins. A negative one puts fog at the eye.");
        t.add(0x10, "fog.end", "End", self.fog.end)
            .unit("mm")
            .help("The depth at which the fog is thickest.");
        t.add(0x14, "fog.color", "Colour", self.fog.color)
            .help("The colour of the fog and of the background. Its alpha is unused.");
        t.add(0x44, "fog.far_cull_ratio", "Far cull ratio", self.far_cull_ratio)
            .help("With fog on, whole models beyond end × (1 − ratio) are not drawn.")
            .alias("Far play");
        t.add(0x48, "fog.blend_frames", "Blend time", self.fog_blend_frames)
            .unit("frames")
            .help("How long the previous group's fog takes to become this one's. Everything else switches at once.")
            .alias("Hokan");
    }

    fn add_filters(&self, t: &mut Table) {
        t.section("Depth of field");
        t.add(0x2D, "focus.level", "Level", self.focus.level)
            .help("0 is off; 1 to 10 blur more and more. The HD releases largely lack the effect.")
            .alias("Focus level");
        t.add(0x2E, "focus.mode", "Mode", self.focus.mode)
            .help("Blurs what is nearer or farther than the depth. The modes that follow the player are not implemented.")
            .alias("Focus mode");
        t.add(0x28, "focus.depth", "Depth", self.focus.depth)
            .help("Where the blur begins, as a depth-buffer value: 60000 is 1.2 m, 64000 is 4.2 m and 65000 is 12 m.")
            .alias("Focus distance");
        t.add(0x2C, "focus.flag", "Flag", self.focus.flag).help("No known effect.").no_effect();

        t.section("Blur");
        t.add(0x2F, "blur.rate", "Rate", self.blur.rate)
            .help("The opacity, out of 255, of the previous frame drawn over this one. 0 is off.");
        t.add(0xF0, "blur.type", "Type", self.blur.kind).help(
            "Mixes the previous frame in as it is, zoomed (spread), or adds its bright parts.",
        );
        let power: Value = match self.blur.kind {
            BlurKind::Add => self.blur.power.cast_unsigned().into(),
            _ => self.blur.power.into(),
        };
        t.add(0xF1, "blur.power", "Power", power)
            .help("For spread, the zoom per frame; for add, the brightness below which nothing is added. Normal blur ignores it.");

        t.section("Contrast");
        t.add(0xF5, "contrast.level", "Level", self.contrast.level)
            .help("Makes bright areas glow, and never darkens. 0 is off; 1, 2 and 3 are gains of 1, 2 and 4.");
        t.add(0xF6, "contrast.power", "Power", self.contrast.power)
            .help("The opacity of the glow, out of 255.");
        t.add(0xF7, "contrast.bias", "Bias", self.contrast.bias)
            .help("The brightness below which nothing glows.");
    }

    fn add_wind_and_mipmaps(&self, t: &mut Table) {
        t.section("Wind");
        t.add(0xEC, "wind.direction", "Direction", self.wind.direction)
            .help("Where hair and clothes are blown: 0 is +Z, 64 about +X and 127 is −Z.");
        t.add(0xED, "wind.power", "Power", self.wind.power)
            .help("How hard hair and clothes are pushed, in steps of 0.2 mm per frame.");
        t.add(0xEE, "wind.frequency", "Frequency", self.wind.frequency)
            .help("How fast the gusts come, in steps of up to 0.6° per frame.");

        t.section("Mipmaps");
        t.add(0xF2, "mipmaps.min_level", "Min level", self.mipmaps.min_level)
            .help("The sharpest mip level that textures may use; 0 is full size.");
        t.add(0xF3, "mipmaps.max_level", "Max level", self.mipmaps.max_level)
            .help("The blurriest mip level that textures may use.");
        t.add(0xF4, "mipmaps.anisotropy", "Anisotropy", self.mipmaps.anisotropy)
            .help("Keeps textures sharp on surfaces seen at a slant.");
        t.add(0xF8, "mipmaps.lod_bias", "LOD bias", self.mipmaps.lod_bias)
            .unit("levels")
            .help("Added to the mip level of every texture. Positive is blurrier.");
    }

    fn add_unused(&self, t: &mut Table, layout: Layout) {
        const MIRROR: &str = "No known effect: only the game's editor reads the mirror fog.";
        let fog = &self.mirror_fog;
        t.section("Mirror fog");
        t.add(0x18, "mirror_fog.type", "Type", fog.kind).help(MIRROR).no_effect();
        t.add(0x1C, "mirror_fog.start", "Start", fog.start).unit("mm").help(MIRROR).no_effect();
        t.add(0x20, "mirror_fog.end", "End", fog.end).unit("mm").help(MIRROR).no_effect();
        t.add(0x24, "mirror_fog.color", "Colour", fog.color).help(MIRROR).no_effect();

        const TUNE: &str = "No known effect: the game loads the tune colours and never reads them.";
        let tune = &self.tune;
        t.section("Tune");
        t.add(0x30, "tune.flags", "Flags", tune.flags).help(TUNE).no_effect();
        t.add(0x34, "tune.light", "Light", tune.light).help(TUNE).alias("SMD").no_effect();
        t.add(0x38, "tune.ambient", "Ambient", tune.ambient).help(TUNE).alias("Enemy").no_effect();
        t.add(0x3C, "tune.effect", "Effect", tune.effect).help(TUNE).no_effect();

        t.section("Unused bytes");
        t.spare(0x31, "spare.after_tune", "After tune flags", &tune.spare);
        t.spare(0x42, "spare.scales", "Spare scales", &self.spare_scales);
        t.spare(0x49, "spare.after_blend", "After blend time", &self.spare_after_blend);
        if !layout.is_compact() {
            t.spare(0x4C, "spare.reserved", "Reserved", &self.reserved);
        }
        t.spare(0xEF, "spare.after_wind", "After wind", &self.spare_after_wind);
    }
}
