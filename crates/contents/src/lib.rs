//! What a room of Resident Evil 4 (2005) holds besides its scenery, as `docs/reference/contents.md` describes it.

#![warn(missing_docs)]

// Props

// Characters

// Enemy starts

// Light areas
