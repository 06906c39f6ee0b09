//! Splits a light's type or behaviour block into a typed value and the bytes left over, and joins
//! them again.

use std::io::Cursor;

use binrw::{BinRead, BinResult, BinWrite, Endian};

use crate::{
    Spare,
    spelling::{AmbiguousField, Spelling},
};

/// Reads a block's value, and blanks the bytes that writing the value would restore.
pub(crate) fn split<T, const N: usize>(
    block: Spare<N>,
    ambiguous: &[AmbiguousField],
    endian: Endian,
    args: <T as BinRead>::Args<'_>,
) -> BinResult<(T, Spare<N>)>
where
    T: BinRead + for<'a> BinWrite<Args<'a> = ()>,
{
    let mut settled = block.0;
    for AmbiguousField { range, encoding } in ambiguous {
        settled[range.clone()].copy_from_slice(&encoding.usual_bytes(&block.0[range.clone()]));
    }
    let value = T::read_options(&mut Cursor::new(&settled), endian, args)?;
    if overlay(&value, [0; N], endian)? == block.0 {
        return Ok((value, Spare::default()));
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
    Ok((value, Spare(leftover)))
}

/// Writes a value over a block's leftover bytes.
pub(crate) fn join<T, const N: usize>(
    value: &T,
    leftover: &Spare<N>,
    ambiguous: &[AmbiguousField],
    endian: Endian,
) -> BinResult<Spare<N>>
where
    T: for<'a> BinWrite<Args<'a> = ()>,
{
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
pub(crate) fn overlay<T, const N: usize>(
    value: &T,
    mut block: [u8; N],
    endian: Endian,
) -> BinResult<[u8; N]>
where
    T: for<'a> BinWrite<Args<'a> = ()>,
{
    value.write_options(&mut Cursor::new(block.as_mut_slice()), endian, ())?;
    Ok(block)
}
