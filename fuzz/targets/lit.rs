//! Detection, the round trip, upgrades, conversion, and the way through the text form.

#![no_main]

use libfuzzer_sys::fuzz_target;
use litview_fuzz::seeds;
use litview_lit::{Layout, Lit};

fuzz_target!(init: seeds::plant(seeds::lits()), |bytes: &[u8]| {
    for lit in Layout::ALL.into_iter().flat_map(|layout| Lit::read_as(bytes, layout)) {
        assert!(lit.to_bytes().unwrap() == bytes);
        assert_eq!(lit.upgraded().to_bytes().unwrap().len(), bytes.len());
        lit.upgrade_changes();
    }
    let Ok(lit) = Lit::read(bytes) else { return };
    for other in Layout::ALL.into_iter().flat_map(|layout| lit.converted(layout)) {
        assert_eq!(other.to_bytes().unwrap().len(), bytes.len());
    }
    let text = litview_text_form::write(&lit);
    assert!(litview_text_form::read(&text).unwrap().to_bytes().unwrap() == bytes, "{text}");
});
