//! The select masks of an SMX, and how to put changed ones back into it.

use std::collections::BTreeMap;

use litview_scenery::{Settings, Smx};

const COUNT_AT: usize = 1;
const HEADER_SIZE: usize = 16;
const RECORD_SIZE: usize = 144;
const DRAW_CLASS_AT: usize = 2;
const MASK_AT: usize = 4;
/// The game matches no record to a higher id.
pub(crate) const LAST_ID: u8 = 249;
const ALL_LIGHTS: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Masks {
    /// Those that shut out some light, by id.
    pub narrowed: BTreeMap<u8, u32>,
    is_big_endian: bool,
}

impl Masks {
    pub fn of(smx: &Smx) -> Self {
        let masks = (0..=LAST_ID).filter_map(|id| Some((id, smx.record(id)?.settings.select_mask)));
        let narrowed = masks.filter(|(_, mask)| *mask != ALL_LIGHTS).collect();
        Self { narrowed, is_big_endian: smx.is_big_endian }
    }

    pub fn get(&self, id: u8) -> u32 {
        self.narrowed.get(&id).copied().unwrap_or(ALL_LIGHTS)
    }

    pub fn set(&mut self, id: u8, mask: u32) {
        if mask == ALL_LIGHTS {
            self.narrowed.remove(&id);
        } else {
            self.narrowed.insert(id, mask);
        }
    }

    /// Whether an SMX of the same room holds just these masks.
    pub fn are_in(&self, file: &[u8]) -> bool {
        self.written_into(file).is_ok_and(|written| written == file)
    }

    /// An SMX of the same room with these masks. An id that lacks a record gets one that otherwise
    /// acts as none does.
    pub fn written_into(&self, file: &[u8]) -> Result<Vec<u8>, String> {
        let smx = Smx::read(file).map_err(|cause| cause.to_string())?;
        let (mut file, mut count) = (file.to_vec(), smx.records.len());
        for id in 0..=LAST_ID {
            let (mask, end) = (self.get(id), HEADER_SIZE + count * RECORD_SIZE);
            let start = match smx.record(id) {
                Some(record) => record.offset as usize,
                None if mask == ALL_LIGHTS => continue,
                None => {
                    let mut record = [0; RECORD_SIZE];
                    (record[0], record[DRAW_CLASS_AT]) = (id, Settings::default().draw_class.0);
                    file.splice(end..end, record);
                    count += 1;
                    end
                }
            };
            let bytes = if self.is_big_endian { mask.to_be_bytes() } else { mask.to_le_bytes() };
            file[start + MASK_AT..][..bytes.len()].copy_from_slice(&bytes);
        }
        let too_many = |_| format!("the SMX would need {count} records, and holds at most 255");
        file[COUNT_AT] = count.try_into().map_err(too_many)?;
        Ok(file)
    }
}
