//! Why a file cannot be written.

/// Data that a format cannot hold.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum Error {
    #[error("{count} {what} are more than the format holds")]
    TooMany { what: &'static str, count: usize },
    #[error(transparent)]
    Image(#[from] image::ImageError),
}

/// A count as the integer type of its field.
pub(crate) fn fit<T: TryFrom<usize>>(count: usize, what: &'static str) -> Result<T, Error> {
    T::try_from(count).map_err(|_| Error::TooMany { what, count })
}
