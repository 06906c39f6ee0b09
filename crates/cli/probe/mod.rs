//! `litview probe`: which lights a model gets, and why.

mod json;

use std::fmt::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args};
use glam::Vec3;
use litview_editor::{Action, Editor, LitModel, Selected, piece_facts, words};
use litview_lighting::{Explanation, Rules, Term};
use litview_room::{CharacterLoader, Geometry, Room};
use litview_scenery::Piece;

use crate::args::{CharacterArgs, LightArgs, RoomArg, SourceArgs, values};
use crate::output;
use json::ProbeJson;

#[derive(Args)]
#[command(group(ArgGroup::new("model").required(true).args(["at", "player", "piece", "prop"])))]
pub struct ProbeArgs {
    #[command(flatten)]
    pub room: RoomArg,
    /// A piece of scenery, counting those that are drawn, in place of a character
    #[arg(long, value_name = "N", value_parser = values::index)]
    piece: Option<usize>,
    /// A prop, by the place of its record in the ETS, in place of a character
    #[arg(long, value_name = "N", value_parser = values::index)]
    prop: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lights: LightArgs,
    #[command(flatten)]
    character: CharacterArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &ProbeArgs) -> Result<ExitCode> {
    let mut editor = args.lights.editor(args.source.open(&args.room.path)?)?;
    args.character.apply(&mut editor, CharacterLoader::without_textures())?;
    let index = match (args.piece, args.prop) {
        (Some(index), _) => Some(find_piece(editor.room(), index)?),
        (None, Some(record)) => Some(find_prop(editor.room(), record)?),
        (None, None) => None,
    };
    editor.apply(Action::Select(Some(index.map_or(Selected::Figure, Selected::Piece))));
    let piece = index.map(|index| &editor.scenery().pieces[index]);
    let missing = "there is no such model";
    let lit = editor.selected_model().context(missing)?;
    let surface = editor.explained_surface(None).context(missing)?;
    let explanation = editor.explain(None).context(missing)?;
    let probe = Probe { editor: &editor, piece, lit, point: surface.position(), explanation };
    if args.json {
        output::print_json(&ProbeJson::new(&probe))
    } else {
        output::print(&probe.describe()?)
    }
}

struct Probe<'a> {
    editor: &'a Editor,
    /// The piece or the prop, unless the model is a character.
    piece: Option<&'a Piece>,
    lit: &'a LitModel,
    /// Where the shares and the sum are taken.
    point: Vec3,
    explanation: Explanation,
}

/// The index in the scenery of the prop that this record of the ETS places.
fn find_prop(room: &Room, record: usize) -> Result<usize> {
    let scenery = room.scenery();
    scenery.index_of_prop(record).with_context(|| {
        let records: Vec<_> = scenery.props().map(|(_, prop)| prop.record).collect();
        let known = if records.is_empty() {
            "no props were found; `litview info` lists the room's files".to_owned()
        } else {
            format!("its props are {}", words::listed_or_none(records))
        };
        format!("{}: there is no prop {record}: {known}", room.name())
    })
}

/// Gives `index` back if it is that of one of the scenery's own pieces.
fn find_piece(room: &Room, index: usize) -> Result<usize> {
    let pieces = room.scenery().own_pieces();
    ensure!(
        room.geometry() != Geometry::TiledFloor,
        "{}: no scenery was found, so there is no piece {index}; name some with --scene",
        room.name()
    );
    (index < pieces.len()).then_some(index).with_context(|| {
        let count = words::count(pieces.len(), "piece");
        format!("{}: there is no piece {index}: it has {count}, counted from 0", room.name())
    })
}

impl Probe<'_> {
    /// What becomes of each light.
    fn describe_lights(&self) -> Result<String> {
        let lighting = self.editor.lighting();
        let slot = self.editor.slot();
        let Rules { set, cap } = lighting.rules;
        let qualified = self.lit.selection.qualified();
        let mut text =
            format!("group {slot}, {set} rules: {qualified} qualify, and the cap is {cap}\n");
        if let Some(note) = self.editor.light_area_note() {
            writeln!(text, "{note}")?;
        }
        let verdicts = self.explanation.by_relevance(&lighting.lights, &self.lit.model);
        let verdicts = verdicts.into_iter().map(|verdict| {
            let remedy = verdict.remedy.as_ref().map(|remedy| format!(" (remedy: {remedy})"));
            [
                verdict.light.to_string(),
                lighting.lights[verdict.light].shape.to_string(),
                <&str>::from(&verdict.fate).to_owned(),
                verdict.sentence.clone() + &remedy.unwrap_or_default(),
            ]
        });
        text += &output::table(verdicts);
        if let Some(used) = lighting.under_other_rules(self.lit) {
            let other_set = lighting.rules.other().set;
            writeln!(text, "The {other_set} rules would use {}.", words::listed_or_none(used))?;
        }
        Ok(text)
    }

    fn describe(&self) -> Result<String> {
        let mut text = match self.lit.model.baked {
            Some(baked) => format!("group {}\n{}\n", self.editor.slot(), baked.note()),
            None => self.describe_lights()?,
        };
        let point = words::position(self.point);
        writeln!(text, "\nthe sum at {point}, for a grey texel and no fog")?;
        let terms = self.explanation.terms.iter().map(|Term { name, rgb: [r, g, b], remark }| {
            [name.to_string(), format!("{r}, {g}, {b}"), remark.clone()]
        });
        text += &output::table(terms);
        if let Some(piece) = self.piece {
            let facts = piece_facts(piece).into_iter().map(|(name, value)| [name.into(), value]);
            let title = piece.prop.map_or("the piece".to_owned(), |prop| prop.to_string());
            write!(text, "\n{title}\n{}", output::table(facts))?;
        }
        Ok(text)
    }
}
