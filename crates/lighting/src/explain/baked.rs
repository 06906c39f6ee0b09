//! The sum for a piece whose light is baked into its vertex colours.

use litview_base::words::listed;

use super::{Corner, Explainer, Term, levels, term};
use crate::Baked;

impl Explainer<'_> {
    /// The terms up to the fog, and the pixel that they end in.
    pub(super) fn baked_sum(&self, baked: Baked) -> (Vec<Term>, [u8; 3]) {
        let Self { surface, lit, .. } = self;
        let own_color = |corner: &Corner| corner.color.unwrap_or([Baked::ONE; 3]);
        let stored = surface.blend(|corner| levels(own_color(corner)));
        // Rounded at each vertex, as the last step is, so that a factor of 1 changes nothing.
        let tinted_by = |material| {
            surface.blend(|corner| baked.tinted(own_color(corner), lit.ambient, material).round())
        };
        let tinted = tinted_by(surface.material);
        let scaled = surface.blend(|corner| {
            levels(lit.vertex_color(corner.position, corner.normal, corner.color, surface.material))
        });
        let color = lit.pixel(scaled.round().as_u8vec3().to_array(), surface.texel);

        let mut terms = vec![term("Vertex colour", stored, "baked light; 128 is ×1")];
        if baked == Baked::WithAmbient {
            let remark = format!("plus half of {}", listed(lit.ambient));
            terms.push(term("Ambient", tinted_by([255; 3]), remark));
        }
        terms.extend([
            term("SMX colour", tinted, format!("times {} out of 255", listed(surface.material))),
            term("Colour scale", scaled, format!("times {}, up to 255", lit.scale)),
            term("Texel", levels(color), format!("times {} out of 128", listed(surface.texel))),
        ]);
        (terms, color)
    }
}
