//! What fingers, the mouse and keys do to the map.

use web_sys::Element;
use yew::prelude::*;

use super::layers::{Earth, Names};
use super::view::{Action, View};
use crate::browser::{page, size};
use crate::rules::map::{Camera, Gesture, Point, Pointer, Slide, Tap};
use crate::widgets::words::use_words;

/// In pixels: how far an arrow moves the map. With Shift it is a quarter of that.
const STEP: f32 = 24.0;
pub const ZOOM_STEP: f32 = 2.0;

/// Turning the wheel by this many pixels doubles the scale. Firefox counts in lines instead.
const WHEEL_PIXELS: f64 = 300.0;
const LINE_PIXELS: f64 = 30.0;

pub struct Steering {
    pub onpointerdown: Callback<PointerEvent>,
    pub onpointermove: Callback<PointerEvent>,
    pub onpointerup: Callback<PointerEvent>,
    pub onclick: Callback<MouseEvent>,
    pub onwheel: Callback<WheelEvent>,
    pub onkeydown: Callback<KeyboardEvent>,
}

/// Moves the map smoothly, unless the player has asked for less motion.
pub fn go_to(camera: Camera) -> Action {
    if page::prefers_reduced_motion() {
        Action::Jump(camera)
    } else {
        Action::Glide(camera)
    }
}

/// The map's event handlers. A tap that only zooms is not passed on to `on_tap`.
#[hook]
pub fn use_steering(
    node: &NodeRef,
    view: &UseReducerHandle<View>,
    earth: &Earth,
    names: &Names,
    on_tap: &Callback<Tap>,
) -> Steering {
    let (words, gesture) = (use_words(), use_mut_ref(Gesture::default));
    let place = {
        let node = node.clone();
        move |event: &MouseEvent| {
            node.cast::<Element>()
                .map(|chart| size::place_in(&chart, event))
                .unwrap_or_default()
        }
    };
    let tap = {
        let (view, earth, on_tap) = (view.clone(), earth.clone(), on_tap.clone());
        let names = names.clone();
        Callback::from(move |(at, pointer): (Point, Pointer)| {
            let printed = names.labels(&earth, view.layout, &words);
            match earth.0.tap(view.camera, at, pointer, &printed) {
                Tap::Closer(camera) => view.dispatch(go_to(camera)),
                Tap::Continent(continent) => {
                    view.dispatch(go_to(Camera::on(Some(continent), view.camera.size())))
                }
                tap => on_tap.emit(tap),
            }
        })
    };

    let onpointerdown = {
        let (gesture, node, place) = (gesture.clone(), node.clone(), place.clone());
        Callback::from(move |event: PointerEvent| {
            if let Some(chart) = node.cast::<Element>().filter(|_| event.button() == 0) {
                let pointer = if event.pointer_type() == "touch" {
                    Pointer::Finger
                } else {
                    Pointer::Fine
                };
                gesture.borrow_mut().press(
                    event.pointer_id(),
                    place(&event),
                    event.is_primary(),
                    pointer,
                );
                _ = chart.set_pointer_capture(event.pointer_id());
            }
        })
    };
    let onpointermove = {
        let (gesture, view, place) = (gesture.clone(), view.dispatcher(), place.clone());
        Callback::from(move |event: PointerEvent| {
            let slide = gesture
                .borrow_mut()
                .slide(event.pointer_id(), place(&event));
            if let Some(slide) = slide {
                view.dispatch(Action::Slide(slide));
            }
        })
    };
    let onpointerup = {
        let (gesture, view) = (gesture.clone(), view.dispatcher());
        Callback::from(move |event: PointerEvent| {
            if gesture.borrow_mut().lift(event.pointer_id()) {
                view.dispatch(Action::Settle);
            }
        })
    };
    let onclick = {
        let (tap, place) = (tap.clone(), place.clone());
        Callback::from(move |event: MouseEvent| {
            let pointer = gesture.borrow().tap();
            if let Some(pointer) = pointer {
                tap.emit((place(&event), pointer));
            }
        })
    };
    let onwheel = {
        let view = view.clone();
        Callback::from(move |event: WheelEvent| {
            let pixels = event.delta_y()
                * if event.delta_mode() == 0 {
                    1.0
                } else {
                    LINE_PIXELS
                };
            // With nothing further to zoom out to, the wheel scrolls the page.
            if pixels < 0.0 || !view.camera.shows_the_world() {
                event.prevent_default();
                let (at, zoom) = (
                    place(&event),
                    (-pixels / WHEEL_PIXELS).clamp(-1.0, 1.0).exp2() as f32,
                );
                view.dispatch(Action::Slide(Slide {
                    from: at,
                    to: at,
                    zoom,
                }));
                view.dispatch(Action::Settle);
            }
        })
    };
    let view = view.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        match steered(view.goal(), &event.key(), event.shift_key()) {
            Some(camera) => view.dispatch(Action::Jump(camera)),
            None if matches!(event.key().as_str(), "Enter" | " ") => {
                tap.emit((view.camera.middle(), Pointer::Fine))
            }
            None => return,
        }
        event.prevent_default();
    });
    Steering {
        onpointerdown,
        onpointermove,
        onpointerup,
        onclick,
        onwheel,
        onkeydown,
    }
}

/// The view after a key, if it is one that moves the map.
fn steered(camera: Camera, key: &str, is_fine: bool) -> Option<Camera> {
    let (across, down) = match key {
        "+" | "=" => return Some(camera.zoomed(ZOOM_STEP)),
        "-" | "_" => return Some(camera.zoomed(ZOOM_STEP.recip())),
        "0" | "Home" => return Some(Camera::on(None, camera.size())),
        "ArrowLeft" => (1.0, 0.0),
        "ArrowRight" => (-1.0, 0.0),
        "ArrowUp" => (0.0, 1.0),
        "ArrowDown" => (0.0, -1.0),
        _ => return None,
    };
    let (from, step) = (camera.middle(), if is_fine { STEP / 4.0 } else { STEP });
    // A map of the whole world can't be panned, so an arrow key also zooms in.
    let zoom = if camera.shows_the_world() {
        ZOOM_STEP
    } else {
        1.0
    };
    Some(camera.moved(from, (from.0 + across * step, from.1 + down * step), zoom))
}
