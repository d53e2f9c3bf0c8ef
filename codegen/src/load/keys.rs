//! Keys a loaded model by the user's own opcodes.

use schedgen_base::diagnostic::nearest;

use super::target::{Contents, LoadedTarget};
use crate::Error;

/// Leads past every table, so that queries say "not modelled".
const UNLISTED: u32 = u32::MAX;
/// The map has an entry for each number up to the largest.
const MOST_KEYS: usize = 1 << 24;

impl LoadedTarget {
    /// Keys the models by a type of yours. `opcodes` pairs each of its values with its name in the
    /// model, and `index` gives each a small number of its own.
    ///
    /// The model can have more opcodes than your type. A value that is not listed is not modelled.
    ///
    /// ```
    /// #[derive(Clone, Copy, Debug)]
    /// enum Op { Add, Mul }
    ///
    /// let text = r#"
    ///     include "schedgen.td"
    ///     def Mul : Op;
    ///     def Tiny : Cpu<"tiny">;
    ///     let SchedModel = Tiny in {
    ///       def : OpLatency<3, (instrs Mul)>;
    ///       def : DefaultLatency<1>;
    ///     }
    /// "#;
    /// let names = [Op::Add, Op::Mul].map(|op| (op, format!("{op:?}")));
    /// let target = schedgen_codegen::Loader::text("tuning.td", text).load()?;
    /// let target = target.keyed_by(names, |op| op as usize)?;
    /// let model = target.cpu("tiny").unwrap().model();
    /// assert_eq!([Op::Add, Op::Mul].map(|op| model.opcode_latency(op)), [Some(1), Some(3)]);
    /// # Ok::<(), schedgen_codegen::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the model lacks one of the names and has no `DefaultLatency`, if two names have the same
    /// index, or if an index is 2²⁴ or more.
    pub fn keyed_by<O>(
        self,
        opcodes: impl IntoIterator<Item = (O, impl AsRef<str>)>,
        index: fn(O) -> usize,
    ) -> Result<LoadedTarget<O>, Error> {
        let mut map = Vec::new();
        for (opcode, name) in opcodes {
            add_key(&mut map, index(opcode), name.as_ref(), &self.contents)?;
        }
        Ok(LoadedTarget { contents: self.contents, index, opcode_map: Some(map) })
    }
}

impl<O> LoadedTarget<O> {
    /// The names of the model's opcodes that no value of `O` leads to. With a `DefaultLatency`, this
    /// is how to notice a misspelt name in a tuning file.
    pub fn unkeyed_opcodes(&self) -> Vec<&str> {
        let Some(map) = &self.opcode_map else { return Vec::new() };
        let mut names: Vec<_> =
            self.contents.opcodes.iter().map(|name| Some(name.as_str())).collect();
        for &opcode in map {
            if let Some(name) = names.get_mut(opcode as usize) {
                *name = None;
            }
        }
        names.into_iter().flatten().collect()
    }
}

fn add_key(map: &mut Vec<u32>, key: usize, name: &str, contents: &Contents) -> Result<(), Error> {
    let opcode = match contents.opcodes_by_name.get(name) {
        Some(&opcode) => opcode,
        None if contents.tables.has_default() => contents.opcodes.len() as u32,
        None => {
            let advice = match nearest(name, contents.opcodes.iter().map(String::as_str)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "add it, or a `DefaultLatency`".to_owned(),
            };
            return Err(Error::new(format!("the model has no opcode `{name}`; {advice}")));
        }
    };
    if key >= MOST_KEYS {
        return Err(Error::new(format!(
            "`{name}` has the index {key}, which is not below {MOST_KEYS}"
        )));
    }
    if key >= map.len() {
        map.resize(key + 1, UNLISTED);
    }
    if ![UNLISTED, opcode].contains(&map[key]) {
        return Err(Error::new(format!("`{name}` has the index {key}, like an earlier opcode")));
    }
    map[key] = opcode;
    Ok(())
}
