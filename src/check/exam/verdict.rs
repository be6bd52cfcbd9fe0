//! Tests a program on all its cases, and passes it, fails it, or asks.
//!
//! A way of running it that was only found by trial may be the wrong one. So it can fail a program only if the
//! answers bear it out: a known fault accounts for them, nine in ten are right, or all are lengths of knight's walks.

use super::answer::{Answer, Reader, Scanned};
use super::cases::{self, Case, Exercise};
use super::causes::{self, Cause, CauseRule, Fault};
use super::discover::Found;
use super::grade::{Attempt, Grade};
use super::how::{Channel, How, Origin, filled};
use super::printed::Printed;
use super::program::{Batch, End, Reply, Run};
use super::report::{Report, Status, counted};
use super::session::{Limits, Outcome, Session};
use crate::check::layout::{Field, Layout};

const PATHS: Limits = Limits { case_ms: 3000, budget_ms: 30_000, reloads: false };
const TOURS: Limits = Limits { case_ms: 10_000, ..PATHS };
/// For a case that the program is allowed not to finish.
const BRIEF: Limits = Limits { case_ms: 600, ..PATHS };
/// Every pair of squares is tried if that is expected to take no longer than this.
const EVERY_PAIR_MS: f64 = 4000.0;

struct Test<'a, 'b> {
    session: &'a mut Session<'b>,
    how: &'a How,
    reader: Reader,
    limits: Limits,
    attempts: Vec<Attempt>,
    /// Set where a case is right alone and wrong after others: the call or input that shows it.
    stale_state_case: Option<String>,
    is_incomplete: bool,
    remarks: Vec<String>,
    too_slow_for: Option<Case>,
}

pub(super) async fn test_program(session: &mut Session<'_>, found: &Found) -> Outcome<Report> {
    let limits = if session.task.exercise == Exercise::Path { PATHS } else { TOURS };
    let (how, reader) = (&found.how, found.reader);
    let (attempts, remarks) = (Vec::new(), Vec::new());
    let mut test = Test {
        session,
        how,
        reader,
        limits,
        attempts,
        stale_state_case: None,
        is_incomplete: false,
        remarks,
        too_slow_for: None,
    };
    test.run_all().await?;
    let mut report = match test.failure().cloned() {
        Some(failure) => test.failed(&failure).await?,
        None => test.passed(),
    };
    let (exercise, spelling) = (test.session.task.exercise, &test.session.task.spelling);
    let examples = test.examples(exercise);
    if report.failure.is_none() {
        report.output = examples.first().map(|example| example.reply.all_output()).unwrap_or_default();
    }
    report.examples =
        examples.iter().map(|example| example.shown(Some(how.given(&example.case, spelling)))).collect();
    report.too_slow_for = test.too_slow_for.as_ref().map(Case::problem);
    Ok(Report { how: Some(how.text()), cases: test.attempts.len(), ..report })
}

