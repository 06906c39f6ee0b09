//! Editing the SMX records of pieces.

use litview_editor::{Edit, PieceEdit};
use litview_scenery::{Blend, Culling, SmxRecord};

use super::*;

/// Two pieces of the demo whose ids differ, and their ids.
fn two_pieces(room: &Room) -> [(usize, u8); 2] {
    let pieces = room.scenery().pieces.iter().enumerate();
    let mut with_ids = pieces
        .filter_map(|(index, piece)| Some((index, room.smx_record(piece.identity.id).ok()?.id)));
    let first = with_ids.next().unwrap();
    [first, with_ids.find(|other| other.1 != first.1).unwrap()]
}

#[test]
fn a_flag_goes_to_all_selected_pieces_in_one_step_and_leaves_their_other_values() {
    let room = Room::demo().unwrap();
    let [(first, first_id), (second, second_id)] = two_pieces(&room);
    let red = SmxRecord { color: [200, 0, 0], flags: 0x80, ..SmxRecord::neutral(first_id) };
    let room = room.with_smx_records([red, SmxRecord::neutral(second_id)]).unwrap();
    let mut window = window_on(room);
    window.state_mut().apply(Action::Select(Some(Selected::Piece(first))));
    window.state_mut().apply(Action::TogglePiece(second));
    window.run();
    assert!(window.query_by_label("Takes no lights").is_none());
    click(&mut window, "Colour and drawing");
    window.get_by_label("mixed");
    click(&mut window, "Takes no lights");

    let record = |editor: &Editor, id: u8| editor.room().smx_record(id).unwrap();
    let editor = window.state_mut();
    assert_eq!(record(editor, first_id), SmxRecord { flags: 0x90, ..red });
    assert_eq!(record(editor, second_id).flags, 0x10);
    assert!(!editor.room().scenery().pieces[second].settings.takes_lights);
    assert_eq!(editor.undo_label(), Some("Set the flags of 2 pieces"));

    editor.apply(Action::Edit(Edit::Piece(PieceEdit::Channels([None, Some(9), None]))));
    assert_eq!(record(editor, first_id).color, [200, 9, 0]);
    assert_eq!(record(editor, second_id).color, [255, 9, 255]);
    editor.apply(Action::TogglePiece(second));
    assert_eq!(Vec::from_iter(editor.selected_pieces()), [first]);
}

#[test]
fn values_are_stored_as_the_game_reads_them() {
    let stored = |edit: PieceEdit| edit.applied_to(SmxRecord::neutral(0));
    assert_eq!(stored(PieceEdit::Color([0; 3])).color, [1; 3]);
    assert_eq!(stored(PieceEdit::Color([255; 3])), SmxRecord::neutral(0));
    assert_eq!(Culling::ALL.map(|sides| stored(PieceEdit::Sides(sides)).culling), [0, 1, 2]);
    for blend in Blend::ALL {
        assert_eq!(stored(PieceEdit::Blend(blend)).settings().blend, blend);
    }
}
