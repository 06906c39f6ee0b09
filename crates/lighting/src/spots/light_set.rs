//! A small set of lights, as bits.

const WORDS: usize = 4;

/// A set of numbers below [`LightSet::CAPACITY`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LightSet([u64; WORDS]);

impl LightSet {
    pub const CAPACITY: usize = 64 * WORDS;

    /// The numbers below `count` that fit.
    pub fn first(count: usize) -> Self {
        let mut set = Self::default();
        for member in 0..count.min(Self::CAPACITY) {
            set.0[member / 64] |= 1 << (member % 64);
        }
        set
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains_all(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(mine, theirs)| theirs & !mine == 0)
    }

    /// How many members both sets have.
    pub fn shared(&self, other: &Self) -> usize {
        self.0.iter().zip(other.0).map(|(mine, theirs)| (mine & theirs).count_ones() as usize).sum()
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn contains(&self, member: usize) -> bool {
        self.0.get(member / 64).is_some_and(|word| (word >> (member % 64)) & 1 == 1)
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut rest) in self.0.into_iter().enumerate() {
            while rest != 0 {
                visit(64 * index + rest.trailing_zeros() as usize);
                rest &= rest - 1;
            }
        }
    }

    /// The outcome of `keep` is hard to predict, so nothing branches on it.
    #[inline]
    pub fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|index| {
            let mut rest = self.0[index];
            let mut kept = 0;
            while rest != 0 {
                let bit = rest.trailing_zeros() as usize;
                kept |= u64::from(keep(64 * index + bit)) << bit;
                rest &= rest - 1;
            }
            kept
        }))
    }
}
