//! Reading the text form, writing it, and updating it to other lights.

#![no_main]

use std::sync::Arc;

use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_lit::{Layout, Lit};
use litview_text_form::{TextArea, TextForm, decode, read, write};

const NESTED: &str =
    "# a\r\n[[group]]\nfog = { start = 1 }\n[[group.light]]\n[[group]]\n[group.fog]\nend = 2 # b\n";

const WHOLE: &str = r#"room = "r101"
[[group]]
# a
[[area]]
number = 1
attributes = ["calm", "ahead"]
characters = ["leon", "0x80"]
base = -500
height = 3000
corners = [[2000, 2000], [2000, -2000], [-2000, -2000]]
[[piece]]
id = 2
shut_out = [0, 5] # b
color = [255, 200, 160]
flags = ["no torches"]
sides = "both"
blend = "unknown (9)"
draw_class = 4
"#;

fn texts() -> impl Iterator<Item = Vec<u8>> {
    let written = seeds::lits().into_iter().map(|lit| write(&Lit::read(&lit).unwrap()));
    written.chain([NESTED, WHOLE, "area = []"].map(str::to_owned)).map(String::into_bytes)
}

fn assert_stands_for(text: &str, lit: &Lit) {
    let again = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(again.to_bytes() == lit.to_bytes(), "{text}");
}

fuzz_target!(init: seeds::plant(texts()), |bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let lit = match read(&text) {
        Ok(lit) => lit,
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1, "{error}"),
    };
    assert_stands_for(&write(&lit), &lit);

    let mut form = TextForm::read(&text).unwrap();
    assert!(TextForm::read(&form.write()).unwrap().parts == form.parts);
    let areas = form.parts.areas.get_or_insert_default();
    areas.reverse();
    areas.truncate(10);
    areas.insert(0, TextArea::default());
    form.parts.pieces.reverse();
    assert!(TextForm::read(&form.update(&text).unwrap()).unwrap().parts == form.parts);

    let mut edited = lit;
    if let Some(group) = edited.slots.iter_mut().flatten().next().map(Arc::make_mut) {
        group.fog.start = 7.0;
        group.lights.insert(0, Default::default());
    }
    let other = Lit::new(Layout::Ps2, vec![None, Some(Arc::default())]);
    for lit in [edited, other] {
        let other_form = TextForm { lit, ..TextForm::read(&text).unwrap() };
        assert_stands_for(&other_form.update(&text).unwrap(), &other_form.lit);
    }
});
