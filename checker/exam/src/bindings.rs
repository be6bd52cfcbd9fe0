//! The exam's bindings. Tasks and replies hold whatever a program returned, so all values cross as JSON.

use crate::case::{Problem, Shape};
use crate::how::{How, HowText};
use crate::program::{Batch, Callee, Program, Recording, Replies, Reply, Run, Soon};
use crate::report::{GroupReport, Report};
use crate::task::{Contract, Spelling, Stated, Task};
use crate::{Result, exercise};
use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Function, JSON, Promise};
use knightwalk::internal::Field;
use knightwalk::{Error, LogKind};
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn misshapen(cause: &dyn std::fmt::Debug) -> Error {
    Error::invalid("value", &"as it is", &format!("{cause:?}"))
}

fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let text = String::from(JSON::stringify(value).map_err(|cause| misshapen(&cause))?);
    serde_json::from_str(&text).map_err(|cause| misshapen(&cause))
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    let text = serde_json::to_string(value).map_err(|cause| misshapen(&cause))?;
    JSON::parse(&text).map_err(|cause| misshapen(&cause))
}

fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    Ok(Ts::new_unchecked(to_js(value)?.unchecked_into()))
}

struct Callbacks {
    run: Function,
    record: Function,
    /// What a callback last threw, to be thrown again as it was.
    thrown: Option<JsValue>,
}

impl Callbacks {
    async fn settled<T: DeserializeOwned>(
        &mut self,
        called: std::result::Result<JsValue, JsValue>,
    ) -> Result<T> {
        let value = async { JsFuture::from(called?.unchecked_into::<Promise>()).await }.await;
        from_js(&value.map_err(|thrown| misshapen(self.thrown.insert(thrown)))?)
    }
}

impl Program for Callbacks {
    fn run(&mut self, batch: Batch) -> Soon<'_, Replies> {
        Box::pin(async move { self.settled(self.run.call1(&JsValue::NULL, &to_js(&batch)?)).await })
    }

    fn record(&mut self, how: HowText, problem: Problem) -> Soon<'_, Recording> {
        Box::pin(async move {
            self.settled(self.record.call2(&JsValue::NULL, &to_js(&how)?, &to_js(&problem)?)).await
        })
    }
}

#[wasm_bindgen(unchecked_return_type = "Promise<Report>")]
pub fn examine_program(
    task: Ts<Task>,
    #[wasm_bindgen(
        unchecked_param_type = "(batch: Batch) => Promise<{ replies: Reply[]; ms: number }>"
    )]
    run: Function,
    #[wasm_bindgen(unchecked_param_type = "(how: HowText, problem: Problem) => Promise<Recording>")]
    record: Function,
) -> Promise {
    future_to_promise(async move {
        let mut callbacks = Callbacks { run, record, thrown: None };
        let report = crate::examine(&from_js(&task.js_value())?, &mut callbacks).await;
        callbacks.thrown.map_or_else(|| Ok(to_js(&report?)?), Err)
    })
}

/// The report on a program that is not run. It fails if anything is badly stated.
#[wasm_bindgen]
pub fn unjudged_report(stated: Ts<Stated>, headline: &str, message: String) -> Result<Ts<Report>> {
    typed(&Report::unjudged(&Contract::new(&from_js(&stated.js_value())?)?, headline, message))
}

/// The report on a program that cannot be parsed or compiled.
#[wasm_bindgen]
pub fn unparsed_report(stated: Ts<Stated>, reply: Ts<Reply>) -> Result<Ts<Report>> {
    typed(&Report::of_ending(&Contract::new(&from_js(&stated.js_value())?)?, &from_js(&reply.js_value())?, 0))
}

/// One case, ready to be run.
#[derive(Serialize, Tsify)]
pub struct Prepared {
    #[serde(skip_serializing_if = "Option::is_none")]
    callee: Option<Callee>,
    run: Run,
    /// The very call or input.
    given: String,
}

/// Makes any problem into a run, so that it can be recorded and watched.
#[wasm_bindgen]
pub fn prepare_case(
    stated: Ts<Stated>,
    problem: Ts<Problem>,
    spelling: Ts<Spelling>,
) -> Result<Ts<Prepared>> {
    let contract = Contract::new(&from_js(&stated.js_value())?)?;
    let case = from_js::<Problem>(&problem.js_value())?.case(contract.exercise)?;
    let how = contract.how.unwrap_or_else(How::as_it_is);
    if how.has(Field::N) && case.board.width() != case.board.height() {
        return Err(Error::invalid(
            "size",
            &case.size(),
            "the program takes one side, so the board is square",
        ));
    }
    typed(&Prepared {
        callee: how.callee(),
        run: how.run(&case),
        given: how.given(&case, &from_js(&spelling.js_value())?),
    })
}

/// What the lab and the command say of an exercise, and how the board shows it.
#[derive(Serialize, Tsify)]
pub struct Exercise {
    name: &'static str,
    title: &'static str,
    /// What is asked for, to follow "Return" or "Print".
    asks: &'static str,
    hints: [&'static str; 2],
    /// Our own function, in snake case.
    function: &'static str,
    parameters: Vec<&'static str>,
    #[tsify(type = "LogKind")]
    mode: LogKind,
    /// The board's name for the piece, and its moves as `(dx, dy)`.
    piece: String,
    moves: Vec<(i32, i32)>,
    example: Problem,
    groups: Vec<GroupReport>,
}

/// The exercise that is stated, with the points that are.
#[wasm_bindgen]
pub fn describe_exercise(stated: Ts<Stated>) -> Result<Ts<Exercise>> {
    let contract = Contract::new(&from_js(&stated.js_value())?)?;
    let (exercise, about) = (contract.exercise, contract.exercise.about());
    let is_oblong = !about.fields.contains(&Field::N);
    let shape = Shape { only_board: None, is_oblong, takes_start: true };
    typed(&Exercise {
        name: about.name,
        title: about.title,
        asks: about.asks,
        hints: about.hints,
        function: about.function,
        parameters: about.fields.iter().map(|field| field.name()).collect(),
        mode: about.search,
        piece: about.moves.to_string(),
        moves: about.moves.as_slice().into(),
        example: exercise.example(&shape).problem(),
        groups: GroupReport::all(&contract),
    })
}

/// The first is the default.
#[wasm_bindgen]
pub fn exercise_names() -> Vec<String> {
    exercise::ALL.iter().map(|exercise| exercise.about().name.into()).collect()
}
