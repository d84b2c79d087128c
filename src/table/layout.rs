//! The page around a board: its title, what is being played, and the goodbye.

use yew::prelude::*;

use super::options::Options;
use super::{Command, Seat, Source};
use crate::browser::scroll;
use crate::link::{Route, Shared};
use crate::rules::daily::Day;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Frame};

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
    let context = context.filter(|_| !seat.has_left);
    let back = match seat.source {
        Source::Two(_) | Source::Teams(_) => Route::Two,
        Source::Daily(day, _) if day != seat.today => Route::Edition(day),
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
                    if seat.has_left {
                        <Goodbye takes_focus={seat.takes_focus} />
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
        _ if source.is_liar() => words.liar_title(),
        Source::Reverse => words.reverse_title(),
        Source::Daily(_, game) => words.daily_title(game),
        Source::Teams(_) => words.teams_title(),
        _ => words.game_name(source.game()),
    }
}

fn context(seat: &Seat, words: &Words) -> Option<Html> {
    let source = &seat.source;
    let line = match (source.day(), source.shared()) {
        (Some(day), _) => edition(day, seat, words),
        (_, Some(Shared::Hangman { .. } | Shared::HighLow { .. })) if seat.settled.is_none() => {
            words
                .challenge_context(source.is_liar(), seat.is_over)
                .into()
        }
        (None, _) => return None,
    };
    Some(html! { <p class={classes!("context", source.day().map(|_| "brief"))}>{ line }</p> })
}

fn edition(day: Day, seat: &Seat, words: &Words) -> Html {
    // An edition's number is its name, and so is written without separators.
    let number = html! { <span data-testid="daily-number">{ day.0 }</span> };
    if seat.timing.is_late() {
        words.daily_context_late(&number)
    } else if day == seat.today.plus(-1) {
        words.daily_context_yesterday(&number)
    } else if day == seat.today.plus(1) {
        words.daily_context_tomorrow(&number)
    } else {
        words.daily_context(&number)
    }
}

#[derive(Properties, PartialEq)]
struct GoodbyeProps {
    takes_focus: bool,
}

#[component]
fn Goodbye(props: &GoodbyeProps) -> Html {
    let (words, heading) = (use_words(), use_autofocus(props.takes_focus));
    html! {
        <div class="farewell">
            <Art class="picture" name="paper" />
            <h2 ref={heading} tabindex="-1" data-testid="goodbye">{ words.goodbye() }</h2>
            <a class="button primary" href={Route::Menu.href()}>{ words.back_to_menu() }</a>
        </div>
    }
}
