//! A library for a machine with no operating system and no allocator.

#![no_std]

mod tables;

pub fn issue_widths() -> [u32; 2] {
    let (own, bundled) = (tables::Cpu::ALL[0].model(), schedmodels::riscv64::Cpu::ALL[0].model());
    [own.issue_width(), bundled.issue_width()]
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
