//! Files of noise, from fixed seeds.

use std::sync::Arc;

use fastrand::Rng;
use litview_lit::{Layout, Lit};
use litview_text_form::{decode, read, write};

use crate::update;

/// Rich in zeros, small codes and the bytes of NaNs, or else nearly all zero.
fn noise(random: &mut Rng, len: usize) -> Vec<u8> {
    let kinds = [4, 40][random.usize(..2)];
    let mut byte = || match random.u8(..kinds) {
        0 => random.u8(..9),
        1 => [0x7F, 0x80, 0xFF][random.usize(..3)],
        2 => random.u8(..),
        _ => 0,
    };
    (0..len).map(|_| byte()).collect()
}

/// Groups in any order, with gaps, padding, and empty and shared slots.
fn noisy_file(random: &mut Rng, layout: Layout) -> Vec<u8> {
    let (group_size, light_size) = if layout.is_compact() { (100, 112) } else { (260, 300) };
    let is_big = layout == Layout::GameCube;
    let word = |n: usize| if is_big { (n as u32).to_be_bytes() } else { (n as u32).to_le_bytes() };
    let filler = |random: &mut Rng| {
        let len = random.usize(..2) * random.usize(..20);
        noise(random, len)
    };
    let mut offsets = vec![0; random.usize(..6)];
    let mut body = Vec::new();
    for slot in 0..offsets.len() {
        if random.u8(..3) == 0 {
            offsets[slot] = offsets[random.usize(..=slot)];
            continue;
        }
        body.extend(filler(random));
        offsets[slot] = 4 + 4 * offsets.len() + body.len();
        let lights = random.usize(..4);
        let mut record = noise(random, group_size);
        record[4..8].copy_from_slice(&word(lights));
        body.extend(record);
        for _ in 0..lights {
            let behaviour = if random.u8(..5) == 0 { 4 } else { random.u8(..18) };
            body.extend([[7, 5, random.u8(..)][random.usize(..3)], random.u8(..9), behaviour]);
            body.extend(noise(random, light_size - 3));
        }
    }
    random.shuffle(&mut offsets);
    let count = offsets.len() as u8;
    let header = if is_big { [0, count] } else { [count, 0] };
    let table = offsets.into_iter().flat_map(word).collect();
    [header.to_vec(), noise(random, 2), table, body, filler(random)].concat()
}

pub fn noisy_lit(random: &mut Rng) -> (Vec<u8>, Lit) {
    let layout = Layout::ALL[random.usize(..3)];
    let bytes = noisy_file(random, layout);
    let lit = Lit::read_as(&bytes, layout).unwrap();
    (bytes, lit)
}

fn bytes_of(text: &str) -> Vec<u8> {
    read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).to_bytes().unwrap()
}

#[test]
fn any_file_comes_back_byte_for_byte() {
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let (bytes, lit) = noisy_lit(&mut random);
        let text = write(&lit);
        assert!(bytes_of(&text) == bytes, "{text}");
    }
}

#[test]
fn any_text_can_be_updated_to_any_file_and_any_edit_of_it() {
    let mut random = Rng::with_seed(2);
    let mut text = "[[group]]".to_owned();
    for _ in 0..300 {
        let (bytes, mut lit) = noisy_lit(&mut random);
        text = update(&text, &lit).unwrap();
        assert!(bytes_of(&text) == bytes, "{text}");
        if let Some(group) = lit.slots.iter_mut().flatten().next() {
            Arc::make_mut(group).lights.push(Default::default());
        }
        lit.slots.extend(lit.slots.first().cloned());
        text = update(&text, &lit).unwrap();
        assert!(bytes_of(&text) == lit.to_bytes().unwrap(), "{text}");
    }
}

#[test]
fn a_damaged_text_is_refused_in_one_line_or_stays_usable() {
    let pieces =
        ["", "\n", "[", "]", "{", ".", "\"", "#", "é", "-", "1e99", "99999", "=", "\r", "\0"];
    let mut random = Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..100 {
        let (bytes, lit) = noisy_lit(&mut random);
        let text = write(&lit);
        for _ in 0..20 {
            let mut damaged = text.clone().into_bytes();
            let at = random.usize(..text.len());
            let end = text.len().min(at + random.usize(..2) * random.usize(..40));
            damaged.splice(at..end, pieces[random.usize(..pieces.len())].bytes());
            match decode(&damaged).and_then(|damaged| update(&damaged, &lit)) {
                Ok(mended) => {
                    accepted += 1;
                    assert!(bytes_of(&mended) == bytes, "{mended}");
                }
                Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
            }
        }
    }
    assert!(accepted > 100);
}
