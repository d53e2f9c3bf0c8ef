//! The kinds of problem that binding and evaluation report.

use schedgen_base::diagnostic::{Category, Code};

pub static CODES: &[&Code] = &[
    &UNKNOWN_NAME,
    &UNKNOWN_FIELD,
    &DUPLICATE_DEFINITION,
    &MISPLACED_PRELUDE,
    &TYPE_MISMATCH,
    &WRONG_ARGUMENTS,
    &INVALID_RANGE,
    &MISPLACED_STATEMENT,
    &UNRESOLVED_VALUE,
    &INVALID_OPERATION,
    &ASSERTION_FAILED,
    &DUMP,
];

pub(crate) static UNKNOWN_NAME: Code = Code {
    name: "unknown-name",
    category: Category::Error,
    why: "No class, multiclass, def or variable has this name here. TableGen is read from top to \
          bottom, so a name must be defined above its use.",
    bad: "class Unit;\ndef ALU : Unit;\ndef Add { Unit Port = AUL; }\n",
    good: "class Unit;\ndef ALU : Unit;\ndef Add { Unit Port = ALU; }\n",
};

pub(crate) static UNKNOWN_FIELD: Code = Code {
    name: "unknown-field",
    category: Category::Error,
    why: "A `let` or a `.` names a field that the record does not have. A `let` around several \
          statements must fit every def in them.",
    bad: "class Write { int Latency = 1; }\ndef Mul : Write { let Latancy = 3; }\n",
    good: "class Write { int Latency = 1; }\ndef Mul : Write { let Latency = 3; }\n",
};

pub(crate) static DUPLICATE_DEFINITION: Code = Code {
    name: "duplicate-definition",
    category: Category::Error,
    why: "Two definitions have the same name, or a record names the same parent twice.",
    bad: "foreach port = 0...1 in def Port;\n",
    good: "foreach port = 0...1 in def Port#port;\n",
};

pub(crate) static MISPLACED_PRELUDE: Code = Code {
    name: "misplaced-prelude",
    category: Category::Error,
    why: "A built-in file is included before the classes that it builds on, or beside others of \
          the same names. `schedgen.td` takes the place of LLVM's `Target.td`, while \
          `schedgen/extensions.td` comes after that file. Later errors are not shown, since any \
          may follow from this one.",
    bad: "include \"schedgen/extensions.td\"\n",
    good: "include \"schedgen.td\"\n",
};

pub(crate) static TYPE_MISMATCH: Code = Code {
    name: "type-mismatch",
    category: Category::Error,
    why: "A value does not have the type that its place needs. Only `bit`, `bits<n>` and `int` \
          convert to each other, and a record to its classes.",
    bad: "class Write { list<int> Cycles = []; }\ndef Div : Write { let Cycles = 12; }\n",
    good: "class Write { list<int> Cycles = []; }\ndef Div : Write { let Cycles = [12]; }\n",
};

pub(crate) static WRONG_ARGUMENTS: Code = Code {
    name: "wrong-arguments",
    category: Category::Error,
    why: "A class, multiclass or operator gets too few arguments, too many, or one that it does \
          not know. Named arguments follow the positional ones.",
    bad: "class Unit<int count> { int Count = count; }\ndef ALU : Unit;\n",
    good: "class Unit<int count> { int Count = count; }\ndef ALU : Unit<2>;\n",
};

pub(crate) static INVALID_RANGE: Code = Code {
    name: "invalid-range",
    category: Category::Error,
    why: "A range is not made of constants from 0 up, or names a bit that does not exist, or sets \
          a bit twice.",
    bad: "def Add { bits<4> Opcode; let Opcode{4...1} = 5; }\n",
    good: "def Add { bits<4> Opcode; let Opcode{3...0} = 5; }\n",
};

pub(crate) static MISPLACED_STATEMENT: Code = Code {
    name: "misplaced-statement",
    category: Category::Error,
    why: "A statement stands where TableGen does not allow it. Classes and multiclasses cannot be \
          defined inside a multiclass, a loop or an `if`, and a multiclass cannot be empty.",
    bad: "foreach n = 0...1 in {\n  class Port;\n  def P#n;\n}\n",
    good: "class Port;\nforeach n = 0...1 in {\n  def P#n : Port;\n}\n",
};

pub(crate) static UNRESOLVED_VALUE: Code = Code {
    name: "unresolved-value",
    category: Category::Error,
    why: "A field, name or condition never gets a value. It needs something that is unset, an item \
          past the end of a list, a number that does not fit, or itself.",
    bad: "def Load { int Base; int Latency = !add(Base, 1); }\n",
    good: "def Load { int Base = 3; int Latency = !add(Base, 1); }\n",
};

pub(crate) static INVALID_OPERATION: Code = Code {
    name: "invalid-operation",
    category: Category::Error,
    why: "An operator has no result for these operands, as with a division by zero or a `!cond` \
          with no true arm.",
    bad: "class Rate<int units> { int Cycles = !div(4, units); }\ndef Idle : Rate<0>;\n",
    good: "class Rate<int units> { int Cycles = !div(4, units); }\ndef Idle : Rate<1>;\n",
};

pub(crate) static ASSERTION_FAILED: Code = Code {
    name: "assertion-failed",
    category: Category::Error,
    why: "The condition of an `assert` is false. In a class it is tested on the final values of \
          each record.",
    bad: "class Unit<int count> { assert !gt(count, 0), \"a unit is needed\"; }\ndef ALU : Unit<0>;\n",
    good: "class Unit<int count> { assert !gt(count, 0), \"a unit is needed\"; }\ndef ALU : Unit<1>;\n",
};

pub(crate) static DUMP: Code = Code {
    name: "dump",
    category: Category::Note,
    why: "The output of a `dump` statement. It is a debugging aid, and changes no exit status.",
    bad: "defvar Width = !mul(2, 3);\ndump \"width: \" # !cast<string>(Width);\n",
    good: "defvar Width = !mul(2, 3);\n",
};
