//! Interned identifiers.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(pub u32);

impl Symbol {
    pub const NAME: Symbol = Symbol(0);
    /// This and the next are keywords only after `let`.
    pub const APPEND: Symbol = Symbol(1);
    pub const PREPEND: Symbol = Symbol(2);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Interner<'a> {
    symbols: FxHashMap<&'a str, Symbol>,
    texts: Vec<&'a str>,
}

impl Default for Interner<'_> {
    fn default() -> Self {
        let mut interner = Interner { symbols: FxHashMap::default(), texts: Vec::new() };
        for text in ["NAME", "append", "prepend"] {
            interner.add(text);
        }
        interner
    }
}

impl<'a> Interner<'a> {
    pub fn get(&self, text: &str) -> Option<Symbol> {
        self.symbols.get(text).copied()
    }

    /// Gives a symbol to a text that has none.
    pub fn add(&mut self, text: &'a str) -> Symbol {
        let symbol = Symbol(self.texts.len() as u32);
        self.symbols.insert(text, symbol);
        self.texts.push(text);
        symbol
    }

    /// Indexed by symbol.
    pub fn texts(&self) -> &[&'a str] {
        &self.texts
    }
}
