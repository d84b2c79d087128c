//! A table with a row for each pupil and a column for each word. Its headings stay in view.

use std::rc::Rc;

use yew::prelude::*;

use super::results::ClassResults;
use crate::browser::scroll;
use crate::rules::sets::{Activity, Grade, Pupil};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct GridProps {
    pub results: Rc<ClassResults>,
    pub newcomer: Option<u64>,
    pub on_remove: Callback<Pupil>,
}

#[component]
pub fn Grid(
    GridProps {
        results,
        newcomer,
        on_remove,
    }: &GridProps,
) -> Html {
    let (words, class) = (use_words(), &results.class);
    let places = 0..class.word_count();
    html! {
        <div class="grid" role="region" tabindex="0" aria-label={words.class_title()}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ words.class_name() }</th>
                        <th scope="col"><span class="upright">{ words.class_found() }</span></th>
                        for place in places.clone() {
                            <th scope="col" class={results.hardest.contains(&place).then_some("hard")}>
                                <span class="upright" translate="no">{ results.word(place) }</span>
                                if results.hardest.contains(&place) {
                                    <span class="spoken">{ " " }{ words.class_hard() }</span>
                                }
                            </th>
                        }
                        <td />
                    </tr>
                </thead>
                <tbody>
                    for pupil in &class.pupils {
                        <Row key={pupil.id()} pupil={pupil.clone()} width={places.end}
                            is_new={*newcomer == Some(pupil.id())} {on_remove} />
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    pupil: Pupil,
    /// The number of word columns.
    width: usize,
    is_new: bool,
    on_remove: Callback<Pupil>,
}

#[component]
fn Row(
    RowProps {
        pupil,
        width,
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
    let removed = pupil.clone();
    html! {
        <tr class={is_new.then_some("new")}>
            <th ref={name} scope="row">
                <bdi translate="no">{ &pupil.name }</bdi>
                if pupil.activity != Activity::Hangman {
                    <small>{ " " }{ words.class_activity(pupil.activity == Activity::Test) }</small>
                }
            </th>
            <td class="total">{ words.class_score(pupil.found_at_first(), pupil.asked()) }</td>
            for place in 0..*width {
                { cell(pupil, place) }
            }
            <td>
                <button class="quiet" type="button" data-testid="remove-pupil"
                    aria-label={words.class_remove_name(&pupil.name)}
                    onclick={on_remove.reform(move |_| removed.clone())}>
                    { words.class_remove() }
                </button>
            </td>
        </tr>
    }
}

fn cell(pupil: &Pupil, place: usize) -> Html {
    let grade = pupil.grades.get(place).copied().unwrap_or(Grade::NotAsked);
    let sign = match grade {
        Grade::Found(0) => '✓',
        Grade::Found(misses) => char::from(b'0' + misses),
        Grade::FoundOnRetry => '↻',
        Grade::Missed => '✗',
        Grade::NotAsked => '–',
    };
    html! {
        <td class={grade.key()}>
            { sign }
            if let Some(typed) = pupil.typed_for(place) {
                <small translate="no" data-testid="typed-miss">{ " " }<bdi>{ typed }</bdi></small>
            }
        </td>
    }
}
