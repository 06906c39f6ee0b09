//! `litview render`: a picture, with no window.

mod studio;

use std::io::Cursor;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;
use image::{ImageFormat, RgbImage};
use litview_editor::{Action, Layer};
use litview_room::CharacterLoader;
use litview_writer::replace_file;

use crate::args::{CharacterArgs, EntryArgs, LightArgs, PictureArgs, RoomArg, SourceArgs};
use crate::output;
use studio::Studio;

#[derive(Args)]
pub struct RenderArgs {
    #[command(flatten)]
    pub room: RoomArg,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw gizmos, markers and the character
    #[arg(long)]
    pub gizmos: bool,
    /// Draw the character, without gizmos
    #[arg(long)]
    pub figure: bool,
    /// Write one labelled contact sheet of every group, from the same viewpoint
    #[arg(long, conflicts_with = "group")]
    pub all_groups: bool,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub lights: LightArgs,
    #[command(flatten)]
    character: CharacterArgs,
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub entry: EntryArgs,
}

pub fn run(args: &RenderArgs) -> Result<ExitCode> {
    write(args, || draw(args))
}

pub fn write(args: &RenderArgs, draw: impl FnOnce() -> Result<RgbImage>) -> Result<ExitCode> {
    // A slip of the hand must not put a picture in the place of a room's file.
    let is_png = litview_base::has_extension(&args.output, "png");
    let name = args.output.display();
    ensure!(is_png, "{name}: the picture is a PNG, so its name must end in .png");

    let mut png = Cursor::new(Vec::new());
    draw()?.write_to(&mut png, ImageFormat::Png)?;
    replace_file(&args.output, png.get_ref())?;
    Ok(ExitCode::SUCCESS)
}

fn draw(args: &RenderArgs) -> Result<RgbImage> {
    let mut editor = args.lights.editor(args.source.open_with_textures(&args.room.path)?)?;
    let first_view = args.picture.apply(&mut editor)?;
    editor.apply(Action::Show(Layer::Gizmos, args.gizmos));
    let shows_figure = args.gizmos || args.figure;
    editor.apply(Action::Show(Layer::Figure, shows_figure));
    // A character that is placed but not drawn still carries lights.
    let loader =
        if shows_figure { CharacterLoader::default() } else { CharacterLoader::without_textures() };
    args.character.apply(&mut editor, loader)?;
    if let Some(work) = editor.take_report_work().filter(|_| args.gizmos) {
        editor.apply(Action::SetReport(Arc::new(work())));
    }
    let usual_size = PictureArgs::DEFAULT_SIZE / if args.all_groups { 2 } else { 1 };
    let mut studio = Studio::new(editor, first_view, args.picture.size.unwrap_or(usual_size))?;
    let picture = if args.all_groups { studio.contact_sheet()? } else { studio.shoot()? };
    if studio.setback > 0.0 {
        output::note(&format!(
            "the fog is set back {:.0} mm to show the whole room; give --eye for the game's own fog",
            studio.setback
        ));
    }
    Ok(picture)
}
