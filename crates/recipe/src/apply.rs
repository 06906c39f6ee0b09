//! Running a recipe on the lights of one room.

use std::slice;

use litview_edit::{EditError, Snapshot, scale_light};
use litview_lit::{Field, Group, Layout, Light, State, Value};

use crate::arithmetic::{factors, new_value};
use crate::key::AMBIENTS;
use crate::{Key, Mistake, Operand, Operation, Recipe, Step};

/// A recipe does not know the size of the room, so fog that it switches on without distances
/// reaches this far, in millimetres.
const NEW_FOG_END: f32 = 100_000.0;

/// What a recipe has made of a room.
#[derive(Clone, Debug)]
pub struct Applied {
    /// The lights after the last step.
    pub snapshot: Snapshot,
    /// The indices of the steps that changed nothing in this room, in ascending order.
    pub unchanged_steps: Vec<usize>,
}

/// Why a recipe was not applied to a room. None of its steps then takes effect.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("step {}: {cause}", step + 1)]
pub struct ApplyError {
    /// The index of the step.
    pub step: usize,
    /// What is wrong with it.
    pub cause: Refusal,
}

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// It would be wrong in any room. A recipe that was read from text has no such step.
    #[error(transparent)]
    Mistake(#[from] Mistake),
    /// Its result in this room cannot be stored, as a direction of no length cannot.
    #[error(transparent)]
    Result(#[from] EditError),
}

impl Recipe {
    /// Runs the steps on the lights of the room with this name, such as `r100`.
    ///
    /// An operation passes over the lights that lack its field.
    pub fn apply(&self, lights: &Snapshot, room: &str) -> Result<Applied, ApplyError> {
        let mut snapshot = lights.clone();
        let mut unchanged_steps = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let after =
                run(step, &snapshot, room).map_err(|cause| ApplyError { step: index, cause })?;
            if after.lit().slots == snapshot.lit().slots {
                unchanged_steps.push(index);
            }
            snapshot = after;
        }
        Ok(Applied { snapshot, unchanged_steps })
    }
}

fn run(step: &Step, snapshot: &Snapshot, room: &str) -> Result<Snapshot, Refusal> {
    for operation in &step.operations {
        operation.check(step.subject())?;
    }
    if !step.is_for_room(room) {
        return Ok(snapshot.clone());
    }
    let layout = snapshot.lit().layout;
    let groups = step.chosen_groups();
    let mut operations: Vec<&Operation> = step.operations.iter().collect();
    operations.sort_by_key(|operation| !operation.key.is_deciding());

    let Some(choice) = &step.lights else {
        let change = |group: &mut Group| {
            operations.iter().try_for_each(|operation| change_group(group, layout, operation))
        };
        return Ok(snapshot.map_groups(&groups, NEW_FOG_END, change)?);
    };
    let after = snapshot.map_lights(&groups, |light, index, lamp| {
        if !choice.includes(light, index, snapshot.lamps().name(lamp)) {
            return Ok(());
        }
        operations.iter().try_for_each(|operation| change_light(light, layout, operation))
    })?;
    Ok(after)
}

fn change_group(group: &mut Group, layout: Layout, operation: &Operation) -> Result<(), EditError> {
    let name = operation.key.name();
    let names = if name == Key::ALL_AMBIENT { &AMBIENTS } else { slice::from_ref(&name) };
    for field in group.fields(layout) {
        if names.contains(&field.info.key) {
            group.set(layout, field.info.key, &new_value(operation, &field)?)?;
        }
    }
    Ok(())
}

fn change_light(light: &mut Light, layout: Layout, operation: &Operation) -> Result<(), EditError> {
    match (operation.key.name(), &operation.operand) {
        (Key::BRIGHTNESS, Operand::Numbers(numbers)) => {
            *light = scale_light(light, factors(numbers)?);
        }
        (Key::ON, &Operand::Value(Value::Bool(is_on))) => light.state.set(State::ON, is_on),
        (name, _) => {
            let is_named = |field: &Field| field.info.key == name;
            if let Some(field) = light.fields(layout).into_iter().find(is_named) {
                light.set(layout, name, &new_value(operation, &field)?)?;
            }
        }
    }
    Ok(())
}
