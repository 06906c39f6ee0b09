//! Reading a file and its original far enough to compare them.

use std::path::Path;

use litview_archive::{Archive, Blob, Entry};
use litview_base::ForFile;
use litview_camera::CamFile;
use litview_lit::Lit;
use litview_scenery::Smx;

use crate::{Error, OpenRefusal, Tag, is_text_form};

/// The kinds of file that a save can change.
pub(super) const EDITABLE_TAGS: [Tag; 3] = [Tag::Lit, Tag::Smx, Tag::Cam];

/// No entry of a real archive comes near this.
const ENTRY_LIMIT: u64 = 1 << 30;

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Archive,
    Loose(Tag),
    Text,
}

/// An open file. The entries of an archive are unpacked only when they are compared.
pub(super) struct Contents<'a> {
    path: &'a Path,
    body: Body,
}

enum Body {
    Archive(Archive),
    Whole(Vec<u8>),
}

impl<'a> Contents<'a> {
    /// Fails unless the file really is of this form.
    pub fn open(path: &'a Path, form: Form) -> Result<Self, Error> {
        if form == Form::Archive {
            let archive = Blob::open(path).and_then(Archive::read).for_file(path)?;
            if !archive.entries().iter().any(is_editable) {
                return Err(Error::new(path, OpenRefusal::NotARoomsArchive));
            }
            return Ok(Self { path, body: Body::Archive(archive) });
        }
        let bytes = litview_base::read(path, Tag::Lit.limit()).for_file(path)?;
        let is_valid = match form {
            Form::Text => is_text_form(&bytes),
            // An extractor writes an empty file for an empty entry.
            _ if bytes.is_empty() => true,
            Form::Loose(Tag::Smx) => Smx::read(&bytes).is_ok(),
            Form::Loose(Tag::Cam) => CamFile::read(&bytes).is_ok(),
            _ => Lit::read(&bytes).is_ok(),
        };
        if !is_valid {
            return Err(Error::new(path, OpenRefusal::NotAsNamed));
        }
        Ok(Self { path, body: Body::Whole(bytes) })
    }

    /// The `nth` entry with this tag, or all of a loose file. A missing entry has no bytes.
    pub fn part(&self, tag: Tag, nth: usize) -> Result<Vec<u8>, Error> {
        match &self.body {
            Body::Archive(archive) => {
                tag.entry_in(archive, nth).map_or(Ok(Vec::new()), |it| self.read(it))
            }
            Body::Whole(bytes) => Ok(bytes.clone()),
        }
    }

    /// Whether both have the same LITs, SMX and CAM.
    pub fn has_same_editable_parts(&self, other: &Self) -> Result<bool, Error> {
        match (&self.body, &other.body) {
            (Body::Whole(own), Body::Whole(others)) => Ok(own == others),
            _ => self.has_same_entries(other, is_editable),
        }
    }

    /// Whether both have the same scenery, and all else that litview never changes.
    pub fn has_same_other_parts(&self, other: &Self) -> Result<bool, Error> {
        self.has_same_entries(other, |entry| !is_editable(entry))
    }

    fn has_same_entries(&self, other: &Self, counts: fn(&Entry) -> bool) -> Result<bool, Error> {
        let (Body::Archive(own), Body::Archive(others)) = (&self.body, &other.body) else {
            return Ok(true);
        };
        let is_filled = |entry: &&Entry| counts(entry) && !entry.range.is_empty();
        let own_entries: Vec<_> = own.entries().iter().filter(is_filled).collect();
        let other_entries: Vec<_> = others.entries().iter().filter(is_filled).collect();
        if own_entries.len() != other_entries.len() {
            return Ok(false);
        }
        for (own_entry, other_entry) in own_entries.into_iter().zip(other_entries) {
            if own_entry.tag != other_entry.tag {
                return Ok(false);
            }
            let own_bytes = self.read(own.content(own_entry))?;
            let other_bytes = other.read(others.content(other_entry))?;
            if without_padding(&own_bytes) != without_padding(&other_bytes) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn read(&self, entry: Blob) -> Result<Vec<u8>, Error> {
        entry.read(ENTRY_LIMIT).for_file(self.path)
    }
}

fn is_editable(entry: &Entry) -> bool {
    entry.tag.parse().is_ok_and(|tag| EDITABLE_TAGS.contains(&tag))
}

fn without_padding(bytes: &[u8]) -> &[u8] {
    let length = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    &bytes[..length]
}
