//! Matching the lights of all groups, one to one.
//!
//! 1. Lights with the very same features are one *variant*. Most copies are settled by this.
//! 2. Each variant is paired with the likest of those that stand near it.
//! 3. The pairs are joined into lamps, the likest first, unless one group would get a lamp twice.
//!
//! So a rough likeness in an early group never wins over a close one in a later group. Each
//! variant is compared with a bounded number of others, which keeps the cost near linear.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::Arc;

use glam::Vec3;
use litview_lit::{Group, Lit};

use super::LampId;
use super::likeness::{Family, Features, PLACE_TOLERANCE};

/// The side of a cell of the grid in which neighbours are looked up.
const CELL_SIZE: f32 = 4.0 * PLACE_TOLERANCE;
/// A variant is compared with this many of the latest in a cell. That is more than the lights
/// that the game can hold for one group.
const COMPARED_IN_CELL: usize = 128;
/// A variant is paired with this many others at most.
const PAIRS_PER_VARIANT: usize = 8;

/// Lights with the same features, each in another group.
struct Variant {
    features: Features,
    /// The groups that have it, each by the first slot that holds it.
    groups: Vec<usize>,
    /// Its index in the first of those groups.
    index: usize,
}

/// Two variants that could be the same lamp.
struct Pair {
    difference: f32,
    /// How far apart their indices are. It decides between pairs that are equally alike.
    index_gap: usize,
    variants: [usize; 2],
}

/// The lamp of each light, by slot and then by index.
pub(super) fn lamps_by_slot(lit: &Lit) -> Vec<Arc<[LampId]>> {
    let mut seen = HashSet::new();
    let groups: Vec<(usize, &Arc<Group>)> = (lit.slots.iter().enumerate())
        .filter_map(|(slot, group)| Some((slot, group.as_ref()?)))
        .filter(|(_, group)| seen.insert(Arc::as_ptr(group)))
        .collect();

    let (variants, variants_by_group) = find_variants(&groups);
    let mut clusters = Clusters::new(&variants);
    for pair in likely_pairs(&variants) {
        clusters.join(pair.variants);
    }

    let mut lamp_of_cluster = HashMap::new();
    let mut lamps_of_group = HashMap::new();
    for ((_, group), in_group) in groups.iter().zip(variants_by_group) {
        let lamps = in_group.into_iter().map(|variant| {
            let unused = LampId(lamp_of_cluster.len());
            *lamp_of_cluster.entry(clusters.root(variant)).or_insert(unused)
        });
        lamps_of_group.insert(Arc::as_ptr(group), lamps.collect::<Arc<[LampId]>>());
    }
    let lamps_of_slot = |slot: &Option<Arc<Group>>| match slot {
        Some(group) => lamps_of_group[&Arc::as_ptr(group)].clone(),
        None => Arc::default(),
    };
    lit.slots.iter().map(lamps_of_slot).collect()
}

/// Gives the variants, and for each group the variant of each of its lights.
fn find_variants(groups: &[(usize, &Arc<Group>)]) -> (Vec<Variant>, Vec<Vec<usize>>) {
    let mut variants: Vec<Variant> = Vec::new();
    let mut variants_by_group = Vec::new();
    // A group can have identical lights. Its second one then goes with another group's second.
    let mut identical: HashMap<_, Vec<usize>> = HashMap::new();
    for &(slot, group) in groups {
        let mut in_group = Vec::with_capacity(group.lights.len());
        for (index, light) in group.lights.iter().enumerate() {
            let features = Features::of(light);
            let same = identical.entry(features.exact_key()).or_default();
            let taken = same.partition_point(|&it| variants[it].groups.last() == Some(&slot));
            if taken == same.len() {
                same.push(variants.len());
                variants.push(Variant { features, groups: Vec::new(), index });
            }
            variants[same[taken]].groups.push(slot);
            in_group.push(same[taken]);
        }
        variants_by_group.push(in_group);
    }
    (variants, variants_by_group)
}

