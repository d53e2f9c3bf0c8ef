//! A pattern as a nondeterministic automaton, and a run of it that can step back.

use regex_syntax::hir::{Class, Hir, HirKind, Look};

use super::{MOST_STATES, MOST_STEPS};

type StateId = u32;
const MATCH: StateId = 0;

#[derive(Clone, Copy)]
enum State {
    Match,
    /// Takes one byte in this inclusive range.
    Range(u8, u8, StateId),
    Fork(StateId, StateId),
    AtStart(StateId),
    AtEnd(StateId),
    Fail,
}

pub(super) struct Program {
    states: Vec<State>,
    start: StateId,
    /// Whether a match can begin after the first byte.
    floats: bool,
}

impl Program {
    pub(super) fn new(pattern: &Hir) -> Result<Program, String> {
        let floats = !pattern.properties().look_set_prefix().contains(Look::Start);
        let mut program = Program { states: vec![State::Match], start: MATCH, floats };
        program.start = program.compile(pattern, MATCH)?;
        Ok(program)
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    /// False if `text` differs from what an anchored pattern begins with, before any choice.
    pub(super) fn may_match(&self, text: &str) -> bool {
        let (mut state, mut bytes) = (self.start, text.bytes());
        loop {
            state = match self.states[state as usize] {
                _ if self.floats => return true,
                State::AtStart(next) => next,
                State::Range(low, high, next) => match bytes.next() {
                    Some(byte) if low <= byte && byte <= high => next,
                    _ => return false,
                },
                _ => return true,
            };
        }
    }

    fn add(&mut self, state: State) -> Result<StateId, String> {
        if self.states.len() == MOST_STATES {
            return Err(format!("it expands past the limit of {MOST_STATES} states"));
        }
        self.states.push(state);
        Ok(self.states.len() as StateId - 1)
    }

    /// The state that matches `pattern` and then goes on to `next`.
    fn compile(&mut self, pattern: &Hir, next: StateId) -> Result<StateId, String> {
        match pattern.kind() {
            HirKind::Empty => Ok(next),
            HirKind::Literal(literal) => self.literal(&literal.0, next),
            HirKind::Class(Class::Bytes(class)) => self.any(class.ranges(), |program, range| {
                program.add(State::Range(range.start(), range.end(), next))
            }),
            // The parser folds one-letter alternatives into a class of characters.
            HirKind::Class(Class::Unicode(class)) => {
                let letters: Vec<_> = class.iter().flat_map(|r| r.start()..=r.end()).collect();
                self.any(&letters, |program, letter| {
                    program.literal(letter.encode_utf8(&mut [0; 4]).as_bytes(), next)
                })
            }
            HirKind::Look(Look::Start) => self.add(State::AtStart(next)),
            HirKind::Look(_) => self.add(State::AtEnd(next)),
            HirKind::Capture(group) => self.compile(&group.sub, next),
            HirKind::Concat(parts) => {
                parts.iter().try_rfold(next, |next, part| self.compile(part, next))
            }
            HirKind::Alternation(parts) => {
                self.any(parts, |program, part| program.compile(part, next))
            }
            HirKind::Repetition(repetition) => {
                let mut first = next;
                if let Some(max) = repetition.max {
                    for _ in repetition.min..max {
                        let once_more = self.compile(&repetition.sub, first)?;
                        first = self.add(State::Fork(once_more, next))?;
                    }
                } else {
                    first = self.add(State::Fail)?;
                    let once_more = self.compile(&repetition.sub, first)?;
                    self.states[first as usize] = State::Fork(once_more, next);
                }
                (0..repetition.min).try_fold(first, |next, _| self.compile(&repetition.sub, next))
            }
        }
    }

    fn literal(&mut self, bytes: &[u8], next: StateId) -> Result<StateId, String> {
        bytes.iter().try_rfold(next, |next, &byte| self.add(State::Range(byte, byte, next)))
    }

    fn any<T>(
        &mut self,
        choices: &[T],
        compile: impl Fn(&mut Self, &T) -> Result<StateId, String>,
    ) -> Result<StateId, String> {
        let Some((first, others)) = choices.split_first() else { return self.add(State::Fail) };
        let first = compile(self, first)?;
        others.iter().try_fold(first, |earlier, choice| {
            let choice = compile(self, choice)?;
            self.add(State::Fork(earlier, choice))
        })
    }
}

/// The states that are alive after each byte read so far.
pub(super) struct Threads<'p> {
    program: &'p Program,
    /// The sets of states, end to end.
    alive: Vec<StateId>,
    /// Where each set starts in `alive`.
    starts: Vec<usize>,
    /// The round in which each state was last reached.
    reached: Vec<usize>,
    round: usize,
    pending: Vec<StateId>,
    at_start: bool,
    pub(super) steps: usize,
}

