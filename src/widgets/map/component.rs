//! The zoomable map, with its buttons.

use gloo_render::request_animation_frame;
use web_sys::Element;
use yew::prelude::*;

use super::layers::{Earth, Lands, Marks};
use super::steering::{Steering, ZOOM_STEP, go_to, use_steering};
use super::view::{Action, View};
use super::{Focus, Names, Paint};
use crate::browser::size::Watch;
use crate::rules::map::{Camera, Tap};
use crate::widgets::place::{recall, use_keep};
use crate::widgets::words::use_words;
use crate::widgets::{Art, Outlines, use_outlines};

#[derive(Clone, Properties, PartialEq)]
pub struct ZoomMapProps {
    /// What the map shows at first. It moves there again whenever this changes.
    pub focus: Focus,
    pub paint: Paint,
    pub names: Names,
    /// What the picture shows, for those who can't see it.
    pub label: AttrValue,
    pub on_tap: Callback<Tap>,
    /// Whether the view is part of the player's place on the page. Only a page's one map can be.
    #[prop_or_default]
    pub is_kept: bool,
}

#[component]
pub fn ZoomMap(props: &ZoomMapProps) -> Html {
    let outlines = use_outlines();
    let earth = use_memo(
        matches!(outlines, Outlines::Ready(_)),
        |_| match &outlines {
            Outlines::Ready(map) => Some(Earth(map.world().into())),
            Outlines::Waiting | Outlines::Missing(_) => None,
        },
    );
    html! {
        if let Outlines::Missing(missing) = outlines {
            { missing }
        } else {
            <div class="chart-frame">
                if let Some(earth) = (*earth).clone() {
                    <Window {earth} chart={props.clone()} />
                }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct WindowProps {
    earth: Earth,
    chart: ZoomMapProps,
}

#[component]
fn Window(WindowProps { earth, chart }: &WindowProps) -> Html {
    let (words, node) = (use_words(), use_node_ref());
    let view = use_view(&node, earth, chart);
    let Steering {
        onpointerdown,
        onpointermove,
        onpointerup,
        onclick,
        onwheel,
        onkeydown,
    } = use_steering(&node, &view, earth, &chart.names, &chart.on_tap);

    let (camera, goal) = (view.camera, view.goal());
    let view_box = camera.view_box().map(|length| length.to_string()).join(" ");
    let button = |id: &'static str, label: AttrValue, to: Camera| {
        let view = view.dispatcher();
        html! {
            <button class="button" type="button" data-testid={id} aria-label={&label} title={&label}
                onclick={move |_| view.dispatch(go_to(to))}>
                <Art class="icon" name={id} />
            </button>
        }
    };
    html! {
        <>
            <svg ref={node} class={classes!("map", "chart", camera.shows_the_world().then_some("whole"))}
                viewBox={view_box} tabindex="0" role="img" aria-label={&chart.label}
                aria-describedby="chart-keys" data-testid="chart"
                data-moving={view.is_gliding().then_some("")}
                onpointercancel={&onpointerup} {onpointerdown} {onpointermove} {onpointerup}
                {onclick} {onwheel} {onkeydown}>
                if view.is_measured {
                    <Lands earth={earth.clone()} paint={chart.paint.clone()} />
                    <Marks earth={earth.clone()} paint={chart.paint.clone()} names={chart.names.clone()}
                        scale={view.layout} />
                }
            </svg>
            <Art class="icon cross" name="zoom-in" />
            <p class="chart-hint" aria-hidden="true">{ words.chart_hint() }</p>
            <p class="chart-keys" id="chart-keys">{ words.chart_keys() }</p>
            <div class="chart-buttons" data-taps="repeated">
                { button("zoom-in", words.chart_zoom_in(), goal.zoomed(ZOOM_STEP)) }
                { button("zoom-out", words.chart_zoom_out(), goal.zoomed(ZOOM_STEP.recip())) }
                { button("whole-world", words.pool_world(), Camera::on(None, goal.size())) }
            </div>
        </>
    }
}

/// The map's view. It follows the element's size and `focus`, and animates frame by frame.
#[hook]
fn use_view(node: &NodeRef, earth: &Earth, chart: &ZoomMapProps) -> UseReducerHandle<View> {
    let ZoomMapProps { focus, is_kept, .. } = chart;
    let view = use_reducer(|| {
        recall::<View>("map")
            .filter(|_| *is_kept)
            .unwrap_or_default()
    });
    use_keep("map", view.put_away());

    let (dispatcher, earth_now, first_focus) = (view.dispatcher(), earth.clone(), focus.clone());
    use_effect_with(node.clone(), move |node| {
        let resize =
            move |size| dispatcher.dispatch(Action::Resize(first_focus.camera(&earth_now.0, size)));
        let watch = node
            .cast::<Element>()
            .and_then(|chart| Watch::new(&chart, resize));
        move || drop(watch)
    });

    let (seen, earth) = (view.clone(), earth.clone());
    use_effect_with(focus.clone(), move |focus| {
        if seen.is_measured {
            seen.dispatch(go_to(focus.camera(&earth.0, seen.camera.size())));
        }
    });

    let (dispatcher, is_gliding) = (view.dispatcher(), view.is_gliding());
    use_effect(move || {
        let frame = is_gliding
            .then(|| request_animation_frame(move |time| dispatcher.dispatch(Action::Frame(time))));
        move || drop(frame)
    });
    view
}
