// The types of the data that `--html` puts in the page. This file is not part of it.

/**
 * @typedef {object} Loops
 * @property {Loop[]} loops
 * @property {number} left_out How many more there were.
 */

/**
 * One region on one CPU.
 * @typedef {object} Loop
 * @property {string} cpu
 * @property {string} region It can be empty.
 * @property {string[]} notes How the region was chosen.
 * @property {{name: string, value: string}[]} facts
 * @property {Instruction[]} instructions
 * @property {Unit[]} units
 * @property {Chain[]} chains
 * @property {Row[]} timeline
 * @property {string[]} timeline_notes
 */

/**
 * @typedef {object} Instruction
 * @property {string} text
 * @property {string} opcode
 * @property {number} latency
 * @property {number} micro_ops
 * @property {number} throughput
 * @property {string[]} notes What had to be assumed.
 */

/**
 * @typedef {object} Unit
 * @property {string} name
 * @property {number} cycles In an iteration, on each of its units.
 * @property {Record<number, number | null>} shares By instruction, its part of those cycles, if known.
 */

/**
 * @typedef {object} Chain
 * @property {string} title
 * @property {string} summary
 * @property {{instruction: number, text: string}[]} links
 */

/**
 * One run of one instruction, with the cycle of each event.
 * @typedef {object} Row
 * @property {number} iteration
 * @property {number} instruction
 * @property {number} dispatched
 * @property {number} issued
 * @property {number} executed
 * @property {number} retired
 * @property {Wait[]} waits
 */

/**
 * @typedef {object} Wait
 * @property {number} from
 * @property {number} until The cycle after its last.
 * @property {string} cause What follows "waits for".
 * @property {number | null} row The row that it waits for.
 */

export {};
