//! A replay as the page lays it out. A _moment_ is a number of accesses done.

use serde::{Serialize, Serializer};

use crate::grid::{Cell, Player, Size};
use crate::judge::contrast::Holding;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    /// The one board that is drawn, as an input.
    pub board: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ReplayFinding"))]
    pub finding: Finding,
    /// How the owners were read or why they are not drawn, and what is left out.
    pub notes: Vec<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ReplayView[]"))]
    pub views: Vec<View>,
    pub accesses: Vec<Access>,
    /// For each cell in reading order, what to say above its accesses. It may be empty.
    pub cell_notes: Vec<String>,
    pub line_notes: Vec<LineNote>,
}

/// What went wrong, and where the replay opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReplayFinding"))]
pub struct Finding {
    pub headline: String,
    pub detail: String,
    pub view: usize,
    pub moment: usize,
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "ReplayPlace"))]
    pub place: Option<Place>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub line: Option<u32>,
}

/// A cell, or a place in the ring just outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReplayPlace"))]
pub struct Place {
    pub row: i32,
    pub column: i32,
}

impl Place {
    pub fn cell(self, size: Size) -> Option<Cell> {
        size.offset(Cell::new(0, 0), (self.row, self.column))
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i32, column: cell.column as i32 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Access {
    pub line: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ReplayPlace"))]
    pub place: Place,
    pub is_write: bool,
    /// Completes "Line 17 …".
    pub text: String,
    pub variables: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineNote {
    pub line: u32,
    pub text: String,
}

/// One way to draw the run on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReplayView"))]
pub struct View {
    pub title: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ReplayViewKind"))]
    pub kind: ViewKind,
    /// In the order of their moments. Every cell has one at moment 0.
    pub changes: Vec<CellChange>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ReplayStep[]"))]
    pub steps: Vec<Step>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub right: Option<RightBoard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReplayViewKind"))]
#[serde(rename_all = "camelCase")]
pub enum ViewKind {
    Owners,
    Array,
    Reads,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CellChange {
    pub moment: usize,
    /// Its place in reading order.
    pub cell: usize,
    pub look: CellLook,
}

/// A moment to stop at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReplayStep"))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub moment: usize,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub player: Option<Player>,
    pub is_wrong: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RightBoard {
    pub title: String,
    /// In reading order.
    pub looks: Vec<CellLook>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CellLook {
    #[serde(serialize_with = "as_code")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub holding: Holding,
    /// At most four characters.
    pub label: String,
    /// From 0 to 1, for a number.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub level: Option<f32>,
    pub is_wrong: bool,
}

impl CellLook {
    pub fn of(holding: Holding) -> Self {
        let label = holding.player().map(|player| player.to_string()).unwrap_or_default();
        Self { holding, label, level: None, is_wrong: false }
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn as_code<S: Serializer>(holding: &Holding, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(holding.code())
}

/// The changes that draw `looks`, which are in reading order, at moment 0.
pub fn opening(looks: impl IntoIterator<Item = CellLook>) -> Vec<CellChange> {
    looks.into_iter().enumerate().map(|(cell, look)| CellChange { moment: 0, cell, look }).collect()
}
