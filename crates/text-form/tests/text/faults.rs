//! Files with a damaged group or an unusual spelling, through the text form.

use std::sync::Arc;

use litview_lit::{Light, Lit};
use litview_text_form::{read, write};

use crate::update;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("../../tests/fixtures/faults/room/{name}"))
        .expect("the fixture is checked in")
}

#[test]
fn a_damaged_group_comes_back_byte_for_byte() {
    let bytes = sample("one_bad_group.lit");
    let mut lit = Lit::read(&bytes).unwrap();
    let text = write(&lit);
    assert_eq!(read(&text).unwrap().to_bytes().unwrap(), bytes);

    Arc::make_mut(lit.slots[0].as_mut().unwrap()).lights.push(Light::default());
    lit.slots[2] = None;
    lit.damaged.insert(4, lit.damaged[&1].clone());
    for text in [update(&text, &lit).unwrap(), write(&lit)] {
        let saved = read(&text).unwrap();
        assert_eq!(saved.damaged_group(4).unwrap().bytes(), &bytes[0x240..0x470]);
        assert_eq!(saved.to_bytes(), lit.to_bytes());
    }
}

#[test]
fn a_damaged_group_is_replaced_only_once_it_is_discarded() {
    let mut lit = Lit::read(&sample("one_bad_group.lit")).unwrap();
    let text = write(&lit);
    let with_a_key = text.replace("damaged =", "fog.start = 1\ndamaged =");
    assert!(read(&with_a_key).unwrap_err().to_string().contains("cannot have `fog.start` too"));

    lit.slots[1] = lit.slots[0].as_deref().cloned().map(Arc::new);
    assert!(update(&text, &lit).unwrap_err().to_string().contains("slot 1 holds a damaged group"));
    lit.damaged.remove(&1);
    assert_eq!(read(&update(&text, &lit).unwrap()).unwrap().to_bytes(), lit.to_bytes());
}

#[test]
fn a_shadow_flag_typed_into_the_text_goes_into_the_files_byte() {
    let mut bytes = sample("shadow_flags.lit");
    let text = write(&Lit::read(&bytes).unwrap());
    let edited = text.replace(r#"["use source"]"#, r#"["use source", "use texture"]"#);
    bytes[8 + 260 + 0x6C] = 3;
    assert_eq!(read(&edited).unwrap().to_bytes().unwrap(), bytes);
}
