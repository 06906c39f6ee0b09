//! Unpacks images that are compressed in blocks of 4 x 4 pixels.

/// Writes one block as RGBA, into rows that are this many bytes apart.
pub(super) type BlockDecoder = fn(&[u8], &mut [u8], usize);

/// The RGBA pixels of every mip level of an image whose largest level has this size.
pub(super) fn unpack<'a>(
    mut blocks: impl Iterator<Item = &'a [u8]>,
    decode: BlockDecoder,
    size: [u32; 2],
    levels: u32,
) -> Vec<u8> {
    let mut pixels = Vec::new();
    for level in 0..levels {
        let [width, height] = size.map(|side| (side >> level).max(1) as usize);
        let pitch = width.next_multiple_of(4) * 4;
        let mut band = vec![0; pitch * 4];
        for top in (0..height).step_by(4) {
            for (left, block) in (0..width).step_by(4).zip(&mut blocks) {
                decode(block, &mut band[left * 4..], pitch);
            }
            for row in band.chunks(pitch).take(height - top) {
                pixels.extend(&row[..width * 4]);
            }
        }
    }
    pixels
}
