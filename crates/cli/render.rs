//! `litview render`: a picture, with no window.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;
use image::ImageFormat;
use litview_editor::{Action, CapReport, Layer};
use litview_room::replace_file;
use litview_shell::Headless;
use litview_viewer::{Preview, RoomCamera, RoomPlugin, frames_remembered};

use crate::args::{LightArgs, PictureArgs, RoomArg, SourceArgs};
use crate::output;

#[derive(Args)]
pub struct RenderArgs {
    #[command(flatten)]
    room: RoomArg,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw gizmos, markers and the stand-in figure
    #[arg(long)]
    gizmos: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    lights: LightArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &RenderArgs) -> Result<ExitCode> {
    // A slip of the hand must not put a picture in the place of a room's file.
    let is_png =
        args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(
        is_png,
        "{}: the picture is a PNG, so its name must end in .png",
        args.output.display()
    );

    let mut editor = args.lights.editor(args.source.open_with_textures(&args.room.path)?)?;
    let first_view = args.picture.apply(&mut editor)?;
    editor.apply(Action::Show(Layer::Gizmos, args.gizmos));
    editor.apply(Action::Show(Layer::Figure, args.gizmos));
    if args.gizmos
        && let Some(input) = editor.take_report_input()
    {
        editor.apply(Action::SetReport(Arc::new(CapReport::new(&input))));
    }
    let size = args.picture.size;
    let aspect = size.x as f32 / size.y as f32;
    let camera = first_view.game_camera(&editor, aspect);
    let camera = camera.unwrap_or_else(|| first_view.camera(&mut editor, aspect));
    let setback = editor.fog_setback(camera.eye());
    if setback > 0.0 {
        output::note(&format!(
            "the fog is set back {setback:.0} mm to show the whole room; give --eye for the game's own fog"
        ));
    }

    let frame = editor.choices().frame;
    let replayed = frame - frames_remembered(&editor)..=frame;
    editor.apply(Action::SetPlaying(true));
    let mut headless = Headless::new(size, |app, target| {
        app.add_plugins(RoomPlugin)
            .insert_resource(Preview(editor))
            .world_mut()
            .spawn((RoomCamera, camera, target));
    })?;
    for frame in replayed {
        headless.world_mut().resource_mut::<Preview>().apply(Action::SetFrame(frame));
        headless.draw()?;
    }
    let mut png = Cursor::new(Vec::new());
    headless.capture()?.write_to(&mut png, ImageFormat::Png)?;
    replace_file(&args.output, png.get_ref())?;
    Ok(ExitCode::SUCCESS)
}
