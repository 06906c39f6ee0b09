//! The demo room as `render` draws it.

use super::Snapshot;
use crate::support::{Folder, asset};

const FROM_ABOVE: &str = "--eye 9500,11500,14500 --target 1200,1500,-500";

/// A test for each picture, so that they run side by side and fail one by one.
macro_rules! views {
    ($($name:ident: $arguments:expr,)*) => {$(
        #[test]
        fn $name() {
            let arguments = format!("r001.udas --size 400x225 {}", $arguments);
            let picture = Folder::copy_of(&asset("demo")).render(&arguments);
            Snapshot::named(stringify!($name)).check(&picture);
        }
    )*};
}

views! {
    lit: FROM_ABOVE,
    lighting_only: format!("{FROM_ABOVE} --view lighting"),
    unlit: format!("{FROM_ABOVE} --view unlit"),
    cap_overlay: format!("{FROM_ABOVE} --view cap"),
    cap_overlay_under_gamecube_rules: format!("{FROM_ABOVE} --view cap --rules gamecube"),
    gizmos: format!("{FROM_ABOVE} --gizmos"),
    first_view: "",
    yard_camera: "--area 1 --gizmos",
    nave_camera: "--area 2",
    later_frame: "--area 2 --frame 47",
    screen_filters: "--area 4 --frame 20",
}
