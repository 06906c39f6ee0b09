//! Saving over a text that someone has written.

use std::sync::Arc;

use litview_lit::{Group, Layout::Pc, Light, Lit, State, Value};
use litview_text_form::read;

use crate::update;

const TEXT: &str = r#"# The chapel
[[group]]   # nave
fog = { type = 'LINEAR', end = 9e4 }

# Over the altar.
[[group.light]]
# Agreed with the map.
radius    =  3000.0   # keep it small
type = "Spot"
cone = 30 # narrow

[[group]] # crypt
[[group.light]]
[group.wind]
power = 0x10 # a draught
[[group.light]]
# The end.
"#;

fn edited(text: &str, edit: impl FnOnce(&mut Lit)) -> String {
    let mut lit = read(text).unwrap();
    edit(&mut lit);
    let updated = update(text, &lit).unwrap();
    assert_eq!(read(&updated).unwrap().to_bytes(), lit.to_bytes(), "{updated}");
    updated
}

fn group(lit: &mut Lit, slot: usize) -> &mut Group {
    Arc::make_mut(lit.slots[slot].as_mut().unwrap())
}

#[test]
fn only_what_changed_is_rewritten() {
    let notepad = format!("\u{FEFF}{}", TEXT.replace('\n', "\r\n"));
    for text in [TEXT, &notepad] {
        assert_eq!(edited(text, |_| ()), text);
        let updated = edited(text, |lit| {
            group(lit, 0).lights[0].radius = 0.1;
            group(lit, 0).fog.end = 5.0;
            group(lit, 1).wind.power = 0;
        });
        assert_eq!(updated, text.replace("3000.0", "0.1").replace("9e4", "5").replace("0x10", "0"));
    }
}

#[test]
fn keys_come_and_go_with_a_type() {
    let updated = edited(TEXT, |lit| {
        let light = &mut group(lit, 0).lights[0];
        light.set(Pc, "type", &Value::Choice("linear".into())).unwrap();
        light.state.remove(State::ON);
    });
    assert_eq!(updated, TEXT.replace("\"Spot\"\ncone = 30 # narrow", "\"linear\"\non = false"));
}

#[test]
fn lights_and_groups_are_added_in_their_places() {
    let updated = edited(TEXT, |lit| group(lit, 0).lights.push(Light::default()));
    assert_eq!(updated, TEXT.replace("narrow\n", "narrow\n\n[[group.light]] # 1\n"));
    let updated = edited(TEXT, |lit| lit.slots.extend([None, Some(Arc::default())]));
    assert!(TEXT.lines().all(|line| updated.contains(line)), "{updated}");
}

#[test]
fn a_group_keeps_its_slot_when_the_one_before_it_goes() {
    let updated = edited(TEXT, |lit| lit.slots[0] = None);
    assert!(updated.contains("[[group]] # crypt\nslot = 1\n"), "{updated}");
    assert!(updated.starts_with("# The chapel\n"), "{updated}");
}

#[test]
fn a_new_key_at_the_top_goes_under_the_opening_comment() {
    let updated = edited(TEXT, |lit| lit.version = 49);
    assert_eq!(updated, TEXT.replace("chapel\n", "chapel\nversion = 49\n\n"));
}
