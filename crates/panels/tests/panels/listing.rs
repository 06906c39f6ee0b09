//! A rig or a lightning table has those of the room's commands that apply to it.

use std::path::Path;

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use litview_panels::listing::{Contents, Controls, ListItem};
use litview_panels::{Panels, Playback, WindowState};

/// The panels over three entries, of which the second is selected. Its state is what was requested.
fn window(playback: Option<Playback>) -> Harness<'static, Vec<String>> {
    let entries = vec![ListItem { name: "b_fork".into(), kind: "bolt".into(), color: None }; 3];
    let mut panels = Panels::default();
    let show = move |ui: &mut egui::Ui, requests: &mut Vec<String>| {
        let contents = Contents {
            path: Path::new("lightning.tbl"),
            entries: &entries,
            controls: Controls { selected: Some(1), gizmos: true, playback },
            facts: &[],
            findings: &[],
            notes: &[],
            problem: None,
        };
        let output = panels.show_listing(ui, &contents, WindowState::default());
        requests.extend(output.requests.iter().map(|request| format!("{request:?}")));
    };
    Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, Vec::new())
}

#[test]
fn its_keys_work_and_those_of_a_room_do_nothing() {
    let cases: [(Key, &[&str]); 7] = [
        (Key::G, &["Edit(Show(Gizmos, false))"]),
        (Key::ArrowUp, &["SelectEntry(0)"]),
        (Key::CloseBracket, &["SelectEntry(2)"]),
        (Key::Space, &["Edit(SetPlaying(false))"]),
        (Key::Period, &["Edit(SetFrame(8))", "Edit(SetPlaying(false))"]),
        (Key::Home, &["FrameAll"]),
        (Key::O, &[]),
    ];
    for (key, expected) in cases {
        let mut window = window(Some(Playback { frame: 7, playing: true }));
        window.key_press(key);
        window.run();
        assert_eq!(window.state(), expected, "{key:?}");
    }
}

#[test]
fn the_menus_and_the_help_have_only_its_commands() {
    for playback in [None, Some(Playback::default())] {
        let mut window = window(playback);
        assert!(window.query_by_label("Edit").is_none());
        window.key_press(Key::F1);
        window.run();
        let has = |line| window.query_by_label(line).is_some();
        assert!(has("Next entry") && !has("Undo") && !has("Marks"));
        assert_eq!(has("Play or pause"), playback.is_some());
        window.key_press(Key::Escape);
        window.run();
        assert!(window.query_by_label("Next entry").is_none());
    }
}
