//! Whether one answer to one case is right, and which reader a program's replies call for.

use crate::answer::{Answer, Part, Reader, text_of};
use crate::case::{Case, Point, point};
use crate::exercise::{Cause, Exercise};
use crate::how::How;
use crate::printed::Printed;
use crate::program::{End, Reply};
use crate::task::Task;
use knightwalk::Square;
use knightwalk::internal::{Field, IllegalStep, WalkRules};
use serde_json::Value;
use std::rc::Rc;

/// One run of one case. Its texts are scanned once, for all readers.
#[derive(Debug)]
pub(crate) struct Trial {
    pub case: Case,
    pub reply: Reply,
    pub value: Printed,
    pub output: Printed,
    /// The whole input, where earlier cases shared it.
    pub shared_input: Option<String>,
}

impl Trial {
    pub fn new(case: Case, reply: Reply) -> Rc<Self> {
        Self::in_shared_input(case, reply, None)
    }

    pub fn in_shared_input(case: Case, reply: Reply, shared_input: Option<String>) -> Rc<Self> {
        let (value, output) = (Printed::new(&text_of(&reply.value)), Printed::new(&reply.output));
        Rc::new(Self { case, reply, value, output, shared_input })
    }

    pub fn has_value(&self) -> bool {
        !matches!(self.reply.value, Value::Null | Value::Bool(_))
    }

    /// A function that usually prints its answer may return one too, such as -1.
    fn is_returned(&self, reader: &Reader) -> bool {
        reader.is_returned || self.has_value()
    }

    fn text(&self, reader: &Reader) -> &Printed {
        if self.is_returned(reader) { &self.value } else { &self.output }
    }

    fn read(&self, reader: &Reader) -> Answer {
        if self.is_returned(reader) {
            reader.read_value(&self.reply.value, &self.value, &self.case)
        } else {
            reader.read_text(&self.output, &self.case)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    Wrong,
    /// It gave no answer, because of an error or a limit.
    Unfinished,
    /// Its answer cannot be read for certain.
    Unclear,
}

/// A trial, read and graded.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub trial: Rc<Trial>,
    pub answer: Answer,
    /// The answer was read from what it returned, and not from what it printed.
    pub is_returned: bool,
    /// The squares of a walk, or of a grid in the order of their numbers.
    pub walk: Vec<Point>,
    pub illegal_step: Option<IllegalStep>,
    pub grade: Grade,
}

pub(crate) fn count(attempts: &[Attempt], grade: Grade) -> usize {
    attempts.iter().filter(|attempt| attempt.grade == grade).count()
}

/// The squares numbered `first`, `first + 1` and so on, for as long as each number stands once.
fn numbered_walk(grid: &[Vec<i64>], first: i64) -> Vec<Point> {
    let mut cells = Vec::new();
    for (row, numbers) in grid.iter().enumerate() {
        let at = |column: usize| (column as i64 + 1, (grid.len() - row) as i64);
        cells.extend(numbers.iter().enumerate().map(|(column, &number)| (number, at(column))));
    }
    cells.retain(|&(number, _)| number >= first);
    cells.sort_unstable();
    let by_number = cells.chunk_by(|one, other| one.0 == other.0).zip(first..);
    by_number
        .map_while(|(cells, next)| (cells.len() == 1 && cells[0].0 == next).then(|| cells[0].1))
        .collect()
}

/// The one way in which a program's replies are read and graded.
pub(crate) struct Marking<'a> {
    pub exercise: &'static dyn Exercise,
    pub how: &'a How,
    pub reader: Reader,
    /// It gives lists of squares, so it may give none in place of -1.
    pub gives_walks: bool,
}

impl<'a> Marking<'a> {
    /// One for each part of a reply that may hold the answer. What a function returns comes before what it prints.
    fn all(
        exercise: &'static dyn Exercise,
        how: &'a How,
        trials: &[Rc<Trial>],
    ) -> impl Iterator<Item = Self> {
        let has_printed =
            |trial: &Rc<Trial>| !trial.output.numbers.is_empty() || !trial.output.squares.is_empty();
        let is_returned = trials.iter().any(|trial| trial.has_value())
            || how.callee().is_some() && !trials.iter().any(has_printed);
        let prompts = prompts(trials);
        // A number that is returned has no parts.
        let is_whole =
            is_returned && trials.iter().all(|trial| trial.reply.value.is_number() || !trial.has_value());
        exercise.parts(how).into_iter().take(if is_whole { 1 } else { usize::MAX }).map(move |part| {
            let reader = Reader { is_returned, part, prompts: prompts.clone(), notation: how.notation };
            let gives_walks = trials.iter().any(|trial| matches!(trial.read(&reader), Answer::Walk(_)));
            Self { exercise, how, reader, gives_walks }
        })
    }

    /// For a single reply, in which some number may be right by chance: the first reading that finds an answer.
    pub fn plain(exercise: &'static dyn Exercise, how: &'a How, trial: &Rc<Trial>) -> Option<Self> {
        let finds_answer =
            |marking: &Self| marking.reader.part.is_plain() && trial.read(&marking.reader) != Answer::Unclear;
        Self::all(exercise, how, std::slice::from_ref(trial)).find(finds_answer)
    }