impl Test<'_, '_> {
    fn failure(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.has_failed())
    }

    async fn attempt(&mut self, cases: &[Case], limits: Limits) -> Outcome<Vec<Attempt>> {
        self.session.attempt(self.how, self.reader, cases, limits).await
    }

    /// Runs cases until one runs away or kills its interpreter, or time is up, and adds them to the attempts.
    async fn run(&mut self, cases: &[Case]) -> Outcome<()> {
        let mut attempts = self.attempt_all(cases).await?;
        if let Some(failure) = attempts.iter().find(|attempt| attempt.has_failed())
            && self.how.callee().is_some()
            && !self.limits.reloads
            && !failure.reply.end.is_runaway()
            && !self.attempt(std::slice::from_ref(&failure.case), self.limits).await?[0].has_failed()
        {
            // It is right alone, so what one call leaves behind spoils the next. Look for other faults without that.
            let stale = failure.clone();
            self.limits.reloads = true;
            attempts = self.attempt_all(cases).await?;
            if self.how.origin == Origin::Exercise {
                self.remarks.push(
                    "It keeps something from one call to the next, so it was loaded anew for each.".into(),
                );
            } else if !attempts.iter().any(Attempt::has_failed) {
                self.stale_state_case = Some(self.how.given(&stale.case, &self.session.task.spelling));
                attempts.retain(|attempt| attempt.case != stale.case);
                attempts.push(stale);
            }
        }
        self.attempts.extend(attempts);
        Ok(())
    }

    async fn attempt_all(&mut self, cases: &[Case]) -> Outcome<Vec<Attempt>> {
        let deadline = self.session.ms + f64::from(self.limits.budget_ms);
        let (mut attempts, mut waiting) = (Vec::new(), cases.to_vec());
        while !waiting.is_empty() {
            let budget_ms = (deadline - self.session.ms) as u32;
            if budget_ms == 0 {
                self.is_incomplete = true;
                break;
            }
            let done = self.attempt(&waiting, Limits { budget_ms, ..self.limits }).await?;
            waiting.drain(..done.len());
            let costly = done.last().filter(|last| last.reply.end.is_runaway() || last.reply.is_spent);
            match costly.map(|last| last.grade) {
                Some(Grade::Unfinished) => waiting.clear(),
                // It searches for ever where there is nothing to find.
                Some(Grade::Unjudged) => waiting.retain(Case::is_solvable),
                _ => {}
            }
            attempts.extend(done);
        }
        Ok(attempts)
    }

    async fn run_all(&mut self) -> Outcome<()> {
        let (task, board) = (self.session.task, self.session.fixed_board.clone());
        let began = self.session.ms;
        let main = cases::main_cases(task.exercise, self.how, &board, task.seed);
        self.run(&main).await?;
        self.require_minus_one();
        if self.failure().is_some() || self.is_incomplete {
            return Ok(());
        }
        let ms_a_case = (self.session.ms - began) / main.len() as f64;
        if let (Channel::Input(layout), Exercise::Path) = (&self.how.channel, task.exercise) {
            self.run_in_one_input(layout).await?;
        }
        if task.exercise == Exercise::Path && !self.how.takes_size() && self.failure().is_none() {
            let mut rest = cases::every_pair(&board);
            rest.retain(|case| !main.contains(case));
            if ms_a_case * rest.len() as f64 <= EVERY_PAIR_MS {
                rest.sort_by_cached_key(Case::distance);
                self.run(&rest).await?;
            }
        }
        for case in cases::hard_cases(task.exercise, self.how) {
            if self.failure().is_none() && !main.contains(&case) {
                self.run_hard(case).await?;
            }
        }
        if task.exercise == Exercise::Tour && self.how.has(Field::Start) && self.failure().is_none() {
            let mut starts = cases::random_starts(self.how, &board, task.seed);
            starts.retain(|case| !main.contains(case));
            self.run_until_a_tour(&starts).await?;
        }
        if task.exercise == Exercise::Tour && self.how.origin == Origin::Exercise && self.failure().is_none()
        {
            self.try_further_goal().await?;
        }
        Ok(())
    }

    /// The exercise asks for -1 where there is no way. Only a function that returns paths may return none instead.
    fn require_minus_one(&mut self) {
        let counts = |attempt: &Attempt| {
            attempt.case.target.is_some() && matches!(attempt.answer, Answer::Number(0..))
        };
        if self.how.origin == Origin::Exercise && self.attempts.iter().any(counts) {
            for attempt in self.attempts.iter_mut().filter(|attempt| attempt.grade == Grade::Right) {
                if attempt.answer == Answer::Nothing {
                    attempt.grade = Grade::Wrong;
                }
            }
        }
    }

    /// Runs it on inputs of 1, 2, 3… cases. What a run prints beyond the one before answers the added case.
    async fn run_in_one_input(&mut self, layout: &Layout) -> Outcome<()> {
        let cases = cases::probes(Exercise::Path, self.how, &self.session.fixed_board);
        let inputs: Vec<_> = (1..=cases.len()).map(|count| self.how.input(layout, &cases[..count])).collect();
        let runs = inputs.iter().map(|input| Run { input: input.clone(), ..Run::default() }).collect();
        let Limits { case_ms: limit_ms, budget_ms, .. } = self.limits;
        let replies =
            self.session.run(Batch { callee: None, runs, reloads: true, limit_ms, budget_ms }).await?;
        for (index, pair) in replies.windows(2).enumerate() {
            let (before, after) = (&pair[0], &pair[1]);
            if after.is_cut {
                break;
            }
            let added =
                Scanned::new(Reply { output: added_output(&before.output, &after.output), ..after.clone() });
            let attempt = Attempt::new(&cases[index + 1], &added, self.how, self.reader);
            // With no count, a program need read only one case.
            if !layout.is_counted && index == 0 && attempt.answer == Answer::Nothing {
                break;
            }
            if attempt.has_failed() && !attempt.reply.end.is_runaway() {
                self.stale_state_case = Some(inputs[index + 1].trim_end().into());
                self.attempts.push(attempt);
                break;
            }
        }
        Ok(())
    }

    async fn run_hard(&mut self, case: Case) -> Outcome<()> {
        // The exercise's own statement asks for a path on any board.
        let is_required = self.how.origin == Origin::Exercise && case.target.is_some();
        let limits = match case.target {
            Some(_) if case.board.width() > 100 => TOURS,
            Some(_) => PATHS,
            None => BRIEF,
        };
        let attempt = self.attempt(std::slice::from_ref(&case), limits).await?.remove(0);
        if attempt.grade != Grade::Unfinished
            || is_required
            || case.target.is_none() && !attempt.reply.end.is_runaway()
        {
            self.limits.case_ms = limits.case_ms;
            self.attempts.push(attempt);
        } else if case.target.is_some() {
            let why = Report::of_ending(&attempt.reply, limits.case_ms).message;
            self.remarks
                .push(format!("It does not manage {}, which was not held against it. {why}", case.size()));
        }
        Ok(())
    }

    /// Warnsdorff's rule with no backtracking finds no tour from a few starts, and a lookup table from any that it does
    /// not list. So finding none fails a program only if it does so from all of these.
    async fn run_until_a_tour(&mut self, starts: &[Case]) -> Outcome<()> {
        let mut missed: Vec<Attempt> = Vec::new();
        for start in starts {
            let attempt = self.attempt(std::slice::from_ref(start), BRIEF).await?.remove(0);
            if attempt.grade == Grade::Wrong && attempt.says_none() {
                missed.push(attempt);
                continue;
            }
            if let Some(miss) = missed.first() {
                let given = self.how.given(&miss.case, &self.session.task.spelling).replace('\n', " ");
                self.remarks.push(format!(
                    "For `{}` it finds no tour, though there is one. That can happen to a search that never backs \
                     out, and was not held against it.",
                    given.trim_end()
                ));
            }
            if attempt.grade == Grade::Right || !attempt.reply.end.is_runaway() {
                self.attempts.push(attempt);
            }
            return Ok(());
        }
        self.attempts.extend(missed);
        Ok(())
    }

    async fn try_further_goal(&mut self) -> Outcome<()> {
        let goal = self.attempt(&[cases::further_goal()], BRIEF).await?.remove(0);
        self.remarks.push(match goal.grade {
            Grade::Right => "It also reaches the further goal, a tour of 8×8.".into(),
            _ if goal.reply.end == End::Timeout => "On 8×8, the further goal, it is too slow.".into(),
            _ => format!(
                "It does not reach the further goal, a tour of 8×8. {}",
                self.failure_report(&goal).message
            ),
        });
        self.too_slow_for = (goal.reply.end == End::Timeout).then_some(goal.case);
        Ok(())
    }

    fn examples(&self, exercise: Exercise) -> Vec<Attempt> {
        // After a timeout the examples may not have been run, but they can still be recorded.
        let unreached = Scanned::new(Reply { end: End::Timeout, ..Reply::default() });
        let attempt_at = |case: &Case| match self.attempts.iter().find(|attempt| attempt.case == *case) {
            Some(attempt) => attempt.clone(),
            None => Attempt::new(case, &unreached, self.how, self.reader),
        };
        cases::examples(exercise, self.how, &self.session.fixed_board).iter().map(attempt_at).collect()
    }

    /// What it returns is its answer, but a student would want to know if it prints another.
    fn misprint(&self) -> Option<String> {
        let mut right = self.attempts.iter().filter(|attempt| attempt.grade == Grade::Right);
        right.find_map(|attempt| {
            let (printed, moves) = (Printed::new(&attempt.reply.output).moves?, attempt.case.distance()?);
            let truth = counted(moves as usize, "move");
            (printed != i64::from(moves)).then(|| {
                format!("Only what it returns was judged: it prints {printed} for a way of {truth}.")
            })
        })
    }

    fn passed(&self) -> Report {
        let right: Vec<_> = self.attempts.iter().filter(|attempt| attempt.grade == Grade::Right).collect();
        let cases = counted(right.len(), "case");
        if self.is_incomplete {
            let message = format!("It is right on the first {cases}, but too slow to be tested on the rest.");
            return Report::new(Status::Timeout, "Right so far, but slow", message);
        }
        let Some(largest) = right.iter().max_by_key(|attempt| attempt.case.board.area()) else {
            return Report::no_verdict("It gave no answer that could be judged.".into());
        };
        let (size, is_path) = (largest.case.size(), largest.case.target.is_some());
        let random = format!(", some chosen at random with seed {}", self.session.task.seed);
        let mut sentences = vec![match (self.how.takes_size(), is_path) {
            (false, true) if self.attempts.len() == largest.case.board.area().pow(2) => {
                format!("All {cases} passed: every pair of squares on {size}.")
            }
            (false, true) => format!("All {cases} passed, on {size}{random}."),
            (false, false) => format!("{cases} passed, on {size}."),
            (true, _) => {
                let oblong = if self.how.has(Field::Rows) { "square and oblong " } else { "" };
                let random = if self.how.has(Field::Start) { random.as_str() } else { "" };
                format!("All {cases} passed, on {oblong}boards up to {size}{random}.")
            }
        }];
        let unjudged = self.attempts.iter().filter(|attempt| attempt.grade == Grade::Unjudged && is_path);
        for (is_solvable, situation) in
            [(false, "there is no way"), (true, "the knight is on the target already")]
        {
            if let Some(attempt) = unjudged.clone().find(|attempt| attempt.case.is_solvable() == is_solvable)
            {
                let has_returned = attempt.reply.end == End::Returned;
                let reply_in_words = if has_returned {
                    attempt.reply_in_words(self.how, &self.session.task.spelling)
                } else {
                    "gave no answer".into()
                };
                sentences.push(format!(
                    "Where {situation} it {reply_in_words}. That was not judged: check what your task asks for."
                ));
            }
        }
        sentences.extend(if self.reader == Reader::Value { self.misprint() } else { None });
        sentences.extend(self.remarks.iter().cloned());
        Report::new(Status::Passed, "Passed", sentences.join(" "))
    }

    fn failure_report(&self, failure: &Attempt) -> Report {
        if failure.grade == Grade::Unfinished {
            return Report::of_ending(&failure.reply, self.limits.case_ms);
        }
        let message = failure.complaint(&failure.reply_in_words(self.how, &self.session.task.spelling));
        Report { output: failure.reply.all_output(), ..Report::new(Status::Failed, "Wrong answer", message) }
    }

    async fn failed(&mut self, failure: &Attempt) -> Outcome<Report> {
        let task = self.session.task;
        let mut report = self.failure_report(failure);
        let given =
            self.stale_state_case.clone().unwrap_or_else(|| self.how.given(&failure.case, &task.spelling));
        report.failure = Some(failure.shown(Some(given)));
        let right = self.attempts.iter().filter(|attempt| attempt.grade == Grade::Right).count();

        if self.stale_state_case.is_some() {
            let message = "It is right on this case alone, and wrong after an earlier one. \
                           Something is left over: clear the marks and the queue at the start of each search.";
            report.cause = Some(Cause { rule: CauseRule::StaleState, message: message.into(), moves: None });
            return Ok(report);
        }
        if failure.reply.end == End::Timeout {
            if failure.case.board.area() <= 16 || failure.case.distance().is_some_and(|moves| moves <= 2) {
                report.message += " On so small a problem, it would probably never end.";
            } else {
                report.headline = "Right so far, but slow".into();
                report.message =
                    format!("It is right on {} before this one. {}", counted(right, "case"), report.message);
                self.too_slow_for = Some(failure.case.clone());
            }
            return Ok(report);
        }
        if task.exercise == Exercise::Tour {
            if self.attempts.iter().any(|attempt| {
                attempt.case.board.area() > 16 && attempt.has_failed() && attempt.is_one_square_short()
            }) {
                report.cause = Some(one_square_short());
            }
            return Ok(report);
        }

        let fault = causes::explain(&self.attempts, self.how);
        if let Some(question) = self.doubt(fault.as_ref(), right).await? {
            let message = format!("{question} On the case shown: {}", report.message);
            return Ok(Report {
                status: Status::NoVerdict,
                headline: "No verdict".into(),
                message,
                ..report
            });
        }
        report.cause = fault.and_then(|fault| fault.cause(self.how, &failure.case));
        Ok(report)
    }

    /// Why these wrong answers may be the right answers to another question, if they may.
    async fn doubt(&mut self, fault: Option<&Fault>, right: usize) -> Outcome<Option<String>> {
        let task = self.session.task;
        let is_trial = self.how.origin == Origin::Trial;
        let is_board_stated = self.how.takes_size() || filled(&task.size).is_some();
        let is_adjusted = |name: String| {
            task.functions.iter().any(|function| function.name == name && function.is_adjusted)
        };
        Ok(match fault {
            Some(Fault::Walls(_)) if is_trial => {
                Some("Its answers are those of a board with some blocked squares, and may be right. Is that the task? Our boards are empty.".into())
            }
            Some(fault) if fault.may_be_another_board() && !is_board_stated && !matches!(fault, Fault::Walls(_)) => {
                Some("Its answers are those of a board with no edges, and may be right. Is that the task? If the board has edges, give its size.".into())
            }
            Some(fault) if fault.lets_in_last_lines() && !is_board_stated && !self.has_corner_on_9x9().await? => {
                Some("Its answers are those of a board that is larger than 8×8, and may be right. What is its size?".into())
            }
            Some(Fault::OffByOne(_)) if is_trial && self.how.callee().is_some_and(|callee| is_adjusted(callee.name)) => {
                Some("This function is out by one, but the program may correct that where it calls it. Is the function itself meant to give the fewest moves? If so, confirm the call.".into())
            }
            None if is_trial && !self.is_borne_out(right) => {
                Some(format!("It is right on only {right} of {}, so this may not be how it takes its problem. If it is, confirm it.", counted(self.attempts.len(), "case")))
            }
            _ => None,
        })
    }

    fn is_borne_out(&self, right: usize) -> bool {
        let failed = self.attempts.iter().filter(|attempt| attempt.has_failed()).count();
        right >= 9 * failed || self.attempts.iter().all(Attempt::may_be_a_way)
    }

    /// A test of the bounds that is loose by one has a corner on 9×9. A larger board has none there.
    async fn has_corner_on_9x9(&mut self) -> Outcome<bool> {
        let (corner, beside) =
            if self.how.notation.is_row_first() { ((8, 8), (7, 7)) } else { ((0, 8), (1, 7)) };
        let attempt =
            self.attempt(&[Case::new(&cases::board(9, 9), corner, Some(beside))], PATHS).await?.remove(0);
        Ok(attempt.moves() != Some(2))
    }
}

pub(super) fn one_square_short() -> Cause {
    let message = "It stops one square short of a tour. The test for the last move is off by one, or comes before the square is marked.";
    Cause { rule: CauseRule::OffByOne, message: message.into(), moves: None }
}

/// What `after` has beyond the lines, or failing that the words, that it shares with `before`.
fn added_output(before: &str, after: &str) -> String {
    let shared: usize = before
        .split_inclusive('\n')
        .zip(after.split_inclusive('\n'))
        .take_while(|(one, other)| one == other)
        .map(|(line, _)| line.len())
        .sum();
    let (before, after) = (&before[shared..], &after[shared..]);
    after.strip_prefix(before.trim_end()).unwrap_or(after).into()
}
