//! The selected pieces, and changes to their SMX records.

use std::collections::BTreeSet;

use litview_room::SmxError;
use litview_scenery::{Blend, Culling, DrawClass, SmxFlag, SmxRecord};

use crate::{Editor, Selected, words};

/// The game reads a stored black as white, so this stands in for black.
const DARKEST: [u8; 3] = [1; 3];

/// A change to one setting of the selected pieces. It also changes all pieces that share their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceEdit {
    /// Sets the colour that multiplies their light. Black becomes 1, 1, 1, since the game would
    /// read it as white.
    Color([u8; 3]),
    /// Sets the red, green and blue that are given, and leaves each piece its others.
    Channels([Option<u8>; 3]),
    /// Sets or clears a flag.
    Flag(SmxFlag, bool),
    /// Sets which sides of their triangles are drawn.
    Sides(Culling),
    /// Sets how they join what is behind them.
    Blend(Blend),
    /// Sets when they are drawn.
    DrawClass(DrawClass),
    /// Sets some bits of the select mask, which lets those lights in.
    LetIn(u32),
    /// Clears some bits of the select mask.
    ShutOut(u32),
}

impl PieceEdit {
    /// The record with this change. Whatever else it holds stays as it is.
    #[must_use]
    pub fn applied_to(self, mut record: SmxRecord) -> SmxRecord {
        match self {
            Self::Color(color) => set_color(&mut record, color),
            Self::Channels(channels) => {
                let old = record.settings().color;
                let new = std::array::from_fn(|index| channels[index].unwrap_or(old[index]));
                set_color(&mut record, new);
            }
            Self::Flag(flag, is_set) => record.set_flag(flag, is_set),
            Self::Sides(culling) => record.culling = culling as u8,
            Self::Blend(blend) => record.blend = blend as u8,
            Self::DrawClass(DrawClass(class)) => record.draw_class = class,
            Self::LetIn(bits) => record.select_mask |= bits,
            Self::ShutOut(bits) => record.select_mask &= !bits,
        }
        record
    }

    fn setting_name(self) -> &'static str {
        match self {
            Self::Color(_) | Self::Channels(_) => "colour",
            Self::Flag(..) => "flags",
            Self::Sides(_) => "sides",
            Self::Blend(_) => "blend",
            Self::DrawClass(_) => "draw class",
            Self::LetIn(_) | Self::ShutOut(_) => "select mask",
        }
    }
}

fn set_color(record: &mut SmxRecord, color: [u8; 3]) {
    if color == record.settings().color {
        return;
    }
    record.color = match color {
        [0, 0, 0] => DARKEST,
        [255, 255, 255] => SmxRecord::neutral(record.id).color,
        other => other,
    };
}

impl Editor {
    /// The indices of all selected pieces.
    pub fn selected_pieces(&self) -> BTreeSet<usize> {
        let Some(Selected::Piece(leader)) = self.choices.selected else { return BTreeSet::new() };
        self.choices.more_pieces.iter().copied().chain([leader]).collect()
    }

    /// The records of the selected pieces, with that of the piece last selected first. Pieces that
    /// can have none are left out, and it is an error if that leaves no record.
    pub fn selected_records(&self) -> Result<Vec<SmxRecord>, SmxError> {
        let room = self.room();
        room.smx().ok_or(SmxError::NoSmx)?;
        let Some(Selected::Piece(leader)) = self.choices.selected else {
            return Err(SmxError::NoId);
        };
        let in_order = [leader].into_iter().chain(self.choices.more_pieces.iter().copied());
        let ids = in_order.map(|index| room.scenery().pieces[index].identity.id);
        let records: Vec<_> = ids.filter_map(|id| room.smx_record(id).ok()).collect();
        if records.is_empty() { Err(SmxError::NoId) } else { Ok(records) }
    }

    /// The pieces that are not selected, but change with the selected ones since they share an id.
    pub fn pieces_sharing_ids(&self) -> Vec<usize> {
        let selected = self.selected_pieces();
        let records = self.selected_records().unwrap_or_default();
        let ids: BTreeSet<u8> = records.iter().map(|record| record.id).collect();
        let pieces = &self.room().scenery().pieces;
        let shares_id =
            |index: usize| pieces[index].identity.id.is_some_and(|id| ids.contains(&id));
        (0..pieces.len()).filter(|&index| shares_id(index) && !selected.contains(&index)).collect()
    }

    /// Adds a piece to the selection, or takes it out. Props have no settings to edit together,
    /// so a prop is only ever selected alone.
    pub(crate) fn toggle_piece(&mut self, piece: usize) {
        let mut pieces = self.selected_pieces();
        let is_prop = |index: usize| self.room().scenery().prop(index).is_some();
        if is_prop(piece) && pieces.iter().any(|&index| !is_prop(index)) {
            return;
        }
        pieces.retain(|&index| index == piece || !is_prop(index));
        let leader = if pieces.remove(&piece) { pieces.pop_first() } else { Some(piece) };
        self.select(leader.map(Selected::Piece));
        self.choices.more_pieces = pieces;
    }

    pub(super) fn edit_pieces(&mut self, edit: PieceEdit, label: String) -> Result<(), SmxError> {
        let records = self.selected_records()?.into_iter().map(|record| edit.applied_to(record));
        self.record(self.room().with_smx_records(records)?, label);
        self.notice = None;
        Ok(())
    }

    pub(super) fn piece_edit_label(&self, edit: PieceEdit) -> String {
        let selected = Vec::from_iter(self.selected_pieces());
        let pieces = match selected[..] {
            [only] => format!("piece {only}"),
            _ => words::count(selected.len(), "piece"),
        };
        format!("Set the {} of {pieces}", edit.setting_name())
    }
}
