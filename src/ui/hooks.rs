//! The few hooks that components share. Effects are boxed closures, not generic ones, so that
//! each hook is compiled once however many components use it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{events::Listener, keys};

pub type Effect = Box<dyn FnOnce()>;

/// A small value that a component owns. See [`use_local`].
#[derive(Clone)]
pub struct Local<T> {
    value: Rc<Cell<T>>,
    rerender: UseForceUpdateHandle,
}

impl<T: Copy> Local<T> {
    pub fn get(&self) -> T {
        self.value.get()
    }

    pub fn set(&self, value: T) {
        self.value.set(value);
        self.rerender.force_update();
    }
}

/// Like `use_state`, which compiles a whole reducer for each type that it holds.
#[hook]
pub fn use_local<T: Copy + 'static>(initial: T) -> Local<T> {
    Local {
        value: use_ref(move || Cell::new(initial)),
        rerender: use_force_update(),
    }
}

/// Runs `effect` after the first render, and after any render in which `key` has changed.
#[hook]
pub fn use_watch(key: u32, effect: Effect) {
    use_delay(key, 0, effect);
}

/// Like [`use_watch`], but some milliseconds later, or at once for 0. A new `key` cancels the wait.
#[hook]
pub fn use_delay(key: u32, milliseconds: u32, effect: Effect) {
    use_effect_with(key, move |_| {
        let timeout = match milliseconds {
            0 => {
                effect();
                None
            }
            _ => Some(Timeout::new(milliseconds, effect)),
        };
        move || drop(timeout)
    });
}

#[hook]
pub fn use_render_count() -> u32 {
    let count = use_local(0_u32).value;
    count.replace(count.get().wrapping_add(1))
}

/// Listens to the window while the component is mounted, with the latest render's callback.
#[hook]
pub fn use_listener(name: &'static str, callback: Callback<Event>) {
    // Not in an effect, which may run a moment after the render: a key in between would be lost.
    let listening = use_ref(|| {
        let latest = Rc::new(RefCell::new(Callback::noop()));
        let current = latest.clone();
        (
            latest,
            Listener::new(name, Box::new(move |event| current.borrow().emit(event))),
        )
    });
    listening.0.replace(callback);
}

/// Reports each deliberate press of a character key. `None` leaves the keys to others.
#[hook]
pub fn use_keys(on_key: Option<Callback<char>>) {
    let on_key_down = Callback::from(move |event| {
        if let Some(on_key) = &on_key
            && let Some(character) = keys::take_character(&event)
        {
            on_key.emit(character);
        }
    });
    use_listener("keydown", on_key_down);
}