    /// Chooses by `trials`, which are ordinary cases. A reader that finds them all right has proved itself, and so has
    /// one that finds a known fault. Otherwise only the plain reading counts.
    pub fn choose(exercise: &'static dyn Exercise, how: &'a How, trials: &[Rc<Trial>], task: &Task) -> Self {
        let names_moves = trials.iter().any(|trial| trial.output.moves.or(trial.value.moves).is_some());

        let mut best: Option<(Self, (bool, usize, usize))> = None;
        for marking in Self::all(exercise, how, trials) {
            let attempts = marking.attempts(trials);
            let (right, is_plain) = (count(&attempts, Grade::Right), marking.reader.part == Part::Plain);
            if count(&attempts, Grade::Wrong) + count(&attempts, Grade::Unclear) == 0 {
                return marking;
            }
            let is_explained = !marking.causes(&attempts, task).is_empty();
            let is_credible = is_explained || 2 * right >= trials.len();
            // What it calls its moves is its answer, even if something else that it prints is right.
            if is_plain && names_moves && is_credible {
                return marking;
            }
            let may_judge = is_credible || marking.reader.part.is_plain();
            let squares = attempts.iter().map(|attempt| attempt.walk.len()).sum();
            let fit = (is_explained, right, if is_plain { usize::MAX } else { squares });
            if may_judge && best.as_ref().is_none_or(|(_, best)| fit > *best) {
                best = Some((marking, fit));
            }
        }
        best.expect("an exercise's first part may always judge").0
    }

    pub fn attempts(&self, trials: &[Rc<Trial>]) -> Vec<Attempt> {
        trials.iter().map(|trial| self.attempt(trial)).collect()
    }

    /// Each known fault that gives all of these answers.
    pub fn causes(&self, attempts: &[Attempt], task: &Task) -> Vec<Cause> {
        // The failures rule most faults out, so they come first. A run that was stopped gave no answer.
        let mut answered: Vec<_> =
            attempts.iter().filter(|attempt| !attempt.trial.reply.is_runaway()).collect();
        answered.sort_by_key(|attempt| (attempt.grade == Grade::Right, attempt.trial.case.board.area()));
        let has_failed = answered.iter().any(|attempt| attempt.grade != Grade::Right);
        if !has_failed || count(attempts, Grade::Unclear) > 0 {
            return Vec::new();
        }
        self.exercise.causes(&answered, self.how, task)
    }

    /// The cause, if there is only one.
    pub fn cause(&self, attempts: &[Attempt], task: &Task) -> Option<Cause> {
        let mut causes = self.causes(attempts, task);
        let first = causes.pop()?;
        causes.iter().all(|cause| cause.message == first.message).then_some(first)
    }

    fn illegal_step(&self, walk: &[Point], case: &Case) -> Option<IllegalStep> {
        let start = self.how.has(Field::Start).then_some(case.start);
        let rules =
            WalkRules { board: &case.board, moves: self.exercise.about().moves, start, target: case.target };
        let squares = walk.iter().map(|&at| Square::at(at).unwrap_or(Square::new(0, 0)));
        rules.first_illegal_step(squares).expect("our own boards fit in memory")
    }

    fn attempt(&self, trial: &Rc<Trial>) -> Attempt {
        let (case, answer) = (&trial.case, trial.read(&self.reader));
        let walks = match &answer {
            Answer::Walk(walk) => vec![walk.clone()],
            Answer::Grid(grid) => vec![numbered_walk(grid, 1), numbered_walk(grid, 0)],
            &Answer::Count(count) => vec![self.reader.path_beside(count, trial.text(&self.reader), case)],
            _ => vec![Vec::new()],
        };
        let checked = walks.into_iter().map(|walk| Attempt {
            trial: trial.clone(),
            answer: answer.clone(),
            is_returned: trial.is_returned(&self.reader),
            illegal_step: if walk.is_empty() { None } else { self.illegal_step(&walk, case) },
            walk,
            grade: Grade::Wrong,
        });
        let attempt = checked.max_by_key(|attempt| (attempt.legal_squares(), attempt.illegal_step.is_none()));
        let attempt = attempt.expect("there is a walk, if only an empty one");
        let is_right = match (&answer, case.moves) {
            (Answer::Count(count), moves) if case.target.is_some() => {
                *count == moves.map_or(-1, i64::from) && attempt.illegal_step.is_none()
            }
            (Answer::Count(count), None) => *count == -1,
            (Answer::None, None) => self.gives_walks || case.target.is_none(),
            // A function that prints its tours may say that there is none by what it returns.
            (Answer::Silence, None) => {
                case.target.is_none() && self.how.callee().is_some() && trial.reply.value != true
            }
            (_, moves) => attempt.is_whole_walk() && moves == Some(attempt.walk.len() as u32 - 1),
        };
        let grade = match answer {
            _ if !trial.reply.has_ended() => Grade::Unfinished,
            _ if is_right => Grade::Right,
            Answer::Unclear => Grade::Unclear,
            // It was still waiting for the rest of the problem.
            Answer::None | Answer::Silence if trial.reply.end == End::OutOfInput && !trial.output.says_no => {
                Grade::Unclear
            }
            _ => Grade::Wrong,
        };
        Attempt { grade, ..attempt }
    }
}

/// The lines of words that every one of several runs prints.
fn prompts(trials: &[Rc<Trial>]) -> Vec<String> {
    let [first, others @ ..] = trials else { return Vec::new() };
    let is_prompt = |line: &&String| {
        line.contains(char::is_alphabetic) && others.iter().all(|trial| trial.output.lines.contains(line))
    };
    let opening = &first.output.lines[..first.output.lines.len().saturating_sub(1)];
    opening.iter().take_while(is_prompt).filter(|_| others.len() > 1).cloned().collect()
}

impl Attempt {
    pub fn legal_squares(&self) -> usize {
        self.illegal_step.map_or(self.walk.len(), |step| step.index)
    }

    /// Whether it is a legal walk, to the target if there is one.
    pub fn is_whole_walk(&self) -> bool {
        let is_end = |&last: &Point| self.trial.case.target.is_none_or(|target| point(target) == last);
        self.illegal_step.is_none() && self.walk.last().is_some_and(is_end)
    }
}
