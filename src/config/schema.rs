//! The keys of a deck file, described for editors and for forms.

use super::job::{self, tables};
use crate::core::{FAMILIES, Part};
use crate::input::{Key, Kind};
use serde_json::{Map, Value, json};

fn property(key: &Key) -> Value {
    let mut property = match key.kind {
        _ if key.name == "parts" => {
            json!({ "type": ["array", "string"], "items": { "anyOf": [{ "enum": Part::NAMES }, { "type": "string" }] } })
        }
        Kind::Text | Kind::Lines => json!({ "type": ["string", "number", "array"] }),
        Kind::Flag => json!({ "type": ["boolean", "string"] }),
        Kind::Whole(least, most) => {
            json!({ "type": ["integer", "string"], "minimum": least, "maximum": most })
        }
        // Names are read in any case and spacing, so the list suggests and does not forbid.
        Kind::Choice(names) => {
            json!({ "anyOf": [{ "enum": names }, { "type": ["string", "integer"] }] })
        }
        Kind::Suggested(names) => {
            json!({ "anyOf": [{ "enum": names() }, { "type": ["string", "array"] }] })
        }
        Kind::Written => json!({ "type": ["string", "number", "array"] }),
        Kind::List | Kind::Items => json!({ "type": ["array", "string"] }),
        Kind::File(_) => json!({ "type": "string" }),
    };
    property["title"] = key.label.into();
    property["description"] = key.help.into();
    if !key.default.is_empty() {
        property["default"] =
            key.default.parse::<toml::Value>().map_or(json!(key.default), |value| json!(value));
    }
    property
}

fn object(keys: &[Key]) -> Value {
    let properties: Map<_, _> = keys.iter().map(|key| (key.name.into(), property(key))).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// The JSON Schema of a deck file.
pub fn json_schema() -> Value {
    let mut schema = object(job::KEYS);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Trickpress deck".into();
    schema["oneOf"] = FAMILIES.iter().map(|family| json!({ "required": [family.table] })).collect();
    for (name, keys) in tables() {
        schema["properties"][name] = object(keys);
    }
    schema
}
