//! A diff as lines for people.

use std::fmt::{self, Display, Formatter};

use litview_base::words::{count, listed};
use litview_lit::Value;
use litview_text_form::PartValue;

use crate::{Change, Diff, Difference, FieldChange, MaskChange, PieceChange};

impl Display for Diff {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.differences.iter().try_for_each(|difference| writeln!(f, "{difference}"))?;
        for MaskChange { id, old, new } in &self.masks {
            writeln!(f, "SMX id {id}: Select mask: 0x{old:08X} → 0x{new:08X}")?;
        }
        for PieceChange { id, field } in &self.pieces {
            writeln!(f, "SMX id {id}: {field}")?;
        }
        self.areas.iter().try_for_each(|change| writeln!(f, "{change}"))?;
        self.warnings.iter().try_for_each(|warning| writeln!(f, "{warning}"))
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let counted = |lights| count(lights, "light");
        if let Some(index) = self.lit {
            write!(f, "LIT {index}, ")?;
        }
        write!(f, "group {}", self.group)?;
        match &self.change {
            Change::GroupAdded { lights } => write!(f, ": added, with {}", counted(*lights)),
            Change::GroupRemoved { lights } => write!(f, ": removed, with {}", counted(*lights)),
            Change::GroupDamaged { old_damaged: false, .. } => write!(f, ": now damaged"),
            Change::GroupDamaged { new_damaged: false, .. } => write!(f, ": no longer damaged"),
            Change::GroupDamaged { .. } => write!(f, ": damaged in both, with different bytes"),
            Change::GroupField(field) => write!(f, ": {field}"),
            Change::LightInserted { light, summary } => {
                write!(f, ", light {light}: inserted: {summary}")
            }
            Change::LightRemoved { old_light, summary } => {
                write!(f, ", light {old_light}: removed: {summary}")
            }
            Change::LightField { light, old_light, field } if light == old_light => {
                write!(f, ", light {light}: {field}")
            }
            Change::LightField { light, old_light, field } => {
                write!(f, ", light {light} (was {old_light}): {field}")
            }
        }
    }
}

impl Display for FieldChange {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let [old, new] = [&self.old, &self.new].map(|value| {
            let number = match value {
                None => return "none".to_owned(),
                Some(list @ (Value::Vector(_) | Value::Color(_))) => format!("({list})"),
                Some(value) => value.to_string(),
            };
            match self.unit {
                None => number,
                Some(unit @ "°") => number + unit,
                Some(unit) => format!("{number} {unit}"),
            }
        });
        if self.section != self.name {
            write!(f, "{} / ", self.section)?;
        }
        write!(f, "{}: {old} → {new}", self.name)
    }
}

pub(crate) fn in_words(value: &PartValue) -> String {
    match value {
        PartValue::Single(value) => value.to_string(),
        PartValue::List(values) => format!("({})", listed(values.iter().map(in_words))),
    }
}
