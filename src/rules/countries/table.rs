//! Reading the two tables, whose rows are in the same order. `docs/countries.md` says what each
//! column holds.

use std::sync::LazyLock;

use super::Code;

pub const FACTS: &str = include_str!("../../../data/countries.tsv");
pub const ENGLISH: &str = include_str!("../../../locales/en/countries.tsv");

/// The columns of [`FACTS`], in order.
#[derive(Clone, Copy)]
pub enum Fact {
    Code,
    Continent,
    Population,
    Top50,
    Borders,
    Nearest,
    SkippedHints,
    StandIn,
}

/// The columns of a language's table, in order, after the code.
#[derive(Clone, Copy)]
pub enum Wording {
    Name,
    /// Other names that are worth showing. More are accepted when typed.
    OtherNames,
    AlsoAccepted,
    /// Words that may be typed before a name: "Kingdom of", or an article.
    Titles,
    Region,
    Capital,
    /// A sentence without its full stop, where there are several seats or a dispute.
    CapitalNote,
    /// The title of its Wikipedia article, if that differs from its name.
    Wikipedia,
    /// Its borders with territories, and those of its overseas parts: "French Guiana (France)".
    OuterBorders,
    /// An everyday name that another country has too, such as "Congo". Typing it costs no chance.
    SharedName,
}

static FACT_ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| rows(FACTS));
static ENGLISH_ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| rows(ENGLISH));

static ROW_BY_CODE: LazyLock<[Option<u8>; Code::COUNT]> = LazyLock::new(|| {
    let mut by_code = [None; Code::COUNT];
    for (place, row) in (0..).zip(FACT_ROWS.iter()) {
        if let Some(code) = Code::parse(cell(row, Fact::Code as usize)) {
            by_code[code.index()] = Some(place);
        }
    }
    by_code
});

pub fn row_of(code: Code) -> Option<u8> {
    ROW_BY_CODE[code.index()]
}

pub fn fact(row: usize, fact: Fact) -> &'static str {
    cell(FACT_ROWS[row], fact as usize)
}

pub fn english_row(row: usize) -> &'static str {
    ENGLISH_ROWS[row]
}

/// One cell from a row of a language's table.
pub fn wording(row: &str, wording: Wording) -> &str {
    cell(row, 1 + wording as usize)
}

/// The items of a cell that holds a list.
pub fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(';').filter(|item| !item.is_empty())
}

fn rows(table: &str) -> Vec<&str> {
    table.lines().skip(1).collect()
}

/// A row stops at its last filled cell; those after it are empty.
fn cell(row: &str, column: usize) -> &str {
    row.split('\t').nth(column).unwrap_or_default()
}
