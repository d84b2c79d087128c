//! A table as a file for a spreadsheet.

pub enum Cell {
    Text(String),
    Number(usize),
    Empty,
}

/// The byte-order mark tells Excel that it is UTF-8.
pub fn csv(rows: &[Vec<Cell>], separator: &str) -> String {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => as_text(text),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    };
    let line = |row: &Vec<Cell>| Vec::from_iter(row.iter().map(cell)).join(separator) + "\r\n";
    ["\u{feff}".into()]
        .into_iter()
        .chain(rows.iter().map(line))
        .collect()
}

/// Quotes a cell so that no spreadsheet takes it for a formula, a number or a date. One that expects
/// the other separator ignores the quotes, so a formula after either is guarded too.
fn as_text(text: &str) -> String {
    let mut cell = String::from('"');
    for (place, part) in text.split_inclusive([';', ',']).enumerate() {
        let first = part.trim_start().chars().next().unwrap_or('a');
        if "=+-@\"".contains(first) || (place == 0 && !first.is_alphabetic()) {
            cell.push('\'');
        }
        cell += &part.replace('"', "\"\"");
    }
    cell + "\""
}
