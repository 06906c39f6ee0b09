//! Fields that little-endian files store in two ways: the usual one, and with the bytes reversed.
//!
//! A light's typed value is read from either. A light that is not in the usual spelling keeps the
//! stored bytes among its leftovers, and a changed value is written in that spelling again. A light
//! that shows no spelling, since it is new or its value was zero, follows the rest of its file.

use std::{borrow::Cow, collections::HashSet, ops::Range, sync::Arc};

use binrw::{BinResult, Endian};

use crate::{Behaviour, Group, Layout, Light, union::overlay};

/// The order of the bytes of an [`AmbiguousField`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spelling {
    Usual,
    Reversed,
}

/// How an [`AmbiguousField`] holds its value. A file spells all fields of one encoding alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Encoding {
    /// The bits of `mask`, in the byte at index `usual` or else in the one at `reversed`.
    Flags { mask: u8, usual: usize, reversed: usize },
    /// Little-endian, unless only the other order gives 0 to 359 degrees.
    Angle,
}

/// A field of a light's type or behaviour block that files spell in more than one way.
pub(crate) struct AmbiguousField {
    pub range: Range<usize>,
    pub encoding: Encoding,
}

/// The ambiguous fields in the type block of a light.
pub(crate) fn ambiguous_in_shape(
    code: u8,
    is_shadow: bool,
    layout: Layout,
) -> &'static [AmbiguousField] {
    const PARALLEL: u8 = 5;
    match (code, is_shadow, layout.endian()) {
        (PARALLEL, false, Endian::Little) => &[AmbiguousField {
            range: 12..16,
            encoding: Encoding::Flags { mask: 1, usual: 0, reversed: 3 },
        }],
        // Not ambiguous, but the typed value has room for only one bit.
        (PARALLEL, false, Endian::Big) => &[AmbiguousField {
            range: 12..16,
            encoding: Encoding::Flags { mask: 1, usual: 3, reversed: 3 },
        }],
        _ => &[],
    }
}

/// The ambiguous fields in the behaviour block of a light. A compact light's block is not read.
pub(crate) fn ambiguous_in_behaviour(code: u8, layout: Layout) -> &'static [AmbiguousField] {
    match (code, layout) {
        (Behaviour::SHADOW_CODE, Layout::Pc) => &[
            AmbiguousField {
                range: 0..2,
                encoding: Encoding::Flags { mask: 7, usual: 1, reversed: 0 },
            },
            AmbiguousField { range: 4..6, encoding: Encoding::Angle },
            AmbiguousField { range: 6..8, encoding: Encoding::Angle },
        ],
        _ => &[],
    }
}

impl Encoding {
    /// The value of the `stored` bytes, in the usual spelling.
    pub fn usual_bytes(self, stored: &[u8]) -> Vec<u8> {
        match self {
            Self::Flags { mask, usual, reversed } => {
                let mut bytes = vec![0; stored.len()];
                bytes[usual] = (stored[usual] | stored[reversed]) & mask;
                bytes
            }
            Self::Angle if self.spelling(stored) == Some(Spelling::Reversed) => {
                vec![stored[1], stored[0]]
            }
            Self::Angle => stored.to_vec(),
        }
    }

    /// The spelling that the `stored` bytes show. A zero shows none.
    pub fn spelling(self, stored: &[u8]) -> Option<Spelling> {
        match self {
            Self::Flags { mask, usual, .. } if stored[usual] & mask != 0 => Some(Spelling::Usual),
            Self::Flags { mask, reversed, .. } => {
                (stored[reversed] & mask != 0).then_some(Spelling::Reversed)
            }
            Self::Angle => match u16::from_le_bytes([stored[0], stored[1]]) {
                0 => None,
                angle if angle >= 360 && angle.swap_bytes() < 360 => Some(Spelling::Reversed),
                _ => Some(Spelling::Usual),
            },
        }
    }

