//! Reading a recipe, writing it, and applying it to lights of every kind.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use litview_edit::Snapshot;
use litview_fuzz::seeds;
use litview_lit::Lit;
use litview_recipe::{BUILT_IN, Key, LightChoice, Operation, Recipe, Refusal, Step, Subject};
use litview_text_form::decode;

static ROOMS: LazyLock<Vec<Snapshot>> = LazyLock::new(|| {
    let snapshot = |bytes: &Vec<u8>| Snapshot::new(Lit::read(bytes).unwrap().upgraded());
    seeds::lits().iter().map(snapshot).collect()
});

/// The built-in recipes, and one for each key with all of its verbs.
fn texts() -> Vec<Vec<u8>> {
    let mut texts = Vec::from(BUILT_IN.map(|built_in| built_in.text.into()));
    for key in Key::all(Subject::Group).iter().chain(Key::all(Subject::Light)) {
        let step = Step {
            rooms: Some(vec!["r1?*".into()]),
            groups: Some([0, 1].into()),
            lights: (key.subject == Subject::Light).then(|| LightChoice::Filter("-off".into())),
            operations: key
                .verbs()
                .iter()
                .map(|&verb| Operation::starting(key, verb, None))
                .collect(),
        };
        texts.push(Recipe { steps: vec![step] }.to_string().into_bytes());
    }
    texts
}

fuzz_target!(init: seeds::plant(texts()), |bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let recipe = match Recipe::read(&text) {
        Ok(recipe) => recipe,
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1, "{error}"),
    };
    assert_eq!(Recipe::read(&recipe.to_string()).unwrap(), recipe);

    let before = &ROOMS[bytes.len() % ROOMS.len()];
    match recipe.apply(before, "r100") {
        Ok(applied) => {
            let lit = applied.snapshot.lit();
            assert!(applied.snapshot.lamps().fit(lit));
            Lit::read_as(&lit.to_bytes().unwrap(), lit.layout).unwrap();
        }
        Err(error) => assert!(matches!(error.cause, Refusal::Result(_)), "{error}"),
    }
});
