//! One setting's value, read as whatever type its key needs.

use super::key_info::Holds;
use super::list;
use super::names::value_name;
use super::numbers::{one_or_two, whole_number};
use super::value::{Entries, Value, child};
use crate::error::{Change, Error, Result};
use crate::prose::grouped;
use itertools::Itertools;
use std::{borrow::Cow, str::FromStr};
use unicode_normalization::UnicodeNormalization;

const LONGEST_TEXT: usize = 5000;

pub fn is_on(typed: &str) -> bool {
    ["true", "yes", "on", "1"].contains(&typed.to_lowercase().as_str())
}

pub struct Field<'a> {
    path: String,
    value: Cow<'a, Value>,
    holds: Holds,
}

/// Joins accents to their letters, and changes nothing else. Plain NFC would also swap the
/// compatibility ideographs, with which some Japanese families write their names, for others.
fn composed(text: &str) -> String {
    let is_kept =
        |letter: &char| matches!(letter, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}');
    let mut result = String::new();
    for (keep, run) in &text.chars().chunk_by(is_kept) {
        if keep { result.extend(run) } else { result.extend(run.nfc()) }
    }
    result
}

impl<'a> Field<'a> {
    pub(super) fn new(path: String, value: Cow<'a, Value>, holds: Holds) -> Self {
        Self { path, value, holds }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn error(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        Error::new(message).with_hint(hint).at(&self.path)
    }

    /// The name of its key.
    pub fn name(&self) -> &str {
        self.path.rsplit('.').find(|part| part.parse::<usize>().is_err()).unwrap_or_default()
    }

    pub fn is_list(&self) -> bool {
        matches!(*self.value, Value::List(_))
    }

    /// Whether the value is this name, however it is spelled.
    pub fn is(&self, name: &str) -> bool {
        matches!(&*self.value, Value::Text(text) if value_name(text) == name)
    }

    /// The value as one line of text, to be parsed.
    pub fn text(&self) -> Result<String> {
        match &*self.value {
            Value::Number { plain, .. } => Ok(plain.clone()),
            _ => Ok(self.lines()?.join(" ")),
        }
    }

    /// The value as words to print: with its line breaks, and with runs of spaces made one.
    pub fn passage(&self) -> Result<String> {
        let text = self.verbatim()?.replace("\r\n", "\n");
        let tidy = |line: &str| composed(&line.trim().split_ascii_whitespace().join(" "));
        Ok(text.trim().split(['\n', '\r', '\u{2028}', '\u{2029}']).map(tidy).join("\n"))
    }

    /// The value for a machine to read: just as it is typed, but for the space round it.
    pub fn exact(&self) -> Result<&str> {
        Ok(self.verbatim()?.trim())
    }

    /// The lines of [`Field::passage`] that are not blank.
    pub fn lines(&self) -> Result<Vec<String>> {
        Ok(self.passage()?.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect())
    }

    /// Reads a value that may name a file, whose spaces and accents must stay as they are typed.
    pub fn with_file_name<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let typed = self.verbatim()?;
        // Between double quotes, TOML reads the `\r` of `pics\rex.png` as a carriage return.
        if typed.trim_end().contains(char::is_control) {
            let meant = typed.escape_debug().to_string().replace('\\', "/");
            return Err(self.error(
                "a backslash in this path has been read as an escape",
                format!("write / in place of \\, as in \"{meant}\""),
            ));
        }
        read(typed.trim()).map_err(|error| error.at(&self.path))
    }

    fn verbatim(&self) -> Result<&str> {
        let (Value::Text(text) | Value::Number { typed: text, .. }) = &*self.value else {
            let message = "this takes one value, not a list or a table";
            let error = self.error(message, "write the value alone, in straight quotes");
            return Err(error.in_a_form("write it without brackets"));
        };
        if text.chars().count() > LONGEST_TEXT {
            let message = format!("this is over the limit of {} characters", grouped(LONGEST_TEXT));
            return Err(self.error(message, "shorten it; a card holds a few hundred"));
        }
        if let Some(control) = text.chars().find(|c| c.is_control() && !c.is_ascii_whitespace()) {
            let message = format!("this text holds the control character U+{:04X}", control as u32);
            return Err(self.error(message, "remove it; in a path, write / in place of \\"));
        }
        Ok(text)
    }

