//! Keeps the page's types the same as ours.

use super::bench::Request;
use super::refusal::Refusal;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = "src/studio/page/types.d.ts";

#[derive(Default)]
pub struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
    calls: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        let is_ours = T::output_path().is_some();
        if is_ours && self.by_name.insert(T::name(&self.config), T::decl(&self.config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    pub fn json_call<R: Request<Response: TS + 'static> + TS + 'static>(&mut self, name: &str) {
        self.visit::<R::Response>();
        self.call::<R>(name, &R::Response::name(&self.config));
    }

    pub fn file_call<R: TS + 'static>(&mut self, name: &str) {
        self.call::<R>(name, "Blob");
    }

    fn call<R: TS + 'static>(&mut self, name: &str, response: &str) {
        self.visit::<R>();
        let request = R::name(&self.config);
        self.calls += &format!("  {name}: {{ request: {request}, response: {response} }},\n");
    }
}

#[test]
fn the_pages_types_are_the_workbenchs() {
    let mut types = Declarations::default();
    super::calls::declare(&mut types);
    types.visit::<Refusal>();
    let mut text = "// Written by a test in src/workbench/typescript.rs.\n\n".to_owned();
    text += &format!("export type Calls = {{\n{}}};\n", types.calls);
    text.extend(types.by_name.values().map(|declared| format!("\nexport {declared}\n")));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(FILE, &text).unwrap();
    }
    let saved = std::fs::read_to_string(FILE).unwrap();
    assert!(saved.lines().eq(text.lines()), "run the tests with INSTA_UPDATE=always");
}
