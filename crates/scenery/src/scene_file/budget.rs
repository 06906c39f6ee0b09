//! How much geometry one scene may hold.

use crate::Mesh;

/// A file holds more of something than litview reads.
#[derive(Clone, Debug, thiserror::Error)]
#[error("more than the limit of {limit} {what}")]
pub struct OverLimit {
    pub(crate) limit: usize,
    pub(crate) what: &'static str,
}

/// What is left of one limit.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    what: &'static str,
    limit: usize,
    used: usize,
}

impl Allowance {
    pub const fn new(limit: usize, what: &'static str) -> Self {
        Self { what, limit, used: 0 }
    }

    /// Counts `amount` more, before they are allocated.
    pub fn spend(&mut self, amount: usize) -> Result<(), OverLimit> {
        let total = self.used.checked_add(amount).filter(|&total| total <= self.limit);
        self.used = total.ok_or(OverLimit { limit: self.limit, what: self.what })?;
        Ok(())
    }
}

/// The limits on what is drawn. A retail room has some 140,000 triangles in a few hundred parts.
pub struct Budget {
    pub(crate) parts: Allowance,
    pub(crate) triangles: Allowance,
    pub(crate) vertices: Allowance,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(100_000, 10_000_000)
    }
}

impl Budget {
    pub(crate) fn new(parts: usize, triangles: usize) -> Self {
        Self {
            parts: Allowance::new(parts, "parts (one for each material of each piece)"),
            triangles: Allowance::new(triangles, "triangles"),
            vertices: Allowance::new(3 * triangles, "vertices"),
        }
    }

    /// Counts one more piece with this mesh. Pieces share their vertices, so those do not count.
    pub fn place(&mut self, mesh: &Mesh) -> Result<(), OverLimit> {
        // A piece that is refused must use up neither limit.
        let mut parts = self.parts;
        parts.spend(mesh.parts().len())?;
        self.triangles.spend(mesh.triangles().len())?;
        self.parts = parts;
        Ok(())
    }
}
