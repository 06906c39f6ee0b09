//! Finds the runs of a chunk that repeat earlier bytes.

use std::collections::HashMap;

use super::FRAME;

const SHORTEST_MATCH: usize = 3;
const LONGEST_MATCH: usize = 257;
/// How many earlier places with the same first bytes are compared.
const MOST_CANDIDATES: usize = 16;

/// One byte as it is, or a copy of earlier ones.
#[derive(Clone, Copy)]
pub(super) enum Token {
    Literal(u8),
    Match { distance: usize, length: usize },
}

/// The tokens of each frame. Each takes the longest match at its place, and none crosses a frame's
/// end.
pub(super) fn tokens_by_frame(chunk: &[u8]) -> Vec<Vec<Token>> {
    let mut places: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut frames = Vec::new();
    let mut at = 0;
    while at < chunk.len() {
        let frame_end = chunk.len().min(at + FRAME);
        let mut tokens = Vec::new();
        while at < frame_end {
            let rest = &chunk[at..frame_end.min(at + LONGEST_MATCH)];
            let earlier = rest.get(..SHORTEST_MATCH).and_then(|start| places.get(start));
            let candidates = earlier.into_iter().flatten().rev().take(MOST_CANDIDATES);
            let length_from =
                |from: usize| rest.iter().zip(&chunk[from..]).take_while(|(a, b)| a == b).count();
            let longest = candidates.map(|&from| (length_from(from), from)).max();
            let length = longest.map_or(1, |(length, _)| length);
            tokens.push(match longest {
                Some((_, from)) => Token::Match { distance: at - from, length },
                None => Token::Literal(chunk[at]),
            });
            for (place, start) in (at..).zip(chunk[at..].windows(SHORTEST_MATCH)).take(length) {
                places.entry(start).or_default().push(place);
            }
            at += length;
        }
        frames.push(tokens);
    }
    frames
}
