//! A language's messages, in Fluent.

use super::markup;
use super::rich::Rich;
use crate::error::{Error, Result};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::sync::{Arc, LazyLock};

static ENGLISH_MESSAGES: LazyLock<Arc<FluentResource>> = LazyLock::new(|| {
    let text = include_str!("../../templates/languages/en.ftl");
    Arc::new(FluentResource::try_new(text.into()).expect("our own messages are valid"))
});
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::over_english(None));

/// What a message is told.
#[derive(Clone)]
pub enum Argument {
    /// Chooses a plural, or is printed in figures.
    Number(i64),
    /// Chooses between a message's variants.
    Case(&'static str),
    Text(Rich),
}

macro_rules! from_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )+};
}
from_numbers!(u8, i64, u64, usize);

impl From<&'static str> for Argument {
    fn from(case: &'static str) -> Self {
        Self::Case(case)
    }
}

impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        Self::Case(if holds { "yes" } else { "no" })
    }
}

impl From<Rich> for Argument {
    fn from(text: Rich) -> Self {
        Self::Text(text)
    }
}

#[derive(Clone)]
pub struct Language(Arc<FluentBundle<Arc<FluentResource>>>);

impl Language {
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    /// English, with these messages in place of its own.
    pub fn with_messages(text: &str) -> Result<Self> {
        let messages = FluentResource::try_new(text.into()).map_err(|(_, faults)| {
            let line =
                text.bytes().take(faults[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            Error::new(format!("the message on line {line} is not valid Fluent: {}", faults[0]))
                .with_hint("compare it with the English one")
        })?;
        Ok(Self::over_english(Some(messages)))
    }

    fn over_english(own: Option<FluentResource>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a tag")]);
        // All our text runs one way, and the marks of isolation would reach the terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(ENGLISH_MESSAGES.clone());
        if let Some(own) = own {
            bundle.add_resource_overriding(Arc::new(own));
        }
        Self(Arc::new(bundle))
    }

    pub fn message<'a>(
        &self,
        id: &str,
        arguments: impl Iterator<Item = &'a (&'static str, Argument)>,
    ) -> Rich {
        let mut slots = Vec::new();
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(*name, *number),
                Argument::Case(case) => values.set(*name, *case),
                Argument::Text(text) => {
                    values.set(*name, markup::slot(slots.len()));
                    slots.push(text);
                }
            }
        }
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        // Fluent shows what it cannot resolve, in braces, so that a fault is seen and is not fatal.
        let Some(pattern) = pattern else { return Rich::plain(format!("{{{id}}}")) };
        markup::read(&self.0.format_pattern(pattern, Some(&values), &mut Vec::new()), &slots)
    }
}
