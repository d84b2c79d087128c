//! The page around a board: its title, its options, its sounds and the goodbye.

use yew::prelude::*;

use super::{MoveSound, Options, Sounds, TableState};
use crate::browser::{presses, scroll};
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::rhythm::Rhythm;
use crate::widgets::guard::Guard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::lazy::{lazy, lazy_unseen, part};
use crate::widgets::words::use_words;
use crate::widgets::{Art, Frame};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    /// Gives the page its accent, and its usual title.
    pub game: Game,
    pub state: TableState,
    pub is_over: bool,
    /// The player has answered "No", so the goodbye replaces the children.
    #[prop_or_default]
    pub has_left: bool,
    /// Adds the "Last result" button.
    #[prop_or_default]
    pub on_look_back: Option<Callback<()>>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// Where the back arrow leads.
    #[prop_or(Route::Menu)]
    pub back: Route,
    /// The fields in the options panel. `None` gives only sound and vibration.
    #[prop_or_default]
    pub options: Option<Html>,
    /// The line under the title.
    #[prop_or_default]
    pub context: Option<Html>,
    /// A second line, which says that the round is in another language.
    #[prop_or_default]
    pub note: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// Further buttons for the top bar.
    #[prop_or_default]
    pub tools: Html,
    #[prop_or_default]
    pub children: Html,
}

part! {
    table: fn after_a_move(rhythm: Rhythm, sound: Option<MoveSound>) -> Html {
        html! {
            <>
                if rhythm != Rhythm::NONE {
                    <Guard {rhythm} />
                }
                if let Some(sound) = sound {
                    <Sounds ..sound />
                }
            </>
        }
    }
}
part! { table: fn goodbye(takes_focus: bool) -> Html { html! { <Goodbye {takes_focus} /> } } }

#[component]
pub fn Table(props: &TableProps) -> Html {
    let (words, game, state) = (use_words(), props.game, props.state);
    use_effect_with(state.scene_number, |_| scroll::to_top());
    let rhythm = *use_memo(state.scene_number, |_| presses::rhythm());
    let title = props.title.clone().unwrap_or_else(|| words.game_name(game));
    let tools = html! {
        <>
            { props.tools.clone() }
            if let Some(on_look_back) = &props.on_look_back {
                <button class="icon-button" type="button" data-testid="last-result"
                    onclick={on_look_back.reform(drop)}>
                    <Art class="icon" name="look-back" />
                    <span>{ words.last_result() }</span>
                </button>
            }
            <Options class={game.key()} fields={props.options.clone()} />
        </>
    };

    html! {
        <Frame {title} {tools} back={props.back.clone()}>
            <main class={classes!("table", game.key(), props.class.clone())}>
                { props.context.clone().filter(|_| !props.has_left) }
                if let Some(note) = &props.note {
                    <p class="round-language" data-testid="round-language">{ note }</p>
                }
                <div class="scene" key={state.scene_number} data-over={props.is_over.then_some("")}>
                    // A first visit needs neither, and so doesn't wait for their part.
                    if rhythm != Rhythm::NONE || state.sound.is_some() {
                        { lazy_unseen(move || after_a_move(rhythm, state.sound)) }
                    }
                    if props.has_left {
                        { lazy(move || goodbye(state.has_moved_on)) }
                    } else {
                        { props.children.clone() }
                    }
                </div>
            </main>
        </Frame>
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
