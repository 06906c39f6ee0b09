//! Writes containers for tests, which those of `litview-room` use too.

/// How a number is stored: `u32::to_le_bytes` or `u32::to_be_bytes`.
pub type Order = fn(u32) -> [u8; 4];
pub const LITTLE: Order = u32::to_le_bytes;
pub const BIG: Order = u32::to_be_bytes;

pub fn words(order: Order, words: impl IntoIterator<Item = usize>) -> Vec<u8> {
    words.into_iter().flat_map(|word| order(word as u32)).collect()
}

pub fn dat(order: Order, entries: &[(&str, &[u8])]) -> Vec<u8> {
    let start = (0x10 + 8 * entries.len()).next_multiple_of(0x20);
    let mut file = words(order, [entries.len(), 0, 0, 0]);
    let mut body = Vec::<u8>::new();
    for (_, bytes) in entries {
        file.extend(words(order, [start + body.len()]));
        body.extend(*bytes);
        body.resize(body.len().next_multiple_of(0x20), 0);
    }
    file.extend(entries.iter().flat_map(|(tag, _)| format!("{tag:\0<4}").into_bytes()));
    file.resize(start, 0);
    [file, body].concat()
}

/// With a sound block after the DAT.
pub fn udas(order: Order, dat: &[u8]) -> Vec<u8> {
    let mut file = [0xCA, 0xB6, 0xBE, 0x20].repeat(8);
    for [kind, size, offset] in [[0, dat.len(), 0x420], [4, 0, 0x420 + dat.len()], [!0, 0, 0]] {
        file.extend(words(order, [kind, size, 0, offset, 0, 0, 0, 0]));
    }
    file.resize(0x420, 0);
    [&file, dat, b"sound"].concat()
}

/// Every other chunk is LZX, in blocks of its uncompressed kind, and the rest are stored.
pub fn lfs(order: Order, content: &[u8]) -> Vec<u8> {
    let count = content.len().div_ceil(0x10000);
    let mut file = words(order, [0x584C_4452, 0xFEEE_BAAA, content.len(), 0, count]);
    let mut body = Vec::new();
    for (number, chunk) in content.chunks(0x10000).enumerate() {
        let is_lzx = number % 2 == 0;
        file.extend(words(order, [0, 8 * count + body.len() + usize::from(is_lzx)]));
        body.extend(if is_lzx { lzx(chunk) } else { chunk.to_vec() });
        body.resize(body.len().next_multiple_of(16), 0);
    }
    [file, body].concat()
}

fn lzx(chunk: &[u8]) -> Vec<u8> {
    // No call translation, block kind 3 and a size of 24 bits, in little-endian 16-bit words.
    let [a, b, c, d] = ((3 << 28 | chunk.len() << 4) as u32).to_be_bytes();
    let mut header = [vec![b, a, d, c], words(LITTLE, [1, 1, 1])].concat();
    let mut packed = Vec::new();
    for (number, frame) in chunk.chunks(0x8000).enumerate() {
        if (number + 1) * 0x8000 >= chunk.len() {
            packed.push(0xFF);
            packed.extend((frame.len() as u16).to_be_bytes());
        }
        let mut bytes = [&std::mem::take(&mut header), frame].concat();
        bytes.resize(bytes.len().next_multiple_of(2), 0);
        packed.extend((bytes.len() as u16).to_be_bytes());
        packed.extend(bytes);
    }
    [packed, vec![0; 5]].concat()
}

/// An empty image is an empty slot.
pub fn pack(images: &[&[u8]]) -> Vec<u8> {
    let mut file = words(LITTLE, [0x4400_0101, images.len()]);
    let mut body = Vec::new();
    for image in images {
        let offset = if image.is_empty() { 0 } else { 8 + 4 * images.len() + body.len() };
        file.extend(words(LITTLE, [offset]));
        body.extend(words(LITTLE, [image.len(), !0, 0x4400_0101, 0]));
        body.extend(*image);
    }
    [file, body].concat()
}

/// A copy with a few bytes changed, most often near the start, and sometimes cut short.
pub fn damaged(bytes: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.usize(1..6) {
        let reach = bytes.len().min(32 << random.usize(0..12));
        bytes[random.usize(..reach)] = [0, 0xFF, random.u8(..)][random.usize(..3)];
    }
    if random.u8(..8) == 0 {
        bytes.truncate(random.usize(..bytes.len()));
    }
    bytes
}
