//! Scheduling tables and the queries over them.

#![no_std]
