//! Compiles TableGen scheduling models to Rust tables.
