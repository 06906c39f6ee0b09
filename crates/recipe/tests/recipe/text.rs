//! Reading, writing and saving recipes.

use std::fs;

use litview_recipe::{BUILT_IN, Key, LightChoice, Operation, Recipe, Step, Subject};
use litview_writer::VersionStore;

use crate::step;

#[test]
fn every_mistake_names_its_line_and_its_cause() {
    let cases = [
        ("multiply.fog.colour = 2", "did you mean `fog.color`?"),
        ("multiply.fog.color = -1", "takes a factor from 0 to 1000"),
        ("multiply.brightness = 2", "give the step `lights"),
        ("lights = ''\nset.fog.end = 2", "without `lights`"),
        ("lights = ''\nset.brightness = 2", "use `multiply`"),
        ("lights = ''\nset.behaviour = 'flickr'", "takes one of \"normal\""),
        ("lights = ''\nset.targets = ['all']", "takes a list of any of"),
        ("lights = ''\nset.direction = [0, 0, 0]", "has to point somewhere"),
        ("lights = ''\nset.kind = 256", "from 0 to 255"),
        ("lights = ''\nset.radius = nan", "takes a number"),
        ("lights = ''\nset.radius = 3m", "without a unit"),
        ("lights = 3", "takes a filter"),
        ("set.fog.color = [1, 2, 300]", "each from 0 to 255"),
        ("blend.fog.end = 5", "{ to = …, by = … }"),
        ("blend.fog.end = { to = 5, by = 80 }", "from 0 to 1"),
        ("blend.fog.end = { to = 5 }", "from 0 to 1"),
        ("set.fog.start = 1\n[step.set.blur]\nrates = 1", "did you mean `blur.rate`?"),
        ("fog.end = 5", "needs a verb"),
        ("groups = [-1]", "a list of slots"),
        ("rooms = 'r100'", "a list of names"),
        ("mulitply.fog.end = 2", "did you mean `multiply`?"),
        ("set = 2", "needs a field"),
    ];
    for (lines, cause) in cases {
        let text = format!("litview_recipe = 1\n[[step]]\n[[step]]\n{lines}");
        let error = Recipe::read(&text).unwrap_err();
        assert!(error.to_string().contains(cause), "{lines}: {error}");
        assert_eq!(error.line, text.lines().count(), "{lines}: {error}");
    }
    assert!(Recipe::read("litview = 1").unwrap_err().to_string().contains("not a recipe"));
    assert!(
        Recipe::read("litview_recipe = 2").unwrap_err().to_string().contains("a newer litview")
    );
}

#[test]
fn every_verb_on_every_key_is_written_and_read_back() {
    let odd_text = "say \"hi\" \\ \n é";
    for subject in [Subject::Group, Subject::Light] {
        let mut operations = Vec::new();
        for key in Key::all(subject) {
            operations.extend(key.verbs().iter().map(|&verb| Operation::starting(key, verb, None)));
        }
        let step = Step {
            rooms: Some(vec![odd_text.into()]),
            groups: Some([0, 5].into()),
            lights: (subject == Subject::Light).then(|| LightChoice::Filter(odd_text.into())),
            operations,
        };
        let recipe = Recipe { steps: vec![step] };
        assert_eq!(Recipe::read(&recipe.to_string()).unwrap(), recipe);
    }
}

#[test]
fn a_save_replaces_only_a_recipe_and_keeps_that() {
    let folder = tempfile::tempdir().unwrap();
    let store = || VersionStore::in_folder(folder.path());
    let path = folder.path().join("look.toml");
    let recipe = step("add.fog.end = 5");

    let text_form = "litview = 1\n# litview_recipe = 1\n";
    fs::write(&path, text_form).unwrap();
    assert!(recipe.save(&path, store()).unwrap_err().to_string().contains("not a recipe"));
    assert_eq!(fs::read_to_string(&path).unwrap(), text_form);

    fs::write(&path, BUILT_IN[0].text).unwrap();
    recipe.save(&path, store()).unwrap();
    assert_eq!(Recipe::load(&path).unwrap(), recipe);
    assert_eq!(fs::read_to_string(folder.path().join("look.toml.bak")).unwrap(), BUILT_IN[0].text);
}
