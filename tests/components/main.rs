//! Mounts the whole app in a browser, and plays each game and mode to a win and to a loss.
//!
//! Run with `wasm-pack test --headless --chrome`, or `--firefox`.
#![cfg(target_arch = "wasm32")]

mod hangman;
mod high_low;
mod rps;
mod screen;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
