//! The files that an output depends on, as a rule that both Make and Ninja read.

use std::path::{Path, PathBuf};
use std::{io, iter};

use schedgen_codegen::internal::write_file;

use crate::Error;

/// Each of these has a meaning in Make or ends a path in Ninja, and no escape suits both.
const UNREADABLE: &[u8] = b";|*?[%=&'\"<>^`";

pub fn write(depfile: &Path, output: &Path, inputs: &[&Path]) -> Result<(), Error> {
    let mut rule = target(output)?;
    rule.push(b':');
    // With a rule of its own, a file that has gone makes the output stale and does not stop Make.
    let mut empty_rules = Vec::new();
    for (number, input) in inputs.iter().enumerate() {
        let name = if is_readable(input) {
            escaped(input)
        } else {
            escaped(&link_to(input, depfile, number)?)
        };
        rule.push(b' ');
        rule.extend(&name);
        empty_rules.extend(name);
        empty_rules.extend(b":\n");
    }
    rule.push(b'\n');
    rule.extend(empty_rules);
    Ok(write_file(depfile, &rule)?)
}

/// The output must go by the name that the build file gives it, so no link can stand in for it.
fn target(output: &Path) -> Result<Vec<u8>, Error> {
    if bytes(output).iter().any(|&byte| byte == b';' || byte.is_ascii_control()) {
        return Err(Error::Request(format!("neither Make nor Ninja can read the path {output:?}")));
    }
    Ok(escaped(output))
}

/// Whether both tools take the path for what it is.
pub fn is_readable(path: &Path) -> bool {
    let is_unreadable = |byte: &u8| {
        UNREADABLE.contains(byte) || byte.is_ascii_control() || (*byte == b'\\' && cfg!(unix))
    };
    match bytes(path) {
        // To Make these are a home folder and a member of an archive.
        [b'~', ..] | [.., b')'] => false,
        [.., b':' | b' '] => false,
        bytes => !bytes.iter().any(is_unreadable),
    }
}

/// Both tools follow a link to see when its file changed, and take a broken one as missing.
#[cfg(unix)]
fn link_to(input: &Path, depfile: &Path, number: usize) -> Result<PathBuf, Error> {
    let mut link = depfile.as_os_str().to_owned();
    link.push(format!(".link{number}"));
    let link = PathBuf::from(link);
    if !is_readable(&link) {
        return Err(Error::Request(format!(
            "a depfile cannot hold the path {input:?}, nor that of a link beside {depfile:?}; \
             give `-d` a path with plainer characters"
        )));
    }
    let make_link = || {
        if link.is_symlink() {
            std::fs::remove_file(&link)?;
        }
        std::os::unix::fs::symlink(std::path::absolute(input)?, &link)
    };
    make_link().map_err(|error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", link.display()))
    })?;
    Ok(link)
}

#[cfg(not(unix))]
fn link_to(input: &Path, _depfile: &Path, _number: usize) -> Result<PathBuf, Error> {
    Err(io::Error::other(format!("a depfile cannot hold the path {input:?}")).into())
}

fn escaped(path: &Path) -> Vec<u8> {
    let mut text = Vec::new();
    for &byte in bytes(path) {
        match byte {
            b'$' => text.push(b'$'),
            // The colon of a drive letter is understood as it is.
            b':' if cfg!(windows) => {}
            b' ' | b'#' | b':' => {
                // Backslashes are literal, except before an escaped character.
                let backslashes = text.iter().rev().take_while(|&&byte| byte == b'\\').count();
                text.extend(iter::repeat_n(b'\\', backslashes + 1));
            }
            _ => {}
        }
        text.push(byte);
    }
    text
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}
