//! Splits a light's type or behaviour block into a typed value and the bytes left over, and joins
//! them again.

use std::io::Cursor;

use binrw::{BinRead, BinResult, BinWrite, Endian};

use crate::spelling::{AmbiguousField, Spelling, ambiguous_in_behaviour, ambiguous_in_shape};
use crate::{Behaviour, Layout, Leftovers, Shape, Spare};

/// What the blocks of a light record stand for.
pub(crate) struct Meaning {
    pub shape: Shape,
    pub behaviour: Behaviour,
    pub leftovers: Leftovers,
}

/// Takes the typed values out of a light's stored blocks. A compact behaviour block is not read.
pub(crate) fn split(
    mut blocks: Leftovers,
    shape_code: u8,
    behaviour_code: u8,
    layout: Layout,
) -> BinResult<Meaning> {
    let endian = layout.endian();
    let is_shadow = behaviour_code == Behaviour::SHADOW_CODE;
    let ambiguous = ambiguous_in_shape(shape_code, is_shadow, layout);
    let shape = take_value(&mut blocks.shape, ambiguous, endian, (shape_code, is_shadow))?;
    let behaviour = if layout.is_compact() {
        Behaviour::inert(behaviour_code, &shape)
    } else {
        let ambiguous = ambiguous_in_behaviour(behaviour_code, layout);
        take_value(&mut blocks.behaviour, ambiguous, endian, (behaviour_code,))?
    };
    Ok(Meaning { shape, behaviour, leftovers: blocks })
}

/// The blocks to store for a light. It is the reverse of [`split`].
pub(crate) fn join(
    shape: &Shape,
    behaviour: &Behaviour,
    leftovers: &Leftovers,
    layout: Layout,
) -> BinResult<Leftovers> {
    let mut blocks = leftovers.clone();
    let ambiguous = ambiguous_in_shape(shape.code(), shape.is_shadow(), layout);
    blocks.shape = put_value(shape, &leftovers.shape, ambiguous, layout.endian())?;
    if !layout.is_compact() {
        let ambiguous = ambiguous_in_behaviour(behaviour.code(), layout);
        blocks.behaviour = put_value(behaviour, &leftovers.behaviour, ambiguous, layout.endian())?;
    }
    Ok(blocks)
}

/// Reads a block's value, and blanks the bytes that writing the value would restore.
fn take_value<T: BinRead + for<'a> BinWrite<Args<'a> = ()>, const N: usize>(
    block: &mut Spare<N>,
    ambiguous: &[AmbiguousField],
    endian: Endian,
    args: <T as BinRead>::Args<'_>,
) -> BinResult<T> {
    let mut settled = block.0;
    for AmbiguousField { range, encoding } in ambiguous {
        settled[range.clone()].copy_from_slice(&encoding.usual_bytes(&block.0[range.clone()]));
    }
    let value = T::read_options(&mut Cursor::new(&settled), endian, args)?;
    if overlay(&value, [0; N], endian)? == block.0 {
        *block = Spare::default();
        return Ok(value);
    }

    // Writing the value over the block's complement shows which bytes it covers.
    let probe = overlay(&value, settled.map(|byte| !byte), endian)?;
    let mut leftover = std::array::from_fn(|i| if probe[i] == settled[i] { 0 } else { settled[i] });
    for AmbiguousField { range, .. } in ambiguous {
        let stored = &block.0[range.clone()];
        if stored != &settled[range.clone()] {
            leftover[range.clone()].copy_from_slice(stored);
        }
    }
    *block = Spare(leftover);
    Ok(value)
}

/// Writes a value over a block's leftover bytes.
fn put_value<const N: usize>(
    value: &impl for<'a> BinWrite<Args<'a> = ()>,
    leftover: &Spare<N>,
    ambiguous: &[AmbiguousField],
    endian: Endian,
) -> BinResult<Spare<N>> {
    let mut block = overlay(value, leftover.0, endian)?;
    for AmbiguousField { range, encoding } in ambiguous {
        let stored = &leftover.0[range.clone()];
        let field = &mut block[range.clone()];
        if encoding.usual_bytes(stored) == field {
            field.copy_from_slice(stored);
        } else {
            let spelling = encoding.spelling(stored).unwrap_or(Spelling::Usual);
            let spelt = encoding.spell(field, stored, spelling);
            field.copy_from_slice(&spelt);
        }
    }
    Ok(Spare(block))
}

/// Writes a value over the start of a block.
pub(crate) fn overlay<const N: usize>(
    value: &impl for<'a> BinWrite<Args<'a> = ()>,
    mut block: [u8; N],
    endian: Endian,
) -> BinResult<[u8; N]> {
    value.write_options(&mut Cursor::new(block.as_mut_slice()), endian, ())?;
    Ok(block)
}
