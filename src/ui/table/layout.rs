//! The page around a board: its title, what is being played, and the farewells.

use yew::prelude::*;

use super::options::Options;
use super::scene::Farewell;
use super::{Command, Seat, Source};
use crate::browser::scroll;
use crate::link::{Route, Shared};
use crate::ui::hooks::use_autofocus;
use crate::ui::widgets::{Art, Frame};
use crate::ui::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: Seat,
    /// The fields for the panel of options.
    pub options: Html,
    /// The line under the title, where the game has more to say than the table.
    #[prop_or_default]
    pub context: Option<Html>,
    #[prop_or_default]
    pub class: Classes,
    /// Further controls for the bar.
    #[prop_or_default]
    pub tools: Html,
    pub children: Html,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let (words, seat) = (use_words(), &props.seat);
    let game = seat.source.game();
    use_effect_with(seat.number, |_| scroll::to_top());
    let context = props.context.clone().or_else(|| context(seat, &words));
    let context = context.filter(|_| seat.farewell != Some(Farewell::Goodbye));
    let back = match seat.source {
        Source::Two(_) | Source::Teams(_) => Route::Two,
        _ => Route::Menu,
    };
    let tools = html! {
        <>
            { props.tools.clone() }
            if seat.can_look_back {
                <button class="icon-button" type="button" data-testid="last-result"
                    onclick={seat.send.reform(|_| Command::LookBack)}>
                    <Art class="icon" name="look-back" />
                    <span>{ words.last_result() }</span>
                </button>
            }
            <Options class={game.key()}>{ props.options.clone() }</Options>
        </>
    };

    html! {
        <Frame title={title(&seat.source, &words)} {tools} {back}>
            <main class={classes!("table", game.key(), props.class.clone())}>
                { context }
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
        Source::Teams(_) => words.teams_title(),
        Source::Free(_) | Source::Link(_) | Source::Trial(_) | Source::Two(_) => {
            words.game_name(source.game())
        }
    }
}

fn context(
    Seat {
        source, is_over, ..
    }: &Seat,
    words: &Words,
) -> Option<Html> {
    let line = match (source.day(), source.shared()) {
        // An edition's number is its name, and so is written without separators.
        (Some(day), _) => {
            words.daily_context(&html! { <span data-testid="daily-number">{ day.0 }</span> })
        }
        (_, Some(Shared::Hangman { .. } | Shared::HighLow { .. })) => {
            words.challenge_context(*is_over).into()
        }
        (None, Some(Shared::Words(_)) | None) => return None,
    };
    Some(html! { <p class={classes!("context", source.day().map(|_| "brief"))}>{ line }</p> })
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
