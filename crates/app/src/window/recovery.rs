//! Writes unsaved edits down as they are made, and offers those that an earlier window left.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use litview_editor::{Action, Editor};
use litview_panels::Request;
use litview_room::{Abandoned, Error, Journal, Recovered, Room};
use litview_windowing::{Job, Waker};
use litview_writer::data_folder;

use super::{Asked, Problem};
use litview_viewer::Preview;

/// While the user goes on editing, the journal is written this often.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);
/// How long the end of the program waits for a write that is under way.
const EXIT_PATIENCE: Duration = Duration::from_secs(10);

/// This window's journal.
#[derive(Resource, Default)]
pub(super) struct UnsavedEdits {
    /// There is one only while there are edits. `writing` has it during a write.
    journal: Option<Journal>,
    writing: Job<Written>,
    /// The room that was last written down, and when.
    last_write: Option<(Room, Instant)>,
    has_reported_failure: bool,
}

/// The journal after a write, if it could be created, and how the write went.
type Written = (Option<Journal>, Result<(), Error>);

/// The edits that an earlier window left.
#[derive(Resource, Default)]
pub(super) struct Offer {
    /// Those that have not been offered yet, the next one last.
    waiting: Vec<Abandoned>,
    offered: Option<Abandoned>,
    recovering: Job<(Abandoned, Result<Recovered, Error>)>,
}

impl Offer {
    pub fn recover(&mut self, waker: &Waker) {
        // One window holds one room, so any others are offered at the next start.
        self.waiting.clear();
        if let Some(abandoned) = self.offered.take() {
            self.recovering.start(waker, move || {
                let recovered = abandoned.recover();
                (abandoned, recovered)
            });
        }
    }

    pub fn discard(&mut self) {
        if let Some(abandoned) = self.offered.take() {
            delete(abandoned.journal);
        }
    }
}

impl UnsavedEdits {
    /// Takes the journal back from a write that has ended. Gives the first failure.
    fn finish_write(&mut self, patience: Duration) -> Option<String> {
        let failure = match self.writing.take_within(patience)? {
            Ok((journal, outcome)) => {
                self.journal = journal;
                outcome.err()?.to_string()
            }
            Err(panic) => panic.to_string(),
        };
        let is_first = !std::mem::replace(&mut self.has_reported_failure, true);
        is_first.then_some(failure)
    }

    fn clear(&mut self) {
        self.last_write = None;
        if let Some(journal) = self.journal.take() {
            delete(journal);
        }
    }
}

/// Those of the room that is open come first, and then the newest.
pub(super) fn find_abandoned(mut offer: ResMut<Offer>, preview: Res<Preview>) {
    let open_path = preview.room().path().and_then(|path| std::path::absolute(path).ok());
    offer.waiting = Abandoned::find_all(&data_folder());
    offer.waiting.sort_by_key(|it| (it.path() == open_path.as_deref(), it.time));
}

pub(super) fn offer_abandoned(
    mut offer: ResMut<Offer>,
    mut unsaved: ResMut<UnsavedEdits>,
    mut preview: ResMut<Preview>,
    mut asked: MessageWriter<Asked>,
    waker: Res<Waker>,
) {
    let action = match offer.recovering.take() {
        Some(Ok((abandoned, Ok(recovered)))) => {
            unsaved.finish_write(EXIT_PATIENCE);
            unsaved.clear();
            unsaved.journal = Some(abandoned.journal);
            asked.write(Asked(Request::Arrive));
            Action::Recover(Box::new(recovered))
        }
        Some(Ok((_, Err(error)))) => Action::SetProblem(Some(format!("Cannot recover {error}"))),
        Some(Err(panic)) => Action::SetProblem(Some(format!("Cannot recover the edits: {panic}"))),
        None => match next_offer(&mut offer, &preview) {
            Some(action) => action,
            None => return,
        },
    };
    preview.apply(action);
    waker.wake();
}

fn next_offer(offer: &mut Offer, editor: &Editor) -> Option<Action> {
    if !editor.is_idle() || editor.has_unsaved_edits() {
        return None;
    }
    offer.offered = offer.waiting.pop();
    let abandoned = offer.offered.as_ref()?;
    Some(Action::OfferRecovery(abandoned.name().to_owned(), abandoned.time))
}

pub(super) fn keep_journal(
    mut unsaved: ResMut<UnsavedEdits>,
    preview: Res<Preview>,
    mut problems: MessageWriter<Problem>,
    waker: Res<Waker>,
) {
    if let Some(cause) = unsaved.finish_write(Duration::ZERO) {
        problems.write(Problem(format!("Unsaved edits would not survive a crash. {cause}")));
        waker.wake();
    }
    if unsaved.writing.is_running() {
        return;
    }
    if !preview.has_unsaved_edits() {
        return unsaved.clear();
    }
    let room = preview.room();
    if let Some((written, time)) = &unsaved.last_write {
        if written.same_as(room) {
            return;
        }
        if let Some(wait) = WRITE_INTERVAL.checked_sub(time.elapsed()) {
            return waker.wake_within(wait);
        }
    }
    unsaved.last_write = Some((room.clone(), Instant::now()));
    let journal = unsaved.journal.take();
    let room = room.clone();
    unsaved.writing.start(&waker, move || write(journal, &room));
}

/// On an ordinary exit the user has saved or discarded the edits. When the graphics adapter is lost
/// there is no window left to ask in, so they stay for the next start.
pub(super) fn close_journal(
    mut exits: MessageReader<AppExit>,
    mut unsaved: ResMut<UnsavedEdits>,
    preview: Res<Preview>,
) {
    let Some(exit) = exits.read().last() else { return };
    unsaved.finish_write(EXIT_PATIENCE);
    if exit.is_success() || !preview.has_unsaved_edits() {
        return unsaved.clear();
    }
    match write(unsaved.journal.take(), preview.room()) {
        (_, Ok(())) => eprintln!("litview: your unsaved edits will be offered at the next start"),
        (_, Err(error)) => eprintln!("litview: your unsaved edits could not be kept: {error}"),
    }
}

fn write(journal: Option<Journal>, room: &Room) -> Written {
    match journal.map_or_else(|| Journal::create(&data_folder()), Ok) {
        Ok(journal) => {
            let outcome = journal.write(room);
            (Some(journal), outcome)
        }
        Err(error) => (None, Err(error)),
    }
}

/// A journal that stays is only offered once more.
fn delete(journal: Journal) {
    if let Err(error) = journal.delete() {
        warn!("cannot delete the journal {error}");
    }
}
