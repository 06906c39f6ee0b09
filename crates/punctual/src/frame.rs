//! A file of one group, with all that is not its lights.

use std::collections::HashSet;
use std::sync::Arc;

use litview_lit::{Group, Light, Lit};

/// The groups of a file, counting one that several slots share once.
pub fn distinct_groups(lit: &Lit) -> usize {
    lit.slots.iter().flatten().map(Arc::as_ptr).collect::<HashSet<_>>().len()
}

/// A file of just this slot's group: `lit` itself if it has no other. `None` for an empty slot.
pub fn only_group(lit: &Lit, slot: usize) -> Option<Lit> {
    let group = lit.slots.get(slot)?.clone()?;
    let is_alone = distinct_groups(lit) == 1 && lit.damaged.is_empty();
    Some(if is_alone { lit.clone() } else { alone(lit, group) })
}

pub(crate) fn first_group(lit: &Lit) -> Option<&Group> {
    lit.slots.iter().flatten().next().map(Arc::as_ref)
}

/// The file's first group with other lights. Its header, gaps and padding stay.
pub(crate) fn with_lights(lit: &Lit, lights: Vec<Light>) -> Lit {
    let count = (lights.len() * lit.slots.len()) as u64;
    let group = Arc::new(Group { lights, ..first_group(lit).cloned().unwrap_or_default() });
    if first_group(lit).is_none() || count > Lit::LIGHT_LIMIT {
        return alone(lit, group);
    }
    let slots: Vec<_> = lit.slots.iter().map(|slot| slot.as_ref().map(|_| group.clone())).collect();
    let order = lit.placement.order();
    let padding = lit.placement.padding();
    Lit { slots, ..lit.clone() }.arranged(&order, Some(padding))
}

fn alone(lit: &Lit, group: Arc<Group>) -> Lit {
    Lit { version: lit.version, ..Lit::new(lit.layout, vec![Some(group)]) }
}
