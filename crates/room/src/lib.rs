//! A Resident Evil 4 (2005) room: its lights and what lies around them.
