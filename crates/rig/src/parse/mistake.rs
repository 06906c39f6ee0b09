//! The mistakes that stop a rig from being read.

use litview_text_form::{Error, UnknownKey};

use super::keys::LONGEST_PATH;

/// What is wrong on a line of a rig. A variant with one field has the key at fault.
#[derive(Debug, thiserror::Error)]
pub(super) enum Mistake {
    #[error("this rig needs a newer release of litview")]
    Newer,
    #[error("a rig may have {most} {what}")]
    TooMany { most: usize, what: &'static str },
    #[error(transparent)]
    UnknownKey(UnknownKey),
    #[error("`{0}` is given twice")]
    GivenTwice(&'static str),
    #[error("`{key}` must be {expected}")]
    BadValue { key: &'static str, expected: String },
    #[error("`{0}` is a URL or a network path, which litview does not open")]
    NetworkPath(&'static str),
    #[error("`{0}` has a control character: write the path with /, not \\")]
    ControlCharacter(&'static str),
    #[error("`{0}` is over the limit of {LONGEST_PATH} bytes")]
    LongPath(&'static str),
    #[error("`type` is missing: give \"ambient\", \"directional\", \"point\" or \"spot\"")]
    NoType,
    #[error("`target` and `direction` are both given: keep one")]
    TwoAims,
    #[error("`direction` must not be zero")]
    ZeroDirection,
    #[error("`target` must differ from `position`")]
    TargetAtPosition,
    #[error("`falloff` needs `far_end`, where the light ends")]
    NoEnd,
    #[error("`cookie_cube` must be true for a point light")]
    FlatCookie,
}

impl Mistake {
    pub fn on_line(self, line: usize) -> Error {
        Error::new(line, self)
    }
}