    pub fn parse<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.parse_with(str::parse)
    }

    pub fn parse_with<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parse(&self.text()?).map_err(|error| error.at(&self.path))
    }

    /// A whole number within the bounds of its key.
    pub fn whole(&self) -> Result<i64> {
        match self.holds {
            Holds::Whole(least, most) => self.whole_in(least, most),
            _ => self.whole_in(i64::MIN, i64::MAX),
        }
    }

    pub fn whole_in(&self, least: i64, most: i64) -> Result<i64> {
        let text = self.text()?;
        let bounds = format!("use a whole number from {} to {}", grouped(least), grouped(most));
        let Some(number) = whole_number(&text) else {
            let message = format!("this needs a whole number, not `{text}`");
            return Err(self.error(message, format!("{bounds}, in plain digits")));
        };
        let (side, limit) = match number {
            _ if number < least => ("below the least", least),
            _ if number > most => ("over the limit", most),
            _ => return Ok(number),
        };
        let message = format!("{} is {side} of {}", grouped(number), grouped(limit));
        Err(self.error(message, bounds).with_mend(vec![Change::new(&self.path, limit)]))
    }

    pub fn flag(&self) -> Result<bool> {
        match self.text()?.to_lowercase().as_str() {
            word if is_on(word) => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            other => {
                let message = format!("this is true or false, not `{other}`");
                let hint = format!("write {0} = true or {0} = false", self.name());
                Err(self.error(message, hint).in_a_form("turn it on or off"))
            }
        }
    }

    fn member<'v>(&self, index: usize, value: Cow<'v, Value>) -> Field<'v> {
        Field::new(child(&self.path, index), value, self.holds)
    }

    fn parts(&self, texts: Vec<String>) -> Vec<Field<'static>> {
        let part = |(index, text)| self.member(index, Cow::Owned(Value::Text(text)));
        texts.into_iter().enumerate().map(part).collect()
    }

    /// The members of a TOML list; any other value is one member.
    pub fn members(&self) -> Vec<Field<'_>> {
        let values = match &*self.value {
            Value::List(values) => values,
            other => std::slice::from_ref(other),
        };
        let member = |(index, value)| self.member(index, Cow::Borrowed(value));
        values.iter().enumerate().map(member).collect()
    }

    /// The text of a list that is written as one string, alone or between brackets.
    fn list_as_text(&self) -> Option<&str> {
        match &*self.value {
            Value::Text(text) => Some(text),
            Value::List(members) => match &members[..] {
                [Value::Text(text)] => Some(text),
                _ => None,
            },
            _ => None,
        }
    }

    /// A list of single words: `[8, 5]`, `"8, 5"` or `"8 5"`.
    pub fn words(&self) -> Vec<Field<'_>> {
        self.list_as_text().map_or_else(|| self.members(), |text| self.parts(list::words(text)))
    }

    /// A list whose members may hold spaces, and those members that might have been meant as two.
    pub fn phrases(&self) -> Result<(Vec<Field<'_>>, Vec<String>)> {
        if let Some(text) = self.list_as_text() {
            let list = list::read(text).map_err(|error| error.at(&self.path))?;
            return Ok((self.parts(list.members), list.doubtful));
        }
        let members = self.members();
        let is_several = |member: &&Field| matches!(&*member.value, Value::Text(text) if list::holds_curly_quoted_list(text));
        match members.iter().find(is_several) {
            Some(several) => Err(several.error(
                "curly quotes cannot part the items of a list",
                "retype them as straight quotes (\"), in a plain text editor",
            )),
            None => Ok((members, Vec::new())),
        }
    }

    /// One value or two, such as `"100%"`, `"100, 101"` or `[100, 101]`.
    pub fn one_or_two<T: PartialEq + Copy>(
        &self,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Result<Vec<T>> {
        if self.is_list() {
            return self.members().iter().map(|member| member.parse_with(&parse)).collect();
        }
        self.parse_with(|typed| one_or_two(typed, parse))
    }

    pub(super) fn entries(&self) -> Option<&Entries> {
        if let Value::Table(entries) = &*self.value { Some(entries) } else { None }
    }
}
