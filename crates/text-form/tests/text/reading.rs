//! What a text means, and what its mistakes are called.

use std::path::Path;

use litview_lit::{Behaviour, Layout, Light, Lit, Rgba, Shape, Value};
use litview_text_form::{decode, read, write};

const FIVE_LINES: &str = "\
[[group]]
ambient.scenery = [20, 20, 30]
[[group.light]]
position = [0, 2000, -500.5]
color = [255, 200, 120]
";

fn light(keys: &str) -> Light {
    let lit = read(&format!("[[group]]\n[[group.light]]\n{keys}")).unwrap();
    lit.group(0).unwrap().lights[0].clone()
}

#[test]
fn five_lines_make_a_file() {
    let mut expected = vec![0; 8 + 260 + 300];
    let mut put = |at: usize, bytes: &[u8]| expected[at..at + bytes.len()].copy_from_slice(bytes);
    put(0, &[1, 0, 0x2C, 1, 8, 0, 0, 0, 20, 20, 30, 0, 1]);
    put(268, &[7, 2, 0, 0x57]);
    put(272, [0.0, 2000.0, -500.5, 3000.0].map(f32::to_le_bytes).as_flattened());
    put(288, &[255, 200, 120, 128, 0, 0, 0x80, 0x3F, 0, 0, 0, 3]);
    assert_eq!(read(FIVE_LINES).unwrap().to_bytes().unwrap(), expected);
}

#[test]
fn an_ordinary_file_is_written_cleanly() {
    let text = format!("{FIVE_LINES}[[group.light]]\ntype = 'spot'\non = false\ncone = 30.0");
    let expected = r#"litview = 1
format = "pc"
version = 44

[[group]]
slot = 0
ambient.scenery = [20, 20, 30]

[[group.light]] # 0
position = [0, 2000, -500.5]
color = [255, 200, 120]

[[group.light]] # 1
on = false
type = "spot"
cone = 30
"#;
    assert_eq!(write(&read(&text).unwrap()), expected);
}

#[test]
fn the_files_of_another_tool_come_back() {
    let folder = Path::new("../../tests/fixtures/quad-made");
    for name in ["uhd_empty", "uhd_defaults", "uhd_fields", "ps2_defaults", "ps2_fields"] {
        let bytes = std::fs::read(folder.join(name).with_extension("lit")).unwrap();
        assert_eq!(read(&write(&Lit::read(&bytes).unwrap())).unwrap().to_bytes().unwrap(), bytes);
    }
}

#[test]
fn a_file_reads_the_same_however_notepad_saves_it() {
    let text = format!("\u{FEFF}# 灯り\n{FIVE_LINES}").replace('\n', "\r\n");
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(read(&decode(&bytes).unwrap()), read(FIVE_LINES));
    }
    assert_eq!(decode(b"[[group]]\n# caf\xE9").unwrap_err().line, 2);
}

#[test]
fn keys_come_in_any_order_and_nesting_and_words_in_any_case() {
    let plain = light("type = 'spot quad'\ncone = 20\nbehaviour = 'flicker'\nflicker.range = 9");
    assert_eq!(plain.behaviour, Behaviour::Flicker { former_color: Rgba::default(), range: 9 });
    assert!(matches!(plain.shape, Shape::SpotQuad { cone: 20.0, .. }));
    let start = "cone = 2e1\nbehaviour = 'FLICKER'\ntype = 'Spot_Quad'\n";
    for end in ["flicker = { range = 9 }", "[group.light.flicker]\nrange = 9"] {
        assert_eq!(light(&format!("{start}{end}")), plain);
    }
}

#[test]
fn a_float_is_rounded_once() {
    // The nearest `f64` to this lies halfway between two `f32`.
    assert_eq!(light("radius = 7.038531e-26").radius.to_bits(), 0x15AE_43FD);
}

/// Texts that users have stored rely on these.
#[test]
fn the_defaults_of_form_1_never_change() {
    let kinds = [
        ("type = 'spot'", "direction=0, -1, 0 cone=45"),
        ("type = 'spot quad'", "direction=0, -1, 0 cone=45"),
        ("type = 'custom'", "direction=0, -1, 0 angle_terms=0, 1, 0 distance_terms=1, 0, 0"),
        ("type = 'parallel'", "vector=480000, 800000, 360000"),
        ("behaviour = 'flicker'", "flicker.range=20"),
        ("behaviour = 'wave'", "wave.centre=1 wave.amplitude=0.5 wave.speed=1"),
        ("behaviour = 'spot rotate'", "spot_rotate.angles=0.02, 0.05, 0"),
        ("behaviour = 'shadow'", "shadow.kind=normal"),
        ("behaviour = 'path'", ""),
        ("behaviour = 'fade'", "fade.start=1 fade.speed=-0.01"),
        ("behaviour = 'shine'", "shine.speed=0, 0.02, 0"),
        ("behaviour = 'spot lock'", ""),
        ("behaviour = 'flash decay'", "flash_decay.wait=30"),
    ];
    let is_zero = |value: &Value| {
        let printed = value.to_string();
        printed.split(", ").all(|part| ["0", "no", "none"].contains(&part))
    };
    for (kind, expected) in kinds {
        let fields = light(kind).fields(Layout::Pc).into_iter().filter(|it| {
            ["Type", "Behaviour"].contains(&it.info.section)
                && !["type", "behaviour"].contains(&it.info.key)
                && !is_zero(&it.value)
        });
        let found: Vec<_> = fields.map(|it| format!("{}={}", it.info.key, it.value)).collect();
        assert_eq!(found.join(" "), expected);
    }
}

