//! Whether the site is for a host or for `trunk serve`.

#[derive(Clone, Copy)]
pub enum Purpose {
    Hosting,
    TrunkServe,
}

impl Purpose {
    /// Trunk doesn't tell a hook that it is serving, but by then its reload script is in the page.
    pub fn of(template: &str) -> Self {
        if template.contains("__TRUNK_ADDRESS__") {
            Self::TrunkServe
        } else {
            Self::Hosting
        }
    }
}
