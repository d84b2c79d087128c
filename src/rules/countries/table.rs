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

/// Split into cells once, since a lesson asks every country for its continent.
static FACT_ROWS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let cells = |row: &'static str| row.split('\t').collect();
    rows(FACTS).into_iter().map(cells).collect()
});
static ENGLISH_ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| rows(ENGLISH));

static ROW_BY_CODE: LazyLock<[Option<u8>; Code::COUNT]> = LazyLock::new(|| {
    let mut by_code = [None; Code::COUNT];
    for (place, row) in (0..).zip(0..FACT_ROWS.len()) {
        if let Some(code) = Code::parse(fact(row, Fact::Code)) {
            by_code[code.index()] = Some(place);
        }
    }
    by_code
});

pub fn row_of(code: Code) -> Option<u8> {
    ROW_BY_CODE[code.index()]
}

pub fn fact(row: usize, fact: Fact) -> &'static str {
    FACT_ROWS[row]
        .get(fact as usize)
        .copied()
        .unwrap_or_default()
}

pub fn english_row(row: usize) -> &'static str {
    ENGLISH_ROWS[row]
}

/// One cell from a row of a language's table. A row stops at its last filled cell.
pub fn wording(row: &str, wording: Wording) -> &str {
    row.split('\t')
        .nth(1 + wording as usize)
        .unwrap_or_default()
}

/// The items of a cell that holds a list.
pub fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(';').filter(|item| !item.is_empty())
}

fn rows(table: &str) -> Vec<&str> {
    table.lines().skip(1).collect()
}
