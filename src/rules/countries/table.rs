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
    /// What stands before its name in a sentence, such as "the".
    Article,
}

/// The rows after the headings. They are split into cells once, since finding a name or planning a
/// lesson reads every row.
#[derive(Debug, PartialEq, Eq)]
pub struct Table(Vec<Vec<String>>);

impl Table {
    pub fn new(text: &str) -> Self {
        let cells = |row: &str| row.split('\t').map(String::from).collect();
        Self(text.lines().skip(1).map(cells).collect())
    }

    /// One cell of a language's table.
    pub fn wording(&self, row: usize, wording: Wording) -> &str {
        self.cell(row, 1 + wording as usize)
    }

    /// A row stops at its last filled cell, so any after that is empty.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.0.get(row).and_then(|cells| cells.get(column));
        cell.map_or("", String::as_str)
    }
}

static FACT_TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(FACTS));
pub static ENGLISH_TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(ENGLISH));

static ROW_BY_CODE: LazyLock<[Option<u8>; Code::COUNT]> = LazyLock::new(|| {
    let mut by_code = [None; Code::COUNT];
    for (place, row) in (0..).zip(0..FACT_TABLE.0.len()) {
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
    FACT_TABLE.cell(row, fact as usize)
}

/// The items of a cell that holds a list.
pub fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(';').filter(|item| !item.is_empty())
}
