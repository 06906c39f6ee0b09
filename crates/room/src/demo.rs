//! The built-in demo room, which `examples/make_demo` writes.

use litview_lit::Lit;

use crate::{Error, Room};

const NAME: &str = "demo.lit";
const LIGHTS: &[u8] = include_bytes!("../../../assets/demo.lit");

impl Room {
    /// The room that is embedded in the program.
    pub fn demo() -> Result<Self, Error> {
        let lit = Lit::read(LIGHTS).map_err(|cause| Error::new(NAME, cause))?;
        Ok(Self::from_lit(NAME, lit))
    }
}
