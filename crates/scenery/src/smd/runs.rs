//! The ways in which a run of consecutive vertices makes triangles.

#[derive(Clone, Copy)]
pub(super) enum RunKind {
    List,
    Strip,
    Fan,
    Quads,
}

/// The next `count` vertices, as triangles.
pub(super) struct Run {
    pub kind: RunKind,
    pub count: u32,
}

impl Run {
    /// Counter-clockwise, with the run's vertices numbered from 0.
    pub fn triangles(&self) -> impl Iterator<Item = [u32; 3]> {
        let count = match self.kind {
            RunKind::List => self.count / 3,
            RunKind::Strip | RunKind::Fan => self.count.saturating_sub(2),
            RunKind::Quads => self.count / 4 * 2,
        };
        (0..count).map(|i| match (self.kind, i % 2) {
            (RunKind::List, _) => [3 * i, 3 * i + 1, 3 * i + 2],
            (RunKind::Strip, 0) => [i, i + 1, i + 2],
            (RunKind::Strip, _) => [i + 2, i + 1, i],
            (RunKind::Fan, _) => [0, i + 1, i + 2],
            (RunKind::Quads, half) => [0, 1 + half, 2 + half].map(|corner| i / 2 * 4 + corner),
        })
    }
}
