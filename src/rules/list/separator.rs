//! Guesses what divides the cells of a list.

use super::cells::{Cell, Row, rows};
use super::clue::split_clue;
use super::{Notice, Separator};

/// Those that would divide some row, and then [`Separator::Nothing`].
pub fn offered(text: &str) -> Vec<Separator> {
    let divides = |&separator: &Separator| {
        separator == Separator::Nothing
            || rows(text, separator).iter().any(|row| row.cells.len() > 1)
    };
    Separator::ALL.into_iter().filter(divides).collect()
}

pub fn guess(text: &str) -> Separator {
    // How many rows it divides, of how many.
    let share = |separator| {
        let rows = rows(text, separator);
        (
            rows.iter().filter(|row| row.is_divided()).count(),
            rows.len(),
        )
    };
    let (bars, lines) = share(Separator::Bar);
    if share(Separator::Tab).0 > 0 {
        return Separator::Tab;
    } else if 2 * bars > lines {
        return Separator::Bar;
    }
    match [Separator::Semicolon, Separator::Comma].map(|mark| divided_rows(&rows(text, mark))) {
        [0, 0]
            if rows(text, Separator::Mark)
                .iter()
                .any(|row| row.cells.len() > 1) =>
        {
            Separator::Mark
        }
        [0, 0] if lines > 1 && share(Separator::Gap).0 == lines => Separator::Gap,
        [0, 0] => Separator::Nothing,
        [semicolons, commas] if semicolons >= commas => Separator::Semicolon,
        _ => Separator::Comma,
    }
}

/// None, if commas or semicolons look like the punctuation of a few phrases.
fn divided_rows(rows: &[Row]) -> usize {
    let divided: Vec<_> = rows.iter().filter(|row| is_parted(row)).collect();
    let is_long = divided.iter().any(|row| row.filled().count() > 2);
    let has_title = is_long && rows.first().is_some_and(|row| !row.is_divided());
    let is_most = 2 * divided.len() > rows.len() - usize::from(has_title);
    if is_most
        || divided
            .iter()
            .any(|row| row.filled().skip(1).any(is_packed))
    {
        divided.len()
    } else {
        0
    }
}

/// In "cat: small, furry" the comma is the clue's own. In "cat: purrs, dog: barks" it is not.
fn is_parted(row: &Row) -> bool {
    let has_clue = |cell: &Cell| {
        !cell.is_quoted
            && split_clue(&cell.text)
                .is_some_and(|split| !split.is_bracketed && !split.clue.is_empty())
    };
    row.is_divided() && (!row.filled().take(1).all(has_clue) || row.filled().all(has_clue))
}

/// No sentence has this after a comma. It has "10,000".
pub fn is_packed(cell: &Cell) -> bool {
    !cell.is_spaced && !cell.text.starts_with(|c: char| c.is_ascii_digit())
}

/// Where a guess could well be wrong. `body` is the rows that are played, cut by that guess.
pub fn doubt(separator: Separator, body: &[Row]) -> Option<Notice> {
    let divided: Vec<_> = body.iter().filter(|row| row.is_divided()).collect();
    let is_few = 2 * divided.len() <= body.len();
    let is_doubtful = match separator {
        Separator::Tab | Separator::Bar | Separator::Nothing => false,
        Separator::Gap => true,
        Separator::Comma | Separator::Semicolon => {
            let is_spaced = |row: &&Row| {
                row.filled()
                    .skip(1)
                    .any(|cell| cell.is_spaced && !cell.is_quoted)
            };
            is_few || divided.iter().any(is_spaced)
        }
        // "Alien: Covenant" among other titles.
        Separator::Mark => divided.iter().any(|row| {
            let is_title = row
                .filled()
                .all(|cell| cell.text.starts_with(char::is_uppercase));
            (is_few && is_title) || split_clue(row.source).is_some_and(|split| split.is_bracketed)
        }),
    };
    is_doubtful.then_some(Notice::SplitAt(separator))
}

/// Whether a word with commas in it may be several. "Washington, D.C." is not.
pub fn may_be_several(word: &str) -> bool {
    let parts = word
        .split([',', ';'])
        .skip(1)
        .filter(|part| part.starts_with(' '));
    parts.clone().count() > 1
        || parts
            .map(str::trim)
            .any(|part| part.starts_with(char::is_lowercase))
}
