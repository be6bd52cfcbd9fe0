//! Questions that are answered at once, without a search to watch.

use super::{options::Options, pack, pack_all, to_js, unpack, unpack_all, with};
use crate::tour::{Completion, complete_tour, obstacle};
use crate::{Board, Square, TourAnswer, error::Result, memory};
use js_sys::{Int32Array, Object, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn distance(options: &JsValue) -> Result<Option<u32>> {
    let options = Options::new(options)?;
    crate::distance(&options.board()?, options.square("start")?, options.square("target")?)
}

fn outcome(status: &str, name: &str, value: JsValue) -> JsValue {
    with(with(Object::new().into(), "status", status.into()), name, value)
}

#[wasm_bindgen]
pub fn find_tour(options: &JsValue) -> Result<JsValue> {
    let options = Options::new(options)?;
    Ok(match crate::find_tour(&options.board()?, options.square("start")?, options.flag("closed")?)? {
        TourAnswer::Found(grid) => outcome("found", "grid", Int32Array::from(grid.as_slice()).into()),
        TourAnswer::None(reason) => outcome("none", "reason", reason.into()),
        TourAnswer::GaveUp(reason) => outcome("gave-up", "reason", reason.into()),
    })
}

/// A quick proof that there is no tour, if there is one.
#[wasm_bindgen]
pub fn tour_obstacle(options: &JsValue) -> Result<JsValue> {
    let options = Options::new(options)?;
    let found = obstacle(&options.board()?, options.square("start")?, options.flag("closed")?)?;
    Ok(found.map_or(JsValue::UNDEFINED, |found| {
        with(outcome("none", "reason", found.reason.into()), "colours", to_js(&found.colours))
    }))
}

/// The rest of a tour that begins with the packed squares `walked`.
#[wasm_bindgen]
pub fn finish_tour(options: &JsValue, walked: &Uint32Array) -> Result<JsValue> {
    let options = Options::new(options)?;
    Ok(match complete_tour(&options.board()?, &unpack_all(walked)?, options.flag("closed")?)? {
        Completion::Found(squares) => outcome("found", "squares", pack_all(&squares)?.into()),
        Completion::None(reason) => outcome("none", "reason", reason.into()),
        Completion::GaveUp(reason) => outcome("gave-up", "reason", reason.into()),
    })
}

/// The width and height in a `size` attribute.
#[wasm_bindgen]
pub fn read_size(text: &str) -> Result<JsValue> {
    Board::parse_size(text).map(|board| to_js(&(board.width(), board.height())))
}

#[wasm_bindgen]
pub fn read_square(value: &JsValue, width: u32, height: u32) -> Result<JsValue> {
    let square = super::options::square("square", value)?;
    Board::new(width, height)?.locate("square", square).map(|_| to_js(&square))
}

pub(super) fn describe_problem(
    board: &Board,
    start: Option<Square>,
    target: Option<Square>,
) -> Result<JsValue> {
    let mut blocked = memory::reserved(board.area() - board.free_squares())?;
    for cell in board.blocked_cells() {
        blocked.push(pack(board.square(cell)));
    }
    let problem = with(Object::new().into(), "width", to_js(&board.width()));
    let problem = with(problem, "height", to_js(&board.height()));
    let problem = with(problem, "blocked", Uint32Array::from(blocked.as_slice()).into());
    let problem = with(problem, "start", to_js(&start));
    Ok(with(problem, "target", to_js(&target)))
}

/// Checks a problem that may not be complete yet, and returns its squares as numbers.
#[wasm_bindgen]
pub fn read_problem(options: &JsValue) -> Result<JsValue> {
    let options = Options::new(options)?;
    let board = options.board()?;
    options.move_order()?;
    options.rule()?;
    let (start, target) = (options.optional_square("start")?, options.optional_square("target")?);
    board.check_ends(start, target)?;
    describe_problem(&board, start, target)
}

/// A packed square's name, then the labels of its column and row.
#[wasm_bindgen]
pub fn name_square(square: u32, height: u32, notation: &str) -> Result<JsValue> {
    let (notation, square): (crate::Notation, _) = (notation.parse()?, unpack(square));
    let board = Board::new(1, height)?;
    let (first, second) = notation.pair((square.x.into(), square.y.into()), &board);
    let (column, row) = match notation {
        crate::Notation::Chess => (crate::square::file_name(square.x), second.to_string()),
        crate::Notation::Xy | crate::Notation::Xy0 => (first.to_string(), second.to_string()),
        _ => (second.to_string(), first.to_string()),
    };
    Ok(to_js(&(notation.name(square, &board), column, row)))
}
