mod route;
mod shared;