impl<'p> Threads<'p> {
    pub(super) fn new(program: &'p Program) -> Self {
        let mut threads = Threads {
            program,
            alive: Vec::with_capacity(64),
            starts: vec![0],
            reached: vec![0; program.states.len()],
            round: 0,
            pending: vec![program.start],
            at_start: true,
            // Clearing `reached` is far quicker than visiting a state.
            steps: program.states.len() / 64,
        };
        threads.settle(false);
        threads
    }

    /// The number of bytes that can be stepped back over.
    pub(super) fn depth(&self) -> usize {
        self.starts.len() - 1
    }

    fn current(&self) -> &[StateId] {
        &self.alive[self.starts[self.depth()]..]
    }

    pub(super) fn has_matched(&self) -> bool {
        self.current().contains(&MATCH)
    }

    pub(super) fn is_dead(&self) -> bool {
        !self.program.floats && self.current().is_empty()
    }

    pub(super) fn advance(&mut self, byte: u8) -> Result<(), String> {
        if self.steps > MOST_STEPS {
            return Err(format!("matching it takes more than the limit of {MOST_STEPS} steps"));
        }
        for &state in &self.alive[self.starts[self.starts.len() - 1]..] {
            self.steps += 1;
            match self.program.states[state as usize] {
                State::Range(low, high, next) if low <= byte && byte <= high => {
                    self.pending.push(next);
                }
                _ => {}
            }
        }
        if self.program.floats {
            self.pending.push(self.program.start);
        }
        self.starts.push(self.alive.len());
        self.at_start = false;
        self.settle(false);
        Ok(())
    }

    /// Whether the pattern matches if the text ends here.
    pub(super) fn matches_at_end(&mut self) -> bool {
        let end = self.alive.len();
        self.pending.extend_from_slice(&self.alive[self.starts[self.starts.len() - 1]..]);
        self.settle(true);
        let matches = self.alive[end..].contains(&MATCH);
        self.alive.truncate(end);
        matches
    }

    /// Returns to the point after `depth` bytes.
    pub(super) fn step_back(&mut self, depth: usize) {
        if depth < self.depth() {
            self.alive.truncate(self.starts[depth + 1]);
            self.starts.truncate(depth + 1);
            self.at_start = depth == 0;
        }
    }

    /// Keeps memory flat on a long text, at the price of stepping back.
    pub(super) fn forget_history(&mut self) {
        self.alive.drain(..self.starts[self.depth()]);
        self.starts.truncate(1);
    }

    /// Follows the pending states until each waits for a byte or for the end.
    fn settle(&mut self, at_end: bool) {
        self.round += 1;
        while let Some(state) = self.pending.pop() {
            self.steps += 1;
            if std::mem::replace(&mut self.reached[state as usize], self.round) == self.round {
                continue;
            }
            match self.program.states[state as usize] {
                State::Fork(left, right) => {
                    self.pending.push(left);
                    self.pending.push(right);
                }
                State::AtStart(next) if self.at_start => self.pending.push(next),
                State::AtEnd(next) if at_end => self.pending.push(next),
                State::AtStart(_) | State::Fail => {}
                State::Match | State::Range(..) | State::AtEnd(_) => self.alive.push(state),
            }
        }
    }
}
