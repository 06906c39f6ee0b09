//! Lightning tables.

use crate::support::{Folder, assert_near, asset};

const SKY: [u8; 3] = [6, 7, 14];

pub fn table(fields: &str) -> String {
    format!("#Bolts begin\n$Bolt: b\n{fields}\n#Bolts end\n#Storms begin\n#Storms end\n")
}

/// A flash of 0.3 at the middle of the screen adds 38, and is gone 400 ms later.
#[test]
fn a_bolt_strikes_at_frame_0_with_its_flash_and_is_the_same_every_time() {
    let folder = Folder::new();
    folder.write(
        "lightning.tbl",
        table("+b_rand: 0\n+b_strikes: 1\n+b_lifetime: 100\n+b_texture: core\n+b_glow: halo\n+b_bright: 0.3"),
    );
    let render =
        |frame| folder.render(&format!("lightning.tbl --bolt b --size 640x180 --frame {frame}"));
    let struck = render(0);
    assert!(struck.get_pixel(0, 0)[0].abs_diff(SKY[0] + 38) <= 4, "{:?}", struck.get_pixel(0, 0));
    let rows = struck.rows().filter(|row| row.clone().any(|pixel| pixel[2] > 100)).count();
    assert!(rows > 100, "the bolt shows in {rows} rows");
    assert!(struck == render(0));
    render(13).pixels().for_each(|pixel| assert_near(pixel.0, SKY, "the sky afterwards"));
}

#[test]
fn info_applies_modular_tables_and_check_finds_zero_strikes() {
    let folder = Folder::copy_of(&asset("lightning"));
    let info = folder.json("info lightning.tbl");
    assert_eq!(
        (&info["bolts"][3]["name"], &info["storms"][0]["name"]),
        (&"b_aurora".into(), &"s_tempest".into())
    );
    folder.run("check . --deny-warnings").succeeded();
    folder.run("render lightning.tbl -o a.png --bolt nothing").refused(&["b_forked"]);

    folder.write("zero-ltng.tbm", table("+b_strikes: 0"));
    let outcome = folder.run("check .");
    assert!(outcome.status == 1 && outcome.out.contains("zero-ltng.tbm"), "{}", outcome.out);
    folder.write("zero-ltng.tbm", table("+b_strikes: x"));
    folder.run("info lightning.tbl").refused(&["zero-ltng.tbm", "line 3"]);
    assert!(folder.run("check .").out.contains("remedy: correct that line"));
}
