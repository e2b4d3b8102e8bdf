//! The few tags that a message may hold. A user's text never passes through here, so it is never
//! taken for one: a message holds only a numbered slot for it.

use super::rich::{Emphasis, Rich};

pub fn slot(number: usize) -> String {
    format!("<{number}>")
}

/// `slots` is what each numbered slot stands for.
pub fn read(message: &str, slots: &[&Rich]) -> Rich {
    let mut rich = Rich::default();
    let mut open: Vec<Emphasis> = Vec::new();
    let mut rest = message;
    while !rest.is_empty() {
        let emphasis = open.last().copied().unwrap_or_default();
        let (tag, after) =
            rest.strip_prefix('<').and_then(|tag| tag.split_once('>')).unwrap_or_default();
        let filling = tag.parse().ok().and_then(|number: usize| slots.get(number));
        match (tag, filling) {
            (_, Some(&filling)) => rich = rich + filling.clone().emphasised(emphasis),
            ("b", _) => open.push(Emphasis::Strong),
            ("say", _) => open.push(Emphasis::Speech),
            ("/b" | "/say", _) => drop(open.pop()),
            _ => {
                let (text, later) = up_to_next_tag(rest);
                let text = text.replace('\n', " ").replace('~', "\u{a0}");
                rich = rich + Rich::plain(text).emphasised(emphasis);
                rest = later;
                continue;
            }
        }
        rest = after;
    }
    rich
}

/// A `<` at the very start is no tag, but a sign.
fn up_to_next_tag(text: &str) -> (&str, &str) {
    let next = text.match_indices('<').map(|(at, _)| at).find(|&at| at > 0);
    text.split_at(next.unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_is_never_markup() {
        let name = Rich::authored("<b>~<0>", "title");
        let rich = read("a < b, <say>“<0>”</say>~<b>c</b><", &[&name]);
        assert_eq!(rich.to_string(), "a < b, “<b>~<0>”\u{a0}c<");
        let emphases: Vec<Emphasis> = rich.spans().iter().map(|span| span.emphasis).collect();
        use Emphasis::{None, Speech, Strong};
        assert_eq!(emphases, [None, Speech, Speech, Speech, None, Strong, None]);
    }
}
