//! Mistakes that have one right repair: winding, axis edges, inverted fog and direction lengths.

use std::mem;

use litview_check::Finding;
use litview_edit::{Groups, unit_length};
use litview_lit::Shape;

use crate::light_repairs::{PlannedRepair, direction_of};
use crate::{Change, Fix, LightRepair, Repair, Scope, is_same_finding, slots_sharing};

const WINDING: &str = "area-winding";
const AXIS_EDGE: &str = "area-axis-edge";
const INVERTED_FOG: &str = "fog-inverted";
const DIRECTION_LENGTH: &str = "direction-length";

/// The codes of the findings that are repaired here.
pub(crate) const CODES: [&str; 4] = [WINDING, AXIS_EDGE, INVERTED_FOG, DIRECTION_LENGTH];

/// Mends the outlines that the game misreads. One that cannot be mended keeps its finding.
pub(crate) fn repair_areas(fix: &mut Fix, scope: Scope) {
    let mut file = fix.room.cam_file();
    let mut changes = Vec::new();
    for (index, area) in fix.room.cam().areas.iter().enumerate() {
        let is_in_scope = match scope {
            Scope::Everything => true,
            Scope::Finding(it) => it.area == Some(index) && [WINDING, AXIS_EDGE].contains(&it.code),
        };
        let was_backwards = area.is_wound_backwards();
        let is_misread = was_backwards || area.has_axis_edge();
        if is_in_scope && is_misread && matches!(file.repair_outline(index), Ok(true)) {
            let repair = Repair::MendOutline { area: index, label: area.label(), was_backwards };
            changes.push(Change { repair, groups: Vec::new(), cost: None });
        }
    }
    if !changes.is_empty()
        && let Ok(room) = fix.room.with_cam_file(file)
    {
        fix.room = room;
        fix.changes.extend(changes);
    }
}

/// Repairs the fog and the directions that `findings` name.
pub(crate) fn repair_groups(fix: &mut Fix, findings: &[Finding], scope: Scope) {
    for finding in findings {
        if matches!(scope, Scope::Finding(chosen) if !is_same_finding(chosen, finding)) {
            continue;
        }
        match (finding.code, finding.group, finding.light) {
            (INVERTED_FOG, Some(slot), _) => swap_fog(fix, slot),
            (DIRECTION_LENGTH, Some(slot), Some(index)) => scale_direction(fix, slot, index),
            _ => {}
        }
    }
}

fn swap_fog(fix: &mut Fix, slot: usize) {
    let slots = slots_sharing(&fix.room, slot);
    let groups = Groups::Slots(slots.iter().copied().collect());
    // The room's size matters only to fog that is switched on.
    let swapped = fix.room.light_snapshot().map_groups(&groups, 0.0, |group| {
        mem::swap(&mut group.fog.start, &mut group.fog.end);
        Ok(())
    });
    if let Ok(snapshot) = swapped {
        fix.room = fix.room.with_light_snapshot(snapshot);
        fix.changes.push(Change { repair: Repair::SwapFog, groups: slots, cost: None });
    }
}

fn scale_direction(fix: &mut Fix, slot: usize, index: usize) {
    let light = fix.room.lit().light(slot, index);
    let Some(mut shape) = light.map(|light| light.shape) else { return };
    let length = if matches!(shape, Shape::Parallel { .. }) { Shape::SUN_DISTANCE } else { 1.0 };
    let Some(Ok(unit)) = direction_of(&mut shape).map(|it| unit_length(*it)) else { return };
    let repair = LightRepair::ScaleDirection { to: unit * length };
    fix.repair_lights(slot, &[PlannedRepair { light: index, repair, cost: None }]);
}