/// The pairs of variants that could be one lamp, the likest first.
fn likely_pairs(variants: &[Variant]) -> Vec<Pair> {
    let likest_first = |a: &Pair, b: &Pair| {
        a.difference.total_cmp(&b.difference).then(a.index_gap.cmp(&b.index_gap))
    };
    let mut grid: HashMap<(Family, [i32; 3]), Vec<usize>> = HashMap::new();
    let mut pairs = Vec::new();
    let mut candidates = Vec::new();
    for (this, variant) in variants.iter().enumerate() {
        let Features { family, position, .. } = variant.features;
        for cell in cells_near(position) {
            let Some(in_cell) = grid.get(&(family, cell)) else { continue };
            // Variants are in the order of their first groups. Those of this group cannot match.
            let earlier = in_cell.partition_point(|&it| variants[it].groups[0] < variant.groups[0]);
            for &other in in_cell[..earlier].iter().rev().take(COMPARED_IN_CELL) {
                if let Some(difference) = variant.features.difference(&variants[other].features) {
                    let index_gap = variant.index.abs_diff(variants[other].index);
                    candidates.push(Pair { difference, index_gap, variants: [other, this] });
                }
            }
        }
        if candidates.len() > PAIRS_PER_VARIANT {
            candidates.select_nth_unstable_by(PAIRS_PER_VARIANT, likest_first);
            candidates.truncate(PAIRS_PER_VARIANT);
        }
        pairs.append(&mut candidates);
        grid.entry((family, cell_of(position))).or_default().push(this);
    }
    pairs.sort_by(likest_first);
    pairs
}

fn cell_of(position: Vec3) -> [i32; 3] {
    (position / CELL_SIZE).round().as_ivec3().to_array()
}

/// The cells, eight at most, that hold every place within the tolerance of this one.
fn cells_near(position: Vec3) -> impl Iterator<Item = [i32; 3]> {
    let low = cell_of(position - PLACE_TOLERANCE);
    let high = cell_of(position + PLACE_TOLERANCE);
    let along = move |axis: usize| low[axis]..=high[axis];
    along(0).flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z])))
}

/// Sets of variants that are one lamp, as a union-find structure. One variant, the *root*, stands
/// for each set.
struct Clusters<'a> {
    variants: &'a [Variant],
    /// A root is its own parent.
    parents: Vec<usize>,
    /// For each root, the groups that have one of its variants.
    groups: Vec<HashSet<usize>>,
    /// Pairs of roots that cannot be joined, so that no pair is examined twice.
    refused: HashSet<[usize; 2]>,
}

impl<'a> Clusters<'a> {
    fn new(variants: &'a [Variant]) -> Self {
        let groups_of = |variant: &Variant| variant.groups.iter().copied().collect();
        Self {
            variants,
            parents: (0..variants.len()).collect(),
            groups: variants.iter().map(groups_of).collect(),
            refused: HashSet::new(),
        }
    }

    fn root(&self, mut variant: usize) -> usize {
        while self.parents[variant] != variant {
            variant = self.parents[variant];
        }
        variant
    }

    /// Makes one lamp of the sets of two variants, if they can be one.
    fn join(&mut self, variants: [usize; 2]) {
        let mut roots = variants.map(|variant| self.root(variant));
        roots.sort_by_key(|&root| self.groups[root].len());
        let [smaller, larger] = roots;
        if smaller == larger || self.refused.contains(&roots) {
            return;
        }
        // Comparing the roots keeps a row of lamps, each near the next, from becoming one.
        let difference =
            self.variants[smaller].features.difference(&self.variants[larger].features);
        if difference.is_none() {
            return;
        }
        if !self.groups[smaller].is_disjoint(&self.groups[larger]) {
            self.refused.insert(roots);
            return;
        }
        let groups = mem::take(&mut self.groups[smaller]);
        self.groups[larger].extend(groups);
        self.parents[smaller] = larger;
    }
}
