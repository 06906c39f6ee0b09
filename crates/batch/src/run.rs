//! Running a batch. A few rooms are edited and planned in parallel, while the ones before them are
//! written. So memory grows neither with the batch nor with the number of cores.

use std::collections::VecDeque;
use std::thread;

use litview_base::FileError;
use litview_room::{Destination, Folders, OpenOptions, Room, SaveOptions, plan_save};
use litview_writer::{Plan, VersionStore};
use rayon::ThreadPoolBuilder;

use crate::claims::Claim;
use crate::inputs::Input;
use crate::writes::{Writes, result_of};
use crate::{Batch, Edited, RoomError, RoomOutcome};

/// How many rooms are edited at once, each with its scenery and its files in memory.
const EDITED_AT_ONCE: usize = 4;

/// A room that is edited, and not yet written.
pub(crate) struct Planned<R> {
    pub report: R,
    pub claim: Claim,
    pub plan: Plan,
}

impl Batch {
    /// Opens each room without its images, edits it, and saves it if it has changed.
    /// `on_each_edited` is called once for each room, from any thread.
    ///
    /// With [`OpenOptions::lights_only`], an edit calls [`Room::with_scenery`] where it needs that.
    pub fn run<R: Send>(
        &self,
        options: &OpenOptions,
        edit: impl Fn(&Room) -> Result<Edited<R>, FileError> + Sync,
        on_each_edited: impl Fn() + Sync,
    ) -> Vec<RoomOutcome<R>> {
        let folders = Folders::default();
        let edit_and_plan = |input: &Input| {
            let opened = folders.open_bare(&input.path, options).map_err(RoomError::from);
            let planned = opened.and_then(|room| {
                if let Some(archive) = room.read_only_archive() {
                    return Err(RoomError::ReadOnly(archive.clone()));
                }
                self.plan(input, edit(&room)?)
            });
            on_each_edited();
            planned
        };

        // Every thread that has worked on a room holds on to some memory, so a long batch does not
        // use a thread for every core.
        let is_long = self.inputs.len() > EDITED_AT_ONCE;
        let new_pool = || ThreadPoolBuilder::new().num_threads(EDITED_AT_ONCE).build().ok();
        let pool = is_long.then(new_pool).flatten();
        let edit_and_plan = &|input| match &pool {
            Some(pool) => pool.install(|| edit_and_plan(input)),
            None => edit_and_plan(input),
        };
        thread::scope(|scope| {
            let start = |input| (input, scope.spawn(move || edit_and_plan(input)));
            let mut waiting = self.inputs.iter();
            let mut editing: VecDeque<_> =
                waiting.by_ref().take(EDITED_AT_ONCE).map(start).collect();
            let mut writes = Writes::new(scope, self.is_dry_run);
            while let Some((input, thread)) = editing.pop_front() {
                writes.add(&input.path, result_of(thread));
                editing.extend(waiting.next().map(start));
            }
            writes.finish()
        })
    }

    fn plan<R>(&self, input: &Input, edited: Edited<R>) -> Result<Planned<R>, RoomError> {
        let Edited { room, report, belongs_in_mod } = edited;
        let (plan, targets) = match &self.out_folder {
            Some(out) if belongs_in_mod && !room.has_edits() => out.plan_copy(input, &room)?,
            // Saving a room without edits would still upgrade a light file of an old version.
            _ if !room.has_edits() => (Plan::new(VersionStore::of_user()), Vec::new()),
            out_folder => {
                let save = plan_save(&room, &Destination::Home, SaveOptions::default())?;
                let in_folder = out_folder.as_ref().map(|out| out.plan(input, save.steps()));
                let in_folder = in_folder.transpose()?;
                // Nobody can be asked, and the command line is no consent to losing anything.
                let in_place = save.agreed_files()?;
                let paths = save.steps().iter().map(|step| step.path().to_owned());
                in_folder.unwrap_or_else(|| (in_place.clone(), paths.collect()))
            }
        };
        Ok(Planned { report, claim: Claim::new(&input.path, &room, targets), plan })
    }
}
