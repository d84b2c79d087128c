mod challenge;
mod friend;
mod hand_in;
pub mod route;
mod shared;
