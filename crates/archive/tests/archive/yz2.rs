//! A YZ2 encoder that writes only literals, which still takes a model through all of its stages.

pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut counts = [1; 1280];
    let mut widths: Vec<u64> = (0..1280).map(|symbol| 25 + u64::from(symbol < 768)).collect();
    let mut threshold = 2048;
    let mut range = 128;
    let mut stream = vec![0];
    for symbol in bytes.iter().map(|&byte| 1024 + usize::from(byte)) {
        while range <= 1 << 23 {
            range <<= 8;
            stream.push(0);
        }
        let step = range >> 14;
        let mut carry = step * widths[..symbol].iter().sum::<u64>();
        for byte in stream.iter_mut().rev() {
            carry += u64::from(*byte);
            (*byte, carry) = (carry as u8, carry >> 8);
            if carry == 0 {
                break;
            }
        }
        range = step * widths[symbol] / 2;
        counts[symbol] += 1;
        if counts.iter().sum::<u64>() == threshold {
            widths = counts.iter().map(|count| count * 32768 / threshold).collect();
            match threshold {
                32768 => counts = counts.map(|count| (count / 2).max(1)),
                _ => threshold *= 2,
            }
        }
    }
    [header(stream.len(), bytes.len()), stream].concat()
}

pub fn header(packed: usize, unpacked: usize) -> Vec<u8> {
    format!("{:\0<32}", format!("{packed:x}\t{unpacked:x}\n")).into_bytes()
}
