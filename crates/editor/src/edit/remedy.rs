//! Carrying out a remedy, and saying what else it has changed.

use litview_edit::LightAt;
use litview_lighting::select;
use litview_lit::Light;
use litview_room::Room;

use super::Refusal;
use crate::surroundings::lights_on_loading;
use crate::{Culprit, Detail, Editor, Goal, Notice, Remedy, Repair, words};

impl Editor {
    /// Makes all of a remedy's repairs, or none.
    pub(super) fn carry_out(&mut self, remedy: &Remedy, label: String) -> Result<(), Refusal> {
        let slot = self.slot();
        let before = self.room().clone();
        let mut room = before.clone();
        for &(index, repair) in &remedy.repairs {
            room = self.repaired(&room, index, repair)?;
        }
        self.record(room, label);

        let name = words::capitalised(self.name_in_sentence(remedy.light));
        let mut line = match remedy.goal {
            Goal::Use => format!("{name} now reaches the model."),
            Goal::ShutOut => format!("{name} is shut out."),
        };
        let others = remedy.repairs.iter().filter(|(index, _)| *index != remedy.light).count();
        if others > 0 {
            line += &format!(" Making room took {}.", words::count(others, "other light"));
        }
        let details = remedy.repairs.iter().map(|&(index, repair)| {
            let link = format!("light {index}");
            Detail::new(self.describe_repair(index, repair))
                .with_link(link, Culprit::light(slot, index))
        });
        let done = Notice::success(line).with_details(details);
        let reaches_further = |(_, repair): &(usize, Repair)| {
            matches!(repair, Repair::AddTarget(_) | Repair::ExtendRadius(_))
        };
        let mut widened = Vec::new();
        if remedy.repairs.iter().any(reaches_further)
            && let Some(lamp) = before.lamps().of(LightAt { slot, index: remedy.light })
        {
            let slots = self.groups_to_edit().existing(before.lit());
            widened.extend(before.lamps().copies(lamp).filter(|copy| slots.contains(&copy.slot)));
        }
        let warnings = [self.placement_warning(&widened), self.mask_warning(&before)];
        self.notice = Some(warnings.into_iter().flatten().fold(done, Notice::followed_by));
        Ok(())
    }

    /// `room` after one repair of the light with this index. A repair of something that is no longer
    /// there changes nothing.
    fn repaired(&self, room: &Room, index: usize, repair: Repair) -> Result<Room, Refusal> {
        let Some(repaired_lamp) = room.lamps().of(LightAt { slot: self.slot(), index }) else {
            return Ok(room.clone());
        };
        match repair {
            Repair::LetIn { piece, bit } => return with_mask_bit(room, piece, bit, true),
            Repair::MaskOut { piece, bit } => return with_mask_bit(room, piece, bit, false),
            _ => {}
        }
        let lights =
            room.light_snapshot().map_lights(&self.groups_to_edit(), |light, _, lamp| {
                if lamp == repaired_lamp {
                    repair_light(light, repair);
                }
                Ok(())
            })?;
        Ok(room.with_light_snapshot(lights))
    }

    pub(super) fn remedy_label(&self, remedy: &Remedy) -> String {
        let name = self.name_in_sentence(remedy.light);
        match (remedy.goal, remedy.repairs.first()) {
            (Goal::ShutOut, _) => format!("Shut out {name}"),
            (Goal::Use, Some((_, Repair::AddTarget(_)))) => format!("Add a target to {name}"),
            (Goal::Use, Some((_, Repair::ExtendRadius(_)))) => format!("Extend {name}"),
            (Goal::Use, _) => format!("Let in {name}"),
        }
    }

    /// A mask holds in every group, where its bits may stand for other lamps. This names the groups
    /// in which a piece has gained or lost another lamp than here, or has gone over the cap.
    fn mask_warning(&self, before: &Room) -> Option<Notice> {
        let room = self.room();
        let rules = self.lighting().rules;
        let pieces = before.scenery().pieces.iter().zip(&room.scenery().pieces).enumerate();
        let remasked: Vec<_> = pieces
            .filter(|(_, (old, new))| old.settings.select_mask != new.settings.select_mask)
            .collect();
        let (_, (old, new)) = remasked.first()?;
        let changed_bits = old.settings.select_mask ^ new.settings.select_mask;
        let is_changed = |bit: usize| changed_bits.unbounded_shr(bit as u32) & 1 == 1;
        let lamp_of = |slot, index| room.lamps().of(LightAt { slot, index });
        let meant: Vec<_> = (self.lighting().lights.iter())
            .filter(|light| is_changed(light.slot))
            .map(|light| lamp_of(self.slot(), light.index))
            .collect();

        let mut details = Vec::new();
        for (slot, _) in room.groups() {
            let lights = lights_on_loading(room, slot);
            let side_effect = remasked.iter().find_map(|&(piece, (old, new))| {
                let was = select(&lights, &old.model(), rules);
                let is = select(&lights, &new.model(), rules);
                let other_lamp = lights.iter().find(|light| {
                    let differs = was.used.contains(&light.index) != is.used.contains(&light.index);
                    is_changed(light.slot)
                        && differs
                        && !meant.contains(&lamp_of(slot, light.index))
                });
                let what = match other_lamp.map(|light| light.index) {
                    _ if is.qualified() > was.qualified().max(rules.safe_cap()) => {
                        format!("now has {} lights", is.qualified())
                    }
                    Some(index) if is.used.contains(&index) => format!("gains light {index}"),
                    Some(index) => format!("loses light {index}"),
                    None => return None,
                };
                let detail = Detail::new(format!("Group {slot}: piece {piece} {what}."));
                Some(detail.with_link(format!("piece {piece}"), Culprit::piece(slot, piece)))
            });
            details.extend(side_effect);
        }
        let groups = words::count(details.len(), "group");
        let warning = Notice::warning(format!("The mask has side effects in {groups}."));
        (!details.is_empty()).then(|| warning.with_details(details))
    }
}

/// Makes a repair of a lamp in one of its copies. A copy that needs none stays as it is.
fn repair_light(light: &mut Light, repair: Repair) {
    let reach = if light.radius == 0.0 { f32::INFINITY } else { light.radius };
    match repair {
        Repair::AddTarget(class) => light.targets.insert(class),
        Repair::RemoveTarget(class) => light.targets.remove(class),
        Repair::ExtendRadius(radius) if reach < radius => light.radius = radius,
        Repair::ShortenRadius(radius) => light.radius = reach.min(radius),
        Repair::ExtendRadius(_) | Repair::LetIn { .. } | Repair::MaskOut { .. } => {}
    }
}

fn with_mask_bit(room: &Room, piece: usize, bit: usize, is_set: bool) -> Result<Room, Refusal> {
    let Some(piece) = room.scenery().pieces.get(piece) else { return Ok(room.clone()) };
    let bit = 1_u32.unbounded_shl(bit as u32);
    let old = piece.settings.select_mask;
    let mask = if is_set { old | bit } else { old & !bit };
    Ok(room.with_select_mask(piece.identity.id, mask)?)
}
