//! What kind of browser this is, since some lose progress or block downloads. No browser reports
//! that, so we go by its user agent.

use super::page;

/// What the browsers inside other apps add to their user agents. They ignore downloads silently.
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
    /// Added from Safari to the Home Screen, where the app gets separate, empty storage.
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

/// A best guess. A frame counts as no, because its sandbox may block downloads silently.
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

/// Safari's older way to say that the app was opened from the Home Screen.
fn is_standalone() -> bool {
    let read = |window: web_sys::Window| {
        js_sys::Reflect::get(&window.navigator(), &"standalone".into()).ok()
    };
    web_sys::window()
        .and_then(read)
        .is_some_and(|value| value.is_truthy())
}
