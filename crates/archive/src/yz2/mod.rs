//! YZ2, the compression of console rooms: copies found through the byte before them, range coded.

mod range_coder;

use litview_base::TooLarge;

use crate::{Blob, Damage, Error};
use range_coder::{Model, RangeDecoder};

const HEADER: u64 = 32;
/// The most bytes, packed or unpacked. The game's rooms are about 10 MB.
const LIMIT: u64 = 256 << 20;
const RING: usize = 512;
/// Tokens below `RING` copy with a new length, and those up to here with the slot's own.
const FIRST_LITERAL: usize = 2 * RING;

/// What the block unpacks to, or `None` if it is not YZ2.
pub(crate) fn unpack(block: &Blob) -> Result<Option<Vec<u8>>, Error> {
    let Some((packed_len, len)) = sizes(&block.head(HEADER)?) else { return Ok(None) };
    let size = packed_len.max(len);
    if size > LIMIT {
        return Err(TooLarge { size, limit: LIMIT }.into());
    }
    block.require(packed_len)?;
    let stream = block.slice(HEADER..HEADER + packed_len).read(LIMIT)?;
    let mut decoder = RangeDecoder::new(&stream);
    let bytes = decode(&mut decoder, len as usize).ok_or_else(|| {
        let offset = HEADER + decoder.position().min(stream.len()) as u64;
        Damage::Yz2Stream.at("YZ2", offset)
    })?;
    Ok(Some(bytes))
}

/// Whether the block begins as a YZ2 stream does.
pub(crate) fn is_yz2(block: &Blob) -> Result<bool, Error> {
    Ok(sizes(&block.head(HEADER)?).is_some())
}

/// The packed and unpacked sizes, which the header gives as a line of text.
fn sizes(header: &[u8]) -> Option<(u64, u64)> {
    let line = &header[..header.iter().position(|&byte| byte == b'\n')?];
    let (packed, unpacked) = str::from_utf8(line).ok()?.split_once('\t')?;
    Some((u64::from_str_radix(packed, 16).ok()?, u64::from_str_radix(unpacked, 16).ok()?))
}

/// The output of the latest tokens that followed one byte value.
#[derive(Clone)]
struct Ring {
    /// Start and length. An unfilled slot has no length.
    slots: [(u32, u32); RING],
    cursor: usize,
}

fn decode(decoder: &mut RangeDecoder, len: usize) -> Option<Vec<u8>> {
    let mut tokens = Model::new(FIRST_LITERAL + 256);
    let mut lengths = Model::new(256);
    let mut rings = vec![Ring { slots: [(0, 0); RING], cursor: 0 }; 256];
    let mut out: Vec<u8> = Vec::new();
    while out.len() < len {
        let start = out.len();
        let ring = out.last().map(|&context| &mut rings[usize::from(context)]);
        let token = decoder.symbol(&mut tokens)?;
        if token >= FIRST_LITERAL {
            out.push((token - FIRST_LITERAL) as u8);
        } else {
            let ring = ring.as_ref()?;
            let (from, slot_len) = ring.slots[(token + ring.cursor) % RING];
            let count =
                if token < RING { length(decoder, &mut lengths)? } else { slot_len as usize };
            if slot_len == 0 || count == 0 {
                return None;
            }
            // Byte by byte, since a copy may run on into its own output.
            for source in (from as usize..).take(count.min(len - start)) {
                out.push(out[source]);
            }
        }
        if let Some(ring) = ring {
            ring.slots[ring.cursor] = (start as u32, (out.len() - start) as u32);
            ring.cursor = (ring.cursor + 1) % RING;
        }
    }
    Some(out)
}

fn length(decoder: &mut RangeDecoder, model: &mut Model) -> Option<usize> {
    let value = match decoder.symbol(model)? {
        escape @ 0..=2 => {
            (escape..4).try_fold(0, |value, _| Some(value << 8 | decoder.symbol(model)?))?
        }
        value => value,
    };
    value.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undoes_the_original_encoder() {
        let mut file = b"12\t1e\n".to_vec();
        file.resize(32, 0);
        file.extend(b"\xdd\x03\x0d\x61\x94\xc2\x66\x56\xb8\x99\x0e\xfe\x99\x0b\xda\x9a\xd9\x44");
        let bytes = unpack(&Blob::plain(file.into())).unwrap().unwrap();
        assert_eq!(bytes, b"LITLITLITLITLITLITCAMLITLITCAM");
    }
}
