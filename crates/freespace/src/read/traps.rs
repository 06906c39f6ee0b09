//! The mistakes that show once all files are applied. Each points at the line that has the last word.

use litview_base::{Finding, Severity};

use super::list::{Definition, List};
use crate::{Bolt, Storm};

/// With more, two such bolts seldom fit the engine's 500 points.
const CROWDING_FORKS: f32 = (250.0 - 33.0) / 9.0;

pub(super) fn of_bolt(entry: &Definition<Bolt>, findings: &mut Vec<Finding>) {
    let bolt = &entry.value;
    let mut report = |keyword, code, severity, message: &str, remedy: &str| {
        let message = format!("bolt {}: {message}", bolt.name);
        findings.push(entry.place_of(keyword).finding(code, severity, message, remedy));
    };
    if bolt.strikes == 0 {
        let message = "it has 0 strikes, and the game crashes when it divides by that";
        report("+b_strikes:", "zero-strikes", Severity::Error, message, "give it 1 or more");
    }
    if bolt.lifetime >= 0 && bolt.strike_length() == Some(0) {
        let message = "its lifetime leaves 0 ms for each strike";
        let remedy = "the lifetime is in milliseconds, and the strikes share it";
        report("+b_lifetime:", "instant-strike", Severity::Warning, message, remedy);
    }
    for (keyword, value) in [
        ("+b_poly_pct:", bolt.poly_pct),
        ("+b_rand:", bolt.rand),
        ("+b_strikes:", bolt.strikes as f32),
        ("+b_lifetime:", bolt.lifetime as f32),
        ("+b_bright:", bolt.bright),
    ] {
        if value < 0.0 {
            let message = format!("{keyword} is {value}, and the game does not check it");
            report(keyword, "negative-value", Severity::Warning, &message, "remove the minus");
        }
    }
    if bolt.poly_pct >= 0.1 {
        let message =
            format!("a width of {} is {:.0}% of its length", bolt.poly_pct, bolt.poly_pct * 100.0);
        let remedy = "+b_poly_pct: is a fraction, not a percentage; 0.005 is usual";
        report("+b_poly_pct:", "wide-bolt", Severity::Warning, &message, remedy);
    }
    if bolt.mean_forks() > CROWDING_FORKS {
        let message = "its forks take over half of the 500 points, so other bolts are dropped";
        report("+b_rand:", "crowding-bolt", Severity::Note, message, "lower +b_rand: below 0.75");
    }
    if bolt.emp.strength > 500.0 || bolt.emp.seconds > 30.0 {
        let message = "the game caps a pulse just under a strength of 500 and 30 seconds";
        report("+b_emp:", "emp-capped", Severity::Note, message, "lower it to what takes effect");
    }
}

pub(super) fn of_storm(entry: &Definition<Storm>, findings: &mut Vec<Finding>) {
    let storm = &entry.value;
    let mut report = |keyword, code, severity, message: &str, remedy: &str| {
        let message = format!("storm {}: {message}", storm.name);
        findings.push(entry.place_of(keyword).finding(code, severity, message, remedy));
    };
    for (keyword, span) in
        [("+random_freq:", storm.random_freq), ("+random_count:", storm.random_count)]
    {
        if span.least > span.greatest {
            let message = format!(
                "{keyword} runs from {} down to {}, which is undefined in the game",
                span.least, span.greatest
            );
            report(keyword, "reversed-range", Severity::Warning, &message, "put the lesser first");
        } else if span.least < 0 {
            let message =
                format!("{keyword} starts at {}, and the game does not check it", span.least);
            report(keyword, "negative-value", Severity::Warning, &message, "remove the minus");
        }
    }
    if storm.lean() > 0.0 && storm.lean() < 0.01 {
        let remedy = "the length is the strength, and 1000 turns a bolt all the way";
        report(
            "+flavor:",
            "faint-flavor",
            Severity::Note,
            "its flavor is too short to see",
            remedy,
        );
    }
    let obsolete = "+flash_to_bang_percent:";
    if entry.fields.contains_key(obsolete) {
        let message = format!("only FreeSpace Open 3.6.14 reads {obsolete}; others stop at it");
        report(obsolete, "obsolete-field", Severity::Warning, &message, "remove the line");
    }
}

/// Matches a storm's `+bolt:` lines. Without a base table, a name may well be one of the game's own.
pub(super) fn resolve(
    entry: &mut Definition<Storm>,
    bolts: &List<Bolt>,
    has_base: bool,
    findings: &mut Vec<Finding>,
) {
    let storm = &mut entry.value;
    for (name, place) in &entry.bolt_lines {
        let found = bolts.index_of(name).map(|index| (index, &bolts.entries[index].value.name));
        let (severity, remedy) = match found {
            Some((index, spelling)) if spelling == name => {
                storm.bolts.push(name.clone());
                storm.picks.push(index);
                continue;
            }
            Some((_, spelling)) => {
                (Severity::Warning, format!("write {spelling}: letter case counts here"))
            }
            None if has_base => (Severity::Warning, "define it, or remove the line".into()),
            None => (Severity::Note, "put the mod's lightning.tbl in this folder".into()),
        };
        let message = format!("storm {}: no bolt is named {name}, so it is dropped", storm.name);
        findings.push(place.finding("unknown-bolt", severity, message, remedy));
    }
    if storm.picks.is_empty() && has_base {
        let message = format!("storm {}: it has no bolts, which stops the game", storm.name);
        let remedy = "add a +bolt: line that names a bolt exactly";
        findings.push(entry.place.finding("empty-storm", Severity::Error, message, remedy));
    }
}
