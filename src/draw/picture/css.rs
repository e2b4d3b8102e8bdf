//! The renderer knows less CSS than a browser, and draws what it does not know in black or not at
//! all. So each such style is put in terms that it does know, or is refused.

use super::xml::{SVG_NAMESPACE, Splice, escaped};
use crate::error::{Error, Result};
use resvg::usvg::roxmltree::{Document, Node};
use std::str::FromStr;

const COLOR_PROPERTIES: [&str; 7] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"];
/// A browser takes these from a style too, but the renderer only from attributes, or not at all.
const UNSUPPORTED_PROPERTIES: [&str; 12] =
    ["d", "r", "rx", "ry", "cx", "cy", "x", "y", "rotate", "scale", "translate", "transform-box"];
/// What editors write for no value; a browser passes over it.
const NO_VALUE: [&str; 4] = ["", "null", "undefined", "inherit"];

fn unsupported(style: &str) -> Error {
    let start: String = style.trim().chars().take(60).collect();
    Error::new(format!("it has a style that cannot be printed as a browser shows it: `{start}`"))
        .with_hint("save it again as plain SVG with sRGB colours, or export it as a PNG")
}

/// The edits that leave only styles which the renderer reads as a browser would.
pub fn simplify(document: &Document) -> Result<Vec<Splice>> {
    let styles = Styles { source: document.input_text() };
    let mut edits = Vec::new();
    for node in document.descendants().filter(Node::is_element) {
        if node.tag_name().name() == "style" {
            let sheet: String = node.children().filter_map(|child| child.text()).collect();
            let plain = styles.sheet(&sheet)?;
            if plain != sheet {
                let element = format!("<style xmlns='{SVG_NAMESPACE}'>{}</style>", escaped(&plain));
                edits.push((node.range(), element));
            }
        }
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            let name = attribute.name();
            let value = attribute.value();
            let plain = match name {
                "style" => styles.declarations(&without_comments(value), Some(node))?,
                _ => styles.value(name, value).ok_or_else(|| unsupported(value))?,
            };
            if plain != value {
                edits.push((attribute.range_value(), escaped(&plain)));
            }
        }
    }
    Ok(edits)
}

fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let first = pieces.next();
    first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect()
}

struct Styles<'a> {
    source: &'a str,
}

impl Styles<'_> {
    fn sheet(&self, css: &str) -> Result<String> {
        let mut plain = String::new();
        let mut depth = 0_usize;
        let mut is_plain_rule = false;
        for piece in without_comments(css).split_inclusive(['{', '}']) {
            if let Some(head) = piece.strip_suffix('{') {
                if depth == 0 {
                    is_plain_rule = check_rule_head(head)?;
                }
                depth += 1;
            } else if let Some(block) = piece.strip_suffix('}') {
                depth = depth.saturating_sub(1);
                if is_plain_rule {
                    plain += &self.declarations(block, None)?;
                    plain.push('}');
                    continue;
                }
            }
            plain += piece;
        }
        Ok(plain)
    }

    /// `element` is the one whose `style` attribute these are.
    fn declarations(&self, block: &str, element: Option<Node>) -> Result<String> {
        let mut kept: Vec<String> = Vec::new();
        for declaration in block.split(';') {
            let Some((name, value)) = declaration.split_once(':') else {
                kept.push(declaration.into());
                continue;
            };
            let name = name.trim().to_ascii_lowercase();
            let (value, priority) = value.split_at(value.find('!').unwrap_or(value.len()));
            let plain = match &*name {
                "background" => color(value.trim()).map(|color| ("background-color", color)),
                name if UNSUPPORTED_PROPERTIES.contains(&name) => None,
                name => self.value(name, value).map(|value| (name, value)),
            };
            // Design tools write a wide-gamut colour after the same one in sRGB.
            let has_fallback = kept.iter().any(|earlier| earlier.starts_with(&format!("{name}:")))
                || element.is_some_and(|element| element.has_attribute(&*name));
            match plain {
                Some((name, value)) => kept.push(format!("{name}:{value}{priority}")),
                None if has_fallback && value.trim().starts_with("color(") => {}
                None => return Err(unsupported(declaration)),
            }
        }
        Ok(kept.join(";"))
    }

    /// A property's value as the renderer can read it; `None` if there is no such form.
    fn value(&self, name: &str, typed: &str) -> Option<String> {
        let value = self.without_variables(typed.trim())?;
        let is_known = match name {
            _ if COLOR_PROPERTIES.contains(&name) => return color(value),
            "transform" => value == "none" || svgtypes::Transform::from_str(value).is_ok(),
            "clip-path" | "mask" => value == "none" || value.starts_with("url("),
            _ => !value.starts_with("calc("),
        };
        is_known.then(|| if value == typed.trim() { typed.into() } else { value.into() })
    }

    /// `var(--name, fallback)` is its fallback, provided that nothing defines the variable.
    fn without_variables<'v>(&self, mut value: &'v str) -> Option<&'v str> {
        while let Some(arguments) = value.strip_prefix("var(") {
            let (name, fallback) = arguments.strip_suffix(')')?.split_once(',')?;
            let mut after_mentions = self.source.split(name.trim()).skip(1);
            if after_mentions.any(|rest| rest.trim_start().starts_with(':')) {
                return None;
            }
            value = fallback.trim();
        }
        (!value.contains("var(--")).then_some(value)
    }
}

/// Whether a block is a plain rule, and not one for fonts, animation or dark screens.
fn check_rule_head(head: &str) -> Result<bool> {
    // Statements such as `@charset` end in a semicolon, and come before the rule itself.
    let head = head.rsplit(';').next().unwrap_or(head).trim();
    let is_harmless = head.starts_with("@font-face")
        || head.starts_with('@') && (head.contains("keyframes") || head.contains("dark"));
    let is_known = |selector: &str| simplecss::Selector::parse(selector.trim()).is_some();
    if is_harmless || !head.starts_with('@') && head.split(',').all(is_known) {
        Ok(!is_harmless)
    } else {
        Err(unsupported(head))
    }
}

fn color(value: &str) -> Option<String> {
    if NO_VALUE.contains(&value) {
        return Some("inherit".into());
    }
    if value.eq_ignore_ascii_case("currentcolor") {
        return Some("currentColor".into());
    }
    if svgtypes::Paint::from_str(value).is_ok() {
        return Some(value.into());
    }
    let newer = csscolorparser::parse(value).ok().filter(|_| value.contains('('))?;
    Some(newer.to_css_hex().to_string())
}
