//! `inject cap-test`, and the rules that it tells apart.

use std::fs;

use serde_json::json;

use crate::support::{Folder, asset};

#[test]
fn the_cap_test_goes_into_a_packed_room_of_many_groups_and_holds_in_each() {
    let folder = Folder::new();
    let original = litview_maker::lfs(&fs::read(asset("demo/r001.udas")).unwrap()).unwrap();
    folder.write("St1/r101.udas.lfs", &original);
    folder.run("inject cap-test St1/r101.udas.lfs").succeeded();
    assert!(fs::read(folder.path("St1/r101.udas.lfs.bak")).unwrap() == original);

    let cases = [
        ("--area 1 --rules pc-index", json!([0, 1, 2, 3, 4, 5])),
        ("--area 2 --rules pc-low --cap 8", json!([8, 9, 10, 11, 12, 13, 14, 15])),
        ("--area 3", json!([16, 17, 18, 19, 20, 21])),
    ];
    for (options, used) in cases {
        let probe = folder.json(&format!("probe St1/r101.udas.lfs --at 0,0,0 {options}"));
        assert_eq!(probe["used"], used, "{options}");
    }
}
