//! Bevy plugins that draw a Resident Evil 4 (2005) room.
