//! The end of a set of words: how each went, a retry, and handing in.

use std::rc::Rc;

use yew::prelude::*;

use super::source::SetCommand;
use crate::features::sets::pupil::{EarlierResults, HandInCard, HandInProps};
use crate::link::Route;
use crate::rules::sets::{Grade, WordSet};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::picture_clue;
use crate::widgets::words::{Words, use_words};

#[derive(Clone, Properties, PartialEq)]
pub struct SummaryProps {
    pub set: Rc<WordSet>,
    pub results: HandInProps,
    pub takes_focus: bool,
    pub send: Callback<SetCommand>,
}

#[component]
pub fn Summary(props: &SummaryProps) -> Html {
    let SummaryProps { set, results, .. } = props;
    let (words, heading) = (use_words(), use_autofocus(props.takes_focus));
    let HandInProps {
        link,
        pupil,
        is_trial,
    } = results;
    let (found, count) = (
        pupil.found_at_first() + pupil.found_on_retry(),
        set.entries.len(),
    );
    let send = |command| props.send.reform(move |_| command);
    html! {
        <div class="summary">
            <div class="card">
                <p class="context"><bdi translate="no">{ words.set_title(&set.title) }</bdi></p>
                <h2 ref={heading} tabindex="-1" data-testid="summary">{ words.set_summary(found, count) }</h2>
                <p class="marks" aria-hidden="true">
                    for &grade in &pupil.grades {
                        <i class={grade.key()} />
                    }
                </p>
                if found < count {
                    <button class="button primary" type="button" data-testid="retry-missed"
                        onclick={send(SetCommand::RetryMissed)}>
                        { words.set_retry() }
                    </button>
                }
                if *is_trial {
                    <p class="note">{ words.set_trial_note() }</p>
                }
            </div>
            <HandInCard ..results.clone() />
            if !is_trial {
                <EarlierResults {link} current={pupil.clone()} />
            }
            <button class="button" type="button" data-testid="start-again" onclick={send(SetCommand::StartAgain)}>
                { words.set_start_again() }
            </button>
            { answers(set, &pupil.grades, &words) }
            <a href={Route::Sets.href()}>{ words.set_more_sets() }</a>
        </div>
    }
}

fn answers(set: &WordSet, grades: &[Grade], words: &Words) -> Html {
    html! {
        <ol class="card answers-found">
            for (entry, &grade) in set.entries.iter().zip(grades) {
                <li class={grade.key()}>
                    { picture_clue(&entry.clue) }
                    <b translate="no">{ &entry.word }</b>
                    <span>{ " " }{ words.grade(grade) }</span>
                </li>
            }
        </ol>
    }
}
