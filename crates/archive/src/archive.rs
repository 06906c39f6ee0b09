//! A room's archive, whichever layers it has.

use std::ops::Range;

use crate::dat::Table;
use crate::{Blob, Damage, Entry, Error, udas, yz2};

/// The entries of a `.udas`, `.das` or `.dat` file.
pub struct Archive {
    dat: Blob,
    /// Where in the file the DAT lies, if a UDAS holds it.
    pub(crate) dat_range: Option<Range<u64>>,
    pub(crate) table: Table,
    is_yz2: bool,
}

impl Archive {
    /// Reads the table of entries. Only YZ2 must be unpacked as a whole for that.
    pub fn read(file: Blob) -> Result<Self, Error> {
        if file.head(4)? == b"GCAX" {
            return Err(Error::Gca);
        }
        let dat_range = udas::dat_range(&file)?;
        let block = file.slice(dat_range.clone().unwrap_or(0..file.size()));
        let unpacked = yz2::unpack(&block)?;
        let is_yz2 = unpacked.is_some();
        let dat = unpacked.map_or(block, |bytes| Blob::plain(bytes.into()));
        let has_signature = is_yz2 || dat_range.is_some();
        let table = if has_signature { Table::read(&dat)? } else { read_bare_table(&dat)? };
        Ok(Self { dat, dat_range, table, is_yz2 })
    }

    /// Whether it is compressed with YZ2, which can be read but not written.
    pub fn is_yz2(&self) -> bool {
        self.is_yz2
    }

    /// Every slot in order, empty ones included.
    pub fn entries(&self) -> &[Entry] {
        &self.table.entries
    }

    /// The bytes of one of its entries.
    pub fn content(&self, entry: &Entry) -> Blob {
        self.dat.slice(entry.range.clone())
    }
}

/// With no signature around it, only a sound table with some tag tells a DAT from other files.
fn read_bare_table(dat: &Blob) -> Result<Table, Error> {
    let refuse = |cause| Error::NotAnArchive(Box::new(cause));
    let table = Table::read(dat).map_err(refuse)?;
    if !table.entries.iter().any(|entry| entry.tag.len() == 3) {
        return Err(refuse(Damage::NoTags.at("DAT", 0)));
    }
    Ok(table)
}
