//! A game's options, behind one quiet control. The browser opens and closes the panel, Escape
//! included.

use yew::prelude::*;

use crate::rules::game::Game;
use crate::ui::widgets::Art;
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub game: Game,
    pub children: Html,
}

#[component]
pub fn Options(props: &OptionsProps) -> Html {
    let words = use_words();
    html! {
        <>
            <button class="icon-button" type="button" data-testid="options"
                popovertarget="options" aria-label={words.options()}>
                <Art class="icon" name="sliders" />
            </button>
            <section class={classes!("card", "options-panel", props.game.key())}
                id="options" popover="auto" aria-label={words.options()}>
                <div class="stack">{ props.children.clone() }</div>
                <button class="button primary" type="button" data-testid="options-done"
                    popovertarget="options">
                    { words.options_done() }
                </button>
            </section>
        </>
    }
}
