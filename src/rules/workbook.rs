//! The text of an `.xlsx` or `.ods` file, as if its cells had been copied and pasted.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::list::file::{FileCaution, FileError, Opened, checked};
use super::list::{MAX_TEXT, quoted};
use super::sets::tidy;

/// calamine takes memory for every cell of an `.ods` sheet up to its last text, even the empty ones.
const MOST_ODS_CELLS: usize = 2_000_000;
const LONGEST_ODS_XML: u64 = 30_000_000;

/// A cell that has text: its row, its column and that text.
type Cell = (usize, usize, String);

/// Reads the first sheet that has any text. Its row 7 becomes line 7, so that messages name it.
pub fn read(bytes: &[u8]) -> Opened {
    if is_vast_ods(bytes) == Some(true) {
        return Err(FileError::TooLarge);
    }
    let sheets = xlsx(bytes).or_else(|| ods(bytes));
    let mut sheets = sheets.ok_or(FileError::Workbook)?;
    sheets.retain(|cells| !cells.is_empty());
    let text = sheets
        .first()
        .map_or(Ok(String::new()), |cells| text_of(cells))?;
    checked(text, (sheets.len() > 1).then_some(FileCaution::Sheets))
}

/// Reads cell by cell. A whole sheet would take room for every empty cell before a far-off one.
fn xlsx(bytes: &[u8]) -> Option<Vec<Vec<Cell>>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).ok()?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        // A chart has a sheet of its own, without cells.
        let Ok(mut reader) = book.worksheet_cells_reader(&name) else {
            continue;
        };
        let mut cells = Vec::new();
        while let Some(found) = reader.next_cell().ok()?.filter(|_| cells.len() <= MAX_TEXT) {
            let ((row, column), value) = (found.get_position(), found.get_value().clone());
            cells.extend(cell(row as usize, column as usize, &value.into()));
        }
        sheets.push(cells);
    }
    Some(sheets)
}

fn ods(bytes: &[u8]) -> Option<Vec<Vec<Cell>>> {
    let mut book = Ods::new(Cursor::new(bytes)).ok()?;
    let names = book.sheet_names();
    let cells = |name: &String| {
        let sheet = book.worksheet_range(name).ok()?;
        let top = sheet.start().map_or(0, |(row, _)| row as usize);
        let cells = sheet.used_cells();
        Some(Vec::from_iter(cells.filter_map(|(row, column, value)| {
            cell(top + row, column, value)
        })))
    };
    names.iter().map(cells).collect()
}

/// Whether a sheet has text so far from its corner that reading it could use up the memory.
fn is_vast_ods(bytes: &[u8]) -> Option<bool> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let xml = io::read_to_string(zip.by_name("content.xml").ok()?.take(LONGEST_ODS_XML)).ok()?;
    let is_vast = |sheet: &str| {
        let rows = sheet.split("</table:table-row>");
        let width = rows
            .map(|row| span(row, "<table:table-cell", "columns-repeated=\""))
            .max();
        let height = span(sheet, "<table:table-row", "rows-repeated=\"");
        height.saturating_mul(width.unwrap_or_default()) > MOST_ODS_CELLS
    };
    Some(xml.len() as u64 == LONGEST_ODS_XML || xml.split("</table:table>").any(is_vast))
}

/// How many rows or cells come before the last text, with their repeats.
fn span(xml: &str, tag: &str, repeats: &str) -> usize {
    let used = xml.rsplit_once("<text:p").map_or("", |(used, _)| used);
    let counts = used.split(repeats).skip(1);
    let counts = counts.filter_map(|rest| rest.split('"').next()?.parse().ok());
    counts.fold(used.matches(tag).count(), usize::saturating_add)
}

fn cell(row: usize, column: usize, value: &Data) -> Option<Cell> {
    let text = tidy(&value.to_string());
    let text = if text.starts_with('"') {
        quoted(&text)
    } else {
        text
    };
    (!text.is_empty()).then_some((row, column, text))
}

fn text_of(cells: &[Cell]) -> Result<String, FileError> {
    let columns = || cells.iter().map(|&(_, column, _)| column);
    let left = columns().min().unwrap_or_default();
    let width = columns().max().unwrap_or_default() - left + 1;
    let height = cells
        .iter()
        .map(|&(row, ..)| row + 1)
        .max()
        .unwrap_or_default();
    if height.saturating_mul(width) > MAX_TEXT {
        return Err(FileError::TooLarge);
    }
    let mut grid = vec![""; height * width];
    for (row, column, text) in cells {
        grid[row * width + column - left] = text;
    }
    Ok(grid
        .chunks(width)
        .map(|row| row.join("\t") + "\n")
        .collect())
}
