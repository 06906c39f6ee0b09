//! The grammar of one file, and the mistakes that show while it is read.

use std::path::Path;
use std::rc::Rc;

use litview_base::{Finding, Severity};

use super::cursor::{Cursor, Result};
use super::fields::{self, Field};
use super::list::{Definition, List, Place};
use super::mistake::{Mistake, Wanted};
use crate::{Bolt, Storm};

const LONGEST_NAME: usize = 31;
const MOST_BOLT_LINES: usize = 10;

pub(super) struct Parser<'a> {
    pub text: Cursor<'a>,
    pub file: Rc<Path>,
    pub is_modular: bool,
    pub findings: &'a mut Vec<Finding>,
}

impl<'a> Parser<'a> {
    pub fn file(&mut self, bolts: &mut List<Bolt>, storms: &mut List<Storm>) -> Result<()> {
        let bolt = |parser: &mut Self| {
            parser.entry(bolts, Bolt::named, |parser, bolt| parser.fields(fields::BOLT, bolt))
        };
        self.section(["#Bolts begin", "$Bolt:", "#Bolts end"], bolt)?;
        let storm = |parser: &mut Self| parser.entry(storms, Storm::named, Self::storm);
        self.section(["#Storms begin", "$Storm:", "#Storms end"], storm)
    }

    /// Reads any number of entries between `begin` and `end`. Each has `starter` before it.
    fn section(
        &mut self,
        [begin, starter, end]: [&'static str; 3],
        mut read_entry: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.text.require(begin, Wanted::Keyword(begin))?;
        while self.text.takes(starter) {
            read_entry(self)?;
        }
        self.text.require(end, Wanted::FieldOrEnd { starter, end })
    }

    /// Reads a name, and then `body` into the entry that the name creates or edits.
    fn entry<T>(
        &mut self,
        list: &mut List<T>,
        named: fn(&str) -> T,
        body: fn(&mut Self, &mut Definition<T>) -> Result<()>,
    ) -> Result<()> {
        let name = self.name()?;
        let mut new = Definition::new(named(name), self.place());
        let is_known = list.index_of(name).is_some();
        if is_known && !self.is_modular {
            let message = format!("{name} is defined twice, which stops the game");
            self.report("repeated-name", Severity::Error, message, "rename or remove one of them");
        }
        if self.text.takes("+nocreate") {
            if !self.is_modular {
                self.only_modular("+nocreate");
            } else if !is_known {
                let message = format!("no earlier table here defines {name}, so it is skipped");
                let remedy = "check the name, or put the table that defines it in this folder";
                let finding = new.place.finding("skipped-entry", Severity::Note, message, remedy);
                self.findings.push(finding);
                return body(self, &mut new);
            }
        }
        body(self, list.get_or_add(name, new))
    }

    fn storm(&mut self, storm: &mut Definition<Storm>) -> Result<()> {
        if self.text.takes("+Clear bolts") {
            if self.is_modular {
                storm.bolt_lines.clear();
            } else {
                self.only_modular("+Clear bolts");
            }
        }
        while self.text.takes("+bolt:") {
            let name = self.name()?;
            if storm.bolt_lines.len() < MOST_BOLT_LINES {
                storm.bolt_lines.push((name.into(), self.place()));
            } else {
                let message =
                    format!("the game cannot read more than {MOST_BOLT_LINES} bolts for a storm");
                let remedy = "remove a +bolt: line; a modular table adds to the earlier ones unless it says +Clear bolts";
                self.report("too-many-bolts", Severity::Error, message, remedy);
            }
        }
        self.fields(fields::STORM, storm)
    }

    fn fields<T>(&mut self, fields: &[Field<T>], entry: &mut Definition<T>) -> Result<()> {
        let mut last = None;
        for &(keyword, read) in fields {
            if self.text.takes(keyword) {
                entry.fields.insert(keyword, self.place());
                read(&mut self.text, &mut entry.value)?;
                last = Some(keyword);
            }
        }
        let stray = fields.iter().map(|field| field.0).find(|keyword| self.text.is_at(keyword));
        match stray.zip(last) {
            Some((stray, last)) => Err(Mistake::OutOfOrder { stray, last }),
            None => Ok(()),
        }
    }

    fn name(&mut self) -> Result<&'a str> {
        let name = self.text.name();
        if name.is_empty() {
            return Err(Mistake::NoName);
        }
        if name.to_ascii_lowercase().contains("+nocreate") {
            let message = format!("+nocreate is read as part of the name {name:?}");
            self.report("flag-in-name", Severity::Warning, message, "move it to the next line");
        } else if name.len() > LONGEST_NAME {
            let message = format!("{name} is longer than the game's {LONGEST_NAME} bytes");
            self.report("long-name", Severity::Warning, message, "shorten the name");
        }
        Ok(name)
    }

    fn only_modular(&mut self, flag: &str) {
        let message = format!("{flag} has no effect in the base table");
        self.report("only-modular", Severity::Warning, message, "remove it");
    }

    fn report(&mut self, code: &'static str, severity: Severity, message: String, remedy: &str) {
        self.findings.push(self.place().finding(code, severity, message, remedy));
    }

    fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.text.line }
    }
}