    /// The bytes that replace `stored` to hold `value`, which is given in the usual spelling.
    pub fn spell(self, value: &[u8], stored: &[u8], spelling: Spelling) -> Vec<u8> {
        match self {
            Self::Flags { mask, usual, reversed } => {
                // Bits of no known meaning stay where they are.
                let mut bytes: Vec<u8> = value.iter().zip(stored).map(|(a, b)| a | b).collect();
                bytes[usual] &= !mask;
                bytes[reversed] &= !mask;
                let flags = value[usual] & mask;
                if spelling == Spelling::Usual {
                    bytes[usual] |= flags;
                }
                if spelling == Spelling::Reversed || stored[reversed] & mask != 0 {
                    bytes[reversed] |= flags;
                }
                bytes
            }
            Self::Angle => {
                // Reversed, an angle of 1 would be read as 256.
                let reversed = vec![value[1], value[0]];
                let reads_back = self.usual_bytes(&reversed) == value;
                if spelling == Spelling::Reversed && reads_back { reversed } else { value.to_vec() }
            }
        }
    }
}

/// The kinds of field that some light of a file spells in reverse.
pub(crate) struct ReversedKinds {
    layout: Layout,
    kinds: HashSet<Encoding>,
}

impl ReversedKinds {
    pub fn of<'a>(groups: impl IntoIterator<Item = &'a Arc<Group>>, layout: Layout) -> Self {
        let mut kinds = HashSet::new();
        for light in groups.into_iter().flat_map(|group| &group.lights) {
            let blocks = [
                (shape_fields(light, layout), &light.leftovers.shape.0[..]),
                (
                    ambiguous_in_behaviour(light.behaviour.code(), layout),
                    &light.leftovers.behaviour.0[..],
                ),
            ];
            for (fields, leftover) in blocks {
                for AmbiguousField { range, encoding } in fields {
                    if encoding.spelling(&leftover[range.clone()]) == Some(Spelling::Reversed) {
                        kinds.insert(*encoding);
                    }
                }
            }
        }
        Self { layout, kinds }
    }

    /// The group, with `spelling` given to each field of these kinds that shows none of its own.
    ///
    /// Writing gives them the reversed spelling. Reading gives them the usual one, which they were
    /// read from, so that a file that mixes the two is written back as it was.
    pub fn applied_to<'a>(
        &self,
        group: &'a Group,
        spelling: Spelling,
    ) -> BinResult<Cow<'a, Group>> {
        if self.kinds.is_empty() {
            return Ok(Cow::Borrowed(group));
        }
        let endian = self.layout.endian();
        let mut group = group.clone();
        for light in &mut group.lights {
            let values = overlay(&light.shape, [0; 64], endian)?;
            let fields = shape_fields(light, self.layout);
            self.apply(fields, &values, &mut light.leftovers.shape.0, spelling);

            let values = overlay(&light.behaviour, [0; 128], endian)?;
            let fields = ambiguous_in_behaviour(light.behaviour.code(), self.layout);
            self.apply(fields, &values, &mut light.leftovers.behaviour.0, spelling);
        }
        Ok(Cow::Owned(group))
    }

    fn apply(
        &self,
        fields: &[AmbiguousField],
        values: &[u8],
        leftover: &mut [u8],
        spelling: Spelling,
    ) {
        for AmbiguousField { range, encoding } in fields {
            let stored = &mut leftover[range.clone()];
            if self.kinds.contains(encoding) && encoding.spelling(stored).is_none() {
                let spelt = encoding.spell(&values[range.clone()], stored, spelling);
                stored.copy_from_slice(&spelt);
            }
        }
    }
}

/// Clears the leftover copies of a parallel light's flag, which mean nothing in another byte order.
pub(crate) fn forget_shape_spelling(light: &mut Light) {
    for AmbiguousField { range, encoding } in shape_fields(light, Layout::Pc) {
        let stored = &mut light.leftovers.shape.0[range.clone()];
        let cleared = encoding.spell(&vec![0; stored.len()], stored, Spelling::Usual);
        stored.copy_from_slice(&cleared);
    }
}

fn shape_fields(light: &Light, layout: Layout) -> &'static [AmbiguousField] {
    ambiguous_in_shape(light.shape.code(), light.shape.is_shadow(), layout)
}
