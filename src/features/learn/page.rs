//! The page around a lesson's scenes.

use std::rc::Rc;

use yew::prelude::*;

use super::hook::use_lesson;
use super::lesson::{Action, Lesson, Scene};
use super::meeting::Meeting;
use super::options::{LessonOptions, LessonOptionsProps};
use super::question::{Finding, QuestionProps, Typing};
use super::subject::Subject;
use super::summary::{Summary, SummaryProps};
use super::voice::use_voice;
use crate::browser::scroll;
use crate::features::sets::{WayOut, WhoProps, line_button, use_who_is_playing, who_is_playing};
use crate::games::hangman::pool_name;
use crate::link::Route;
use crate::rules::learn::Form;
use crate::table::{Options, Sounds};
use crate::widgets::guard::Guard;
use crate::widgets::lazy::{lazy, part};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Frame, NotFound, Progress, Visit, place};

part! { learn_map: fn finding(props: QuestionProps) -> Html { html! { <Finding ..props /> } } }
part! { learn_ending: fn summary(props: SummaryProps) -> Html { html! { <Summary ..props /> } } }
part! { learn_ending: fn lesson_options(props: LessonOptionsProps) -> Html { html! { <LessonOptions ..props /> } } }

/// The lesson that an address names, if it names one.
pub fn page(subject: Option<Subject>, visit: Visit) -> Html {
    match subject {
        Some(subject) => html! { <LessonPage {subject} {visit} /> },
        None => html! { <NotFound /> },
    }
}

#[derive(Properties, PartialEq)]
struct LessonProps {
    subject: Subject,
    visit: Visit,
}

#[component]
fn LessonPage(LessonProps { subject, visit }: &LessonProps) -> Html {
    let words = use_words();
    let (lesson, send) = use_lesson(subject, *visit);
    let lesson = Rc::new((*lesson).clone());
    let voice = use_voice(lesson.deck.alphabet(&words.lexicon()).language());
    let keys = use_memo((lesson.deck.clone(), words.lexicon()), |(deck, lexicon)| {
        deck.keys(lexicon)
    });
    use_effect_with(lesson.number, |_| scroll::to_top());

    let results = lesson.results();
    let asks_who = matches!(subject, Subject::Set { asks_who: true, .. });
    let asking = use_who_is_playing(asks_who && lesson.attempt.is_begun());
    if let Some((on_answer, results)) = asking.zip(results.clone()) {
        let on_new = send.reform(|()| Action::StartAgain);
        return who_is_playing(
            title(subject, &words),
            WhoProps {
                results,
                on_new,
                on_answer,
            },
        );
    }

    let options = LessonOptionsProps {
        results,
        subject: subject.clone(),
        plan: lesson.plan,
        send: send.clone(),
    };
    let fields = lazy(move || lesson_options(options.clone()));
    let tools = html! { <Options class="learn" {fields} /> };
    let back = Some(subject.origin()).filter(|origin| place::came_from(&origin.href()));
    let scene = match &lesson.scene {
        &Scene::Meeting(country) => {
            html! { <Meeting {country} lesson={&lesson} {voice} send={&send} /> }
        }
        Scene::Asking(question) => {
            let props = QuestionProps {
                question: (**question).clone(),
                lesson: lesson.clone(),
                voice,
                keys,
                send: send.clone(),
            };
            match question.form {
                Form::Tap(_) => lazy(move || finding(props.clone())),
                _ => html! { <Typing ..props /> },
            }
        }
        Scene::Summary => {
            let (lesson, send) = (lesson.clone(), send.clone());
            let props = SummaryProps { lesson, send };
            lazy(move || summary(props.clone()))
        }
    };
    // A stray tap on the keys only types a letter. Elsewhere it would skip a card, or answer.
    let needs_guard =
        !matches!(&lesson.scene, Scene::Asking(it) if !matches!(it.form, Form::Tap(_)));
    html! {
        <Frame title={title(subject, &words)} back={back.unwrap_or(Route::Menu)} {tools}>
            <main class="table learn">
                if lesson.scene != Scene::Summary {
                    { progress(&lesson, &send, &words) }
                }
                <div class="lesson">
                    <div class="scene" key={lesson.number}>
                        if needs_guard {
                            <Guard must_be_seen=true />
                        }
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

fn title(subject: &Subject, words: &Words) -> AttrValue {
    match *subject {
        Subject::World => words.learn_title(),
        Subject::Country(_) => words.card_practise(),
        Subject::Quiz(pool, kind) => {
            words.quiz_title(&pool_name(pool, words), &words.kind_name(kind))
        }
        Subject::Set { ref set, .. } => words.set_title(&set.title),
    }
}

/// How far the round has got, and a button to hand in, leave a trial or undo a fresh start.
fn progress(lesson: &Lesson, send: &Callback<Action>, words: &Words) -> Html {
    let round = &lesson.attempt.round;
    let (asked, all) = (round.asked(), round.asked() + round.queue().len());
    let way_out = if lesson.subject.is_trial() {
        Some(WayOut::EndTrial)
    } else if lesson.replaced.is_some() {
        Some(WayOut::UndoStart(send.reform(|_| Action::UndoStart)))
    } else {
        None
    };
    html! {
        <div class="context brief lesson-progress">
            <Progress value={asked as u32} most={all as u32} />
            <span data-testid="lesson-progress">{ words.learn_progress(asked, all) }</span>
            { line_button(lesson.results(), way_out, words) }
        </div>
    }
}
