//! Talks to a warm server: a started runtime that runs one case after another. The servers are in `helpers/`.
//!
//! Descriptors 0 to 2 are files that we reload between cases. A request, on descriptor 60, is a
//! 32-bit length and then the arguments, each ended by a zero byte. A reply, on descriptor 61, is four
//! 64-bit numbers: the server's state, the `wait` status, CPU microseconds (-1 to have us
//! measure the server) and peak kilobytes. All are little-endian. A first reply says that it has started.

use std::io;
use std::time::Duration;

use super::platform::{Channel, Child, Exit, Spawn, clock};
use super::watch::{Outcome, Watch};
use super::{Ending, Error};

/// The server can take another case.
const READY: i64 = 0;
/// The result stands, but the case left something behind.
const SPENT: i64 = 1;
/// There is no result: the program does something that only a fresh process can do faithfully.
const UNFIT: i64 = 2;

/// Hash seeds and addresses are frozen for a server's life, and a runtime may leak.
const CASES_PER_SERVER: u32 = 50_000;
/// A server has as long to start as a case has to run, within these bounds.
const LEAST_START_TIME: Duration = Duration::from_secs(3);
const MOST_START_TIME: Duration = Duration::from_secs(20);
/// How old our reading of a server's memory may be. It costs as much as a small case.
const PEAK_READING_LIFE: Duration = Duration::from_millis(10);

pub(crate) enum Served {
    /// The server is handed back if it can go on.
    Done(Exit, Option<Server>),
    /// The server died or made no sense. The case has no result.
    Lost,
    Unfit,
}

pub(crate) struct Server {
    child: Child,
    channel: Channel,
    cases: u32,
    /// The server's CPU time at its last reply, if it leaves the measuring to us.
    cpu: Duration,
    /// Our last reading of the server's peak memory, and its time.
    peak_kb: u64,
    peak_read_at: Option<Duration>,
}

impl Server {
    pub fn start(spawn: Spawn, watch: &Watch) -> io::Result<Served> {
        let channel = Channel::new()?;
        let spawn = Spawn {
            channel: Some(&channel),
            ..spawn
        };
        let server = Self {
            child: spawn.start()?,
            channel,
            cases: 0,
            cpu: Duration::ZERO,
            peak_kb: 0,
            peak_read_at: None,
        };
        server.await_reply(&Watch {
            time: watch.time.clamp(LEAST_START_TIME, MOST_START_TIME),
            ..*watch
        })
    }

    pub fn run(mut self, args: &[String], watch: &Watch) -> io::Result<Served> {
        let length: usize = args.iter().map(|arg| arg.len() + 1).sum();
        let mut request = (length as u32).to_le_bytes().to_vec();
        for arg in args {
            request.extend(arg.bytes().chain([0]));
        }
        // A pipe delivers this much in one piece, which is all that a server reads.
        if request.len() > 4096 {
            return Ok(Served::Unfit);
        }
        if self.channel.send(&request).is_err() {
            return Ok(Served::Lost);
        }
        self.cases += 1;
        self.await_reply(watch)
    }

    fn await_reply(mut self, watch: &Watch) -> io::Result<Served> {
        let seen = match watch.wait(&self.child, Some(&self.channel))? {
            Outcome::Replied(seen) => seen,
            Outcome::Exited(_) => return Ok(Served::Lost),
            Outcome::Stopped(exit) => return Ok(Served::Done(exit, None)),
        };
        let mut reply = [[0; 8]; 4];
        if self.channel.receive(reply.as_flattened_mut()).is_err() {
            return Ok(Served::Lost);
        }
        let [state, status, cpu, peak_kb] = reply.map(i64::from_le_bytes);
        let cpu = u64::try_from(cpu).map(Duration::from_micros);
        let exit = Exit {
            ending: Exit::ending_of(status as i32),
            cpu: cpu.unwrap_or_else(|_| self.cpu_since_last_reply()),
            peak_kb: peak_kb.unsigned_abs(),
            asleep: seen.asleep,
        };
        Ok(match state {
            READY if self.cases < CASES_PER_SERVER => Served::Done(exit, Some(self)),
            READY | SPENT => Served::Done(exit, None),
            UNFIT => Served::Unfit,
            _ => Served::Lost,
        })
    }

    /// The server's peak memory, for a case that ran in it and has no figure of its own.
    fn peak_kb(&mut self) -> u64 {
        let now = clock();
        if (self.peak_read_at).is_none_or(|then| now > then + PEAK_READING_LIFE) {
            self.peak_kb = self.peak_kb.max(self.child.peak_kb());
            self.peak_read_at = Some(now);
        }
        self.peak_kb
    }

    fn cpu_since_last_reply(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.cpu, self.child.cpu());
        self.cpu.saturating_sub(before)
    }
}

/// A runner's server, with the record that decides whether it is still worth having one.
#[derive(Default)]
pub(crate) struct Warmth {
    server: Option<Server>,
    /// Servers lost since the last case that one finished.
    losses: u32,
}

pub(crate) enum Attempt {
    Ran(Exit),
    /// Run this case cold.
    Retry,
    /// Run this case and all later ones cold.
    GiveUp,
}

impl Warmth {
    /// Starts a server if there is none. `load` sets up the streams, which starting may disturb.
    pub fn run(
        &mut self,
        spawn: Spawn,
        args: &[String],
        watch: &Watch,
        load: impl Fn() -> Result<(), Error>,
    ) -> Result<Attempt, Error> {
        let server = match self.server.take() {
            Some(server) => server,
            None => match Server::start(spawn, watch) {
                Ok(Served::Done(_, Some(server))) => server,
                Ok(Served::Done(exit, None)) if exit.ending == Ending::Cancelled => {
                    return Ok(Attempt::Ran(exit));
                }
                Ok(Served::Lost) => return Ok(self.lose()),
                // A fresh process needs less, and if it cannot start either, it tells why.
                Ok(Served::Done(..) | Served::Unfit) | Err(_) => return Ok(Attempt::GiveUp),
            },
        };
        load()?;
        Ok(match server.run(args, watch)? {
            Served::Done(exit, mut server) => {
                let mut exit = watch.judge(exit)?;
                // Read after judging, since it includes the garbage of earlier cases.
                if let (0, Some(server)) = (exit.peak_kb, &mut server) {
                    exit.peak_kb = server.peak_kb();
                }
                // A server's peak of memory never falls again.
                let server = server.filter(|_| exit.peak_kb <= watch.resident_mb << 10);
                *self = Self { server, losses: 0 };
                Attempt::Ran(exit)
            }
            Served::Lost => self.lose(),
            Served::Unfit => Attempt::GiveUp,
        })
    }

    fn lose(&mut self) -> Attempt {
        self.losses += 1;
        if self.losses < 3 {
            Attempt::Retry
        } else {
            Attempt::GiveUp
        }
    }
}
