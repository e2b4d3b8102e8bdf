//! TOML syntax errors, retold for people who have never written TOML.

use crate::error::{Error, Location};

pub fn explain(file: &str, source: &str, fault: &toml::de::Error) -> Error {
    let span = fault.span().unwrap_or(0..0);
    let at = source.floor_char_boundary(span.start);
    let start = source[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    let location = Location { file: file.into(), source: source.into(), span };
    diagnose(line, fault.message()).located(Some(location))
}

/// What is outside the straight quotes, where a name's own apostrophes and spaces cannot be.
/// A quote that is never closed hides nothing.
fn without_strings(code: &str) -> String {
    let mut outside = String::new();
    let mut rest = code;
    while let Some(open) = rest.find(['"', '\''])
        && let Some((_, after)) = rest[open + 1..].split_once(&rest[open..=open])
    {
        outside += &rest[..open];
        outside += "\"\"";
        rest = after;
    }
    outside + rest
}

fn diagnose(line: &str, message: &str) -> Error {
    let code = line.split('#').next().unwrap_or_default();
    let (key, value) = code.split_once('=').map_or((code, ""), |(k, v)| (k.trim(), v.trim()));
    let bare = without_strings(code);
    let invalid = Error::new(format!("this is not valid TOML: {message}"));
    if message.contains("duplicate") {
        Error::new("this key or table is given twice").with_hint("keep one of the two")
    } else if bare.contains(['“', '”', '‘', '’', '„', '«', '»']) {
        Error::new("curly quotes cannot enclose a value")
            .with_hint("retype them as straight quotes (\"), in a plain text editor")
    } else if bare.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        Error::new("this line has a no-break space, as text copied from a web page does")
            .with_hint("retype the spaces on this line")
    } else if line.starts_with("```") {
        Error::new("this line is a Markdown fence, copied along with the settings")
            .with_hint("delete the lines that start with ```")
    } else if line.contains('\r') {
        Error::new("the lines of this file end in a bare carriage return")
            .with_hint("save it with Unix (LF) or Windows (CRLF) line endings")
    } else if line.starts_with("{\\rtf") {
        Error::new("this file is rich text (RTF)").with_hint("save it as plain text")
    } else if code.len() < line.len()
        && code.trim_end().ends_with(['=', '[', ','])
        && line[code.len() + 1..].starts_with(|c: char| c.is_ascii_hexdigit())
    {
        invalid.with_hint("a colour needs quotes, as in \"#0b5563\", since # starts a comment")
    } else if value.contains('\\') {
        invalid.with_hint("write a path with / in place of \\, or in 'single quotes'")
    } else if message.contains("missing comma") {
        invalid.with_hint("put a comma between each two items of the list")
    } else if !value.is_empty() && !value.contains(['"', '\'', '[', '{']) {
        invalid.with_hint(format!("put the value in straight quotes: {key} = \"{value}\""))
    } else {
        invalid.with_hint(
            "write a setting as key = \"value\" or key = [1, 2], and close each quote and bracket",
        )
    }
}
