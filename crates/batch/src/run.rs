//! Running a batch. A few rooms at a time are edited and planned in parallel, and then written one
//! after the other. So memory does not grow with the batch, and a clash always has the same winner.

use std::path::{Path, PathBuf};

use litview_base::FileError;
use litview_check::Neighbours;
use litview_room::{Destination, OpenOptions, Room, SaveError, SaveOptions, SavePlan, plan_save};
use litview_writer::{Plan, Step};
use rayon::prelude::*;

use crate::claims::{Claims, Uses};
use crate::inputs::Input;
use crate::{Batch, Done, Edited, FileChange, RoomError, RoomOutcome, out_folder};

/// How many rooms are in memory at once, each with the old and new bytes of its files.
const ROOMS_AT_ONCE: usize = 16;

/// A room that is edited, and not yet written.
struct Planned<R> {
    report: R,
    uses: Uses,
    writing: Writing,
    /// The paths that hold its result.
    targets: Vec<PathBuf>,
}

enum Writing {
    Nothing,
    InPlace(Box<SavePlan>),
    ToFolder(Plan),
}

impl Writing {
    fn steps(&self) -> &[Step] {
        match self {
            Self::Nothing => &[],
            Self::InPlace(plan) => plan.steps(),
            Self::ToFolder(plan) => plan.steps(),
        }
    }

    fn execute(self) -> Result<(), RoomError> {
        match self {
            Self::Nothing => {}
            Self::InPlace(plan) => drop(plan.execute()?),
            Self::ToFolder(plan) => out_folder::execute(&plan)?,
        }
        Ok(())
    }
}

impl Batch {
    /// Opens each room without its images, edits it, and saves it if it has changed.
    /// `on_each_edited` is called once for each room, from any thread.
    pub fn run<R: Send>(
        &self,
        options: &OpenOptions,
        edit: impl Fn(&Room) -> Result<Edited<R>, FileError> + Sync,
        on_each_edited: impl Fn() + Sync,
    ) -> Vec<RoomOutcome<R>> {
        let paths: Vec<_> = self.inputs.iter().map(|input| input.path.clone()).collect();
        let neighbours = Neighbours::of(&paths);
        let edit_and_plan = |input: &Input| {
            let edited = neighbours.open(&input.path, options).and_then(|room| edit(&room));
            let planned = edited.map_err(RoomError::from).and_then(|it| self.plan(input, it));
            on_each_edited();
            planned
        };

        let mut claims = Claims::default();
        let mut outcomes = Vec::new();
        for inputs in self.inputs.chunks(ROOMS_AT_ONCE) {
            let all_planned: Vec<_> = inputs.par_iter().map(&edit_and_plan).collect();
            for (input, planned) in inputs.iter().zip(all_planned) {
                let result = planned.and_then(|it| self.write(&input.path, it, &mut claims));
                outcomes.push(RoomOutcome { path: input.path.clone(), result });
            }
        }
        outcomes
    }

    fn plan<R>(&self, input: &Input, edited: Edited<R>) -> Result<Planned<R>, RoomError> {
        let Edited { room, report } = edited;
        let uses = Uses::of(&room);
        // Saving a room without edits would still upgrade a light file of an old version.
        if !room.has_edits() {
            return Ok(Planned { report, uses, writing: Writing::Nothing, targets: Vec::new() });
        }
        let save = plan_save(&room, &Destination::Home, SaveOptions::default())?;
        let in_folder = self.out_folder.as_ref().map(|out| out.plan(input, save.steps()));
        let in_folder = in_folder.transpose()?;
        // Nobody can be asked, and the command line is no consent to losing anything.
        if let Some(loss) = save.losses().first() {
            return Err(SaveError::NeedsConsent(loss.clone()).into());
        }
        Ok(match in_folder {
            Some((plan, targets)) => {
                Planned { report, uses, writing: Writing::ToFolder(plan), targets }
            }
            None => {
                let targets = save.steps().iter().map(|step| step.path().to_owned()).collect();
                Planned { report, uses, writing: Writing::InPlace(Box::new(save)), targets }
            }
        })
    }

    fn write<R>(
        &self,
        room: &Path,
        planned: Planned<R>,
        claims: &mut Claims,
    ) -> Result<Done<R>, RoomError> {
        let Planned { report, uses, writing, targets } = planned;
        claims.check(&uses, &targets)?;
        let files = writing.steps().iter().map(FileChange::from).collect();
        if !self.is_dry_run {
            writing.execute()?;
        }
        claims.add(room, uses, &targets);
        Ok(Done { report, files })
    }
}
