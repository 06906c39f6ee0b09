//! What is open and selected in litview.
