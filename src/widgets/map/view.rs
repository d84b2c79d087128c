//! What the map is showing, and how it moves from one view to the next.

use std::rc::Rc;

use yew::Reducible;

use crate::rules::countries::{Continent, Country};
use crate::rules::map::{Camera, Slide, World};

const GLIDE_MS: f64 = 320.0;

/// While the map moves, names and rings are laid out again only when the zoom changes this much.
const ZOOM_PER_LAYOUT: f32 = 1.4;

/// What a page wants shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    World,
    Continent(Continent),
    Countries(Vec<Country>),
}

impl Focus {
    pub fn camera(&self, world: &World, size: (f32, f32)) -> Camera {
        match self {
            Self::World => Camera::on(None, size),
            Self::Continent(continent) => Camera::on(Some(*continent), size),
            Self::Countries(countries) => world.view_of(countries, size),
        }
    }
}

pub enum Action {
    /// The element has a new size. This camera shows the page's [`Focus`] at that size.
    Resize(Camera),
    Glide(Camera),
    Jump(Camera),
    Slide(Slide),
    /// The last finger has lifted.
    Settle,
    /// An animation frame, with its time in milliseconds.
    Frame(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Glide {
    from: Camera,
    to: Camera,
    started: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub camera: Camera,
    /// The scale that names and rings are laid out for.
    pub layout: f32,
    pub is_measured: bool,
    glide: Option<Glide>,
    /// Whether it has left the view that it began with.
    has_moved: bool,
}

impl Default for View {
    fn default() -> Self {
        let camera = Camera::on(None, (1.0, 1.0));
        Self {
            camera,
            layout: camera.scale(),
            is_measured: false,
            glide: None,
            has_moved: false,
        }
    }
}

impl View {
    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// Where the map will come to rest. Keys and buttons start from there, so no press is lost.
    pub fn goal(&self) -> Camera {
        self.glide.map_or(self.camera, |glide| glide.to)
    }

    /// The view to start from when the player comes back, once the map has been measured again.
    pub fn put_away(&self) -> Self {
        Self {
            camera: self.goal(),
            has_moved: self.has_moved,
            ..Self::default()
        }
    }

    fn rest_at(&mut self, camera: Camera) {
        (self.camera, self.layout, self.glide) = (camera, camera.scale(), None);
    }

    fn pass(&mut self, camera: Camera) {
        self.camera = camera;
        let zoom = camera.scale() / self.layout;
        if zoom.max(zoom.recip()) > ZOOM_PER_LAYOUT {
            self.layout = camera.scale();
        }
    }

    fn apply(&mut self, action: Action) {
        self.has_moved |= matches!(
            action,
            Action::Glide(_) | Action::Jump(_) | Action::Slide(_)
        );
        match action {
            Action::Resize(wanted) => {
                self.is_measured = true;
                self.rest_at(if self.has_moved {
                    self.goal().resized(wanted.size())
                } else {
                    wanted
                });
            }
            Action::Jump(camera) => self.rest_at(camera),
            Action::Glide(to) => {
                let (from, started) = (self.camera, None);
                self.glide = Some(Glide { from, to, started });
            }
            Action::Slide(Slide { from, to, zoom }) => {
                self.glide = None;
                self.pass(self.camera.moved(from, to, zoom));
            }
            Action::Settle if self.glide.is_none() => self.rest_at(self.camera),
            Action::Settle => {}
            Action::Frame(time) => self.advance(time),
        }
    }

    fn advance(&mut self, time: f64) {
        let Some(Glide { from, to, started }) = &mut self.glide else {
            return;
        };
        let (from, to, share) = (*from, *to, (time - *started.get_or_insert(time)) / GLIDE_MS);
        if share < 1.0 {
            self.pass(from.towards(to, 1.0 - (1.0 - share as f32).powi(3)));
        } else {
            self.rest_at(to);
        }
    }
}

impl Reducible for View {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut view = *self;
        view.apply(action);
        Rc::new(view)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: (f32, f32) = (340.0, 300.0);

    fn europe() -> Camera {
        Camera::on(Some(Continent::Europe), PHONE)
    }

    fn gliding() -> View {
        let mut view = View::default();
        view.apply(Action::Resize(Camera::on(None, PHONE)));
        view.apply(Action::Glide(europe()));
        view.apply(Action::Frame(1_000.0));
        view.apply(Action::Frame(1_100.0));
        view
    }

    #[test]
    fn a_glide_ends_on_its_goal_with_names_laid_out_for_it() {
        let mut view = gliding();
        assert!(view.is_gliding() && view.camera != europe());
        view.apply(Action::Settle);
        view.apply(Action::Frame(2_000.0));
        assert_eq!(
            (view.camera, view.layout, view.is_gliding()),
            (europe(), europe().scale(), false)
        );
    }

    #[test]
    fn a_finger_stops_a_glide() {
        let mut view = gliding();
        view.apply(Action::Slide(Slide {
            from: (0.0, 0.0),
            to: (20.0, 0.0),
            zoom: 1.0,
        }));
        assert!(!view.is_gliding());
    }

    #[test]
    fn turning_the_phone_keeps_what_the_player_was_looking_at() {
        let mut view = gliding();
        view.apply(Action::Resize(Camera::on(None, (600.0, 250.0))));
        assert_eq!(view.camera.scale(), europe().scale());
    }
}
