//! Leaving out the findings that the original files have too.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use litview_room::Error;

use super::inputs::find_among;
use super::neighbours::Neighbours;
use super::{Options, check_files};
use crate::Finding;
use crate::trace::{Likeness, Trace};
use litview_room::name::{Name, Role, lower_name};

/// Those of `findings` that the mod added. `paths` are what [`find_inputs`](crate::find_inputs) was
/// given, and `original` is a file or a folder. Only the originals that are needed are checked.
///
/// # Errors
///
/// When `original` does not exist.
pub fn subtract_baseline(
    findings: Vec<Finding>,
    paths: &[PathBuf],
    original: &Path,
    options: &Options,
) -> Result<Vec<Finding>, Error> {
    let lits: HashSet<_> = findings.iter().map(|it| (&*it.file, it.trace.role)).collect();
    let rooms: HashSet<_> = lits.iter().map(|(file, _)| room_of(&Name::of(file))).collect();
    let roots = [original.to_owned()];
    let files = find_among(&roots, |name| rooms.contains(&room_of(name)))?;
    let neighbours = Neighbours::of(&files);
    let mut originals: HashMap<_, Vec<_>> = HashMap::new();
    for file in &files {
        let name = Name::of(file);
        let role = (!name.is_archive).then(|| neighbours.role(file));
        originals.entry(room_of(&name)).or_default().push((Located::new(file, &roots), role));
    }

    let is_one_against_one = matches!(paths, [path] if path.is_file()) && original.is_file();
    let partner = |file, role| {
        if is_one_against_one {
            let is_archive = |file| Name::of(file).is_archive;
            let role = (is_archive(file) || is_archive(original)).then_some(role);
            return Some((original, role));
        }
        let modded = Located::new(file, paths);
        let choices = originals.get(&room_of(&modded.name))?.iter();
        let choices = choices.filter(|(_, its_role)| its_role.is_none_or(|it| it == role));
        let (_, file) =
            choices.filter_map(|(it, _)| Some((modded.likeness(it)?, it.file))).max()?;
        Some((file, Some(role)))
    };
    let partners: HashMap<_, _> =
        lits.into_iter().filter_map(|lit| Some((lit, partner(lit.0, lit.1)?))).collect();
    let needed: BTreeSet<_> = partners.values().map(|(file, _)| file.to_path_buf()).collect();
    let known = check_files(&Vec::from_iter(needed), options, || {});

    let mut known_by_kind: HashMap<_, Vec<_>> = HashMap::new();
    for finding in &known {
        known_by_kind.entry(kind(&finding.file, finding)).or_default().push(&finding.trace);
    }
    let mut by_kind: HashMap<_, Vec<_>> = HashMap::new();
    for (index, it) in findings.iter().enumerate() {
        by_kind.entry((kind(&it.file, it), it.trace.role)).or_default().push((index, &it.trace));
    }
    let mut repeated = HashSet::new();
    for ((_, role), alike) in by_kind {
        let first = &findings[alike[0].0];
        let Some(&(file, role)) = partners.get(&(&*first.file, role)) else { continue };
        let known = known_by_kind.get(&kind(file, first)).into_iter().flatten().copied();
        let known = known.filter(|trace| role.is_none_or(|role: Role| trace.role == role));
        repeated.extend(repeats(alike, known.collect()));
    }
    let findings = findings.into_iter().enumerate();
    Ok(findings.filter(|(index, _)| !repeated.contains(index)).map(|(_, it)| it).collect())
}

/// What the forms of one room have in common.
fn room_of(name: &Name) -> String {
    name.owner.as_ref().unwrap_or(&name.stem).clone()
}

/// Findings can repeat each other only within one kind.
fn kind<'a>(file: &'a Path, it: &'a Finding) -> (&'a Path, &'a str, Option<usize>, &'a str) {
    (file, it.code, it.group, &it.trace.topic)
}

/// The indices of the findings that repeat a known one. Each known one accounts for one.
fn repeats(mut findings: Vec<(usize, &Trace)>, mut known: Vec<&Trace>) -> Vec<usize> {
    let mut repeated = Vec::new();
    // Both lists are in the same order, so from the back most matches are found at once.
    findings.reverse();
    for by in [Likeness::Both, Likeness::Position, Likeness::Index] {
        findings.retain(|&(index, trace)| {
            let Some(place) = known.iter().rposition(|it| trace.repeats(it, by)) else {
                return true;
            };
            if !known[place].is_divisible() {
                known.remove(place);
            }
            repeated.push(index);
            false
        });
    }
    repeated
}

/// A file and its place under the folder that was given.
struct Located<'a> {
    file: &'a Path,
    name: Name,
    /// In lower case, the innermost first.
    folders: Vec<String>,
}

impl<'a> Located<'a> {
    fn new(file: &'a Path, roots: &[PathBuf]) -> Self {
        let below = roots.iter().find_map(|root| file.strip_prefix(root).ok()).unwrap_or(file);
        let folders = below.ancestors().skip(1).map(lower_name).filter(|name| !name.is_empty());
        Self { file, name: Name::of(file), folders: folders.collect() }
    }

    /// How well `other` would serve as its original; the greatest is best. A room is the same one
    /// in any folder, and any other file only in the same folders.
    fn likeness(&self, other: &Self) -> Option<(usize, bool, bool)> {
        let common = self.folders.iter().zip(&other.folders).take_while(|(a, b)| a == b).count();
        let is_same_place = common == self.folders.len().min(other.folders.len());
        let (is_same_name, is_same_depth) =
            (self.name.stem == other.name.stem, self.folders.len() == other.folders.len());
        (self.name.owner.is_some() || is_same_place).then_some((
            common,
            is_same_name,
            is_same_depth,
        ))
    }
}
