//! An SVG as XML: how deeply it nests, and changes to its text.

use crate::error::{Error, Result};
use resvg::usvg::roxmltree::{Document, Node, NodeId, ParsingOptions};
use std::collections::HashMap;
use std::ops::Range;

/// Drawing recurses, so deeper nesting could overflow a small stack. Editors write a few levels.
const DEEPEST_NESTING: usize = 100;

pub const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// A stretch of the text, and what is to stand there.
pub type Splice = (Range<usize>, String);

pub fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("it cannot be read as SVG: {cause}")).with_hint("save it again as plain SVG")
}

pub fn parse(text: &str) -> Result<Document<'_>> {
    let with_dtd = ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, with_dtd).map_err(unreadable)
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('\'', "&apos;")
}

/// An edit that lies within an earlier one is passed over.
pub fn edited(text: &str, mut edits: Vec<Splice>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let mut result = String::new();
    let mut done = 0;
    for (range, replacement) in edits {
        if range.start >= done {
            result += &text[done..range.start];
            result += &replacement;
            done = range.end;
        }
    }
    result + &text[done..]
}

pub fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == "href").map(|href| href.value())
}

/// Refuses elements that nest too deeply, within each other or by referring to each other.
pub fn check_nesting(document: &Document) -> Result<()> {
    let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut nesting = Nesting { by_id: by_id.collect(), heights: HashMap::new() };
    match nesting.height(document.root_element(), 0) {
        Some(_) => Ok(()),
        None => Err(Error::new(format!(
            "its groups are nested too deeply: the limit is {DEEPEST_NESTING} levels"
        ))
        .with_hint("ungroup its parts, or export it as a PNG")),
    }
}

struct Nesting<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    heights: HashMap<NodeId, usize>,
}

impl<'a, 'input> Nesting<'a, 'input> {
    /// How many levels there are below a node that has `depth` above it; `None` if too many.
    fn height(&mut self, node: Node<'a, 'input>, depth: usize) -> Option<usize> {
        if let Some(&known) = self.heights.get(&node.id()) {
            return (depth + known <= DEEPEST_NESTING).then_some(known);
        }
        if depth > DEEPEST_NESTING {
            return None;
        }
        // A circle of references ends here; the renderer breaks it too.
        self.heights.insert(node.id(), 0);
        let mut height = 0;
        for inner in node.children().filter(Node::is_element).chain(self.referred_to(node)) {
            height = height.max(1 + self.height(inner, depth + 1)?);
        }
        self.heights.insert(node.id(), height);
        Some(height)
    }

    fn referred_to(&self, node: Node<'a, 'input>) -> Vec<Node<'a, 'input>> {
        let in_urls = node.attributes().flat_map(|attribute| {
            let urls = attribute.value().split("url(").skip(1);
            urls.filter_map(|rest| Some(rest.split_once(')')?.0.trim_matches(['"', '\'', ' '])))
        });
        let ids = href(node).into_iter().chain(in_urls).filter_map(|link| link.strip_prefix('#'));
        ids.filter_map(|id| self.by_id.get(id).copied()).collect()
    }
}
