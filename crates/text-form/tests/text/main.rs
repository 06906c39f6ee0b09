//! The text form from outside.
#![allow(clippy::unwrap_used)]

mod faults;
mod generated;
mod parts;
mod reading;
mod schema;
mod updating;

use litview_lit::Lit;
use litview_text_form::{Error, TextForm};

/// `text` with other lights. Its names, areas and pieces stay.
fn update(text: &str, lit: &Lit) -> Result<String, Error> {
    TextForm { lit: lit.clone(), ..TextForm::read(text)? }.update(text)
}
