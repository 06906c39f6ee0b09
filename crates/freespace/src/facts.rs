//! A table in words, for `info` and the inspector.

use litview_base::words::{Fact, listed_or_none};

use crate::{Bolt, Show, Span, Storm, Table};

impl Bolt {
    /// Its values and what follows from them, for the user to read.
    pub fn facts(&self) -> Vec<Fact> {
        let share = |share: f32| format!("{:.2}% of the length", share * 100.0);
        let image = |name: &Option<String>| name.as_deref().unwrap_or("none").to_owned();
        let strikes = match self.strike_length() {
            Some(length) => format!("{} of {length} ms", self.strikes),
            None => self.strikes.to_string(),
        };
        let forks = format!("{} ({:.1} forks on average)", self.rand, self.mean_forks());
        let pulse = match self.emp.strength > 0.0 {
            true => format!("{} for {} s", self.emp.strength, self.emp.seconds),
            false => "none".into(),
        };
        vec![
            (
                "Fork spread",
                share(self.scale),
                "+b_scale: the radius of the disc around the bolt's end that forks aim at.",
            ),
            (
                "Fork reach",
                self.shrink.to_string(),
                "+b_shrink: how much of the way to its aim a fork travels.",
            ),
            (
                "Width",
                share(self.poly_pct),
                "+b_poly_pct: a fraction of the length. Forks are half as wide, and the glow 6 times.",
            ),
            (
                "Fork chance",
                forks,
                "+b_rand: the chance of a fork at each of the trunk's 31 inner points.",
            ),
            (
                "Glow offset",
                format!("{} m", self.add),
                "+b_add: how far the glow is moved toward the eye.",
            ),
            (
                "Strikes",
                strikes,
                "+b_strikes: how often the bolt shows, with a blank frame between. 0 crashes the game.",
            ),
            (
                "Lifetime",
                format!("{} ms", self.lifetime),
                "+b_lifetime: the time that the strikes share.",
            ),
            (
                "Noise",
                share(self.noise),
                "+b_noise: the most that a point of the trunk shifts between strikes.",
            ),
            (
                "EMP",
                pulse,
                "+b_emp: the pulse's strength and seconds. It reaches a bolt's length from the bolt's middle.",
            ),
            ("Core image", image(&self.texture), "+b_texture: litview draws a stand-in for it."),
            (
                "Glow image",
                image(&self.glow),
                "+b_glow: litview draws a stand-in, tinted by a colour word in the name.",
            ),
            (
                "Flash",
                self.bright.to_string(),
                "+b_bright: how much each strike whitens the screen, when it is in the middle of it.",
            ),
        ]
    }
}

impl Storm {
    /// Its values and what follows from them, for the user to read.
    pub fn facts(&self) -> Vec<Fact> {
        let span = |span: Span| format!("{} to {}", span.least, span.greatest);
        let bolts = listed_or_none(&self.bolts);
        let [x, y, z] = self.flavor.to_array();
        let flavor = format!("{x}, {y}, {z} (turns bolts {:.0}% of the way)", self.lean() * 100.0);
        vec![
            ("Bolts", bolts, "+bolt: each bolt is picked evenly from these lines."),
            (
                "Flavor",
                flavor,
                "+flavor: the axis that bolts lean toward. A length of 1000 turns them all the way.",
            ),
            (
                "Wait",
                format!("{} ms", span(self.random_freq)),
                "+random_freq: the time between volleys.",
            ),
            (
                "Volley",
                format!("{} bolts", span(self.random_count)),
                "+random_count: the bolts that fire together.",
            ),
            (
                "Rate",
                format!("{:.2} bolts a second", self.bolts_per_second()),
                "The mean, before the limit of 10 bolts and 500 points drops any.",
            ),
        ]
    }
}

impl Table {
    /// The facts of the bolt or storm, if the table has it.
    pub fn facts(&self, show: Show) -> Vec<Fact> {
        let facts = match show {
            Show::Bolt(index) => self.bolts.get(index).map(Bolt::facts),
            Show::Storm(index) => self.storms.get(index).map(Storm::facts),
        };
        facts.unwrap_or_default()
    }

    /// Its files, bolts and storms. Every line ends in a line feed.
    pub fn describe(&self) -> String {
        let bolts = self.bolts.len();
        let storms = self.storms.len();
        let mut text = format!("FreeSpace 2 lightning table; bolts: {bolts}, storms: {storms}\n");
        text.extend(self.files.iter().map(|file| format!("  from {}\n", file.display())));
        let bolts = self.bolts.iter().map(|bolt| ("Bolt", &bolt.name, bolt.facts()));
        let storms = self.storms.iter().map(|storm| ("Storm", &storm.name, storm.facts()));
        for (kind, name, facts) in bolts.chain(storms) {
            text += &format!("\n{kind} {name}\n");
            text.extend(facts.iter().map(|(name, value, _)| format!("  {name:<12} {value}\n")));
        }
        text
    }
}
