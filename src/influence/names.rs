use crate::grid::Cell;

/// A, B, …, Z, AA, AB, …
pub fn row_name(row: u32) -> String {
    let mut name = if row < 26 { String::new() } else { row_name(row / 26 - 1) };
    name.push(char::from(b'A' + (row % 26) as u8));
    name
}

/// The row's letters, then the column's number from 1: `F5`.
pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", row_name(cell.row), u64::from(cell.column) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_lettered_like_spreadsheet_columns() {
        assert_eq!([0, 25, 26, 51, 52, 701, 702].map(row_name), ["A", "Z", "AA", "AZ", "BA", "ZZ", "AAA"]);
        assert_eq!(cell_name(Cell::new(5, 4)), "F5");
    }
}
