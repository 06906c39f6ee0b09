//! Splits a light's type or behaviour block into a typed value and the bytes left over, and joins
//! them again.

use std::{io::Cursor, ops::Range};

use binrw::{BinRead, BinResult, BinWrite, Endian};

use crate::{Behaviour, Spare};

/// A field that files spell in more than one way. The typed value is read from its usual spelling;
/// any other is kept among the leftovers, and written back for as long as it means the same.
pub(crate) struct Doubtful {
    range: Range<usize>,
    /// Rewrites the field's bytes in the usual spelling.
    settle: fn(&mut [u8]),
}

/// The doubtful fields in the type block of a light.
pub(crate) fn doubtful_in_shape(code: u8, is_shadow: bool, endian: Endian) -> &'static [Doubtful] {
    const PARALLEL: u8 = 5;
    match (code, is_shadow, endian) {
        (PARALLEL, false, Endian::Little) => &[Doubtful {
            range: 12..16,
            settle: |flags| flags.copy_from_slice(&[(flags[0] | flags[3]) & 1, 0, 0, 0]),
        }],
        // Not in doubt, but the typed value has room for only one bit.
        (PARALLEL, false, Endian::Big) => &[Doubtful {
            range: 12..16,
            settle: |flags| flags.copy_from_slice(&[0, 0, 0, flags[3] & 1]),
        }],
        _ => &[],
    }
}

/// The doubtful fields in the behaviour block of a light.
pub(crate) fn doubtful_in_behaviour(code: u8, endian: Endian) -> &'static [Doubtful] {
    match (code, endian) {
        (Behaviour::SHADOW_CODE, Endian::Little) => &[
            Doubtful {
                range: 0..2,
                settle: |flags| flags.copy_from_slice(&[0, (flags[0] | flags[1]) & 7]),
            },
            Doubtful { range: 4..6, settle: settle_angle },
            Doubtful { range: 6..8, settle: settle_angle },
        ],
        _ => &[],
    }
}

/// An angle is little-endian, unless only the other order gives 0 to 359 degrees.
fn settle_angle(bytes: &mut [u8]) {
    let angle = u16::from_le_bytes([bytes[0], bytes[1]]);
    if angle >= 360 && angle.swap_bytes() < 360 {
        bytes.reverse();
    }
}

/// Reads a block's value, and blanks the bytes that writing the value would restore.
pub(crate) fn split<T, const N: usize>(
    block: Spare<N>,
    doubtful: &[Doubtful],
    endian: Endian,
    args: <T as BinRead>::Args<'_>,
) -> BinResult<(T, Spare<N>)>
where
    T: BinRead + for<'a> BinWrite<Args<'a> = ()>,
{
    let mut settled = block.0;
    for field in doubtful {
        (field.settle)(&mut settled[field.range.clone()]);
    }
    let value = T::read_options(&mut Cursor::new(&settled), endian, args)?;
    if overlay(&value, [0; N], endian)? == block.0 {
        return Ok((value, Spare::default()));
    }

    // Writing the value over the block's complement shows which bytes it covers.
    let probe = overlay(&value, settled.map(|byte| !byte), endian)?;
    let mut leftover = std::array::from_fn(|i| if probe[i] == settled[i] { 0 } else { settled[i] });
    for Doubtful { range, .. } in doubtful {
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
    doubtful: &[Doubtful],
    endian: Endian,
) -> BinResult<Spare<N>>
where
    T: for<'a> BinWrite<Args<'a> = ()>,
{
    let mut block = overlay(value, leftover.0, endian)?;
    let mut settled = leftover.0;
    for Doubtful { range, settle } in doubtful {
        settle(&mut settled[range.clone()]);
        if settled[range.clone()] == block[range.clone()] {
            block[range.clone()].copy_from_slice(&leftover.0[range.clone()]);
        }
    }
    Ok(Spare(block))
}

fn overlay<T, const N: usize>(value: &T, mut block: [u8; N], endian: Endian) -> BinResult<[u8; N]>
where
    T: for<'a> BinWrite<Args<'a> = ()>,
{
    value.write_options(&mut Cursor::new(block.as_mut_slice()), endian, ())?;
    Ok(block)
}
