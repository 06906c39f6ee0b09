//! A rig in words and as JSON.

use glam::Vec3;
use litview_base::words::Fact;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Falloff, Kind, Light, Rig, Shadow};

impl Light {
    /// The name, value and tooltip of everything that counts in this light.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = vec![
            ("Type", self.kind.to_string(), "How the light spreads. Key: type"),
            ("Intensity", number(self.intensity), "Multiplies both colours. Key: intensity"),
            ("Diffuse", triple(self.diffuse), "The colour of the matt light. Key: diffuse"),
        ];
        if self.kind == Kind::Ambient {
            return facts;
        }
        let specular = if self.highlights { triple(self.specular) } else { "off".into() };
        facts.extend([
            ("Specular", specular, "The colour of highlights. Keys: specular, highlights"),
            ("Position", triple(self.position) + " mm", "Y is up. Key: position"),
        ]);
        if self.kind != Kind::Point {
            let help = "The way it shines. Keys: direction, target";
            facts.push(("Direction", triple(self.direction), help));
        }
        if self.kind == Kind::Spot {
            let cone = format!("{}° to {}°", number(self.spot_inner), number(self.spot_outer));
            let help = "The full angles between which it fades. Keys: spot_inner, spot_outer";
            facts.push(("Cone", cone, help));
        }
        facts.extend(self.falloff_facts());
        facts.extend([
            (
                "Cosine bias",
                number(self.cosine_bias),
                "0 leaves back faces unlit, and 1 lights them fully. Key: cosine_bias",
            ),
            (
                "Shadow colour",
                triple(self.shadow_color),
                "The share that back faces and shadows still get. Key: shadow_color",
            ),
        ]);
        facts.extend(self.shadow.into_iter().flat_map(|shadow| self.shadow_facts(shadow)));
        facts.extend(self.cookie.as_ref().map(|cookie| {
            let value =
                format!("{}, {}", cookie.file, if cookie.is_cube { "cube" } else { "flat" });
            ("Cookie", value, "An image that tints the matt light. Keys: cookie, cookie_cube")
        }));
        facts
    }

    fn falloff_facts(&self) -> Vec<Fact> {
        let help = "How it weakens with distance. Key: falloff";
        let mut facts = vec![("Falloff", self.falloff.to_string(), help)];
        if self.falloff == Falloff::Complex {
            facts.extend([
                ("Near start", length(self.near_start), "It starts to fade in. Key: near_start"),
                ("Near end", length(self.near_end), "It has its full strength. Key: near_end"),
                ("Far start", length(self.far_start), "It starts to fade out. Key: far_start"),
            ]);
        }
        let end = self.far_end.map_or("endless".into(), length);
        facts.push(("Far end", end, "Nothing beyond this is lit. Key: far_end"));
        facts
    }

    fn shadow_facts(&self, Shadow { filter, size, bias, near, second_depth }: Shadow) -> Vec<Fact> {
        let yes = |on| if on { "yes" } else { "no" }.to_owned();
        let mut facts = vec![
            ("Shadow filter", filter.to_string(), "1, 4 or 16 samples. Key: shadow_filter"),
            ("Shadow map", format!("{size} x {size}"), "More is sharper. Key: shadow_size"),
            (
                "Shadow bias",
                length(bias),
                "Too little stripes surfaces, and too much detaches shadows. Key: shadow_bias",
            ),
            ("Second depth", yes(second_depth), "Back faces cast the shadow. Key: second_depth"),
            ("Static", yes(self.is_static), "The map is kept between frames. Key: static"),
        ];
        if self.kind == Kind::Spot {
            let help = "Nothing nearer casts a shadow. Key: shadow_near";
            facts.push(("Shadow near", length(near), help));
        }
        facts
    }
}

impl Rig {
    /// The scene and every light's [facts](Light::facts), in lines.
    pub fn describe(&self) -> String {
        let scene = self.scene.as_ref().map(|path| path.display().to_string());
        let scene = scene.as_deref().unwrap_or("the stand-in stage");
        let pieces = self.scenery.pieces.len();
        let triangles = self.scenery.triangle_count();
        let mut text = format!("{}: a light rig\n", self.path.display());
        text += &format!("Scene: {scene} (pieces: {pieces}, triangles: {triangles})\n");
        for (index, light) in self.lights.iter().enumerate() {
            text += &format!("\nLight {index}: {} (line {})\n", light.name, light.line);
            let facts = light.facts().into_iter();
            text.extend(facts.map(|(name, value, _)| format!("  {name:<15}{value}\n")));
        }
        text
    }
}

/// `scenery` is null for the stand-in stage.
impl Serialize for Rig {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Counts {
            pieces: usize,
            triangles: usize,
        }
        let counts = |_| Counts {
            pieces: self.scenery.pieces.len(),
            triangles: self.scenery.triangle_count(),
        };
        let mut rig = out.serialize_struct("Rig", 4)?;
        rig.serialize_field("format", "rig")?;
        rig.serialize_field("lights", &self.lights)?;
        rig.serialize_field("scenery", &self.scene.as_ref().map(counts))?;
        rig.serialize_field("notes", &self.notes)?;
        rig.end()
    }
}

/// To three decimals, and never "-0".
fn number(value: f32) -> String {
    (((f64::from(value) * 1000.0).round() / 1000.0) as f32 + 0.0).to_string()
}

fn length(value: f32) -> String {
    number(value) + " mm"
}

fn triple(value: Vec3) -> String {
    value.to_array().map(number).join(", ")
}
