//! Bytes to lines, numbers and rows of cells; errors and notes with line and column.

mod alphabet;
mod decode;
mod error;
mod label;
mod line;
mod lines;
mod note;
pub mod number;
mod scanner;
mod wording;

pub use alphabet::{Alphabet, Alphabets, Spacing};
pub use decode::{as_utf8, decode};
pub use error::{Cause, ReadError};
pub use label::{OUTPUT_WORDS, is_copy_button};
pub use line::{Excerpt, Line, Place, Span};
pub use lines::{MAX_LOOK_AHEAD, is_line_end, line_starts};
pub use note::{Departure, Note};
pub use scanner::{Quantity, RowShape, Scanner};
pub use wording::{counted, digit_count, odd_space_name, printable};

/// The longest input that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
