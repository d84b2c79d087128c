//! One set as a table, with a row for each attempt and a column for each word. Its headings stay in view.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::scroll;
use crate::rules::markbook::{Cell, HardWord, Marks, SetResults, Sheet};
use crate::rules::sets::{Activity, Grade};
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct GridProps {
    pub results: Rc<SetResults>,
    pub hard: Vec<HardWord>,
    /// The attempt whose link is open.
    pub newcomer: Option<u64>,
    pub on_remove: Callback<Sheet>,
}

#[component]
pub fn Grid(
    GridProps {
        results,
        hard,
        newcomer,
        on_remove,
    }: &GridProps,
) -> Html {
    let words = use_words();
    let is_hard = |place| hard.iter().any(|word| word.place == place);
    html! {
        <div class="grid" role="region" tabindex="0" aria-label={words.class_title()}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ words.class_name() }</th>
                        <th scope="col"><span class="upright">{ words.class_found() }</span></th>
                        for place in 0..results.words.len() {
                            <th scope="col" class={is_hard(place).then_some("hard")}>
                                <span class="upright" translate="no">{ results.word(place) }</span>
                                if is_hard(place) {
                                    <span class="spoken">{ " " }{ words.class_hard() }</span>
                                }
                            </th>
                        }
                        <td />
                    </tr>
                </thead>
                <tbody>
                    for marks in &results.marks {
                        <Row key={marks.sheet.pupil.attempt_id() ^ marks.sheet.version} marks={marks.clone()}
                            is_new={*newcomer == Some(marks.sheet.pupil.attempt_id())} {on_remove} />
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    marks: Marks,
    is_new: bool,
    on_remove: Callback<Sheet>,
}

#[component]
fn Row(
    RowProps {
        marks,
        is_new,
        on_remove,
    }: &RowProps,
) -> Html {
    let (words, name) = (use_words(), use_node_ref());
    use_effect_with((name.clone(), *is_new), |(name, is_new)| {
        if *is_new {
            scroll::reveal(name);
        }
    });
    let (pupil, removed) = (&marks.sheet.pupil, marks.sheet.clone());
    html! {
        <tr class={is_new.then_some("new")}>
            <th ref={name} scope="row">
                <bdi translate="no">{ marks.name() }</bdi>
                { activity_label(pupil.activity, &words) }
            </th>
            <td class="total">{ words.class_score(pupil.found_at_first(), pupil.asked()) }</td>
            { for marks.answers.iter().map(cell) }
            <td>
                <button class="quiet" type="button" data-testid="remove-pupil"
                    aria-label={words.class_remove_name(marks.name())}
                    onclick={on_remove.reform(move |_| removed.clone())}>
                    { words.class_remove() }
                </button>
            </td>
        </tr>
    }
}

/// Nothing for Hangman.
pub fn activity_label(activity: Activity, words: &Words) -> Html {
    html! {
        if activity != Activity::Hangman {
            <small>{ " " }{ words.class_activity(activity == Activity::Test) }</small>
        }
    }
}

fn cell((grade, typed): &(Grade, String)) -> Html {
    let sign = match *grade {
        Grade::Found(0) => '✓',
        Grade::Found(misses) => char::from(b'0' + misses),
        Grade::FoundOnRetry => '↻',
        Grade::Missed => '✗',
        Grade::NotAsked => '–',
    };
    html! {
        <td class={grade.key()}>
            { sign }
            if !typed.is_empty() {
                <small translate="no" data-testid="typed-miss">{ " " }<bdi>{ typed }</bdi></small>
            }
        </td>
    }
}

/// The same table, for a file.
pub fn rows(results: &SetResults, words: &Words) -> Vec<Vec<Cell>> {
    let text = |text: &str| Cell::Text(text.into());
    let miss = |name: AttrValue, typed: &str| match typed {
        "" => text(&name),
        _ => text(&format!("{name}: {typed}")),
    };
    let cell = |(grade, typed): &(Grade, String)| match *grade {
        Grade::Found(misses) => Cell::Number(misses.into()),
        Grade::FoundOnRetry => miss(words.class_csv_retried(), typed),
        Grade::Missed => miss(words.class_csv_missed(), typed),
        Grade::NotAsked => Cell::Empty,
    };
    let row = |marks: &Marks| {
        let pupil = &marks.sheet.pupil;
        let counts = [pupil.found_at_first(), pupil.found_on_retry()].map(Cell::Number);
        [text(marks.name())]
            .into_iter()
            .chain(counts)
            .chain(marks.answers.iter().map(cell))
            .collect()
    };
    let headings = [
        words.class_name(),
        words.class_found(),
        words.class_found_on_retry(),
    ];
    let each_word = (0..results.words.len()).map(|place| Cell::Text(results.word(place)));
    let head = headings
        .iter()
        .map(|heading| text(heading))
        .chain(each_word);
    [head.collect()]
        .into_iter()
        .chain(results.marks.iter().map(row))
        .collect()
}
