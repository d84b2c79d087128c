//! The end of a set of words: how each went, a retry, and handing in.

use std::rc::Rc;

use yew::prelude::*;

use super::hand_in::{HandInCard, use_reopened};
use super::source::SetCommand;
use crate::link::Route;
use crate::rules::sets::{Activity, Attempt, Grade, Progress, Pupil, WordSet};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::picture_clue;
use crate::widgets::words::{Words, use_words};

#[derive(Clone, Properties, PartialEq)]
pub struct SummaryProps {
    /// The id of the set's link.
    pub id: u64,
    pub set: Rc<WordSet>,
    pub progress: Progress,
    pub shows_answers: bool,
    pub is_trial: bool,
    pub takes_focus: bool,
    pub send: Callback<SetCommand>,
}

#[component]
pub fn Summary(props: &SummaryProps) -> Html {
    let SummaryProps { set, progress, .. } = props;
    let words = use_words();
    let heading = use_autofocus(props.takes_focus);
    let is_reopened = use_reopened();

    let attempt = Attempt::at(set, progress);
    let (found, count) = (attempt.found(), set.entries.len());
    let shows_answers = props.shows_answers && !is_reopened;
    let send = |command| props.send.reform(move |_| command);
    let pupil = Pupil {
        name: String::new(),
        attempt: progress.seed,
        grades: attempt.grades.clone(),
        activity: Activity::Hangman,
        typed: Vec::new(),
    };
    // This button comes first for the next player, but after the hand-in for the one who played.
    let start_again = html! {
        <button class={classes!("button", (!shows_answers).then_some("primary"))}
            type="button" data-testid="start-again" onclick={send(SetCommand::StartAgain)}>
            { if shows_answers { words.set_start_again() } else { words.set_not_you() } }
        </button>
    };
    html! {
        <div class="summary">
            <div class="card">
                <p class="context"><bdi translate="no">{ words.set_title(&set.title) }</bdi></p>
                <h2 ref={heading} tabindex="-1" data-testid="summary">{ words.set_summary(found, count) }</h2>
                <p class="marks" aria-hidden="true">
                    for &grade in &attempt.grades {
                        <i class={grade.key()} />
                    }
                </p>
                if !shows_answers {
                    { start_again.clone() }
                }
                if found < count {
                    <button class={classes!("button", shows_answers.then_some("primary"))}
                        type="button" data-testid="retry-missed" onclick={send(SetCommand::RetryMissed)}>
                        { words.set_retry() }
                    </button>
                }
                if props.is_trial {
                    <p class="note">{ words.set_trial_note() }</p>
                } else if !shows_answers {
                    <p class="note">{ words.set_answers_hidden() }</p>
                }
            </div>
            <HandInCard id={props.id} {set} {pupil} />
            if shows_answers {
                { start_again }
                { answers(set, &attempt.grades, &words) }
            }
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
