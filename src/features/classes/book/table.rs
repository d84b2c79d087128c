//! The table of pupils by sets, on the screen and for a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::features::classes::grid::activity_label;
use crate::link::Route;
use crate::rules::markbook::{Book, Cell, Line, Marks, SetResults};
use crate::rules::sets::Activity;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct BookTableProps {
    pub book: Rc<Book>,
    /// Gets a pupil's name.
    pub on_open: Callback<String>,
}

/// The latest set comes first, so that it is in view on a phone.
#[component]
pub fn BookTable(BookTableProps { book, on_open }: &BookTableProps) -> Html {
    let words = use_words();
    let has_roster = book.lines.iter().any(|line| line.is_on_roster);
    let row = |line: &Line| {
        let name = line.name.clone();
        html! {
            <tr key={line.name.as_str()}>
                <th scope="row">
                    <button type="button" data-testid="open-pupil" aria-haspopup="dialog"
                        onclick={on_open.reform(move |_| name.clone())}>
                        <bdi translate="no">{ &line.name }</bdi>
                    </button>
                    if has_roster && !line.is_on_roster {
                        <small>{ " " }{ words.book_not_on_roster() }</small>
                    }
                </th>
                { for book.sets.iter().zip(&line.results).rev().map(|(set, results)| cell(set, results, &words)) }
            </tr>
        }
    };
    html! {
        <div class="grid" role="region" tabindex="0" aria-label={words.book_title()}>
            <table data-testid="markbook">
                <thead>
                    <tr>
                        <th scope="col">{ words.class_name() }</th>
                        for set in book.sets.iter().rev() {
                            <th scope="col">
                                <a href={Route::Class(set.family).href()}><bdi translate="no">{ words.set_title(&set.title) }</bdi></a>
                                { activity_label(activity(set), &words) }
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>{ for book.lines.iter().map(row) }</tbody>
            </table>
        </div>
    }
}

fn cell(set: &SetResults, results: &[usize], words: &Words) -> Html {
    let Some(pupil) = results.first().map(|&place| &set.marks[place].sheet.pupil) else {
        return html! { <td class="absent">{ "–" }</td> };
    };
    let (found, asked) = (pupil.found_at_first(), pupil.asked());
    let class = match found {
        _ if found == pupil.grades.len() => Some("found"),
        _ if 2 * found < asked => Some("missed"),
        _ => None,
    };
    html! {
        <td {class}>
            { words.class_score(found, asked) }
            if asked < pupil.grades.len() {
                <small>{ " " }{ words.book_unfinished() }</small>
            }
            if results.len() > 1 {
                <small>{ " " }{ words.book_attempts(results.len()) }</small>
            }
        </td>
    }
}

/// A column has the results of one activity.
fn activity(set: &SetResults) -> Activity {
    let first = set.marks.first();
    first.map_or(Activity::Hangman, |marks| marks.sheet.pupil.activity)
}

/// A column's name, as plain text.
pub fn heading(set: &SetResults, words: &Words) -> String {
    match activity(set) {
        Activity::Hangman => words.set_title(&set.title).to_string(),
        other => format!(
            "{} ({})",
            words.set_title(&set.title),
            words.class_activity(other == Activity::Test)
        ),
    }
}

/// For each set, oldest first: the words that were right at first, those asked, and the misses.
pub fn rows(book: &Book, words: &Words) -> Vec<Vec<Cell>> {
    let headings = |set| {
        let set = heading(set, words);
        [
            words.book_csv_right(&set),
            words.book_csv_asked(&set),
            words.book_csv_missed(&set),
        ]
    };
    let cells = |(set, results): (&SetResults, &Vec<usize>)| match results.first() {
        None => [Cell::Empty, Cell::Empty, Cell::Empty],
        Some(&place) => {
            let (marks, pupil) = (&set.marks[place], &set.marks[place].sheet.pupil);
            [
                Cell::Number(pupil.found_at_first()),
                Cell::Number(pupil.asked()),
                Cell::Text(misses(set, marks)),
            ]
        }
    };
    let row = |line: &Line| {
        let results = book.sets.iter().zip(&line.results).flat_map(cells);
        [Cell::Text(line.name.clone())]
            .into_iter()
            .chain(results)
            .collect()
    };
    let head = [words.class_name()]
        .into_iter()
        .chain(book.sets.iter().flat_map(headings));
    let head = head
        .map(|heading| Cell::Text(heading.to_string()))
        .collect();
    [head]
        .into_iter()
        .chain(book.lines.iter().map(row))
        .collect()
}

/// "because (becuase) · said".
fn misses(set: &SetResults, marks: &Marks) -> String {
    let miss = |(place, (_, typed)): (usize, &(_, String))| match typed.as_str() {
        "" => set.word(place),
        _ => format!("{} ({typed})", set.word(place)),
    };
    Vec::from_iter(marks.misses().map(miss)).join(" · ")
}
