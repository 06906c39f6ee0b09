//! The crate's example.

#[path = "../../examples/brighten.rs"]
#[allow(dead_code, reason = "its `main` only reads and writes the files")]
mod brighten;

use std::sync::Arc;

use litview_lit::{Group, Layout, Light, Lit};

#[test]
fn the_example_brightens_each_light_once_and_changes_nothing_else() {
    let file = |intensity| {
        let lights = vec![Light { intensity, ..Light::default() }];
        let shared = Arc::new(Group { lights, ..Group::default() });
        Lit::new(Layout::Pc, vec![Some(shared.clone()), None, Some(shared)])
    };
    let written = brighten::brighten(&file(2.0).to_bytes().unwrap()).unwrap();
    assert_eq!(Lit::read(&written).unwrap(), file(3.0));
}
