//! From one byte order to the other.

use std::{collections::HashMap, sync::Arc};

use crate::{Behaviour, Error, Group, Layout, Light, Lit, spelling::forget_shape_spelling};

/// Why a file cannot be had in another layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum ConvertError {
    #[error("{from} lights cannot become {to} lights, since part of the ps2 format is unknown")]
    Compact { from: Layout, to: Layout },
    #[error(transparent)]
    Unwritable(#[from] Error),
}

impl Lit {
    /// The same lights in another layout. Only the two full layouts convert to each other, and
    /// only if no group is damaged.
    pub fn converted(&self, layout: Layout) -> Result<Self, ConvertError> {
        if layout == self.layout {
            return Ok(self.clone());
        }
        if layout.is_compact() || self.layout.is_compact() {
            return Err(ConvertError::Compact { from: self.layout, to: layout });
        }
        let mut lit = Self { layout, ..self.clone() };
        let mut done = HashMap::new();
        for group in lit.slots.iter_mut().flatten() {
            let swapped = done.entry(Arc::as_ptr(group)).or_insert_with(|| {
                let mut group = Group::clone(group);
                group.lights.iter_mut().for_each(forget_shape_spelling);
                group.lights.iter_mut().for_each(swap_leftovers);
                Arc::new(group)
            });
            *group = Arc::clone(swapped);
        }
        // Reading it back drops the spellings of ambiguous fields that only the old layout has.
        Ok(Self::read_as(&lit.to_bytes()?, layout)?)
    }
}

/// Turns the unused bytes that are known to be numbers.
fn swap_leftovers(Light { leftovers, behaviour, .. }: &mut Light) {
    let run_time_words = match behaviour {
        Behaviour::Path { .. } => 0..8,
        Behaviour::Fade { .. } => 8..12,
        _ => 0..0,
    };
    let (half_word, word) = leftovers.spare.0.split_at_mut(2);
    half_word.reverse();
    for words in [word, &mut leftovers.shape.0, &mut leftovers.behaviour.0[run_time_words]] {
        words.chunks_exact_mut(4).for_each(<[u8]>::reverse);
    }
}
