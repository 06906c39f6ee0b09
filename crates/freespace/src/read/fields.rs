//! The fields of bolts and storms, in the only order that the engine takes.

use glam::Vec3;

use super::cursor::{Cursor, Result};
use crate::{Bolt, Emp, Span, Storm};

/// A keyword, and how to read what follows it.
pub(super) type Field<T> = (&'static str, fn(&mut Cursor, &mut T) -> Result<()>);

pub(super) const BOLT: &[Field<Bolt>] = &[
    ("+b_scale:", |text, bolt| text.float().map(|value| bolt.scale = value)),
    ("+b_shrink:", |text, bolt| text.float().map(|value| bolt.shrink = value)),
    ("+b_poly_pct:", |text, bolt| text.float().map(|value| bolt.poly_pct = value)),
    ("+b_rand:", |text, bolt| text.float().map(|value| bolt.rand = value)),
    ("+b_add:", |text, bolt| text.float().map(|value| bolt.add = value)),
    ("+b_strikes:", |text, bolt| text.integer().map(|value| bolt.strikes = value)),
    ("+b_lifetime:", |text, bolt| text.integer().map(|value| bolt.lifetime = value)),
    ("+b_noise:", |text, bolt| text.float().map(|value| bolt.noise = value)),
    ("+b_emp:", |text, bolt| emp(text).map(|value| bolt.emp = value)),
    ("+b_texture:", |text, bolt| image(text, &mut bolt.texture)),
    ("+b_glow:", |text, bolt| image(text, &mut bolt.glow)),
    ("+b_bright:", |text, bolt| text.float().map(|value| bolt.bright = value)),
];

/// Those that follow the `+bolt:` lines.
pub(super) const STORM: &[Field<Storm>] = &[
    ("+flavor:", |text, storm| vector(text).map(|value| storm.flavor = value)),
    ("+random_freq:", |text, storm| span(text).map(|value| storm.random_freq = value)),
    ("+random_count:", |text, storm| span(text).map(|value| storm.random_count = value)),
    ("+flash_to_bang_percent:", |text, _| text.float().map(drop)),
];

fn emp(text: &mut Cursor) -> Result<Emp> {
    Ok(Emp { strength: text.float()?, seconds: text.float()? })
}

fn vector(text: &mut Cursor) -> Result<Vec3> {
    Ok(Vec3::new(text.float()?, text.float()?, text.float()?))
}

fn span(text: &mut Cursor) -> Result<Span> {
    Ok(Span { least: text.integer()?, greatest: text.integer()? })
}

/// `none` keeps the image that an earlier file gave.
fn image(text: &mut Cursor, image: &mut Option<String>) -> Result<()> {
    let name = text.name();
    if !["", "none", "<none>"].iter().any(|none| name.eq_ignore_ascii_case(none)) {
        *image = Some(name.into());
    }
    Ok(())
}
