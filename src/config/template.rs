//! The deck files that are built in.

/// A ready-made deck file.
pub struct Template {
    /// The name that commands take.
    pub name: &'static str,
    /// The commented TOML.
    pub text: &'static str,
}

impl Template {
    pub(crate) fn is_a_show(&self) -> bool {
        let source = crate::input::Source::parse(self.name, self.text.as_bytes());
        source.is_ok_and(|source| source.root().has_section(super::sections::SHOW))
    }

    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

/// The files of these names, in a folder under `templates`.
macro_rules! bundled {
    ($folder:literal: $($name:literal),+) => {
        &[$($crate::config::template::Template {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $folder, $name, ".toml")),
        }),+]
    };
}
pub(super) use bundled;
