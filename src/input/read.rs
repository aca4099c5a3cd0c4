//! The one reader.
