//! Reads messages. A malformed one is skipped, and the next is found by its header.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use lsp_server::Message;
use schedgen_base::cancel::Cancellation;
use schedgen_base::limits;

/// Room for the largest file, with every byte escaped once.
const LONGEST_MESSAGE: u64 = 2 * limits::FILE_SIZE.max as u64 + 4096;
const LONGEST_HEADER: usize = 1024;

/// A message, or why some bytes were none.
pub type Incoming = Result<Message, String>;

/// The cancellation of the work in hand.
#[derive(Clone, Default)]
pub struct Interrupter(Arc<Mutex<Cancellation>>);

impl Interrupter {
    /// For new work, which the next edit will cancel.
    pub fn renew(&self) -> Cancellation {
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *current = Cancellation::default();
        current.clone()
    }

    /// Lets work that was begun earlier take the place of the work in hand, even a cancelled one.
    pub fn pass_to(&self, other: Cancellation) {
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if current.is_cancelled() {
            other.cancel();
        }
        *current = other;
    }
}

pub fn listen(
    mut input: impl BufRead + Send + 'static,
    interrupter: Interrupter,
) -> io::Result<Receiver<Incoming>> {
    let (sender, receiver) = channel();
    thread::Builder::new().name("messages".into()).spawn(move || {
        while let Ok(Some(incoming)) = read(&mut input) {
            // The lock keeps new work from starting between the cancelling and the sending.
            let current = interrupter.0.lock().unwrap_or_else(PoisonError::into_inner);
            if incoming.as_ref().is_ok_and(is_urgent) {
                current.cancel();
            }
            if sender.send(incoming).is_err() {
                return;
            }
        }
    })?;
    Ok(receiver)
}

/// Whether it outdates the work in hand, or someone is waiting to type on.
fn is_urgent(message: &Message) -> bool {
    match message {
        Message::Notification(note) => matches!(
            &*note.method,
            "textDocument/didOpen" | "textDocument/didChange" | "textDocument/didClose" | "exit"
        ),
        Message::Request(request) => request.method == "textDocument/completion",
        Message::Response(_) => false,
    }
}

/// `None` at the end of the input.
fn read(input: &mut impl BufRead) -> io::Result<Option<Incoming>> {
    let mut length = None;
    let length = loop {
        let Some(line) = end_of_line(input)? else { return Ok(None) };
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match (line.rsplit_once("content-length:"), length) {
            (Some((_, number)), _) => length = number.trim().parse::<u64>().ok(),
            (None, Some(length)) if line.trim().is_empty() => break length,
            (None, _) => {}
        }
    };
    if length > LONGEST_MESSAGE {
        return Ok(Some(Err(format!("past the limit on a message: {LONGEST_MESSAGE} bytes"))));
    }
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body)?;
    Ok(Some(serde_json::from_slice(&body).map_err(|error| error.to_string())))
}

/// The last bytes of the next line. After a message that was skipped, they hold the next header.
fn end_of_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    while !line.ends_with(b"\n") {
        line.drain(..line.len().saturating_sub(LONGEST_HEADER));
        if input.take(1 << 16).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    Ok(Some(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_after_one_that_is_too_long_is_read() {
        let next = r#"{"jsonrpc": "2.0", "method": "exit"}"#;
        // Whatever length is claimed, the next header can straddle two reads.
        for length in 65_510..65_540 {
            let (claimed, body) = (LONGEST_MESSAGE + 1, "x".repeat(length));
            let bytes = format!(
                "Content-Length: {claimed}\r\n\r\n{body}Content-Length: {}\r\n\r\n{next}",
                next.len()
            );
            let mut input = bytes.as_bytes();
            let refusal = read(&mut input).unwrap().unwrap().unwrap_err();
            assert_eq!(refusal, "past the limit on a message: 67112960 bytes");
            assert!(is_urgent(&read(&mut input).unwrap().unwrap().unwrap()));
        }
    }
}
