// Finds opcodes by their names or by their assembly, the best match first.

import { formsOf, operandFit } from "#report/syntax.js";

/** @import {Opcode, Report} from "#report/data.js" */

/** The ways to match, from the best. */
const RANK = { name: 0, mnemonic: 1, filledIn: 2, nameStart: 3, mnemonicStart: 4, pattern: 5 };

/**
 * @typedef {object} Match
 * @property {Opcode} opcode
 * @property {number} rank
 * @property {number} missed The operands in the search that the opcode lacks.
 * @property {number} spare The parts of its syntax that the search does not account for.
 */

/**
 * Text that is not a regular expression, perhaps because it is half typed, stands for itself.
 * @param {string} text
 */
export function namePattern(text) {
  try {
    return new RegExp(text, "i");
  } catch {
    return new RegExp(text.replace(/\W/g, "\\$&"), "i");
  }
}

/**
 * @param {string} text
 * @param {Report} report
 * @param {(opcode: Opcode) => boolean} isModelled Among equal matches these come first.
 */
export function find(text, report, isModelled) {
  const matches = text
    ? [...byName(text, report), ...byAssembly(text.toLowerCase(), report)]
    : report.opcodes.map((opcode) => ({ opcode, rank: 0, missed: 0, spare: 0 }));
  const absence = (/** @type {Match} */ match) => Number(!isModelled(match.opcode));
  matches.sort((a, b) => a.rank - b.rank || absence(a) - absence(b) || a.spare - b.spare);
  return [...new Set(matches.map((match) => match.opcode))];
}

/**
 * @param {string} text
 * @param {Report} report
 * @returns {Match[]}
 */
function byName(text, { opcodes }) {
  const [pattern, wanted] = [namePattern(text), text.toLowerCase()];
  return opcodes.flatMap((opcode) => {
    const name = opcode.name.toLowerCase();
    let rank = RANK.pattern;
    if (name === wanted) rank = RANK.name;
    else if (name.startsWith(wanted)) rank = RANK.nameStart;
    else if (!pattern.test(opcode.name)) return [];
    return [{ opcode, rank, missed: 0, spare: 0 }];
  });
}

/**
 * @param {string} text In lower case.
 * @param {Report} report
 */
function byAssembly(text, { opcodes, operand_words, mnemonic_aliases }) {
  const [word] = text.split(/\s/);
  const operands = text.slice(word.length);
  const synonyms = mnemonic_aliases.filter(({ from }) => from === word).map(({ to }) => to);
  /** @type {Match[]} */
  let matches = [];
  for (const opcode of opcodes) {
    for (const form of formsOf(opcode)) {
      let rank = RANK.mnemonicStart;
      if (form.mnemonic === word || synonyms.includes(form.mnemonic)) rank = RANK.mnemonic;
      else if (form.filledIn?.test(word)) rank = RANK.filledIn;
      else if (!form.mnemonic.startsWith(word)) continue;
      const { missed, spare } = operandFit(form, operands, operand_words);
      const guessed = Math.abs(word.length - form.mnemonic.length);
      matches.push({ opcode, rank, missed, spare: guessed + (operands ? spare : 0) });
    }
  }
  // `jmp` is a mnemonic of its own, and not `j` with a condition.
  if (matches.some(({ rank }) => rank === RANK.mnemonic)) {
    matches = matches.filter(({ rank }) => rank !== RANK.filledIn);
  }
  if (!operands) return matches;
  // Once there are operands, the mnemonic is no longer half typed.
  matches.sort((a, b) => a.rank - b.rank || a.missed - b.missed);
  return matches.filter(
    ({ rank, missed }) => rank === matches[0].rank && missed === matches[0].missed,
  );
}
