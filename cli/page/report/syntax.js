// How an opcode is written in assembly.

import { element } from "#common/dom.js";

/** @import {Column} from "#common/table.js" */
/** @import {Opcode} from "#report/data.js" */

/**
 * One way to write an opcode.
 * @typedef {object} Form
 * @property {string} mnemonic In lower case, and without the operands that are part of it.
 * @property {RegExp | null} filledIn Matches it with those operands, such as a condition.
 * @property {string} operands
 */

/** Splitting at it leaves an operand at each odd index. */
const OPERAND = /\$\{([^}]*)\}/;
const WORDS = /\w+/g;
/** As in `8(%rdi)` and `qword ptr [rdi + 8]`. */
const ADDRESS = /[^\s,]*\([^)]*\)|(?:\w+ ptr )?\[[^\]]*\]/g;
const MOST_FORMS_SHOWN = 3;

/** @type {Map<Opcode, Form[]>} */
const parsed = new Map();

/** @param {Opcode} opcode */
export function formsOf(opcode) {
  const forms = parsed.get(opcode) ?? opcode.syntax.map(parse);
  parsed.set(opcode, forms);
  return forms;
}

/**
 * @param {string} syntax
 * @returns {Form}
 */
function parse(syntax) {
  const [first] = syntax.split(" ");
  const fixed = first
    .toLowerCase()
    .split(OPERAND)
    .filter((_, index) => index % 2 === 0);
  const escaped = fixed.map((text) => text.replace(/\W/g, "\\$&"));
  const isOpen = fixed.length > 1 && fixed[0] !== "";
  return {
    mnemonic: fixed.join(""),
    filledIn: isOpen ? new RegExp(`^${escaped.join("[a-z.]{0,4}")}$`) : null,
    operands: syntax.slice(first.length),
  };
}

/**
 * Pairs the words that someone typed with the parts of a form, in order.
 * @param {Form} form
 * @param {string} typed In lower case.
 * @param {Record<string, string[]>} operandWords
 */
export function operandFit({ operands }, typed, operandWords) {
  // Where the syntax has no brackets of its own, an address is one operand.
  const text = /[[(]/.test(operands) ? typed : typed.replace(ADDRESS, " mem ");
  const words = (text.match(WORDS) ?? []).map((word) => word.replace(/^(0x\w+|\d+)$/, "imm"));
  const parts = operands.split(OPERAND).flatMap((piece, index) => {
    const lower = piece.toLowerCase();
    if (index % 2 === 0) return (lower.match(WORDS) ?? []).map((literal) => [literal]);
    return [[lower, ...(Object.hasOwn(operandWords, piece) ? operandWords[piece] : [])]];
  });
  let [next, missed] = [0, 0];
  for (const word of words) {
    // `ymm` stands for `ymm0` and the rest.
    const fits = (/** @type {string} */ name) => name === word || name.replace(/\d+$/, "") === word;
    const found = parts.findIndex((names, index) => index >= next && names.some(fits));
    if (found < 0) missed++;
    else next = found + 1;
  }
  return { missed, spare: parts.length - (words.length - missed) };
}

/**
 * A column if any of the opcodes has a syntax, and otherwise none.
 * @param {Opcode[]} opcodes
 * @returns {Column<Opcode>[]}
 */
export function syntaxColumn(opcodes) {
  if (!opcodes.some(({ syntax }) => syntax.length > 0)) return [];
  return [
    {
      title: "Syntax",
      style: "code syntax",
      key: ({ syntax }) => syntax[0] ?? null,
      content: ({ syntax }) => (syntax.length > 0 ? drawn(syntax[0]) : ""),
    },
  ];
}

/**
 * The forms that the column leaves out: those of other dialects, and aliases.
 * @param {Opcode} opcode
 */
export function otherForms({ syntax }) {
  if (syntax.length < 2) return [];
  const items = syntax.slice(1).map((form) => element("li", { className: "code" }, drawn(form)));
  const list = element("ul", {}, ...items);
  const open = items.length <= MOST_FORMS_SHOWN;
  return [element("details", { open }, element("summary", {}, "Also written"), list)];
}

/** @param {string} syntax */
function drawn(syntax) {
  const pieces = syntax.split(OPERAND);
  return element(
    "span",
    {},
    ...pieces.map((piece, index) => (index % 2 === 0 ? piece : element("var", {}, piece))),
  );
}
