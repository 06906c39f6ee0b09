//! The room's records in all of the install's ESL lists.

use std::path::PathBuf;
use std::sync::Arc;

use litview_archive::Blob;
use litview_contents::{ENEMY_LIST_LIMIT, EnemyStart, read_enemy_starts};
use litview_lit::Layout;

use super::cache::{Cache, Latest};
use crate::digest::{Digest, Stamp};
use crate::find::{EnemyList, Files, name_of};
use crate::inventory::LoadLog;
use crate::name::{room_number, stem};
use crate::{Item, ItemKind};

/// The PC release has 19 lists.
const MOST_LISTS: usize = 64;

#[derive(Default)]
pub(super) struct EnemyStartReader {
    contents: Cache<Arc<[u8]>>,
    latest: Latest<RoomStarts>,
}

#[derive(Clone)]
struct RoomStarts {
    starts: Arc<[EnemyStart]>,
    /// The lists that have some of them, and those that are broken.
    items: Vec<Item>,
}

impl EnemyStartReader {
    /// `None` for a room without a number, or outside an install. The lists are taken to have the
    /// byte order of the lights' `layout`.
    pub fn read(
        &mut self,
        files: &Files,
        layout: Layout,
        log: &mut LoadLog,
    ) -> Option<(Digest, Arc<[EnemyStart]>)> {
        self.contents.sweep();
        let room = room_number(&files.room)?;
        let etc = files.enemy_list_folder(log)?;
        // Rooms that share a listing of the folder share this reading of it too.
        let lists = etc.enemy_lists.get_or_init(|| {
            etc.enemy_list_paths().take(MOST_LISTS).map(|path| self.read_list(path)).collect()
        });
        if etc.enemy_list_paths().nth(MOST_LISTS).is_some() {
            log.notes.push(format!("Only the first {MOST_LISTS} enemy lists are read"));
        }
        // A file that is a link changes without its folder.
        log.watched.extend(lists.iter().map(|list| list.path.clone()));

        let is_big_endian = layout == Layout::GameCube;
        let states = lists.iter().map(|list| {
            let state = list.content.as_ref().map(|(digest, _)| digest);
            (&list.path, state.map_err(ToString::to_string))
        });
        let digest = Digest::of((states.collect::<Vec<_>>(), room, is_big_endian));
        let found = self.latest.get(digest, |_| starts_in(lists, is_big_endian, room));
        found.items.into_iter().for_each(|item| log.list(item));
        Some((digest, found.starts))
    }

    fn read_list(&self, path: PathBuf) -> EnemyList {
        let read = || Blob::open(&path)?.read(ENEMY_LIST_LIMIT as u64);
        let content = self.contents.get(Stamp::of_file(&path), (), read, |bytes| bytes.into());
        EnemyList { path, content }
    }
}

fn starts_in(lists: &[EnemyList], is_big_endian: bool, room: u16) -> RoomStarts {
    let mut starts = Vec::new();
    let mut items = Vec::new();
    for list in lists {
        let name = name_of(&list.path);
        let item = Item::found(ItemKind::EnemyStarts, &name, &list.path);
        let read = |(_, bytes): &(Digest, Arc<[u8]>)| {
            read_enemy_starts(stem(&name), bytes, is_big_endian, room)
        };
        match list.content.as_ref().map(read) {
            Ok(Ok(found)) if found.is_empty() => {}
            Ok(Ok(found)) => {
                starts.extend(found);
                items.push(item);
            }
            Ok(Err(cause)) => items.push(item.with_problem(Some(cause))),
            Err(cause) => items.push(item.with_problem(Some(cause))),
        }
    }
    RoomStarts { starts: starts.into(), items }
}
