//! The kinds of problem that reading and parsing report.

use schedgen_base::diagnostic::{Category, Code};

pub static CODES: &[&Code] = &[
    &SYNTAX_ERROR,
    &INVALID_CHARACTER,
    &INVALID_LITERAL,
    &UNKNOWN_OPERATOR,
    &INVALID_DIRECTIVE,
    &INCLUDE_NOT_FOUND,
    &INCLUDE_CYCLE,
];

pub(crate) static SYNTAX_ERROR: Code = Code {
    name: "syntax-error",
    category: Category::Error,
    why: "The text is not TableGen. schedgen skips the broken statement and checks the rest, and \
          says nothing of the names that the statement would have defined.",
    bad: "def Fast {\n  int Latency = 1\n  int MicroOps = 2;\n}\n",
    good: "def Fast {\n  int Latency = 1;\n  int MicroOps = 2;\n}\n",
};

pub(crate) static INVALID_CHARACTER: Code = Code {
    name: "invalid-character",
    category: Category::Error,
    why: "A character cannot stand where it does. Outside strings and comments TableGen is ASCII. \
          Text pasted from a PDF often brings smart quotes, dashes and no-break spaces.",
    bad: "def Core { string Name = “core”; }\n",
    good: "def Core { string Name = \"core\"; }\n",
};

pub(crate) static INVALID_LITERAL: Code = Code {
    name: "invalid-literal",
    category: Category::Error,
    why: "A number does not fit in 64 bits, or a string has an unknown escape.",
    bad: "def Loads { string Pattern = \"LD\\.W\"; }\n",
    good: "def Loads { string Pattern = \"LD\\\\.W\"; }\n",
};

pub(crate) static UNKNOWN_OPERATOR: Code = Code {
    name: "unknown-operator",
    category: Category::Error,
    why: "A word after `!` is none of the operators of LLVM 18 to 23.",
    bad: "defvar Twice = !mult(2, 3);\n",
    good: "defvar Twice = !mul(2, 3);\n",
};

pub(crate) static INVALID_DIRECTIVE: Code = Code {
    name: "invalid-directive",
    category: Category::Error,
    why: "A preprocessor directive is malformed or unbalanced. Each `#ifdef` or `#ifndef` needs an \
          `#endif` in the same file, and a directive has its line to itself.",
    bad: "#ifndef FAST\ndef Slow;\n",
    good: "#ifndef FAST\ndef Slow;\n#endif\n",
};

pub(crate) static INCLUDE_NOT_FOUND: Code = Code {
    name: "include-not-found",
    category: Category::Error,
    why: "An included file is missing or cannot be read. schedgen looks in the current folder, in \
          each include folder, beside the including file, and last among its built-in files.",
    bad: "include \"shedgen.td\"\n",
    good: "include \"schedgen.td\"\n",
};

pub(crate) static INCLUDE_CYCLE: Code = Code {
    name: "include-cycle",
    category: Category::Error,
    why: "A file includes itself, directly or through others, and no `#ifndef` guard ends the \
          cycle. The example is a file named `model.td`.",
    bad: "include \"model.td\"\ndef Core;\n",
    good: "#ifndef MODEL_TD\n#define MODEL_TD\ninclude \"model.td\"\ndef Core;\n#endif\n",
};
