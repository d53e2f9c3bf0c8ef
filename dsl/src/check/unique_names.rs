//! Checks the names that llvm-tblgen turns into C++ or looks up, and so wants only once.

use rustc_hash::FxHashMap;

use crate::read::reader::Reader;

pub(crate) fn check_unique_names(reader: &Reader) {
    let (class, field) = (&reader.class, &reader.field);
    for (class, field) in [
        (class.TIIPredicate, field.FunctionName),
        (class.STIPredicateDecl, field.Name),
        (class.SubtargetFeature, field.Name),
    ] {
        let mut holders = FxHashMap::default();
        for def in reader.all(class) {
            let name = reader.text(def, field);
            let first = *holders.entry(name).or_insert(def);
            if first != def && !name.is_empty() {
                let message = format!("more than one `{}` is called \"{name}\"", class.name);
                reader.defined_twice(first, def, message);
            }
        }
    }
}
