//! The keys of a deck file, described for editors and for forms.

use super::family::Family;
use super::sections::{SHOW, TOP_KEYS, tables};
use crate::document::Part;
use crate::input::{Holds, KeyInfo};
use serde_json::{Map, Value, json};

fn property(key: &KeyInfo) -> Value {
    let mut property = match key.holds {
        _ if key.name == "parts" => {
            json!({ "type": ["array", "string"], "items": { "anyOf": [{ "enum": Part::NAMES }, { "type": "string" }] } })
        }
        Holds::Text | Holds::Lines => json!({ "type": ["string", "number", "array"] }),
        Holds::Flag => json!({ "type": ["boolean", "string"] }),
        Holds::Whole(least, most) => {
            json!({ "type": ["integer", "string"], "minimum": least, "maximum": most })
        }
        // Names are read in any case and spacing, so the list suggests and does not forbid.
        Holds::Choice(names) => {
            json!({ "anyOf": [{ "enum": names }, { "type": ["string", "integer"] }] })
        }
        Holds::Suggested(names) => {
            json!({ "anyOf": [{ "enum": names() }, { "type": ["string", "array"] }] })
        }
        Holds::Written => json!({ "type": ["string", "number", "array"] }),
        Holds::List | Holds::Acts => json!({ "type": ["array", "string"] }),
        Holds::Items | Holds::Names => json!({ "type": ["array", "string", "object"] }),
        Holds::File(_) => json!({ "type": "string" }),
    };
    property["title"] = key.label.into();
    property["description"] = key.help.into();
    if !key.default.is_empty() {
        property["default"] =
            key.default.parse::<toml::Value>().map_or(json!(key.default), |value| json!(value));
    }
    property
}

fn object(keys: &[KeyInfo]) -> Value {
    let properties: Map<_, _> = keys.iter().map(|key| (key.name.into(), property(key))).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// The JSON Schema of a deck file.
pub fn json_schema() -> Value {
    let mut schema = object(TOP_KEYS);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Trickpress deck".into();
    schema["oneOf"] = Family::ALL
        .map(Family::table)
        .into_iter()
        .chain([SHOW])
        .map(|table| json!({ "required": [table] }))
        .collect();
    for (name, keys) in tables() {
        schema["properties"][name] = object(keys);
    }
    schema
}
