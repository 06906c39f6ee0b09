//! What can be wrong in the binary files of this crate, besides ending too soon.

/// The cause in a [`ByteError`](litview_base::ByteError).
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("a list has at most 256 records")]
    TooManyEnemies,
    #[error("{count} {what} are over the limit of {limit}")]
    TooMany { what: &'static str, count: u32, limit: u32 },
    #[error("no EFF starts here")]
    NoEff,
    #[error("member {0} is smaller than its own head")]
    MemberTooSmall(u32),
}
