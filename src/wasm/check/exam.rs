//! The judge of programs. Its tasks and replies hold whatever a program returned, so they cross as JSON.

use crate::check::exam::{self, Batch, HowText, Prepared, Problem, Program, Replies, Report, Spelling, Task};
use crate::error::{Error, ErrorKind, Result};
use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Function, JSON, Promise};
use serde::{Serialize, de::DeserializeOwned};
use std::{future::Future, pin::Pin};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn misshapen(cause: &dyn std::fmt::Debug) -> Error {
    Error::new(ErrorKind::Invalid, "value", format!("{cause:?}"))
}

fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let text = String::from(JSON::stringify(value).map_err(|cause| misshapen(&cause))?);
    serde_json::from_str(&text).map_err(|cause| misshapen(&cause))
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    let text = serde_json::to_string(value).map_err(|cause| misshapen(&cause))?;
    JSON::parse(&text).map_err(|cause| misshapen(&cause))
}

struct Callback {
    run: Function,
    /// What the callback last threw, to be thrown again as it was.
    thrown: Option<JsValue>,
}

impl Program for Callback {
    fn run(&mut self, batch: Batch) -> Pin<Box<dyn Future<Output = Result<Replies>> + '_>> {
        Box::pin(async move {
            let replies = match self.run.call1(&JsValue::NULL, &to_js(&batch)?) {
                Ok(promise) => JsFuture::from(promise.unchecked_into::<Promise>()).await,
                Err(thrown) => Err(thrown),
            };
            from_js(&replies.map_err(|thrown| misshapen(self.thrown.insert(thrown)))?)
        })
    }
}

#[wasm_bindgen(unchecked_return_type = "Promise<ExamReport>")]
pub fn examine_program(
    task: Ts<Task>,
    #[wasm_bindgen(
        unchecked_param_type = "(batch: ExamBatch) => Promise<{ replies: ExamReply[]; ms: number }>"
    )]
    run: Function,
) -> Promise {
    future_to_promise(async move {
        let mut callback = Callback { run, thrown: None };
        let report: Result<Report> = exam::examine(&from_js(&task.js_value())?, &mut callback).await;
        callback.thrown.map_or_else(|| Ok(to_js(&report?)?), Err)
    })
}

/// Refuses a task whose call, layout, notation or size is badly written.
#[wasm_bindgen]
pub fn check_task(task: Ts<Task>) -> Result<()> {
    from_js::<Task>(&task.js_value())?.check()
}

#[wasm_bindgen]
pub fn prepare_case(how: Ts<HowText>, problem: Ts<Problem>, spelling: Ts<Spelling>) -> Result<Ts<Prepared>> {
    let how: HowText = from_js(&how.js_value())?;
    let prepared = how.prepare(&from_js(&problem.js_value())?, &from_js(&spelling.js_value())?)?;
    Ok(Ts::new_unchecked(to_js(&prepared)?.unchecked_into()))
}
