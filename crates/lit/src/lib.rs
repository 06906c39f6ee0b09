//! Reads and writes Resident Evil 4 (2005) LIT light files.
