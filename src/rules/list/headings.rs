//! Guesses which rows at the top of a list are a title or name its columns.

use super::cells::Row;
use super::markers::is_label;

/// Headings for a column of words, in the most taught languages. They are never shown.
const OF_WORDS: &str = "word term phrase answer front vocabulary vocab spelling country wort wörter begriff \
    vokabel vokabeln vorderseite antwort mot terme réponse recto palabra término respuesta parola \
    parole termine palavra termo woord woorden słowo słowa słówko kelime слово слова термин термін λέξη";
/// Headings for a column of clues. If a list has two of them, the one earlier here wins.
const OF_CLUES: &str = "clue hint definition meaning translation back question description capital \
    bedeutung übersetzung hinweis rückseite frage définition indice traduction sens verso definición \
    pista significado traducción definizione significato indizio traduzione definição dica tradução \
    betekenis vertaling znaczenie tłumaczenie definicja anlam значение перевод определение \
    подсказка значення переклад визначення підказка ορισμός";
const LANGUAGES: &str = "english german french spanish italian portuguese dutch polish russian \
    ukrainian turkish greek latin deutsch englisch französisch spanisch français anglais español \
    inglés italiano inglese português nederlands engels polski angielski русский английский \
    українська англійська";
const OF_NUMBERS: &str = "# no nr nº n° № num number lp id";
/// Words that make a title when a number follows, as in "Week 2".
const TITLES: &str = "week unit lesson chapter list year grade set topic module woche lektion \
    kapitel einheit semaine leçon unité chapitre semana unidad lección tema settimana lezione \
    unità lição les tydzień lekcja урок неделя тиждень тема";

/// How many rows at the top are headings. `rows` has no preamble. The last row is never one.
pub fn guess(rows: &[Row]) -> usize {
    let titles = rows
        .iter()
        .take(2)
        .take_while(|row| !row.is_divided())
        .count();
    // Below the top, a lone "Back" or "Answer" is one word among others.
    let is_header = |&place: &usize| {
        let stands_out =
            |row: &&Row| place == 0 || row.is_divided() || row.source.trim().ends_with(':');
        rows.get(place)
            .filter(stands_out)
            .is_some_and(names_columns)
    };
    let count = if let Some(rule) = rows.iter().take(4).position(is_rule) {
        rule + 1
    } else if let Some(place) = (0..=titles).rfind(is_header) {
        place + 1
    } else {
        usize::from(has_title(rows))
    };
    if count < rows.len() { count } else { 0 }
}

/// Markdown's `|---|---|`.
fn is_rule(row: &Row) -> bool {
    row.source.contains("--") && row.source.chars().all(|c| "-|:+= \t\n".contains(c))
}

fn names_columns(row: &Row) -> bool {
    let cells = || row.filled().map(|cell| cell.text.as_str());
    let count = |known| {
        cells()
            .filter(|cell| place_in(known, cell).is_some())
            .count()
    };
    let (words, clues) = (count(OF_WORDS), count(OF_CLUES));
    // One known name is enough if the row looks like a heading. "word, a unit of speech" doesn't.
    let is_set_out =
        cells().all(|cell| !cell.starts_with(char::is_lowercase) && cell.split(' ').count() <= 3);
    let is_named = words + clues > 0 || (row.is_divided() && count(OF_NUMBERS) > 0);
    (words > 0 && clues > 0) || (is_set_out && (is_named || count(LANGUAGES) > 1))
}

fn has_title(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else {
        return false;
    };
    let text = first.source.trim();
    let starts_small = |row: &Row| {
        let first = row.filled().find(|cell| !is_label(&cell.text));
        first.is_some_and(|cell| cell.text.starts_with(char::is_lowercase))
    };
    let is_marked = text.starts_with("# ") && !body.iter().any(|row| row.source.starts_with('#'));
    let stands_out =
        text.ends_with(':') || body.iter().all(|row| row.is_divided() && starts_small(row));
    // A capital alone doesn't make a title, since phones capitalise the first word of any list.
    let is_set_out = first
        .filled()
        .all(|cell| cell.text.starts_with(char::is_uppercase) && cell.text.split(' ').count() <= 3);
    let is_apart = first.is_divided()
        || (body.first().is_some_and(|row| row.line > first.line + 1)
            && body.get(1).is_some_and(|row| row.line == body[0].line + 1));
    (is_numbered(first) && first.filled().count() < 3)
        || is_marked
        || (is_set_out && is_apart && body.len() > 1 && body.iter().all(starts_small))
        || (!first.is_divided() && text.starts_with(char::is_uppercase) && stands_out)
}

/// Whether a row is a numbered title, such as "Week 2".
fn is_numbered(row: &Row) -> bool {
    let mut parts = row.source.trim().split([' ', ':', '\t']);
    parts
        .next()
        .is_some_and(|name| place_in(TITLES, name).is_some())
        && parts
            .next()
            .is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a heading row may name columns, and isn't just a title or a `---` line.
pub fn may_name_columns(row: &Row) -> bool {
    row.is_divided() && !is_numbered(row) && !is_rule(row)
}

/// The column whose heading says that it holds the words.
pub fn word_column(row: &Row) -> Option<usize> {
    row.cells
        .iter()
        .position(|cell| place_in(OF_WORDS, &cell.text).is_some())
}

pub fn clue_column(row: &Row) -> Option<usize> {
    let named = row.cells.iter().enumerate();
    let ranked = named.filter_map(|(column, cell)| Some((place_in(OF_CLUES, &cell.text)?, column)));
    ranked.min().map(|(_, column)| column)
}

/// Finds a heading in `known`, ignoring case, a plural s, bold, a colon and a note in brackets.
fn place_in(known: &str, cell: &str) -> Option<usize> {
    let name = cell
        .split('(')
        .next()?
        .trim_matches([' ', ':', '.', '*'])
        .to_lowercase();
    let singular = name.strip_suffix('s').unwrap_or(&name);
    // "English word", "Spelling words".
    let noun = singular
        .rsplit(' ')
        .next()
        .filter(|noun| ["word", "term", "definition", "translation", "meaning"].contains(noun));
    known
        .split(' ')
        .position(|known| known == name || known == singular || Some(known) == noun)
}
