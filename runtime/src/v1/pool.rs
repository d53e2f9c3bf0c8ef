//! The format of an instruction set: records of words in one list, and one text.
//!
//! A record is its length and then its fields, and is known by its offset. Equal records are stored
//! once. A field past a record's end reads as 0, so a record can gain fields at its end.
//!
//! | A field of this type | Holds |
//! |---|---|
//! | `u32`, `usize`, `bool` | The value |
//! | `&str` | A record of a start and a length in the text |
//! | `u64`, `i64` | A record of the low and the high half |
//! | `List<T>` | A record with a field for each item |
//! | A numbered record, such as a register | Its position in its table, plus 1 |
//! | Any other record | Its offset |
//! | `Option<T>` | 0 for `None` |

use core::fmt;
use core::marker::PhantomData;

/// The offset of the `InstructionSet`'s own offset. The empty record is at 0.
pub const ROOT: u32 = 1;

#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub words: &'a [u32],
    pub text: &'a str,
}

impl<'a> Pool<'a> {
    pub const EMPTY: Self = Pool { words: &[], text: "" };

    #[inline]
    fn record(self, offset: u32) -> &'a [u32] {
        let start = offset as usize + 1;
        &self.words[start..][..self.words[start - 1] as usize]
    }

    #[inline]
    pub(crate) fn field<T: Field<'a>>(self, offset: u32, position: usize) -> T {
        T::read(self, self.record(offset).get(position).copied().unwrap_or(0))
    }

    /// `None` if the instruction set was not asked for.
    #[inline]
    pub fn instruction_set(self) -> Option<crate::InstructionSet<'a>> {
        Some(Field::read(self, *self.words.get(ROOT as usize)?))
    }
}

impl fmt::Debug for Pool<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool").field("words", &self.words.len()).finish_non_exhaustive()
    }
}

pub trait Field<'a>: Sized {
    fn read(pool: Pool<'a>, word: u32) -> Self;
}

impl Field<'_> for u32 {
    #[inline]
    fn read(_: Pool, word: u32) -> u32 {
        word
    }
}

impl Field<'_> for usize {
    #[inline]
    fn read(_: Pool, word: u32) -> usize {
        word as usize
    }
}

impl Field<'_> for bool {
    #[inline]
    fn read(_: Pool, word: u32) -> bool {
        word != 0
    }
}

impl Field<'_> for u64 {
    fn read(pool: Pool, word: u32) -> u64 {
        u64::from(pool.field::<u32>(word, 1)) << 32 | u64::from(pool.field::<u32>(word, 0))
    }
}

impl Field<'_> for i64 {
    fn read(pool: Pool, word: u32) -> i64 {
        u64::read(pool, word) as i64
    }
}

impl<'a> Field<'a> for &'a str {
    #[inline]
    fn read(pool: Pool<'a>, word: u32) -> &'a str {
        &pool.text[pool.field(word, 0)..][..pool.field(word, 1)]
    }
}

impl<'a, T: Field<'a>> Field<'a> for Option<T> {
    #[inline]
    fn read(pool: Pool<'a>, word: u32) -> Option<T> {
        (word != 0).then(|| T::read(pool, word))
    }
}

/// A list in an [`InstructionSet`](crate::InstructionSet), and the iterator over it.
pub struct List<'a, T> {
    pool: Pool<'a>,
    items: &'a [u32],
    item: PhantomData<fn() -> T>,
}

impl<'a, T: Field<'a>> List<'a, T> {
    /// The item at an index, counted from the next one.
    #[inline]
    pub fn get(&self, index: usize) -> Option<T> {
        Some(T::read(self.pool, *self.items.get(index)?))
    }

    /// Whether no item is left.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Searches a list that is sorted by `key`.
    pub(crate) fn find_sorted<K: Ord>(&self, wanted: K, key: impl Fn(T) -> K) -> Option<T> {
        let compare = |&word: &u32| key(T::read(self.pool, word)).cmp(&wanted);
        self.get(self.items.binary_search_by(compare).ok()?)
    }
}

impl<'a, T> Field<'a> for List<'a, T> {
    #[inline]
    fn read(pool: Pool<'a>, word: u32) -> Self {
        List { pool, items: pool.record(word), item: PhantomData }
    }
}

impl<'a, T: Field<'a>> Iterator for List<'a, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        Some(T::read(self.pool, *self.items.split_off_first()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.items.len(), Some(self.items.len()))
    }
}

impl<'a, T: Field<'a>> DoubleEndedIterator for List<'a, T> {
    fn next_back(&mut self) -> Option<T> {
        Some(T::read(self.pool, *self.items.split_off_last()?))
    }
}

impl<'a, T: Field<'a>> ExactSizeIterator for List<'a, T> {}

impl<T> Clone for List<'_, T> {
    fn clone(&self) -> Self {
        List { ..*self }
    }
}

impl<'a, T: Field<'a> + fmt::Debug> fmt::Debug for List<'a, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// Declares a record: the type that reads it, with a method for each field, and the entry that a
/// generator fills in. The order of the fields is the stored format, so add new ones at the end.
///
/// A record that is `numbered in` a table of the instruction set is referred to by its position.
/// That lets records refer to each other in a cycle. Its first fields are `index` and `name`.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $name:ident from $entry:ident $(numbered in $table:ident)? {
            $($(#[$field_meta:meta])* $visibility:vis $field:ident: $type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            pool: $crate::v1::Pool<'a>,
            offset: u32,
        }

        #[doc(hidden)]
        #[repr(C)]
        pub struct $entry {
            $(pub $field: u32,)*
        }

        impl $entry {
            #[doc(hidden)]
            pub fn words(self) -> [u32; size_of::<$entry>() / 4] {
                [$(self.$field),*]
            }
        }

        impl<'a> $name<'a> {
            $(
                $(#[$field_meta])*
                #[inline]
                $visibility fn $field(self) -> $type {
                    self.pool.field(self.offset, core::mem::offset_of!($entry, $field) / 4)
                }
            )*
        }

        /// Records of one instruction set are equal if they are the same record.
        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.offset == other.offset
            }
        }

        impl Eq for $name<'_> {}

        $crate::v1::record!(@reference $name $($table)?);
    };
    (@reference $name:ident) => {
        impl<'a> $crate::v1::Field<'a> for $name<'a> {
            #[inline]
            fn read(pool: $crate::v1::Pool<'a>, offset: u32) -> Self {
                $name { pool, offset }
            }
        }

        impl core::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
    (@reference $name:ident $table:ident) => {
        impl<'a> $crate::v1::Field<'a> for $name<'a> {
            #[inline]
            fn read(pool: $crate::v1::Pool<'a>, number: u32) -> Self {
                let root = pool.words[$crate::v1::ROOT as usize];
                let column = core::mem::offset_of!($crate::isa::TablesEntry, $table) / 4;
                let table = pool.field(pool.field(root, 0), column);
                $name { pool, offset: pool.field(table, number as usize - 1) }
            }
        }

        impl core::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}
pub(crate) use record;
