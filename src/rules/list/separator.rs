//! Guesses what divides the cells of a list.

use super::cells::{Cell, Row, rows};
use super::clue::split_clue;
use super::{Notice, Separator};

/// The separators to offer: any that divides a row, and [`Separator::Nothing`]. Hyphens and spaces
/// are common in words, so they are offered only if they divide most rows of an unsplit list.
pub fn offered(text: &str, current: Separator) -> Vec<Separator> {
    let is_open = matches!(
        current,
        Separator::Nothing | Separator::Hyphen | Separator::Space
    );
    let divides = |&separator: &Separator| {
        let rows = rows(text, separator);
        let divided = rows.iter().filter(|row| row.cells.len() > 1).count();
        match separator {
            _ if separator == current => true,
            Separator::Nothing => true,
            Separator::Hyphen | Separator::Space => is_open && 2 * divided > rows.len(),
            _ => divided > 0,
        }
    };
    Separator::ALL.into_iter().filter(divides).collect()
}

pub fn guess(text: &str) -> Separator {
    // How many rows a separator divides, and how many rows there are.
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

/// How many rows are divided, or 0 if the commas or semicolons look like ordinary punctuation.
fn divided_rows(rows: &[Row]) -> usize {
    let divided: Vec<_> = rows.iter().filter(|row| is_truly_divided(row)).collect();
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

/// Whether a row's commas are separators: in "cat: purrs, dog: barks", but not "cat: small, furry".
fn is_truly_divided(row: &Row) -> bool {
    let has_clue = |cell: &Cell| {
        !cell.is_quoted
            && split_clue(&cell.text)
                .is_some_and(|split| !split.is_bracketed && !split.clue.is_empty())
    };
    row.is_divided() && (!row.filled().take(1).all(has_clue) || row.filled().all(has_clue))
}

/// Whether no space follows the comma, as in "cat,dog". Prose does that only in "10,000".
pub fn is_packed(cell: &Cell) -> bool {
    !cell.is_spaced && !cell.text.starts_with(|c: char| c.is_ascii_digit())
}

/// A notice if the guessed separator could well be wrong. `body` is the rows below the headings.
pub fn doubt(separator: Separator, body: &[Row]) -> Option<Notice> {
    let divided: Vec<_> = body.iter().filter(|row| row.is_divided()).collect();
    let is_few = 2 * divided.len() <= body.len();
    let is_doubtful = match separator {
        Separator::Tab | Separator::Bar | Separator::Nothing => false,
        Separator::Hyphen | Separator::Gap | Separator::Space => true,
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
            // "Animals: cat, dog, owl".
            let mut parts = row.text_at(1).split(',');
            let is_list = parts.clone().count() > 2 && parts.all(|part| !part.trim().contains(' '));
            (is_few && is_title)
                || is_list
                || split_clue(row.source).is_some_and(|split| split.is_bracketed)
        }),
    };
    is_doubtful.then_some(Notice::SplitAt(separator))
}
