//! How much geometry one scene file may hold.

/// A file holds more of something than litview reads.
#[derive(Debug, thiserror::Error)]
#[error("more than the limit of {limit} {what}")]
pub struct OverLimit {
    pub(crate) limit: usize,
    pub(crate) what: &'static str,
}

/// What is left of one limit.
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
pub(crate) struct Budget {
    pub parts: Allowance,
    pub triangles: Allowance,
    pub vertices: Allowance,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            parts: Allowance::new(100_000, "parts (one for each material of each piece)"),
            triangles: Allowance::new(10_000_000, "triangles"),
            vertices: Allowance::new(30_000_000, "vertices"),
        }
    }
}
