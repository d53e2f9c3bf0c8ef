//! Writes the records and the text that the runtime's `v1::Pool` reads.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use schedgen_model::Id;

/// Stores each distinct record and string once.
pub(super) struct Packer {
    pub words: Vec<u32>,
    pub text: String,
    /// The offsets of records, and of those that describe a string.
    records: HashTable<u32>,
    strings: HashTable<u32>,
}

impl Packer {
    pub fn new() -> Packer {
        // The empty record, and room for the root's offset.
        let words = vec![0, 0];
        Packer { words, text: String::new(), records: HashTable::new(), strings: HashTable::new() }
    }

    pub fn record(&mut self, fields: &[u32]) -> u32 {
        if fields.is_empty() {
            return 0;
        }
        let stored = |offset: &u32| fields_at(&self.words, *offset);
        let key = hash(fields);
        if let Some(&known) = self.records.find(key, |offset| stored(offset) == fields) {
            return known;
        }
        let offset = self.unique_record(fields);
        self.records.insert_unique(key, offset, |&offset| hash(fields_at(&self.words, offset)));
        offset
    }

    /// For a record that no other can equal.
    pub fn unique_record(&mut self, fields: &[u32]) -> u32 {
        let offset = self.words.len() as u32;
        self.words.push(fields.len() as u32);
        self.words.extend(fields);
        offset
    }

    pub fn string(&mut self, string: &str) -> u32 {
        if string.is_empty() {
            return 0;
        }
        let key = hash(string);
        let is_it = |&offset: &u32| string_at(&self.words, &self.text, offset) == string;
        if let Some(&known) = self.strings.find(key, is_it) {
            return known;
        }
        let offset = self.unique_record(&[self.text.len() as u32, string.len() as u32]);
        self.text.push_str(string);
        let rehash = |&offset: &u32| hash(string_at(&self.words, &self.text, offset));
        self.strings.insert_unique(key, offset, rehash);
        offset
    }

    pub fn wide(&mut self, number: u64) -> u32 {
        self.record(&[number as u32, (number >> 32) as u32])
    }

    pub fn list<T>(&mut self, items: &[T], mut pack: impl FnMut(&mut Packer, &T) -> u32) -> u32 {
        let mut fields = Vec::with_capacity(items.len());
        for item in items {
            fields.push(pack(self, item));
        }
        self.record(&fields)
    }

    pub fn strings(&mut self, strings: &[String]) -> u32 {
        self.list(strings, |packer, string| packer.string(string))
    }

    pub fn references(&mut self, ids: &[impl Id]) -> u32 {
        self.list(ids, |_, &id| reference(id))
    }

    /// The list of all of a table's `count` records.
    pub fn all(&mut self, count: usize) -> u32 {
        self.record(&Vec::from_iter(1..=count as u32))
    }

    /// Packs numbered records, and gives the list of their offsets.
    pub fn table<T, const FIELDS: usize>(
        &mut self,
        items: &[T],
        mut pack: impl FnMut(&mut Packer, u32, &T) -> [u32; FIELDS],
    ) -> u32 {
        let mut offsets = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            let fields = pack(self, index as u32, item);
            offsets.push(self.unique_record(&fields));
        }
        self.unique_record(&offsets)
    }
}

/// How a field refers to a numbered record.
pub(super) fn reference(id: impl Id) -> u32 {
    id.index() as u32 + 1
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

fn fields_at(words: &[u32], offset: u32) -> &[u32] {
    &words[offset as usize + 1..][..words[offset as usize] as usize]
}

fn string_at<'t>(words: &[u32], text: &'t str, offset: u32) -> &'t str {
    let fields = fields_at(words, offset);
    &text[fields[0] as usize..][..fields[1] as usize]
}
