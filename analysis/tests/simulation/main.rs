//! The simulation and the bounds, on small models that are loaded from text.

mod bounds;
mod in_order;
mod out_of_order;
mod properties;
mod support;