#[test]
fn a_mistake_names_its_line_and_what_was_expected() {
    let in_light = [
        ("radus = 1", "unknown key `radus`: did you mean `radius`?"),
        ("zzz = 1", "expected one of attributes, behaviour,"),
        ("'parent.id' = 1", "did you mean `parent.id`?"),
        ("priority = 256", "`priority` takes a whole number from 0 to 255, not 256"),
        ("radius = '3 m'", "`radius` takes a number, not '3 m'"),
        ("radius = 1e39", "takes a number"),
        ("radius = 1,5", "there is a comma in `radius = 1,5`"),
        ("radius = 3m", "millimetres (3 m is 3000), but there is a unit in `radius = 3m`"),
        ("position = [0, 1.5 m, 0]", "there is a unit"),
        ("cone = 30° # wide", "there is a unit"),
        ("type = 'lamp'", "\"spot quad\""),
        ("type = spot", "quoted"),
        ("targets = ['player', 'cat']", "a list of any of \"player\", \"enemy\""),
        ("cone = 30", "`cone` does not go with behaviour \"normal\", type \"quadratic\""),
        ("type = 'spot'\nbehaviour = 'shadow'", "shadow types"),
        ("color = [1, 2, 3]", "duplicate key"),
        ("on = 1", "true or false"),
    ];
    let in_light = in_light.map(|(line, cause)| (format!("{FIVE_LINES}{line}"), 6, cause));
    let whole = [
        ("# nothing\n", 1, "empty"),
        ("\nlitview = 2\nfuture = 1", 2, "needs a newer litview"),
        ("\nformat = 'wii'", 2, "\"gamecube\""),
        ("\n[[light]]", 2, "unknown key `light`"),
        ("\n[group]", 2, "[[group]]"),
        ("\n[[group.light]]", 2, "[[group]]"),
        ("[[group]]\nfog.color = [0, 0, 300]", 2, "from 0 to 255"),
        ("[[group]]\n[[group]]\nslot = 0", 3, "slot 0 already has a group"),
        ("[[group]]\nslot = 65534\n[[group]]", 3, "at most 65535"),
        ("slots = 1\n[[group]]\nslot = 4", 1, "from 5 to 65535"),
        ("[[group]]\nsame_as = 0", 2, "no group of its own"),
        ("[[group]]\n[[group]]\nsame_as = 0\n[[group.light]]", 4, "cannot have `light`"),
    ];
    for (text, line, cause) in in_light.into_iter().chain(whole.map(|(a, b, c)| (a.into(), b, c))) {
        let error = read(&text).unwrap_err();
        assert!(error.line == line && error.to_string().contains(cause), "{text}\n{error}");
    }
}

#[test]
fn sharing_cannot_multiply_lights_beyond_the_limit() {
    let owner = format!("[[group]]\n{}", "[[group.light]]\n".repeat(500));
    let error = read(&(owner + &"[[group]]\nsame_as = 0\n".repeat(500))).unwrap_err();
    assert!(error.to_string().contains("limit is 20000"), "{error}");
}

#[test]
fn the_keys_of_an_earlier_behaviour_or_type_are_ignored() {
    let cases = [
        ("behaviour = 'normal'", "flicker.range = 30"),
        ("behaviour = 'flicker'", "wave.speed = 2"),
        ("type = 'quadratic'", "cone = 30\ndirection = [0, -1, 0]"),
        ("type = 'linear'\nbehaviour = 'normal'", "shadow.kind = 'foot'\nshadow.height = 5"),
    ];
    for (choice, left_over) in cases {
        let clean = format!("[[group]]\n[[group.light]]\n{choice}\n");
        assert_eq!(read(&format!("{clean}{left_over}")), read(&clean), "{left_over}");
    }
    let forgotten_type = "[[group]]\n[[group.light]]\nbehaviour = 'flicker'\ncone = 30";
    assert_eq!(read(forgotten_type).unwrap_err().line, 4);
}

#[test]
fn a_text_that_would_take_too_much_memory_is_refused_before_it_is_parsed() {
    let long = format!("x = [{}]", "1,".repeat(3 << 20));
    assert!(read(&long).unwrap_err().to_string().contains("limit of 4 MiB"));
    let deep: String = (0..100_000).map(|number| format!("[a{number}.b.c.d.e.f.g]\n")).collect();
    assert!(read(&deep).unwrap_err().to_string().contains("limit of 500000 dots and brackets"));
}
