//! The flood itself.
