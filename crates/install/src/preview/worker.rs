//! Makes previews in the background.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::cache::Cache;
use super::{Preview, PreviewOptions};

/// The cache is trimmed after this many rooms, and whenever no room is waiting.
const ROOMS_BETWEEN_TRIMS: usize = 100;

/// The previews of a list of rooms, which fill in behind it.
///
/// One room is open at a time. Dropping this ends the work after that room, and does not wait.
pub struct Previews {
    shared: Arc<Shared>,
    /// Loading uses rayon. In a pool of its own, it cannot hold up the window's loads.
    _thread: ThreadPool,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    has_work: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<PathBuf>,
    is_working: bool,
    done: HashMap<PathBuf, Arc<Preview>>,
    is_stopped: bool,
}

impl Previews {
    /// Starts on `rooms`, in order. `wake` is called from another thread after each room.
    pub fn start(
        rooms: Vec<PathBuf>,
        options: PreviewOptions,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let thread = ThreadPoolBuilder::new().num_threads(1).thread_name(|_| "previews".into());
        let thread = thread.build().map_err(io::Error::other)?;
        let shared = Arc::new(Shared::default());
        shared.lock().waiting = rooms.into();
        let for_worker = shared.clone();
        thread.spawn(move || for_worker.work(&options, wake));
        Ok(Self { shared, _thread: thread })
    }

    /// The preview of a room, once it is ready. It is the same `Arc` until the preview changes.
    pub fn get(&self, room: &Path) -> Option<Arc<Preview>> {
        self.shared.lock().done.get(room).cloned()
    }

    /// Takes these rooms first, if they are still waiting. It is cheap enough for every frame.
    pub fn prefer<'a>(&self, rooms: impl IntoIterator<Item = &'a Path>) {
        let preferred: HashSet<_> = rooms.into_iter().collect();
        let mut state = self.shared.lock();
        let waiting = state.waiting.make_contiguous();
        waiting.sort_by_cached_key(|room| !preferred.contains(room.as_path()));
    }

    /// Looks at these rooms again before any others, as is due after a save. Each keeps its old
    /// preview meanwhile.
    pub fn refresh(&self, rooms: impl IntoIterator<Item = PathBuf>) {
        let mut waiting: VecDeque<_> = rooms.into_iter().collect();
        let refreshed: HashSet<_> = waiting.iter().cloned().collect();
        let mut state = self.shared.lock();
        waiting.extend(state.waiting.drain(..).filter(|room| !refreshed.contains(room)));
        state.waiting = waiting;
        self.shared.has_work.notify_one();
    }

    /// How many rooms are still to be looked at.
    pub fn remaining(&self) -> usize {
        let state = self.shared.lock();
        state.waiting.len() + usize::from(state.is_working)
    }
}

impl Drop for Previews {
    fn drop(&mut self) {
        self.shared.lock().is_stopped = true;
        self.shared.has_work.notify_one();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, options: &PreviewOptions, wake: impl Fn()) {
        let mut rooms_done = 0;
        while let Some(room) = self.next_room() {
            let attempt = panic::catch_unwind(AssertUnwindSafe(|| Preview::of(&room, options)));
            let preview = attempt.unwrap_or_else(|_| {
                Preview::unreadable("a bug in litview stopped it from reading this room".into())
            });
            rooms_done += 1;
            let is_last = self.lock().waiting.is_empty();
            if is_last || rooms_done % ROOMS_BETWEEN_TRIMS == 1 {
                Cache::new(options).trim();
            }
            self.finish(room, preview);
            wake();
        }
    }

    /// Waits for a room. `None` once the owner has gone.
    fn next_room(&self) -> Option<PathBuf> {
        let is_idle = |state: &mut State| state.waiting.is_empty() && !state.is_stopped;
        let state = self.has_work.wait_while(self.lock(), is_idle);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        if state.is_stopped {
            return None;
        }
        state.is_working = true;
        state.waiting.pop_front()
    }

    fn finish(&self, room: PathBuf, preview: Preview) {
        let mut state = self.lock();
        state.is_working = false;
        if state.done.get(&room).is_none_or(|old| **old != preview) {
            state.done.insert(room, Arc::new(preview));
        }
    }
}
