//! Interned identifiers.

use std::hash::Hasher;

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::FxHasher;

/// Room that is never used is never mapped, and growing would copy.
pub const EXPECTED_SYMBOLS: usize = 1 << 16;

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
    /// Each with its hash, so that growing reads no text.
    symbols: HashTable<(Symbol, u32)>,
    texts: Vec<&'a str>,
}

impl Default for Interner<'_> {
    fn default() -> Self {
        let texts = Vec::with_capacity(EXPECTED_SYMBOLS);
        let mut interner = Interner { symbols: HashTable::new(), texts };
        for text in ["NAME", "append", "prepend"] {
            interner.add(text, hash(text));
        }
        interner
    }
}

impl<'a> Interner<'a> {
    pub fn get(&self, text: &str) -> Option<Symbol> {
        self.find(text, hash(text))
    }

    /// Copies a new text into `arena`.
    #[inline]
    pub fn intern(&mut self, text: &str, arena: &'a Bump) -> Symbol {
        let hash = hash(text);
        self.find(text, hash).unwrap_or_else(|| self.add(arena.alloc_str(text), hash))
    }

    /// Indexed by symbol.
    pub fn texts(&self) -> &[&'a str] {
        &self.texts
    }

    #[inline]
    fn find(&self, text: &str, hash: u32) -> Option<Symbol> {
        let is_it =
            |&(symbol, known): &(Symbol, u32)| known == hash && self.texts[symbol.index()] == text;
        self.symbols.find(widened(hash), is_it).map(|&(symbol, _)| symbol)
    }

    fn add(&mut self, text: &'a str, hash: u32) -> Symbol {
        let symbol = Symbol(self.texts.len() as u32);
        self.symbols.insert_unique(widened(hash), (symbol, hash), |&(_, hash)| widened(hash));
        self.texts.push(text);
        symbol
    }
}

#[inline]
fn hash(text: &str) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() as u32
}

/// The table looks at both ends of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << u32::BITS | u64::from(hash)
}
