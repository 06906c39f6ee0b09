//! A room's archive, whichever layers it has.

use crate::{Blob, Entry, Error, dat, udas, yz2};

/// The entries of a `.udas`, `.das` or `.dat` file.
pub struct Archive {
    dat: Blob,
    entries: Vec<Entry>,
    is_yz2: bool,
}

impl Archive {
    /// Reads the table of entries. Only YZ2 must be unpacked as a whole for that.
    pub fn read(file: Blob) -> Result<Self, Error> {
        if file.head(4)? == b"GCAX" {
            return Err(Error::Unsupported(
                "this is a GCA archive of many rooms: unpack it, and open one of them",
            ));
        }
        let block = udas::dat_range(&file)?.map(|range| file.slice(range));
        let unpacked = yz2::unpack(block.as_ref().unwrap_or(&file))?;
        let is_yz2 = unpacked.is_some();
        match unpacked.map(|bytes| Blob::plain(bytes.into())).or(block) {
            Some(dat) => Ok(Self { entries: dat::entries(&dat)?, dat, is_yz2 }),
            None => Self::bare(file),
        }
    }

    /// With no signature around it, only a sound table with some tag tells a DAT from other files.
    fn bare(dat: Blob) -> Result<Self, Error> {
        let refuse = |cause| Error::NotAnArchive(Box::new(cause));
        let entries = dat::entries(&dat).map_err(refuse)?;
        if !entries.iter().any(|entry| entry.tag.len() == 3) {
            return Err(refuse(Error::damaged("DAT", 0, "no entry has a tag")));
        }
        Ok(Self { dat, entries, is_yz2: false })
    }

    /// Whether it is compressed with YZ2, which can be read but not written.
    pub fn is_yz2(&self) -> bool {
        self.is_yz2
    }

    /// Every slot in order, empty ones included.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The bytes of one of its entries.
    pub fn content(&self, entry: &Entry) -> Blob {
        self.dat.slice(entry.range.clone())
    }
}
