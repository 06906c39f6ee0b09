//! Keeping what was parsed from one load to the next.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use litview_base::Cause;

use crate::digest::{Digest, Stamp};
use crate::find::Part;
use crate::inventory::LoadLog;
use crate::{Error, ItemKind};

/// Values by the bytes that they were made from. Several threads can fill it at once.
pub(super) struct Cache<T>(Mutex<Tables<T>>);

/// One kind of a room's files, parsed. A file that cannot be parsed is kept too, as the cause of that.
pub(super) type PartCache<T> = Cache<Result<T, Cause>>;

struct Tables<T> {
    /// Saves reading a file to learn that it has not changed.
    digests: Recent<Stamp, Digest>,
    values: Recent<Digest, T>,
}

/// A map that forgets what a whole load has not asked for.
struct Recent<K, V> {
    used: HashMap<K, V>,
    unused: HashMap<K, V>,
}

/// The one value that was made last.
pub(super) struct Latest<T>(Option<(Digest, T)>);

impl<T: Clone> Cache<T> {
    /// Calls `read` only for a new stamp, and `parse` only for new bytes. `context` is all else
    /// that `parse` depends on.
    pub fn get<E>(
        &self,
        stamp: Option<Stamp>,
        context: impl Hash,
        read: impl FnOnce() -> Result<Vec<u8>, E>,
        parse: impl FnOnce(&[u8]) -> T,
    ) -> Result<(Digest, T), E> {
        let stamp = stamp.map(|stamp| stamp.part(&context));
        let known = stamp.and_then(|stamp| {
            let mut tables = self.tables();
            let digest = tables.digests.get(stamp)?;
            Some((digest, tables.values.get(digest)?))
        });
        if let Some(known) = known {
            return Ok(known);
        }
        let bytes = read()?;
        let digest = Digest::of((&context, &bytes));
        let kept = self.tables().values.get(digest);
        let value = kept.unwrap_or_else(|| parse(&bytes));
        let mut tables = self.tables();
        tables.digests.used.extend(stamp.map(|stamp| (stamp, digest)));
        // Another thread may have met the same bytes meanwhile.
        Ok((digest, tables.values.used.entry(digest).or_insert(value).clone()))
    }

    /// Drops what has not been asked for since the last call.
    pub fn sweep(&self) {
        let Tables { digests, values } = &mut *self.tables();
        digests.unused = mem::take(&mut digests.used);
        values.unused = mem::take(&mut values.used);
    }

    fn tables(&self) -> MutexGuard<'_, Tables<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Clone> PartCache<T> {
    /// As [`Cache::get`] for a file of the room, which it also lists in `log` with any problem.
    pub fn load<E: std::error::Error + Send + Sync + 'static>(
        &self,
        part: &Part,
        kind: ItemKind,
        context: impl Hash,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
        log: &mut LoadLog,
    ) -> Result<(Digest, T), Cause> {
        let read = || part.read().map_err(|error| error.cause);
        let parse = |bytes: &[u8]| parse(bytes).map_err(|cause| Arc::new(cause) as Cause);
        let cached = self.get(part.stamp(), context, read, parse);
        let loaded = cached.and_then(|(digest, parsed)| Ok((digest, parsed?)));
        log.list(part.item(kind).with_problem(loaded.as_ref().err()));
        loaded
    }
}

impl<K: Copy + Eq + Hash, V: Clone> Recent<K, V> {
    fn new() -> Self {
        Self { used: HashMap::new(), unused: HashMap::new() }
    }

    fn get(&mut self, key: K) -> Option<V> {
        self.used.extend(self.unused.remove_entry(&key));
        self.used.get(&key).cloned()
    }
}

impl<T: Clone> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::new(Tables { digests: Recent::new(), values: Recent::new() }))
    }
}

impl<T: Clone> Latest<T> {
    /// The value for `key`. If that has changed, `make` gets the value before.
    pub fn get(&mut self, key: Digest, make: impl FnOnce(Option<T>) -> T) -> T {
        let value = match self.0.take() {
            Some((kept, value)) if kept == key => value,
            before => make(before.map(|(_, value)| value)),
        };
        self.0.insert((key, value)).1.clone()
    }

    /// The same for a value that may not come about. A failure is not kept.
    pub fn try_get(
        &mut self,
        key: Digest,
        make: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        match &self.0 {
            Some((kept, value)) if *kept == key => Ok(value.clone()),
            _ => Ok(self.0.insert((key, make()?)).1.clone()),
        }
    }
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get(cache: &Cache<u8>, stamp: u8, bytes: Result<Vec<u8>, ()>, parsed: u8) -> Result<u8, ()> {
        Ok(cache.get(Some(Digest::of(stamp).into()), (), || bytes, |_| parsed)?.1)
    }

    #[test]
    fn a_known_stamp_is_not_read_and_known_bytes_are_not_parsed() {
        let cache = Cache::default();
        assert_eq!(get(&cache, 1, Ok(vec![7]), 10), Ok(10));
        cache.sweep();
        assert_eq!(get(&cache, 1, Err(()), 20), Ok(10));
        assert_eq!(get(&cache, 2, Ok(vec![7]), 30), Ok(10));
        assert_eq!(get(&cache, 3, Ok(vec![8]), 40), Ok(40));
    }
}
