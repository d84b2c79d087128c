//! The least a Yew app can be: one button and one reducer.

use std::rc::Rc;

use yew::prelude::*;

#[derive(Default)]
struct Presses(u32);

impl Reducible for Presses {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Self(self.0 + 1))
    }
}

#[component]
fn App() -> Html {
    let presses = use_reducer(Presses::default);
    let count = presses.0;
    let onclick = move |_| presses.dispatch(());
    // Named like Hangman's first key, so that a benchmark waits for both sites in the same way.
    html! { <button data-testid="key-a" {onclick}>{ count }</button> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
