//! The egui panels of litview.
