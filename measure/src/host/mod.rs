//! The CPU that this program runs on.
//!
//! Benchmarks run in a child process, the *worker*, so that a fault costs only the one that caused
//! it. The two exchange lines of JSON.

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod program;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod worker;

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
pub use self::worker::{describe, serve};
use crate::{Kernel, Machine, Outcome};

/// The CPU's brand, family and model.
#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub fn describe() -> io::Result<String> {
    use std::env::consts::{ARCH, OS};
    let message = format!("measuring needs x86-64 Linux, and this is {ARCH} {OS}");
    Err(io::Error::new(io::ErrorKind::Unsupported, message))
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub fn serve() -> io::Result<()> {
    describe().map(drop)
}

#[derive(Serialize, Deserialize)]
enum Request<K> {
    Crowding,
    Time { kernel: K, most_crowding: f64 },
}

pub struct Hardware {
    command: Command,
    worker: Option<Child>,
}

impl Hardware {
    /// `command` starts a process that calls [`serve`].
    pub fn new(mut command: Command) -> Hardware {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        Hardware { command, worker: None }
    }

    /// `None` if a signal ended the worker.
    fn ask<R: DeserializeOwned>(&mut self, request: &Request<&Kernel>) -> io::Result<Option<R>> {
        let mut worker = self.worker.take().map_or_else(|| self.command.spawn(), Ok)?;
        let line = serde_json::to_string(request)? + "\n";
        worker.stdin.as_mut().expect("it is piped").write_all(line.as_bytes())?;
        let mut reply = String::new();
        BufReader::new(worker.stdout.as_mut().expect("it is piped")).read_line(&mut reply)?;
        if reply.is_empty() {
            return match worker.wait()?.code() {
                None => Ok(None),
                Some(_) => Err(io::Error::other("the process that runs the benchmarks gave up")),
            };
        }
        self.worker = Some(worker);
        Ok(Some(serde_json::from_str(&reply)?))
    }
}

impl Machine for Hardware {
    fn crowding(&mut self) -> io::Result<f64> {
        let reply = self.ask(&Request::Crowding)?;
        reply.ok_or_else(|| io::Error::other("the process that runs the benchmarks was killed"))
    }

    fn time(&mut self, kernel: &Kernel, most_crowding: f64) -> io::Result<Outcome> {
        Ok(self.ask(&Request::Time { kernel, most_crowding })?.unwrap_or(Outcome::Fault))
    }
}

impl Drop for Hardware {
    fn drop(&mut self) {
        // Waiting closes its input, and so ends it.
        if let Some(worker) = &mut self.worker {
            let _ = worker.wait();
        }
    }
}
