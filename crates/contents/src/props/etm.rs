//! The ETM: the files of a room's props, by name.

use std::ops::Range;

use binrw::{BinRead, Endian};
use litview_base::{ByteError, ByteReader};

use crate::fault::Fault;

const HEADER_SIZE: u64 = 0x20;
const MEMBER_HEAD_SIZE: u64 = 0x40;
/// The game has about a hundred kinds of prop, with a few files each.
const MOST_MEMBERS: u32 = 4096;

/// The models, texture lists and effect files of a room's props.
#[derive(Debug)]
pub struct Etm {
    bytes: Vec<u8>,
    endian: Endian,
    members: Vec<Member>,
}

#[derive(Debug)]
struct Member {
    /// In lower case.
    name: String,
    data: Range<usize>,
}

#[derive(BinRead)]
struct MemberHead {
    /// Includes this head.
    size: u32,
    #[br(pad_before = 28)]
    name: [u8; 32],
}

impl Etm {
    /// Reads the list of members, in either byte order. An empty file has none.
    pub fn read(bytes: &[u8]) -> Result<Self, ByteError> {
        let file = ByteReader::by_first_word(bytes);
        let count: u32 = if bytes.is_empty() { 0 } else { file.read(0, "the ETM header")? };
        if count > MOST_MEMBERS {
            let cause = Fault::TooMany { what: "members", count, limit: MOST_MEMBERS };
            return Err(ByteError::new(0, cause));
        }
        let mut members = Vec::new();
        let mut offset = HEADER_SIZE;
        for index in 0..count {
            let what = format!("member {index}");
            let head: MemberHead = file.read(offset, &what)?;
            let size = u64::from(head.size);
            if size < MEMBER_HEAD_SIZE {
                return Err(ByteError::new(offset, Fault::MemberTooSmall(index)));
            }
            file.slice(offset, size, &what)?;
            let name = head.name.split(|&byte| byte == 0).next().unwrap_or_default();
            members.push(Member {
                name: name.to_ascii_lowercase().escape_ascii().to_string(),
                data: (offset + MEMBER_HEAD_SIZE) as usize..(offset + size) as usize,
            });
            offset += size;
        }
        Ok(Self { bytes: bytes.to_vec(), endian: file.endian, members })
    }

    /// Each member with its name in lower case, in the order of the file.
    pub fn members(&self) -> impl Iterator<Item = (&str, ByteReader<'_>)> {
        self.members.iter().map(|member| {
            let bytes = &self.bytes[member.data.clone()];
            (member.name.as_str(), ByteReader { bytes, endian: self.endian })
        })
    }

    /// The first member of this name, which is given in lower case.
    pub fn member(&self, name: &str) -> Option<ByteReader<'_>> {
        self.members().find(|(own_name, _)| *own_name == name).map(|(_, data)| data)
    }
}
