//! The one error type: what is wrong, how to mend it, and where it was written.

use crate::prose::join;
use crate::work::Cancelled;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::{fmt, ops::Range};

/// The result of anything that bad input can stop.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault in a deck, a clue or a trick, in words for the person who must mend it.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, Default)]
struct Details {
    message: String,
    hint: Option<String>,
    form_hint: Option<String>,
    /// What was most likely meant: the nearest name that is known, or a length with its unit.
    meant: Option<String>,
    is_in_the_file_itself: bool,
    mend: Vec<Change>,
    cramped: Option<Cramped>,
    key: Option<String>,
    /// From 0.
    act: Option<usize>,
    is_in_users_text: bool,
    is_cancelled: bool,
    location: Option<Location>,
}

/// A setting, and a value for it that mends a fault.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    /// Such as `print.paper`.
    pub key: String,
    /// As TOML.
    pub value: String,
}

impl Change {
    pub(crate) fn new(key: &str, value: impl fmt::Display) -> Self {
        Self { key: key.into(), value: value.to_string() }
    }

    /// To one of our own names, which need no escapes.
    pub(crate) fn text(key: &str, name: impl fmt::Display) -> Self {
        Self::new(key, format_args!("\"{name}\""))
    }

    pub(crate) fn texts(key: &str, names: impl Iterator<Item = impl fmt::Display>) -> Self {
        Self::new(key, format_args!("[{}]", join(names.map(|name| format!("\"{name}\"")), ", ")))
    }

    pub(crate) fn list(changes: &[Self]) -> String {
        join(changes, " with ")
    }

    /// As `--set` takes it, and `Deck::open`.
    pub fn to_override(&self) -> String {
        format!("{}={}", self.key, self.value)
    }
}

/// As it is written in a deck file, with the table that it goes in.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.key.split_once('.') {
            Some((table, name)) => write!(f, "{name} = {} in [{table}]", self.value),
            None => write!(f, "{} = {}", self.key, self.value),
        }
    }
}

/// Where a deck that does not fit needs more room.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Cramped {
    InGrid,
    OnCard,
    OnPaper,
}

impl Cramped {
    pub fn when_eased(self) -> &'static str {
        match self {
            Self::InGrid | Self::OnCard => "holds them",
            Self::OnPaper => "makes it fit",
        }
    }
}

/// Where a setting is written.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    /// The name of a deck or theme file, or `--set` for an override.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// A stretch of a file, or of a `--set` argument.
#[derive(Debug, Clone)]
pub(crate) struct Location {
    pub file: String,
    pub source: String,
    pub span: Range<usize>,
}

impl Error {
    /// An error that names a cause.
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// Adds the way to mend it.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// The way to mend it for someone who sees a form, where the hint speaks of the deck file.
    pub(crate) fn in_a_form(mut self, hint: impl Into<String>) -> Self {
        self.0.form_hint = Some(hint.into());
        self
    }

    /// A hint that goes with a mend only puts that in the deck file's words.
    pub(crate) fn hint_for_a_form(&self) -> Option<&str> {
        self.0.form_hint.as_deref().or(self.hint().filter(|_| self.mend().is_empty()))
    }

    /// For a fault within a file that the setting at `key` names. No change to the deck mends that.
    pub(crate) fn within_the_file_at(mut self, key: &str) -> Self {
        self.0.mend.clear();
        self.0.meant = None;
        self.0.is_in_the_file_itself = false;
        self.blaming(key)
    }

    pub(crate) fn meaning(mut self, name: &str) -> Self {
        self.0.meant = Some(name.into());
        self
    }

    pub(crate) fn meant(&self) -> Option<&str> {
        self.0.meant.as_deref()
    }

    /// For a fault in the names of keys or tables, which no field of a form could mend.
    pub(crate) fn in_the_file_itself(mut self) -> Self {
        self.0.is_in_the_file_itself = true;
        self
    }

    pub(crate) fn is_in_the_file_itself(&self) -> bool {
        self.0.is_in_the_file_itself
    }

    pub(crate) fn with_mend(mut self, mend: Vec<Change>) -> Self {
        self.0.mend = mend;
        self
    }

    /// Gives the settings that mend it, as data and as its hint.
    pub(crate) fn mended_by(self, mend: impl Into<Vec<Change>>) -> Self {
        let mend = mend.into();
        self.with_hint(format!("set {}", Change::list(&mend))).with_mend(mend)
    }

    pub(crate) fn cramped(mut self, cramped: Cramped) -> Self {
        self.0.cramped = Some(cramped);
        self
    }

    pub(crate) fn where_cramped(&self) -> Option<Cramped> {
        self.0.cramped
    }

    /// Names the file, or the part of one, that the message speaks of.
    pub(crate) fn concerning(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// Blames a setting, unless a nearer one is blamed already.
    pub(crate) fn at(mut self, key: impl Into<String>) -> Self {
        self.0.key.get_or_insert_with(|| key.into());
        self
    }

    /// Says which act's trick has the fault, counted from 0.
    pub(crate) fn in_act(mut self, act: usize) -> Self {
        self.0.act = Some(act);
        self
    }

    pub(crate) fn act(&self) -> Option<usize> {
        self.0.act
    }

    /// Blames a setting in place of any other.
    pub(crate) fn blaming(mut self, key: &str) -> Self {
        self.0.key = Some(key.into());
        self
    }

    /// Blames the setting in which the user wrote the text at fault, if they did.
    pub(crate) fn in_text_from(mut self, origin: Option<&str>) -> Self {
        self.0.is_in_users_text = origin.is_some();
        origin.into_iter().fold(self, Self::at)
    }

    pub(crate) fn is_in_users_text(&self) -> bool {
        self.0.is_in_users_text
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.is_cancelled
    }

    pub(crate) fn located(mut self, location: Option<Location>) -> Self {
        self.0.location = location;
        self
    }

    pub(crate) fn is_located(&self) -> bool {
        self.0.location.is_some()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// Settings that together make the fault go; none if it is the user's to choose them.
    pub fn mend(&self) -> &[Change] {
        &self.0.mend
    }

    /// The setting at fault, such as `calculator.range`.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// Where the fault is written, if it is.
    pub fn place(&self) -> Option<Place> {
        let Location { file, source, span } = self.0.location.as_ref()?;
        let before = source.get(..span.start)?;
        let on_its_line = before.rsplit('\n').next()?;
        Some(Place {
            file: file.clone(),
            line: before.matches('\n').count() + 1,
            column: on_its_line.chars().count() + 1,
        })
    }

    /// The message with its source line and hint, for a terminal.
    pub fn render(&self, colored: bool) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(self.message()));
        if let Some(Location { file, source, span }) = &self.0.location {
            let mark = AnnotationKind::Primary.span(span.clone());
            group = group.element(Snippet::source(source).path(file).annotation(mark));
        }
        if let Some(hint) = self.hint() {
            group = group.element(Level::HELP.message(hint));
        }
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Error {}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        let mut error = Self::new("the work was cancelled");
        error.0.is_cancelled = true;
        error
    }
}
