//! YZ2's adaptive range coder.

/// What the widths of a model's symbols add up to.
const TOTAL_WIDTH: u32 = 1 << 15;
/// Bytes past the end count as 0, but a whole stream needs only a few of them.
const MOST_BYTES_PAST_END: usize = 64;

/// How likely each symbol is, going by those seen so far.
pub(super) struct Model {
    counts: Vec<u32>,
    count_sum: u32,
    /// The sum at which the widths are next made to follow the counts.
    threshold: u32,
    /// Where each symbol's span ends.
    ends: Vec<u32>,
}

impl Model {
    pub fn new(symbols: usize) -> Self {
        let count = symbols as u32;
        let width = TOTAL_WIDTH / count;
        let remainder = TOTAL_WIDTH % count;
        Self {
            counts: vec![1; symbols],
            count_sum: count,
            threshold: (count + 1).next_power_of_two(),
            ends: (1..=count).map(|nth| nth * width + nth.min(remainder)).collect(),
        }
    }

    fn count(&mut self, symbol: usize) {
        self.counts[symbol] += 1;
        self.count_sum += 1;
        if self.count_sum < self.threshold {
            return;
        }
        let mut sum = 0;
        for (end, count) in self.ends.iter_mut().zip(&self.counts) {
            sum += count * (TOTAL_WIDTH / self.threshold);
            *end = sum;
        }
        if self.threshold < TOTAL_WIDTH {
            self.threshold *= 2;
        } else {
            self.counts.iter_mut().for_each(|count| *count = (*count / 2).max(1));
            self.count_sum = self.counts.iter().sum();
        }
    }
}

pub(super) struct RangeDecoder<'a> {
    stream: &'a [u8],
    position: usize,
    range: u32,
    value: u32,
}

impl<'a> RangeDecoder<'a> {
    pub fn new(stream: &'a [u8]) -> Self {
        Self { stream, position: 1, range: 128, value: stream.first().map_or(0, |&b| b.into()) }
    }

    /// How many bytes have been taken.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The next symbol, or `None` if no encoder could have written the stream.
    pub fn symbol(&mut self, model: &mut Model) -> Option<usize> {
        while self.range <= 1 << 23 {
            self.range <<= 8;
            self.value = self.value << 8 | self.stream.get(self.position).map_or(0, |&b| b as u32);
            self.position += 1;
        }
        if self.position > self.stream.len() + MOST_BYTES_PAST_END {
            return None;
        }
        let step = self.range >> 14;
        let point = self.value / step;
        let symbol = model.ends.partition_point(|&end| end <= point);
        let end = *model.ends.get(symbol)?;
        let low = symbol.checked_sub(1).map_or(0, |before| model.ends[before]);
        self.value -= step * low;
        self.range = (u64::from(step) * u64::from(end - low) / 2) as u32;
        model.count(symbol);
        Some(symbol)
    }
}
