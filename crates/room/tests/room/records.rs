//! Edits of SMX records.

use litview_room::{Destination, Room, SaveOptions, SmxError, save};
use litview_scenery::{Blend, Culling, Settings, SmxRecord};

use crate::install::*;

/// Everything that a record can change of each piece.
fn looks(room: &Room) -> Vec<(Settings, Vec<u8>)> {
    let pieces = room.scenery().pieces.iter();
    pieces
        .map(|piece| {
            (piece.settings, piece.materials.iter().map(|it| it.alpha_threshold).collect())
        })
        .collect()
}

fn with_every_record(room: &Room, flags: u32) -> Room {
    let change = |id| SmxRecord {
        flags,
        color: [10, 20, 30],
        culling: 1,
        blend: 2,
        draw_class: 5,
        ..room.smx_record(id).unwrap()
    };
    room.with_smx_records((0..=249).map(change)).unwrap()
}

#[test]
fn an_edited_room_looks_as_it_does_after_saving_and_reopening() {
    let install = Install::r101();
    let original = install.open(LIT);
    // Clearing the flags again must bring back each status bit and each material's threshold.
    for flags in [0x38, 0] {
        let edited = with_every_record(&install.open(LIT), flags);
        let settings = edited.scenery().pieces[0].settings;
        assert_eq!(settings.color, [10, 20, 30]);
        assert_eq!((settings.culling, settings.blend), (Culling::ShowBack, Blend::Add));
        assert_eq!(settings.takes_lights, flags == 0);
        save(&edited, &Destination::Home, SaveOptions::default()).unwrap();
        assert_eq!(looks(&edited), looks(&install.open(LIT)));
    }
    assert_eq!(looks(&with_every_record(&original, 0x38).as_loaded()), looks(&original));
}

#[test]
fn an_id_without_a_record_gets_the_defaults_of_the_game() {
    let room = Install::r101().open(LIT);
    let record = room.smx_record(200).unwrap();
    assert_eq!((record.draw_class, record.select_mask, record.flags), (3, u32::MAX, 0));
    let edited = room.with_smx_records([SmxRecord { blend: 1, ..record }]).unwrap();
    assert_eq!(edited.smx().unwrap().records.len(), room.smx().unwrap().records.len() + 1);
    assert_eq!(edited.with_smx_records([record]).unwrap().smx(), room.smx());
    let refused = room.with_smx_records([SmxRecord { id: 250, ..record }]);
    assert_eq!(refused.unwrap_err(), SmxError::NoId);
}
