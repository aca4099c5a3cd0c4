//! Generating inputs, comparing outputs, shrinking, and known mistakes.
