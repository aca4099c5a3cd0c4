//! Bytes to lines and tokens; errors and notes with line and column.
