//! The page around a board: its title, what is being played, and the farewells.

use yew::prelude::*;

use super::options::Options;
use super::scene::Farewell;
use super::{Seat, Source};
use crate::browser::page;
use crate::link::{Route, Shared};
use crate::ui::hooks::use_autofocus;
use crate::ui::widgets::{Art, Frame};
use crate::ui::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: Seat,
    /// The fields for the panel of options, if the game has any.
    #[prop_or_default]
    pub options: Option<Html>,
    /// The line under the title, where the game has more to say than the table.
    #[prop_or_default]
    pub context: Option<Html>,
    pub children: Html,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let (words, seat) = (use_words(), &props.seat);
    let game = seat.source.game();
    use_effect_with(seat.number, |_| page::scroll_to_top());
    let tool = props
        .options
        .clone()
        .map(|fields| html! { <Options {game}>{ fields }</Options> });

    html! {
        <Frame title={title(&seat.source, &words)} tool={tool.unwrap_or_default()}>
            <main class={classes!("table", game.key())}>
                if seat.farewell != Some(Farewell::Goodbye) {
                    { props.context.clone().unwrap_or_else(|| context(&seat.source, &words)) }
                }
                <div class="scene" key={seat.number} data-over={seat.is_over.then_some("")}>
                    if let Some(farewell) = seat.farewell {
                        <Parting {farewell} takes_focus={seat.takes_focus} />
                    } else {
                        { props.children.clone() }
                    }
                </div>
            </main>
        </Frame>
    }
}

fn title(source: &Source, words: &Words) -> AttrValue {
    match *source {
        Source::Liar => words.liar_title(),
        Source::Reverse => words.reverse_title(),
        Source::Daily(_, game) => words.daily_title(game),
        Source::Free(_) | Source::Link(..) => words.game_name(source.game()),
    }
}

fn context(source: &Source, words: &Words) -> Html {
    html! {
        if let Some(day) = source.day() {
            <p class="context">
                { words.daily_context(&html! { <span data-testid="daily-number">{ day.0 }</span> }) }
            </p>
        } else if let Some(Shared::Hangman { .. } | Shared::HighLow { .. }) = source.shared() {
            <p class="context">{ words.challenge_context() }</p>
        }
    }
}

#[derive(Properties, PartialEq)]
struct PartingProps {
    farewell: Farewell,
    takes_focus: bool,
}

#[component]
fn Parting(props: &PartingProps) -> Html {
    let words = use_words();
    let heading = use_autofocus(props.takes_focus);
    let (id, message, onward, label) = match props.farewell {
        Farewell::AlreadyPlayed => (
            "done",
            words.already_played(),
            Route::Daily,
            words.see_todays_three(),
        ),
        Farewell::Goodbye => (
            "goodbye",
            words.goodbye(),
            Route::Menu,
            words.back_to_menu(),
        ),
    };
    html! {
        <div class="farewell">
            <Art class="picture" name="paper" />
            <h2 ref={heading} tabindex="-1" data-testid={id}>{ message }</h2>
            <a class="button primary" href={onward.href()}>{ label }</a>
        </div>
    }
}
