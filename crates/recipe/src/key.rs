//! The fields that a recipe can change: those of the text form, and a few of its own.

use std::sync::LazyLock;

use litview_lit::{Domain, Field, FieldInfo, Group, Light};

use crate::Verb;

/// The keys that [`Key::ALL_AMBIENT`] stands for.
pub(crate) const AMBIENTS: [&str; 3] = ["ambient.scenery", "ambient.actor", "ambient.effect"];

/// What a step changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A group's own fields, such as its fog.
    Group,
    /// The fields of lights.
    Light,
}

/// A field that a recipe can change.
#[derive(Debug, PartialEq)]
pub struct Key {
    /// Whose field it is.
    pub subject: Subject,
    /// Its key, label and help.
    pub info: FieldInfo,
    /// What it can hold.
    pub domain: Domain,
}

impl Key {
    /// Scales what a light gives, and keeps its hue.
    pub const BRIGHTNESS: &str = "brightness";
    /// Whether a light is switched on.
    pub const ON: &str = "on";
    /// Each of a group's three ambient colours.
    pub const ALL_AMBIENT: &str = "ambient.all";

    /// Every key of a subject. Those of one section are adjacent.
    pub fn all(subject: Subject) -> &'static [Self] {
        static OF_GROUP: LazyLock<Vec<Key>> = LazyLock::new(group_keys);
        static OF_LIGHT: LazyLock<Vec<Key>> = LazyLock::new(light_keys);
        match subject {
            Subject::Group => &OF_GROUP,
            Subject::Light => &OF_LIGHT,
        }
    }

    /// The key of this name, such as `fog.color`. Groups and lights have no name in common.
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut keys = Self::all(Subject::Group).iter().chain(Self::all(Subject::Light));
        keys.find(|key| key.name() == name)
    }

    /// How it is written.
    #[expect(clippy::misnamed_getters, reason = "`info.name` is only a label")]
    pub fn name(&self) -> &'static str {
        self.info.key
    }

    /// The verbs that make sense for it.
    pub fn verbs(&self) -> &'static [Verb] {
        match self.domain {
            _ if self.name() == Self::BRIGHTNESS => &[Verb::Multiply],
            Domain::Int(_) | Domain::Float | Domain::Vector | Domain::Color => &Verb::ALL,
            Domain::Flags(_) => &[Verb::Set, Verb::Add],
            Domain::Bool | Domain::Choice(_) | Domain::Bytes(_) => &[Verb::Set],
        }
    }

    /// How many numbers it may be given with a verb, fewest first. Empty if it takes no numbers.
    pub fn counts(&self, verb: Verb) -> &'static [usize] {
        let is_relative = matches!(verb, Verb::Add | Verb::Multiply);
        match self.domain {
            _ if self.name() == Self::BRIGHTNESS => &[1, 3],
            Domain::Int(_) | Domain::Float => &[1],
            Domain::Vector if verb == Verb::Multiply => &[1, 3],
            Domain::Vector => &[3],
            Domain::Color if is_relative => &[1, 3, 4],
            Domain::Color => &[3, 4],
            Domain::Bool | Domain::Choice(_) | Domain::Flags(_) | Domain::Bytes(_) => &[],
        }
    }

    /// Whether it decides which other fields there are.
    pub(crate) fn is_deciding(&self) -> bool {
        matches!(self.name(), "behaviour" | "type" | "shadow.kind" | "blur.type")
    }
}

fn group_keys() -> Vec<Key> {
    let all_ambient = FieldInfo {
        key: Key::ALL_AMBIENT,
        section: "Ambient",
        name: "All three",
        help: "The ambient colours of scenery, actors and effects, each from its own value.",
        ..FieldInfo::default()
    };
    let own = vec![Key { subject: Subject::Group, info: all_ambient, domain: Domain::Color }];
    with_fields(own, Subject::Group, Group::catalogue())
}

fn light_keys() -> Vec<Key> {
    let brightness = FieldInfo {
        key: Key::BRIGHTNESS,
        section: "Light",
        name: "Brightness",
        help: "Scales what a light gives, and keeps its hue. Three factors tint it.",
        ..FieldInfo::default()
    };
    let on = FieldInfo {
        key: Key::ON,
        section: "Light",
        name: "On",
        help: "A light that is off keeps its index.",
        ..FieldInfo::default()
    };
    let own = vec![
        Key { subject: Subject::Light, info: brightness, domain: Domain::Float },
        Key { subject: Subject::Light, info: on, domain: Domain::Bool },
    ];
    with_fields(own, Subject::Light, Light::catalogue())
}

/// Adds a key for each field, except for unused bytes.
fn with_fields(mut keys: Vec<Key>, subject: Subject, fields: Vec<Field>) -> Vec<Key> {
    for Field { mut info, domain, .. } in fields {
        if matches!(domain, Domain::Bytes(_)) {
            continue;
        }
        // The help of these describes only one type or behaviour.
        info.help = match info.key {
            "type" => "How the light spreads, or how a shadow is projected.",
            "behaviour" => "How the light changes from frame to frame.",
            "intensity" => "The light's strength. How it falls off depends on the type.",
            _ => info.help,
        };
        if let Some(known) = keys.iter_mut().find(|key| key.name() == info.key) {
            // A blur's power is signed or not, depending on its type.
            if let (Domain::Int(range), Domain::Int(other)) = (&mut known.domain, domain) {
                *range = *range.start().min(other.start())..=*range.end().max(other.end());
            }
            continue;
        }
        let last_of_section = keys.iter().rposition(|key| key.info.section == info.section);
        let place = last_of_section.map_or(keys.len(), |last| last + 1);
        keys.insert(place, Key { subject, info, domain });
    }
    keys
}
