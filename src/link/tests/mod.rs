mod hand_in;
mod route;
mod shared;
