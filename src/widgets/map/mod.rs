//! The world as a map to drag, pinch and tap, for the atlas and for lessons.

mod component;
mod layers;
mod steering;
mod view;

pub use component::ZoomMap;
pub use layers::{Names, Paint};
pub use view::Focus;
