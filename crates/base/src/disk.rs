//! Opens files that an editor or the game may be holding. On Windows that makes an attempt fail.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// The pauses, in milliseconds, between attempts on a file that another program holds.
const RETRY_PAUSES: [u64; 7] = [5, 15, 30, 50, 100, 300, 500];

/// A file, or a part of one, that has more bytes than its reader accepts.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{size} bytes is over the limit of {} MiB", limit >> 20)]
pub struct TooLarge {
    /// The bytes that it has.
    pub size: u64,
    /// The most bytes that are accepted.
    pub limit: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("it is not an ordinary file")]
struct NotAFile;

/// All of a file. One of more than `limit` bytes gives [`ErrorKind::FileTooLarge`].
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Err(io::Error::new(ErrorKind::FileTooLarge, TooLarge { size, limit }));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    // Some of the system's files claim to be ordinary and empty, and yet never end.
    let mut rest = file.take(size);
    patiently(|| rest.read_to_end(&mut bytes))?;
    Ok(bytes)
}

/// Opens a file to read it. A locked one is tried for a second.
pub fn open(path: &Path) -> io::Result<File> {
    size(path)?;
    patiently(|| File::open(path))
}

/// The size of a file in bytes. A pipe or a device is refused, since reading one might never end.
pub fn size(path: &Path) -> io::Result<u64> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() { Ok(metadata.len()) } else { Err(io::Error::other(NotAFile)) }
}

/// Tries again for as long as another program may be about to let go of the file.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in RETRY_PAUSES {
        match attempt() {
            Err(cause) if is_lock(&cause) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Windows says "access denied" (5) when a file to be replaced is open, and otherwise "sharing
/// violation" (32) or "lock violation" (33).
pub fn is_lock(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::ResourceBusy | ErrorKind::WouldBlock)
        || (cfg!(windows) && matches!(cause.raw_os_error(), Some(5 | 32 | 33)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lock_is_waited_for() {
        let attempts_after = |kind: ErrorKind| {
            let mut outcomes = [Err(kind.into()), Err(kind.into()), Ok(())].into_iter();
            (patiently(|| outcomes.next().unwrap()).is_ok(), 3 - outcomes.len())
        };
        assert_eq!(attempts_after(ErrorKind::ResourceBusy), (true, 3));
        assert_eq!(attempts_after(ErrorKind::StorageFull), (false, 1));
    }

    #[test]
    fn a_file_is_read_up_to_the_limit() {
        let path = Path::new("Cargo.toml");
        let whole = fs::read(path).unwrap();
        let size = whole.len() as u64;
        assert_eq!(read(path, size).unwrap(), whole);
        assert_eq!(read(path, size - 1).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }

    #[test]
    fn only_an_ordinary_file_is_opened() {
        assert!(open(Path::new("Cargo.toml")).is_ok());
        assert_eq!(open(Path::new("src")).unwrap_err().to_string(), "it is not an ordinary file");
    }
}
