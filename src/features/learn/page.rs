//! The page around a lesson's scenes.

use yew::prelude::*;

use super::finding::Finding;
use super::hook::use_lesson;
use super::lesson::{Action, Scene};
use super::meeting::Meeting;
use super::message::message;
use super::naming::Naming;
use super::onward::QuestionProps;
use super::options::PlanFields;
use super::summary::{Summary, SummaryProps};
use crate::browser::scroll;
use crate::games::hangman::{language_note, size_class};
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::learn::{Form, Plan};
use crate::table::{Options, Sounds};
use crate::widgets::guard::Guard;
use crate::widgets::lazy::{lazy, part};
use crate::widgets::words::use_words;
use crate::widgets::{Frame, Progress, place};

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    pub today: Day,
}

part! { learn_map: fn finding(props: QuestionProps) -> Html { html! { <Finding ..props /> } } }
part! { learn_ending: fn summary(props: SummaryProps) -> Html { html! { <Summary ..props /> } } }
part! {
    learn_ending: fn plan_fields(plan: Plan, on_change: Callback<Plan>) -> Html {
        html! { <PlanFields {plan} {on_change} /> }
    }
}

#[component]
pub fn Learn(&LearnProps { today }: &LearnProps) -> Html {
    let words = use_words();
    let (lesson, send) = use_lesson(today);
    use_effect_with(lesson.number, |_| scroll::to_top());

    let (plan, takes_focus) = (lesson.plan, lesson.number > 0);
    let (asked, all) = (
        lesson.session.asked,
        lesson.session.asked + lesson.session.left(),
    );
    let on_change = send.reform(Action::Plan);
    let fields = lazy(move || plan_fields(plan, on_change.clone()));
    let tools = html! { <Options class="learn" {fields} /> };
    let round = match &lesson.scene {
        Scene::Asking(asking) => Some(asking.question.round()),
        Scene::Meeting(_) | Scene::Summary => None,
    };
    let keys = round.and_then(|round| size_class(round.puzzle().alphabet));
    let note = round.and_then(|round| language_note(round, &words));
    // A stray tap on the keys costs a chance at most. Elsewhere it would skip a card, or answer.
    let must_be_seen = match &lesson.scene {
        Scene::Asking(asking) => asking.question.form == Form::Tap,
        Scene::Meeting(_) | Scene::Summary => true,
    };
    let back = match place::came_from(&Route::Atlas.href()) {
        true => Route::Atlas,
        false => Route::Menu,
    };
    let scene = match &lesson.scene {
        &Scene::Meeting(country) => html! { <Meeting {country} {takes_focus} {send} /> },
        Scene::Asking(asking) => {
            let (message, asking) = (message(asking, &lesson, &words), (**asking).clone());
            let props = QuestionProps {
                asking,
                plan,
                message,
                takes_focus,
                send,
            };
            match props.asking.question.form {
                Form::Tap => lazy(move || finding(props.clone())),
                _ => html! { <Naming ..props /> },
            }
        }
        Scene::Summary => {
            let (knowledge, extra) = (lesson.knowledge.clone(), lesson.extra);
            let props = SummaryProps {
                knowledge,
                plan,
                extra,
                takes_focus,
                send,
            };
            lazy(move || summary(props.clone()))
        }
    };
    html! {
        <Frame title={words.learn_title()} {back} {tools}>
            <main class={classes!("table", "hangman", "learn", keys)}>
                if lesson.scene != Scene::Summary {
                    <div class="context brief lesson-progress" data-testid="lesson-progress">
                        <Progress value={asked as u32} most={all as u32} />
                        { words.learn_progress(asked, all) }
                    </div>
                }
                if let Some(note) = note {
                    <p class="round-language" data-testid="round-language">{ note }</p>
                }
                <div class="lesson">
                    <div class="scene" key={lesson.number}>
                        <Guard {must_be_seen} />
                        { scene }
                    </div>
                </div>
                if let Some((cue, step)) = lesson.cue {
                    <Sounds {cue} suspense_ms=0 {step} />
                }
            </main>
        </Frame>
    }
}
