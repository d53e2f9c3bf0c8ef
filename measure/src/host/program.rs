//! Machine code in executable memory. This is the project's only `unsafe`.

#![allow(unsafe_code, reason = "there is no safe way to call code that was made at run time")]

use std::io;
use std::time::Instant;

use memmap2::{Mmap, MmapMut};

use crate::{Kernel, x86};

pub struct Program {
    code: Mmap,
    data: MmapMut,
    /// In one pass of its loop.
    pub rounds: u32,
}

impl Program {
    pub fn new(kernel: &Kernel) -> io::Result<Program> {
        let (bytes, rounds) = x86::function(kernel, is_x86_feature_detected!("avx"));
        let mut code = MmapMut::map_anon(bytes.len())?;
        code.copy_from_slice(&bytes);
        let mut data = MmapMut::map_anon(x86::DATA_BYTES)?;
        for word in data.chunks_exact_mut(8) {
            word.copy_from_slice(&x86::DATA_WORD.to_le_bytes());
        }
        Ok(Program { code: code.make_exec()?, data, rounds })
    }

    /// The nanoseconds that so many passes take, with a little for getting in and out.
    pub fn time(&mut self, passes: u64) -> f64 {
        type Function = unsafe extern "sysv64" fn(data: *mut u8, passes: u64);
        // SAFETY: `x86::function` keeps to this calling convention, and the mapping outlives the call.
        let function = unsafe { std::mem::transmute::<*const u8, Function>(self.code.as_ptr()) };
        let start = Instant::now();
        // SAFETY: a kernel touches no memory but `data`. If it faults, it ends only the worker.
        unsafe { function(self.data.as_mut_ptr(), passes) };
        start.elapsed().as_nanos() as f64
    }
}
