//! Reading `data/countries.tsv`. It is indexed on first use; cells are cut out when asked for.

use std::sync::LazyLock;

use super::{Code, Country};

pub const TEXT: &str = include_str!("../../../data/countries.tsv");

/// In the file's order. `docs/countries.md` says what each holds.
#[derive(Clone, Copy)]
pub enum Column {
    Code,
    Name,
    OtherNames,
    AlsoAccepted,
    Title,
    Continent,
    Region,
    Capital,
    CapitalNote,
    Population,
    Top50,
    Borders,
    Nearest,
    SkippedHints,
    StandIn,
    Wikipedia,
}

struct Index {
    rows: [&'static str; Country::COUNT],
    by_code: [Option<Country>; Code::COUNT],
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index {
        rows: [""; Country::COUNT],
        by_code: [None; Code::COUNT],
    };
    for (country, row) in Country::all().zip(TEXT.split('\n').skip(1)) {
        index.rows[country.index()] = row;
        if let Some(code) = Code::parse(cell(row, Column::Code)) {
            index.by_code[code.index()] = Some(country);
        }
    }
    index
});

/// A row stops at its last filled cell; those after it are empty.
fn cell(row: &str, column: Column) -> &str {
    row.split('\t').nth(column as usize).unwrap_or_default()
}

pub fn find(code: Code) -> Option<Country> {
    INDEX.by_code[code.index()]
}

impl Country {
    pub(super) fn from_cell(code: &str) -> Option<Self> {
        find(Code::parse(code)?)
    }

    pub(super) fn cell(self, column: Column) -> &'static str {
        cell(INDEX.rows[self.index()], column)
    }

    pub(super) fn filled(self, column: Column) -> Option<&'static str> {
        Some(self.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub(super) fn list(self, column: Column) -> impl Iterator<Item = &'static str> {
        self.cell(column).split(';').filter(|item| !item.is_empty())
    }
}
