//! Text in an SVG needs fonts that are not in the file, and the renderer drops it. To learn whether
//! any would have shown, a block is put in its place, which takes on whatever would hide the text.

use super::xml::{SVG_NAMESPACE, Splice, escaped};
use resvg::usvg::roxmltree::{Document, Node};

/// Where text is not placed by an x and a y, it may be anywhere, and in any colour.
const ANYWHERE: &str =
    "<rect x='-99999' y='-99999' width='199999' height='199999' style='fill:#7f3f5f'/>";

/// The edits that turn each piece of text into blocks; none if there is no text.
pub fn as_blocks(document: &Document) -> Vec<Splice> {
    let holders = document.descendants().filter(|node| match node.tag_name().name() {
        "text" | "flowRoot" => node.descendants().any(has_letters),
        "foreignObject" => node.children().any(|child| child.is_element() || has_letters(child)),
        _ => false,
    });
    holders.map(|node| (node.range(), blocks(node))).collect()
}

fn has_letters(node: Node) -> bool {
    let is_a_note = node.parent().is_some_and(|p| ["title", "desc"].contains(&p.tag_name().name()));
    node.is_text() && !is_a_note && node.text().is_some_and(|text| !text.trim().is_empty())
}

fn is_within(node: Node, name: &str) -> bool {
    node.ancestors().any(|ancestor| ancestor.tag_name().name() == name)
}

fn blocks(node: Node) -> String {
    // A clipping path takes shapes alone, and no groups.
    if is_within(node, "clipPath") {
        return ANYWHERE.into();
    }
    let content = match node.tag_name().name() {
        "foreignObject" => ANYWHERE.into(),
        _ if has_letters(node) => return block(node),
        _ => node.children().map(blocks).collect::<String>(),
    };
    let own = node.attributes().filter(|attribute| attribute.namespace().is_none());
    let attributes: String = own
        .map(|attribute| format!(" {}='{}'", attribute.name(), escaped(attribute.value())))
        .collect();
    format!("<g xmlns='{SVG_NAMESPACE}'{attributes}>{content}</g>")
}

/// Covers the letters, whichever end of them is anchored.
fn block(letters: Node) -> String {
    if is_within(letters, "flowRoot") || is_within(letters, "textPath") {
        return ANYWHERE.into();
    }
    let [x, y] = ["x", "y"].map(|name| {
        let places = letters.ancestors().find_map(|element| element.attribute(name));
        escaped(places.and_then(|places| places.split([' ', ',']).next()).unwrap_or("0"))
    });
    let length = letters.text().map_or(0, |text| text.trim().chars().count());
    format!(
        "<svg x='{x}' y='{y}' overflow='visible'>\
         <rect x='-{length}em' y='-1em' width='{}em' height='1.3em'/></svg>",
        2 * length
    )
}
