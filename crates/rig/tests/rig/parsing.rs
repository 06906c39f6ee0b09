//! The text of a rig. No test here opens a path that a rig names.

use glam::Vec3;
use litview_rig::{Falloff, Filter, Kind, MOST_LIGHTS, MOST_SHADOWS, Shadow, is_rig};

use crate::*;

fn error(text: &str) -> String {
    RigFile::parse(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn keys_and_words_are_read_in_any_case() {
    let light = light(
        "Type = 'SPOT'; position = [0, 10, 0]; target = [0, 10, 5]; far_end = 9; falloff = 'Bicubic'; \
         CAST_SHADOWS = true; shadow_filter = 'High'; shadow_size = 512; shadow_bias = -0.5; \
         shadow_near = 2; second_depth = true; static = true",
    );
    assert_eq!(
        (light.kind, light.falloff, light.direction),
        (Kind::Spot, Falloff::Bicubic, Vec3::Z)
    );
    let shadow =
        Shadow { filter: Filter::High, size: 512, bias: -0.5, near: 2.0, second_depth: true };
    assert_eq!((light.shadow, light.is_static), (Some(shadow), true));
    assert!(is_rig("a/B.Rig.TOML".as_ref()) && !is_rig("rig.toml".as_ref()));
}

#[test]
fn line_ends_and_byte_order_marks_change_nothing() {
    let text = fs::read_to_string(asset("rig/studio.rig.toml")).unwrap();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = RigFile::parse(text.as_bytes()).unwrap();
    assert_eq!(clean.lights[0].line, 5);
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(RigFile::parse(bytes).unwrap(), clean);
    }
}

#[test]
fn mistakes_name_their_line() {
    let cases = [
        ("intensty = 2", "line 3: unknown key `intensty`: did you mean `intensity`?"),
        ("intensity = nan", "line 3: `intensity` must be a number from 0 to 1000"),
        ("diffuse = [255, 0, 0]", "line 3: `diffuse` must be three numbers from 0 to 1"),
        ("position = [1, 2]", "line 3: `position` must be three numbers"),
        ("falloff = 'square'", "line 3: `falloff` must be one of \"none\", \"linear\""),
        ("falloff = 'linear'", "line 3: `falloff` needs `far_end`"),
        ("direction = [0, 0, 0]", "line 3: `direction` must not be zero"),
        ("spot_outer = 40; spot_inner = 50", "line 4: `spot_inner` must be a number from 0 to 40"),
        ("cast_shadows = true; shadow_size = 99999", "line 4: `shadow_size` must be"),
        ("TYPE = 'point'", "line 3: `type` is given twice"),
        (r#"cookie = "maps\tile.png""#, "line 3: `cookie` has a control character"),
        ("name = ", "line 3: "),
    ];
    for (keys, wanted) in cases {
        let error = error(&table(&format!("type = 'spot'; {keys}")));
        assert!(error.starts_with(wanted), "{error}");
    }
    assert!(error("\n[[light]]").starts_with("line 2: `type` is missing"));
    assert!(error("[light]\ntype = 'spot'").contains("[[light]]"));
    assert!(error("haze = 1\nlitview_rig = 2").starts_with("line 2: this rig needs a newer"));
    assert!(error(&table("type = 'point'").repeat(MOST_LIGHTS + 1)).contains("256 lights"));
    let caster = table("type = 'spot'; cast_shadows = true");
    assert!(error(&caster.repeat(MOST_SHADOWS + 1)).contains("16 lights that cast"));
}

#[test]
fn urls_and_shares_are_refused_by_their_text() {
    for path in ["https://a.invalid/b", r"\\a.invalid\b", "//a.invalid/b", r"\??\UNC\a.invalid"] {
        assert!(error(&format!("scene = '{path}'")).contains("network path"));
        assert!(error(&table(&format!("type = 'spot'; cookie = '{path}'"))).contains("network"));
    }
    assert_eq!(RigFile::parse(br"scene = 'C:\a\b.obj'").unwrap().scene.unwrap(), "C:/a/b.obj");
}

#[test]
fn whatever_is_accepted_shades_to_finite_colours() {
    let text = fs::read_to_string(asset("rig/studio.rig.toml")).unwrap();
    let odd =
        ["0", "1", "-1", "180", "1e7", "1e-44", "inf", "true", "'point'", "[0, 1e-44, 0]", "{}"];
    let mut random = fastrand::Rng::with_seed(8);
    let mut accepted = 0;
    let scene = studio().bounds;
    for _ in 0..1000 {
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        for _ in 0..2 {
            let line = random.choice(&mut lines).unwrap();
            let changed = |(key, _)| format!("{key}= {}", random.choice(odd).unwrap());
            *line = line.split_once('=').map(changed).unwrap_or_default();
        }
        let Ok(file) = RigFile::parse(lines.join("\n").as_bytes()) else { continue };
        accepted += 1;
        for light in file.lights {
            let position = light.position;
            let unit = Vec3::Y;
            let point = litview_rig::Point { position, normal: unit, albedo: unit, to_eye: unit };
            assert!(
                light.shade(point, 0.5).is_finite() && light.clip_from_world(scene).is_finite()
            );
        }
    }
    assert!(accepted > 50, "{accepted}");
}
