//! The lighting rules of Resident Evil 4 (2005).
