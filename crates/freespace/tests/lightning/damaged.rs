//! Tables with extreme values or damage.

use std::fs;

use litview_freespace::{Show, Table};

use crate::support::{example, home, parse};

const WORDS: [&str; 14] = [
    "0",
    "-1",
    "2147483647",
    "-2147483648",
    "3e38",
    "-3e38",
    "1e-40",
    "/*",
    "\"",
    "é",
    "\r",
    "+nocreate",
    "$Bolt:",
    "",
];

fn play(table: &Table, frame: u32) {
    table.describe();
    for show in [Show::Bolt(0), Show::Storm(0)] {
        for frame in [show.first_busy_frame(table), frame, u32::MAX] {
            let pieces = table.frame(show, frame, &home(show)).scenery.pieces;
            let mut vertices = pieces.iter().flat_map(|piece| piece.mesh.vertices());
            assert!(pieces.len() <= 20 && vertices.all(|vertex| vertex.position.is_finite()));
        }
    }
}

#[test]
fn extreme_values_and_damage_give_a_picture_or_a_line() {
    let source = fs::read_to_string(example()).unwrap();
    let words: Vec<_> = source.split_inclusive([' ', '\n']).collect();
    let numbers: Vec<_> =
        (0..words.len()).filter(|&at| words[at].trim().parse::<f32>().is_ok()).collect();
    let mut rng = fastrand::Rng::with_seed(9);
    let mut played = 0;
    for _ in 0..600 {
        let mut words: Vec<_> = words.iter().map(|&word| word.to_owned()).collect();
        words[rng.usize(..numbers[numbers.len() - 1])] = WORDS[rng.usize(..WORDS.len())].into();
        for _ in 0..4 {
            words[numbers[rng.usize(..numbers.len())]] = format!("{}\n", WORDS[rng.usize(..7)]);
        }
        match parse(&words.concat()) {
            Ok(table) => {
                play(&table, rng.u32(..));
                played += 1;
            }
            Err(error) => assert!(error.line.is_some(), "{error}"),
        }
    }
    assert!(played > 30, "{played}");
}
