//! The words that students print, and what each says about the square beside it.

/// A family of words. Where a line has several, the one that is listed first here counts, so that
/// "undo move" undoes and "trying move" tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verb {
    Backtrack,
    Dequeue,
    /// Out of a queue, or off a branch.
    Pop,
    Enqueue,
    /// Into a queue, or onto a branch.
    Push,
    Place,
    Expand,
    /// May be printed before the program has tested the square.
    Try,
    /// Stands on a square; in a queue's log, whichever event has no word of its own.
    Visit,
    Mark,
    Move,
}

/// What a word is to the reader of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Verb(Verb),
    From,
    To,
    /// Labels a coordinate: whether it is the second of its pair, and whether of a row and a column.
    Axis {
        is_second: bool,
        is_grid: bool,
    },
    /// Labels a number that is not part of a square.
    Counter,
    /// Says that the square was turned down.
    Refusal,
    /// Belongs to a title, a prompt or a total.
    Report,
    /// Follows a count.
    Plural,
    /// A verb in "queue (1, 2)", but not in "queue: (1, 2)".
    Queue,
    Other,
}

/// The meaning of a word in any letter case and tense.
pub(crate) fn meaning(word: &str) -> Word {
    let mut buffer = [0; 16];
    let Some(lower) = buffer.get_mut(..word.len()) else { return Word::Other };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let word = std::str::from_utf8(lower).unwrap_or_default();
    match word {
        "from" | "parent" | "via" => Word::From,
        "to" | "onto" => Word::To,
        "x" | "i" | "nx" => Word::Axis { is_second: false, is_grid: false },
        "y" | "j" | "ny" => Word::Axis { is_second: true, is_grid: false },
        "row" | "r" | "nr" => Word::Axis { is_second: false, is_grid: true },
        "col" | "column" | "c" | "nc" => Word::Axis { is_second: true, is_grid: true },
        "depth" | "step" | "dist" | "distance" | "d" | "level" | "layer" | "cost" => Word::Counter,
        "no" | "not" | "cannot" | "t" | "already" | "invalid" | "illegal" | "unsafe" | "bounds"
        | "outside" | "off" | "blocked" | "occupied" | "skip" | "skipped" | "skipping" | "reject"
        | "rejected" | "ignore" | "ignored" | "ignoring" | "pruned" => Word::Refusal,
        "total" | "number" | "minimum" | "min" | "fewest" | "shortest" | "solution" | "answer" | "size"
        | "order" | "possible" | "valid" | "legal" | "available" | "please" | "find" | "solve" | "result"
        | "count" | "final" | "last" | "best" => Word::Report,
        "squares" | "cells" | "nodes" | "states" | "positions" | "times" | "steps" => Word::Plural,
        "queue" => Word::Queue,
        // "From a1 to c5 takes 2 moves" answers a case.
        "takes" => Word::Other,
        _ => ["", "s", "es", "d", "ed", "ing"]
            .iter()
            .find_map(|ending| verb(word.strip_suffix(ending)?))
            .map_or(Word::Other, Word::Verb),
    }
}

/// Stems are listed as they stand before an ending, too: "plac" for "placing".
fn verb(stem: &str) -> Option<Verb> {
    Some(match stem {
        "backtrack" | "back" | "undo" | "undid" | "undone" | "unmark" | "unvisit" | "unplac" | "unplace"
        | "unset" | "retreat" | "retract" | "revert" | "reset" | "clear" | "eras" | "erase" | "lift"
        | "backup" | "rollback" => Verb::Backtrack,
        "dequeue" | "dequeu" | "deque" | "deq" | "poll" | "popleft" | "shift" => Verb::Dequeue,
        "pop" | "popp" | "remove" | "remov" | "leave" | "leav" | "left" | "exit" => Verb::Pop,
        "enqueue" | "enqueu" | "enque" | "enq" | "queue" | "queu" | "discover" | "offer" => Verb::Enqueue,
        "push" | "pushback" | "add" | "append" | "insert" => Verb::Push,
        "place" | "plac" | "put" | "putt" => Verb::Place,
        "expand" | "process" | "explore" | "explor" | "current" | "take" | "tak" | "took" => Verb::Expand,
        "try" | "tri" | "check" | "consider" | "attempt" | "test" => Verb::Try,
        "visit" | "enter" => Verb::Visit,
        "mark" | "set" | "sett" => Verb::Mark,
        "move" | "mov" | "moveto" | "go" | "goto" | "went" | "jump" | "hop" | "hopp" | "stepp"
        | "forward" | "choose" | "choos" | "chose" => Verb::Move,
        _ => return None,
    })
}
