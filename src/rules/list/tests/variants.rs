//! Each table, saved in each of the ways that people save one.

use super::*;

/// Its heading or nothing, its rows, and the columns of its words and its clues.
const TABLES: [(&str, &str, usize, usize); 9] = [
    (
        "",
        "rain~pluie\nsnow~neige\nwind~vent\nfog~brouillard\nhail~grêle",
        0,
        1,
    ),
    (
        "",
        "der Apfel~apple\ndie Birne~pear\ndas Brot~bread, loaf\nessen~to eat",
        0,
        1,
    ),
    (
        "",
        "Magma~Melted rock, under the ground\nCrater~The bowl at the top\nAsh~Fine dust; it falls like snow",
        0,
        1,
    ),
    ("", "кошка~cat\nсобака~dog\nптица~bird\nрыба~fish", 0, 1),
    (
        "italiano~inglese",
        "chiave~key\nsedia~chair\ncittà~town",
        0,
        1,
    ),
    (
        "New word~What is it for?",
        "hammer~hitting nails\nsaw~cutting wood\nglue~sticking things together",
        0,
        1,
    ),
    (
        "Eil. nr.~Žodis~Vertimas",
        "1~namas~house\n2~katė~cat\n3~duona~bread\n4~upė~river",
        1,
        2,
    ),
    (
        "chapter~fr~en~sentence",
        "ch1~le lit~bed~Je dors dans mon lit.\nch1~la porte~door~Ferme la porte, vite.\n\
         ch2~le mur~wall~Le mur est blanc.\nch2~le toit~roof~Il pleut sur le toit.",
        1,
        2,
    ),
    (
        "",
        "swift~adj~very fast\nmend~verb~to fix, to repair\ngale~noun~a strong wind\nbrook~noun~a small river",
        0,
        2,
    ),
];

const TITLES: [&str; 6] = [
    "",
    "Unit 4\n",
    "Vocabulary for the autumn term\n\n",
    "Class 5b, Mrs Okafor\nPrinted on 3 March\n\n",
    "Things to learn~~\n",
    "# Homework\n",
];

/// Quotes the cells that need it, as a spreadsheet does, or else all of them.
fn saved(rows: &str, separator: &str, quotes_all: bool) -> String {
    let cell = |text: &str| match quotes_all || text.contains(separator) {
        true => quoted(text),
        false => text.into(),
    };
    let row = |row: &str| Vec::from_iter(row.split('~').map(cell)).join(separator) + "\n";
    rows.lines().map(row).collect()
}

#[test]
fn no_way_of_saving_a_table_gives_a_wrong_reading_unasked() {
    let (mut wrong, mut asked, mut all) = (Vec::new(), 0, 0);
    for (heading, rows, word, clue) in TABLES {
        let entry = |row: &str| {
            let cells: Vec<_> = row.split('~').collect();
            format!("{}={}", cells[word], cells[clue])
        };
        let right = Vec::from_iter(rows.lines().map(entry)).join("|");
        let table = format!("{heading}\n{rows}");
        let is_pairs = rows.matches('~').count() == rows.lines().count();
        let marks = [": ", " - ", " = ", " – "].into_iter().filter(|_| is_pairs);
        let typed = marks.map(|mark| (mark, false));
        let exported = ["\t", ",", ";", "|"]
            .into_iter()
            .flat_map(|it| [(it, false), (it, true)]);
        for (separator, quotes_all) in exported.chain(typed) {
            for title in TITLES {
                let top = title.replace('~', if separator.len() == 1 { separator } else { "" });
                let text = top + &saved(table.trim_start(), separator, quotes_all);
                for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("\n", "\r")] {
                    let text = format!("{start}{}{line_end}", text.replace('\n', line_end));
                    let readings = readings(&text, Choices::default());
                    (all, asked) = (all + 1, asked + usize::from(readings.len() > 1));
                    let is_plain = title.is_empty() && readings.len() > 1;
                    if !readings.contains(&right) || is_plain {
                        wrong.push(format!("{text:?} -> {}", read(&text)));
                    }
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}\n{}", wrong.len(), wrong.join("\n"));
    assert!(20 * asked < all, "{asked} of {all} were asked about");
}
