//! Writes unsaved edits down as they are made, and offers those that an earlier window left.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use litview_editor::Action;
use litview_panels::{RecoveryAnswer, Request, offer_recovery};
use litview_room::{Abandoned, Error, Journal, Room};
use litview_windowing::{Job, Waker};
use litview_writer::data_folder;

use crate::host::{Problem, cancel_loads, switch_to};
use crate::{Asked, HostSystems};
use litview_viewer::Preview;

/// While the user goes on editing, the journal is written this often.
const WRITE_INTERVAL: Duration = Duration::from_millis(250);
/// How long the end of the program waits for a write that is under way.
const EXIT_PATIENCE: Duration = Duration::from_secs(10);

/// Its systems run whatever kind of document is open.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnsavedEdits>()
        .init_resource::<Offer>()
        .add_systems(Startup, find_abandoned)
        .add_systems(EguiPrimaryContextPass, ask.in_set(HostSystems::Dialogs))
        .add_systems(Update, keep_journal.in_set(HostSystems::Last))
        .add_systems(Last, close_journal);
}

/// This window's journal.
#[derive(Resource, Default)]
struct UnsavedEdits {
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
struct Offer {
    /// Those that have not been offered yet, the next one last.
    waiting: Vec<Abandoned>,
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
fn find_abandoned(mut offer: ResMut<Offer>, preview: Option<Res<Preview>>) {
    let open_path = preview.and_then(|preview| std::path::absolute(preview.room().path()?).ok());
    offer.waiting = Abandoned::find_all(&data_folder());
    offer.waiting.sort_by_key(|it| (it.path() == open_path.as_deref(), it.time));
}

/// Asks about the next of them, unless the open room has something of its own to lose or to ask.
fn ask(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut offer: ResMut<Offer>,
    preview: Option<Res<Preview>>,
    waker: Res<Waker>,
) -> Result {
    let Some(next) = offer.waiting.last() else { return Ok(()) };
    if preview.as_ref().is_some_and(|preview| !preview.is_idle() || preview.has_unsaved_edits()) {
        return Ok(());
    }
    let answer = offer_recovery(contexts.ctx_mut()?, next.name(), next.time);
    let Some(answer) = answer else { return Ok(()) };
    let Some(abandoned) = offer.waiting.pop() else { return Ok(()) };
    match answer {
        RecoveryAnswer::Recover => {
            // One window holds one room, so any others are offered at the next start.
            offer.waiting.clear();
            commands.queue(|world: &mut World| recover(world, abandoned));
        }
        RecoveryAnswer::Discard => delete(abandoned.journal),
        RecoveryAnswer::Later => {}
    }
    waker.wake();
    Ok(())
}

/// Loads the room while the window waits. Nothing can then be edited or opened meanwhile, which
/// would lose either those edits or the recovered ones.
fn recover(world: &mut World, abandoned: Abandoned) {
    let recovered = match abandoned.recover() {
        Ok(recovered) => recovered,
        Err(error) => {
            world.write_message(Problem(format!("Cannot recover {error}")));
            return;
        }
    };
    cancel_loads(world);
    let mut unsaved = world.resource_mut::<UnsavedEdits>();
    unsaved.finish_write(EXIT_PATIENCE);
    unsaved.clear();
    unsaved.journal = Some(abandoned.journal);
    if world.contains_resource::<Preview>() {
        world.write_message(Asked(Request::Arrive));
    } else {
        switch_to::<Preview>(world, recovered.on_disk.clone());
    }
    world.resource_mut::<Preview>().apply(Action::Recover(Box::new(recovered)));
}

/// The open room, if it has unsaved edits.
fn edited_room<'a>(preview: &'a Option<Res<Preview>>) -> Option<&'a Room> {
    preview.as_ref().filter(|preview| preview.has_unsaved_edits()).map(|preview| preview.room())
}

fn keep_journal(
    mut unsaved: ResMut<UnsavedEdits>,
    preview: Option<Res<Preview>>,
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
    let Some(room) = edited_room(&preview) else { return unsaved.clear() };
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
fn close_journal(
    mut exits: MessageReader<AppExit>,
    mut unsaved: ResMut<UnsavedEdits>,
    preview: Option<Res<Preview>>,
) {
    let Some(exit) = exits.read().last() else { return };
    unsaved.finish_write(EXIT_PATIENCE);
    let Some(room) = edited_room(&preview).filter(|_| exit.is_error()) else {
        return unsaved.clear();
    };
    match write(unsaved.journal.take(), room) {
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
