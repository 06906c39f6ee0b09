//! Choosing the file that a modded one is held against.
//!
//! The baseline is often the game's folder with the mod installed in it. The original is then the
//! `.bak` that a save has kept, or the `.lfs` beside a plain archive, and never the mod's own file.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use litview_base::{lower_name, resolved};
use litview_room::name::{Name, Role, is_backup, is_lfs, without_bak};
use litview_room::{Error, Folders};

use super::inputs::find_among;

/// The files under a baseline that could be the originals of a mod's.
pub(super) struct Counterparts<'a> {
    mod_roots: &'a [PathBuf],
    /// The real path of the baseline.
    root: PathBuf,
    /// The real paths of the files that are being checked.
    checked: HashSet<PathBuf>,
    /// Whether one file is held against one file, so that their names do not matter.
    is_one_against_one: bool,
    by_room: HashMap<String, Vec<Candidate>>,
}

/// The original of one LIT.
#[derive(Clone, Copy)]
pub(super) struct Counterpart<'a> {
    pub file: &'a Path,
    /// Which LIT of that file. `None` if it is to be used whatever its role.
    pub role: Option<Role>,
    /// Whether it has the modded file's very bytes, and may be the installed mod for all we know.
    pub is_copy: bool,
}

struct Candidate {
    located: Located,
    /// `None` for an archive, which has LITs of several roles.
    role: Option<Role>,
}

/// The forms of a room's file. The greatest is the likeliest to be as the game came.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Plain,
    Backup,
    Lfs,
    LfsBackup,
}

/// How well a file would serve as an original. The greatest is best, and the first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fitness {
    common_folders: usize,
    is_no_copy: bool,
    is_same_depth: bool,
    form: Form,
    is_same_name: bool,
}

/// A file and its place under the folder that was given.
struct Located {
    file: PathBuf,
    real_path: PathBuf,
    name: Name,
    form: Form,
    /// In lower case, the innermost first.
    folders: Vec<String>,
}

impl<'a> Counterparts<'a> {
    /// `inputs` are the files that were found under `mod_roots`.
    pub fn find(
        baseline: &Path,
        mod_roots: &'a [PathBuf],
        inputs: &[PathBuf],
    ) -> Result<Self, Error> {
        let rooms: HashSet<_> = inputs.iter().map(|file| room_of(&Name::of(file))).collect();
        let roots = [baseline.to_owned()];
        let mut files = find_among(&roots, |_, name| rooms.contains(&room_of(name)))?;
        if baseline.is_file() {
            let beside = ["bak", "lfs", "lfs.bak"].map(|end| baseline.with_added_extension(end));
            files.extend(beside.into_iter().filter(|file| file.is_file()));
        }
        let is_one_against_one =
            matches!(mod_roots, [path] if path.is_file()) && baseline.is_file();
        let folders = Folders::default();
        let mut by_room: HashMap<_, Vec<_>> = HashMap::new();
        for file in &files {
            let located = Located::new(file, &roots);
            let role = (!located.name.is_archive).then(|| folders.role_of(file));
            let named_after = if is_one_against_one { &mod_roots[0] } else { file };
            let room = room_of(&Name::of(named_after));
            by_room.entry(room).or_default().push(Candidate { located, role });
        }
        let checked = inputs.iter().map(|file| resolved(file)).collect();
        Ok(Self { mod_roots, root: resolved(baseline), checked, is_one_against_one, by_room })
    }

    /// The best original for the LIT of `file` with this role, with or without [copies](Counterpart).
    pub fn of(&self, file: &Path, role: Role, allows_copies: bool) -> Option<Counterpart<'_>> {
        let modded = Located::new(file, self.mod_roots);
        let candidates = self.by_room.get(&room_of(&modded.name))?.iter();
        let (fitness, best) = candidates
            .filter(|candidate| self.can_serve(candidate, &modded, role))
            .map(|candidate| (modded.fitness_of(&candidate.located), &candidate.located))
            .filter(|(fitness, _)| allows_copies || fitness.is_no_copy)
            .max_by(|(a, _), (b, _)| a.cmp(b))?;
        let needs_role = !self.is_one_against_one || modded.name.is_archive || best.name.is_archive;
        let role = needs_role.then_some(role);
        Some(Counterpart { file: &best.file, role, is_copy: !fitness.is_no_copy })
    }

    fn can_serve(&self, candidate: &Candidate, modded: &Located, role: Role) -> bool {
        let other = &candidate.located;
        if other.real_path == modded.real_path {
            return false;
        }
        if self.is_one_against_one {
            return true;
        }
        // Where a folder is its own baseline, two forms of a room must not excuse each other.
        let are_both_checked =
            modded.real_path.starts_with(&self.root) && self.checked.contains(&other.real_path);
        // A text form in the game's folder is a mod's source, and no original of a game file.
        let is_source = other.is_text() && !modded.is_text() && other.real_path != self.root;
        // A room is the same one in any folder, and any other file only in the same folders.
        let depth = modded.folders.len().min(other.folders.len());
        let is_same_file = modded.name.owner.is_some() || modded.common_folders(other) == depth;
        is_same_file
            && !is_source
            && (!are_both_checked || other.form > modded.form)
            && candidate.role.is_none_or(|its_role| its_role == role)
    }
}

impl Located {
    fn new(file: &Path, roots: &[PathBuf]) -> Self {
        let below = roots.iter().find_map(|root| file.strip_prefix(root).ok());
        let folders = below.into_iter().flat_map(|below| below.ancestors().skip(1)).map(lower_name);
        let form = match (is_lfs(&without_bak(file)), is_backup(file)) {
            (false, false) => Form::Plain,
            (false, true) => Form::Backup,
            (true, false) => Form::Lfs,
            (true, true) => Form::LfsBackup,
        };
        Self {
            file: file.to_owned(),
            real_path: resolved(file),
            name: Name::of(file),
            form,
            folders: folders.filter(|name| !name.is_empty()).collect(),
        }
    }

    fn is_text(&self) -> bool {
        self.name.extension == "toml"
    }

    fn common_folders(&self, other: &Self) -> usize {
        self.folders.iter().zip(&other.folders).take_while(|(a, b)| a == b).count()
    }

    fn fitness_of(&self, other: &Self) -> Fitness {
        Fitness {
            common_folders: self.common_folders(other),
            is_no_copy: is_backup(&other.file) || !have_same_bytes(&self.file, &other.file),
            is_same_depth: self.folders.len() == other.folders.len(),
            form: other.form,
            is_same_name: self.name.stem == other.name.stem,
        }
    }
}

/// What the forms of one room have in common.
fn room_of(name: &Name) -> String {
    name.owner.as_ref().unwrap_or(&name.stem).clone()
}

fn have_same_bytes(a: &Path, b: &Path) -> bool {
    let length = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    length(a) == length(b) && fs::read(a).ok() == fs::read(b).ok()
}
