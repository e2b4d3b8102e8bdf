//! Every request by name, as bytes both ways: all that a transport needs.

use super::bench::Workbench;
use super::catalog::{FontFile, ListTemplates, StartDeck};
use super::download::Download;
use super::inspect::Inspect;
use super::lists::{ReadList, ReadTable};
use super::practice::Practise;
use super::preview::Draw;
use super::refusal::Refusal;
use super::saving::{ExtractFile, OpenDeck, SaveDeck};
use super::stage::{Reveal, Stage};
use super::table::{Cut, Deal};
use crate::error::Error;
use crate::work::Monitor;
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! calls {
    (answered_in_json { $($name:literal: $request:ty,)+ }
     answered_with_a_file { $($file_name:literal: $file_request:ty,)+ }) => {
        impl Workbench {
            /// Answers the request of this name, whose `body` is JSON. The answer is JSON too, or a
            /// file. The body of `upload` is the file itself.
            pub fn call(&self, name: &str, body: &[u8], monitor: Monitor) -> Result<Vec<u8>, Refusal> {
                match name {
                    "upload" => Ok(to_json(&self.upload(body))),
                    $($name => Ok(to_json(&self.ask(from_json::<$request>(body)?, monitor)?)),)+
                    $($file_name => self.ask(from_json::<$file_request>(body)?, monitor),)+
                    _ => Err(stale_page(format!("there is no request called {name}")).into()),
                }
            }
        }

        #[cfg(test)]
        pub(super) fn declare(types: &mut super::typescript::Declarations) {
            $(types.json_call::<$request>($name);)+
            $(types.file_call::<$file_request>($file_name);)+
        }
    };
}

calls! {
    answered_in_json {
        "catalog": ListTemplates,
        "start": StartDeck,
        "open": OpenDeck,
        "inspect": Inspect,
        "list": ReadList,
        "table": ReadTable,
        "draw": Draw,
        "practise": Practise,
        "stage": Stage,
        "reveal": Reveal,
        "deal": Deal,
        "cut": Cut,
    }
    answered_with_a_file {
        "font": FontFile,
        "extract": ExtractFile,
        "save": SaveDeck,
        "download": Download,
    }
}

fn stale_page(message: String) -> Error {
    Error::new(message).with_hint("reload the page")
}

fn from_json<R: DeserializeOwned>(body: &[u8]) -> Result<R, Error> {
    serde_json::from_slice(body)
        .map_err(|cause| stale_page(format!("this request cannot be read: {cause}")))
}

fn to_json(answer: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(answer).expect("every answer is plain data")
}

impl Refusal {
    /// As a transport sends it.
    pub fn to_json(&self) -> Vec<u8> {
        to_json(self)
    }
}
