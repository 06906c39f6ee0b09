//! `litview probe`: which lights a model gets, and why.

use std::fmt::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args};
use glam::Vec3;
use litview_editor::{Editor, LitModel, piece_facts, words};
use litview_room::Geometry;
use litview_scenery::Piece;
use serde::Serialize;

use crate::args::{LightArgs, RoomArg, SourceArgs};
use crate::output;

#[derive(Args)]
#[command(group(ArgGroup::new("model").required(true).args(["at", "player", "piece"])))]
pub struct ProbeArgs {
    #[command(flatten)]
    room: RoomArg,
    /// A piece of scenery, counting those that are drawn, in place of a character
    #[arg(long, value_name = "N")]
    piece: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lights: LightArgs,
    #[command(flatten)]
    source: SourceArgs,
}

pub fn run(args: &ProbeArgs) -> Result<ExitCode> {
    let editor = args.lights.editor(args.source.open(&args.room.path)?)?;
    let piece = args.piece.map(|index| find_piece(&editor, index)).transpose()?;
    let lit =
        args.piece.map_or(&editor.lighting().figure, |index| &editor.lighting().pieces[index]);
    if args.json {
        output::print_json(&ProbeJson::new(&editor, lit, piece))
    } else {
        let facts = piece.into_iter().flat_map(piece_facts);
        let facts: Vec<_> = facts.map(|(name, value)| [name.into(), value]).collect();
        output::print(&(describe(&editor, lit)? + "\n" + &output::table(&facts)))
    }
}

fn find_piece(editor: &Editor, index: usize) -> Result<&Piece> {
    let (room, pieces) = (editor.room(), &editor.room().scenery().pieces);
    ensure!(
        room.geometry() != Geometry::Stage,
        "{}: no scenery was found, so there is no piece {index}; name some with --scene",
        room.name()
    );
    pieces.get(index).with_context(|| {
        let count = words::count(pieces.len(), "piece");
        format!("{}: there is no piece {index}: it has {count}, counted from 0", room.name())
    })
}

fn describe(editor: &Editor, lit: &LitModel) -> Result<String> {
    let (lighting, selection) = (editor.lighting(), &lit.selection);
    let rules = lighting.rules;
    let mut text = format!(
        "group {}, {} rules: {} qualify, and the cap is {}\n",
        editor.slot(),
        rules.set,
        selection.qualified(),
        rules.cap
    );
    let rejected = |index| selection.rejected.iter().find(|(light, _)| *light == index);
    let rows: Vec<_> = (lighting.lights.iter())
        .map(|light| {
            let (fate, why) = match rejected(light.index) {
                Some((_, reason)) => ("rejected", reason.to_string()),
                None if selection.used.contains(&light.index) => ("used", String::new()),
                None => ("dropped", "over the cap".into()),
            };
            [light.index.to_string(), light.shape.to_string(), fate.into(), why]
        })
        .collect();
    text += &output::table(&rows);
    if let Some(used) = lighting.under_other_rules(lit) {
        writeln!(text, "The {} rules would use {}.", rules.other().set, words::list(used))?;
    }
    Ok(text)
}

#[derive(Serialize)]
struct ProbeJson<'a> {
    group: usize,
    /// The number of the area that the character stands in.
    area: Option<i8>,
    rules: String,
    cap: usize,
    used: &'a [usize],
    dropped: &'a [usize],
    rejected: Vec<RejectedJson>,
    /// Present when the other rule set would use other lights.
    other_rules: Option<OtherRulesJson>,
    piece: Option<PieceJson<'a>>,
}

#[derive(Serialize)]
struct PieceJson<'a> {
    source: &'a str,
    entry: usize,
    name: Option<&'a str>,
    id: Option<u8>,
    bin: Option<u8>,
    box_centre: Vec3,
    box_half_size: Vec3,
    select_mask: u32,
}

#[derive(Serialize)]
struct RejectedJson {
    light: usize,
    reason: &'static str,
    message: String,
}

#[derive(Serialize)]
struct OtherRulesJson {
    rules: String,
    used: Vec<usize>,
}

impl<'a> ProbeJson<'a> {
    fn new(editor: &Editor, lit: &'a LitModel, piece: Option<&'a Piece>) -> Self {
        let rules = editor.lighting().rules;
        let rejected = lit.selection.rejected.iter();
        Self {
            group: editor.slot(),
            area: editor.area().filter(|_| piece.is_none()).map(|(_, area)| area.number),
            rules: rules.set.to_string(),
            cap: rules.cap,
            piece: piece.map(|piece| PieceJson {
                source: &piece.identity.source,
                entry: piece.identity.entry,
                name: piece.identity.name.as_deref(),
                id: piece.identity.id,
                bin: piece.identity.bin,
                box_centre: lit.model.volume.centre(),
                box_half_size: piece.mesh.light_bounds().size() * piece.placement.scale / 2.0,
                select_mask: piece.settings.select_mask,
            }),
            used: &lit.selection.used,
            dropped: &lit.selection.dropped,
            rejected: rejected
                .map(|&(light, reason)| RejectedJson {
                    light,
                    reason: reason.code(),
                    message: reason.to_string(),
                })
                .collect(),
            other_rules: editor
                .lighting()
                .under_other_rules(lit)
                .map(|used| OtherRulesJson { rules: rules.other().set.to_string(), used }),
        }
    }
}
