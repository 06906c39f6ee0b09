//! The paths by which one file names another.

use std::path::{Path, PathBuf};

use crate::ImageRef;

const LONGEST_PATH: usize = 4096;

/// Why a path is refused.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum LinkError {
    #[error("a path is longer than the limit of {LONGEST_PATH} bytes")]
    TooLong,
    #[error("the name {0} is not UTF-8; save the file that holds it as UTF-8")]
    NotUtf8(String),
    /// Merely opening a share makes Windows send the user's credentials to its host.
    #[error("{0} is a URL or a network path, which litview does not open")]
    Remote(String),
}

/// The file that `written` names, from `folder`. This touches no file.
pub(crate) fn resolve(folder: &Path, written: &str) -> Result<PathBuf, LinkError> {
    if written.len() > LONGEST_PATH {
        return Err(LinkError::TooLong);
    }
    let file_name = written.rsplit(['/', '\\']).next().unwrap_or(written);
    if file_name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(LinkError::NotUtf8(written.into()));
    }
    let path = written.replace('\\', "/");
    let is_scheme = |word: &str| {
        word.len() > 1 && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    };
    let is_url = path.split_once(':').is_some_and(|(before, _)| is_scheme(before));
    // `\??\` is Windows' own prefix for any object, shares included.
    if is_url || path.starts_with("//") || path.starts_with("/??/") {
        return Err(LinkError::Remote(written.into()));
    }
    Ok(folder.join(path))
}

/// The image in a file, which may be one that the pack tool extracted as `44000101/0003.dds`.
pub(crate) fn image(path: PathBuf) -> ImageRef {
    let packed = || {
        let folder = path.parent()?.file_name()?.to_str().filter(|name| name.len() == 8)?;
        Some((u32::from_str_radix(folder, 16).ok()?, path.file_stem()?.to_str()?.parse().ok()?))
    };
    ImageRef::File { packed: packed(), path }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_and_shares_are_refused() {
        for written in [
            "https://example.invalid/a.png",
            "file://example.invalid/share/a.png",
            r"\\example.invalid\share\a.png",
            "//example.invalid/share/a.png",
            r"/\example.invalid\share\a.png",
            r"\\?\UNC\example.invalid\share\a.png",
            r"\??\UNC\example.invalid\share\a.png",
        ] {
            let refusal = resolve(Path::new("room"), written).unwrap_err().to_string();
            assert!(refusal.starts_with(written), "{refusal}");
        }
    }

    #[test]
    fn local_paths_pass() {
        let resolve = |written| resolve(Path::new("room"), written).unwrap();
        assert_eq!(resolve(r"..\my maps\a.png"), Path::new("room/../my maps/a.png"));
        assert!(resolve(r"C:\maps\a.png").ends_with("maps/a.png"));
    }
}
