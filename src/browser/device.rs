//! What kind of browser this is, where that decides whether progress is safe. None says so itself,
//! so its name has to do.

use super::page;

/// What in-app browsers add to their names. They start no download, and don't say so.
const IN_APP: [&str; 8] = [
    "; wv)",
    "FBAN/",
    "FBAV/",
    "Instagram",
    "Line/",
    "MicroMessenger",
    "Snapchat",
    "musical_ly",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    /// Safari, or any browser on an iPhone or iPad. It clears a site after seven days away.
    Safari,
    /// Added from there to the Home Screen, which starts with storage of its own.
    Installed,
    Other,
}

pub fn home() -> Home {
    let name = name();
    if !name.contains("AppleWebKit") || name.contains("Chrome/") || !name.contains("Mac OS X") {
        Home::Other
    } else if page::matches("(display-mode: standalone)") || is_standalone() {
        Home::Installed
    } else {
        Home::Safari
    }
}

/// As far as can be known. A frame's sandbox may forbid them unseen.
pub fn allows_downloads() -> bool {
    let name = name();
    !page::is_framed() && !IN_APP.iter().any(|app| name.contains(app))
}

fn name() -> String {
    let navigator = web_sys::window().map(|window| window.navigator());
    navigator
        .and_then(|navigator| navigator.user_agent().ok())
        .unwrap_or_default()
}

/// Safari's own, older way to say it.
fn is_standalone() -> bool {
    let read = |window: web_sys::Window| {
        js_sys::Reflect::get(&window.navigator(), &"standalone".into()).ok()
    };
    web_sys::window()
        .and_then(read)
        .is_some_and(|value| value.is_truthy())
}
