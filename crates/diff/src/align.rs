//! Which light of the old group is which light of the new one.
//!
//! Short runs get the cheapest edit. Long ones are first cut at lights that are unchanged, then at
//! lights that have not moved, so that the cost stays near linear.

use std::collections::HashMap;
use std::hash::Hash;

/// The cheapest edit is sought if one side has no more lights than this.
const SHORT_RUN: usize = 128;
/// The cost of an insertion or a removal. Changing a light always costs less than both together.
const GAP: u32 = 50;

/// A light's fields as hashes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    /// Ascending.
    pub fields: Vec<u64>,
    pub position: u64,
}

type Pairs = Vec<(usize, usize)>;
type Aligner = fn(&[Signature], &[Signature]) -> Pairs;

/// The old and new index of each light that is in both groups, ascending in both.
pub(crate) fn pairs(old: &[Signature], new: &[Signature]) -> Pairs {
    let is_same = |(old, new): &(&Signature, &Signature)| old == new;
    let head = old.iter().zip(new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    let head = (0..head).map(|index| (index, index));
    let tail = (1..=tail).rev().map(|back| (old.len() - back, new.len() - back));
    fill(head.chain(tail).collect(), old, new, by_equality)
}

fn by_equality(old: &[Signature], new: &[Signature]) -> Pairs {
    cheapest(old, new).unwrap_or_else(|| fill(anchors(old, new, |it| it), old, new, by_position))
}

fn by_position(old: &[Signature], new: &[Signature]) -> Pairs {
    let anchors = || anchors(old, new, |it| it.position);
    cheapest(old, new).unwrap_or_else(|| fill(anchors(), old, new, by_order))
}

fn by_order(old: &[Signature], new: &[Signature]) -> Pairs {
    cheapest(old, new).unwrap_or_else(|| (0..old.len()).zip(0..new.len()).collect())
}

/// Aligns the runs before, between and after the `known` pairs.
fn fill(known: Pairs, old: &[Signature], new: &[Signature], align: Aligner) -> Pairs {
    let mut all = Vec::new();
    let mut from = (0, 0);
    for pair in known.into_iter().map(Some).chain([None]) {
        let to = pair.unwrap_or((old.len(), new.len()));
        if from.0 < to.0 && from.1 < to.1 {
            let run = align(&old[from.0..to.0], &new[from.1..to.1]);
            all.extend(run.into_iter().map(|(old, new)| (from.0 + old, from.1 + new)));
        }
        all.extend(pair);
        from = (to.0 + 1, to.1 + 1);
    }
    all
}

/// The longest chain of lights with equal keys. The n-th with a key meets the n-th with it.
fn anchors<'a, K: Eq + Hash>(
    old: &'a [Signature],
    new: &'a [Signature],
    key: impl Fn(&'a Signature) -> K,
) -> Pairs {
    let mut places: HashMap<_, Vec<_>> = HashMap::new();
    for (index, light) in new.iter().enumerate().rev() {
        places.entry(key(light)).or_default().push(index);
    }
    let partner = |(index, light)| Some((index, places.get_mut(&key(light))?.pop()?));
    let matches: Pairs = old.iter().enumerate().filter_map(partner).collect();

    // Patience sorting: `ends[n]` is the match that ends the best chain of `n + 1`.
    let mut ends = Vec::<usize>::new();
    let mut before = Vec::new();
    for (this, &(_, place)) in matches.iter().enumerate() {
        let length = ends.partition_point(|&end| matches[end].1 < place);
        before.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) => *end = this,
            None => ends.push(this),
        }
    }
    let chain = std::iter::successors(ends.last().copied(), |&this| before[this]);
    let mut chain: Pairs = chain.map(|this| matches[this]).collect();
    chain.reverse();
    chain
}

/// The pairs of the cheapest edit, or `None` if both runs are long.
fn cheapest(old: &[Signature], new: &[Signature]) -> Option<Pairs> {
    if old.len().min(new.len()) > SHORT_RUN {
        return None;
    }
    // `rest[i][j]` is the cost of turning `old[i..]` into `new[j..]`.
    let mut rest = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..=old.len()).rev() {
        for j in (0..=new.len()).rev() {
            rest[i][j] = match old.get(i).zip(new.get(j)) {
                Some((old, new)) => {
                    let gap = GAP + rest[i + 1][j].min(rest[i][j + 1]);
                    gap.min(change_cost(old, new) + rest[i + 1][j + 1])
                }
                None => GAP * (old.len() - i + new.len() - j) as u32,
            };
        }
    }
    let mut pairs = Vec::new();
    let mut i = 0;
    let mut j = 0;
    while i < old.len() && j < new.len() {
        if rest[i][j] == change_cost(&old[i], &new[j]) + rest[i + 1][j + 1] {
            pairs.push((i, j));
            i += 1;
            j += 1;
        } else if rest[i][j] == GAP + rest[i + 1][j] {
            i += 1;
        } else {
            j += 1;
        }
    }
    Some(pairs)
}

fn change_cost(old: &Signature, new: &Signature) -> u32 {
    let kept = old.fields.iter().filter(|field| new.fields.binary_search(field).is_ok()).count();
    // Of two lights that differ as much, the one in the same place is the likelier.
    let moved = u32::from(old.position != new.position);
    match old.fields.len().max(new.fields.len()) - kept {
        0 => 0,
        changed => (30 + 10 * changed as u32 + moved).min(2 * GAP - 1),
    }
}
