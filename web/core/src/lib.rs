//! The engine and the oracles for `web/src/engine/worker.ts`. Each function here answers one call of
//! `api.ts`, which documents what they take and give.

mod bridge;
mod cases;
mod caveat;
mod check;
mod error;
mod examination;
mod finding;
mod host;
mod library;
mod locate;
mod runner;
mod statement;
mod workshop;

use std::panic;

use wasm_bindgen::prelude::*;

use bridge::{Site, from_js, to_js};
use error::Result;
use library::Library;
use runner::Session;

#[wasm_bindgen]
pub struct Core(Library);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(site: Site) -> Self {
        panic::set_hook(Box::new(|panic| bridge::panicked(&panic.to_string())));
        Self(Library::new(site))
    }

    pub fn problems(&self, query: &str) -> JsValue {
        to_js(&statement::problems(query))
    }

    pub async fn statement(&self, problem: &str) -> Result<JsValue> {
        Ok(to_js(&statement::of(&self.0.problem(problem).await?)))
    }

    pub fn generate(&self, problem: &str, options: JsValue) -> Result<JsValue> {
        Ok(to_js(&cases::generate(problem, &from_js(options)?)?))
    }

    pub fn solve(&self, problem: &str, input: &str) -> Result<JsValue> {
        Ok(to_js(&cases::solve(problem, input)?))
    }

    pub fn replay(&self, game: JsValue, lang: &str) -> Result<String> {
        cases::replay(&from_js(game)?, lang)
    }

    /// Each file's name and text.
    #[wasm_bindgen(js_name = testCases)]
    pub async fn test_cases(&self, problem: &str) -> Result<JsValue> {
        Ok(to_js(&cases::files(&self.0.problem(problem).await?)))
    }

    pub fn judge(&self, problem: &str, input: &str, output: &str) -> Result<JsValue> {
        Ok(to_js(&finding::of_output(problem, input, output)?))
    }

    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(&self, bytes: &[u8], kind: &str) -> Result<String> {
        match kind {
            "input" => Ok(banrye_kit::decode(bytes)?.into_owned()),
            _ => check::read_source(bytes),
        }
    }

    pub async fn check(&self, request: JsValue, session: Session) -> Result<JsValue> {
        Ok(to_js(
            &check::run(&self.0, &from_js(request)?, &session).await?,
        ))
    }
}
