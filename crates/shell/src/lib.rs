//! Bevy plugins for previewing any kind of document.
