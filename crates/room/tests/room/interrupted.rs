//! A process that dies while it writes. The system's limit on the size of a file kills it at an exact
//! byte, so nothing here depends on timing.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use litview_room::{InjectOptions, inject};

use crate::build::{LITTLE, dat, udas};
use crate::install::lit;

/// Set in the process that is to be killed.
const FOLDER: &str = "LITVIEW_TEST_INJECT_IN";

#[test]
fn a_save_killed_at_any_block_leaves_the_old_file() {
    if let Some(folder) = env::var_os(FOLDER) {
        let [lights, archive] = ["new.lit", "r101.udas"].map(|name| Path::new(&folder).join(name));
        inject(&lights, &archive, InjectOptions::default()).unwrap();
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let archive = folder.path().join("r101.udas");
    let old = udas(LITTLE, &dat(LITTLE, &[("LIT", &lit(1))]));
    fs::write(&archive, &old).unwrap();
    fs::write(folder.path().join("new.lit"), lit(9)).unwrap();

    let survives = |blocks: &u32| {
        let child = Command::new("sh")
            .args(["-c", &format!(r#"ulimit -c 0 && ulimit -f {blocks} && exec "$0" "$1""#)])
            .arg(env::current_exe().unwrap())
            .arg("a_save_killed_at_any_block")
            .env(FOLDER, folder.path())
            .output();
        let has_survived = child.unwrap().status.success();
        assert_eq!(fs::read(&archive).unwrap() != old, has_survived, "{blocks} blocks");
        has_survived
    };
    assert!((0..20).find(survives).is_some_and(|blocks| blocks > 2));
    assert_eq!(fs::read(archive.with_added_extension("bak")).unwrap(), old);
}
