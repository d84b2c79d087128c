//! Whether the site is for a host or for `trunk serve`.

use std::env;

#[derive(Clone, Copy)]
pub enum Purpose {
    Hosting,
    TrunkServe,
}

impl Purpose {
    /// Trunk doesn't tell a hook that it is serving, but by then its reload script is in the page.
    /// scripts/serve says so too, since `--no-autoreload` leaves that script out.
    pub fn of(template: &str) -> Self {
        if template.contains("__TRUNK_ADDRESS__") || env::var_os("PARLOUR_SERVING").is_some() {
            Self::TrunkServe
        } else {
            Self::Hosting
        }
    }
}
