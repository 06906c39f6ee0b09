//! What the maker writes, against litview's readers and the formats' own examples.

mod cameras;
mod containers;
mod gamecube;
mod images;
mod ps2;
mod scenery;
