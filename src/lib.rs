//! Solvers for two territory games from programming contests.
//!
//! - In **Influence**, each cell belongs to the player with the nearest piece. The question is how many cells each
//!   player could hold after one more move.
//! - In **Kilani**, players flood a grid from their castles in turns, each at their own speed. The question is how many
//!   cells each player ends with.
//!
//! [`solve`] takes the text of either game and gives the contest's output:
//!
//! ```
//! let text = "3 3 2\n1 1\n1..\n...\n..2\n";
//! assert_eq!(landgrab::solve(text)?, "6 3\n");
//! # Ok::<(), landgrab::ParseError>(())
//! ```
//!
//! [`parse`] gives the boards instead. An [`InfluenceBoard`] leads to its [`Territory`] and the value of its
//! [`Moves`], and a [`KilaniBoard`] to its totals and its [`Timeline`]. A board can also be made from the [`Content`]
//! of its cells, printed as input text, and turned into a link to the page.
//! [`InfluenceBoard::search`] plays whole games.
//!
//! Lists with a value for each player are in turn order, so [`Player::index`] finds a player in them.
//!
//! # Stability
//!
//! What these pages list keeps working from release to release. The modules and methods that they leave out are
//! internal: they serve the command line, the web page and the tests, and may change in any release.
//!
//! # Features
//!
//! `cli`, on by default, builds the `landgrab` program. The library does not need it.

mod api;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod influence;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod kilani;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod page_model;
#[doc(hidden)]
pub mod paint;
#[doc(hidden)]
pub mod text;
#[cfg(all(target_arch = "wasm32", not(feature = "no-wasm-exports")))]
mod wasm;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm_error;

pub use api::board::{BoardError, Content};
pub use api::influence::{InfluenceBoard, Moves, Territory};
pub use api::kilani::{KilaniBoard, Timeline};
pub use api::link::LinkError;
pub use api::search::{Finding, SearchError, SearchOptions, Strength};
pub use api::text::{Boards, Note, ParseError, Parsed, parse, solve};
#[doc(inline)]
pub use grid::{Cell, Layout, Player, Size};
