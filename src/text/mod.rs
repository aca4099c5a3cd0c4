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
mod verdict;
mod vocabulary;
mod wording;

pub use alphabet::{Alphabet, Alphabets, Spacing};
pub use decode::{as_utf8, decode};
pub use error::{Cause, ReadError};
pub use label::{Label, Source, is_copy_button, start_of_heading, starts_with_sign};
pub use line::{Excerpt, Line, Place, Span};
pub use lines::{MAX_LOOK_AHEAD, is_line_end, line_starts};
pub use note::{Departure, Note};
pub use scanner::{Quantity, RowShape, Scanner, Titles};
pub use verdict::{Verdict, is_comparison};
pub use wording::{counted, digit_count, odd_space_name, printable};

/// The longest input that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
