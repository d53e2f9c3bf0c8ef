// The types of the data that `schedgen report` puts in the page. This file is not part of it.

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {Cpu[]} cpus
 * @property {Opcode[]} opcodes By name.
 * @property {Record<string, string[]>} operand_words By an operand's type, what can stand for it:
 *   the names of registers, `mem` or `imm`.
 * @property {{from: string, to: string}[]} mnemonic_aliases
 * @property {Sheet[]} sheets
 */

/** @typedef {{name: string, alias_of: string | null, sheet: number}} Cpu */

/**
 * @typedef {object} Opcode
 * @property {string} name
 * @property {number | null} results How many of its first operands are results, if it says.
 * @property {string[]} syntax The ways to write it, with `${Type}` for an operand.
 * @property {number} index Its place in `opcodes`, which the page fills in.
 */

/**
 * What a view draws.
 * @typedef {object} Selection
 * @property {Report} report
 * @property {Cpu} cpu
 * @property {Sheet} sheet
 * @property {string} search
 * @property {Opcode[]} opcodes Those that the search finds and the filters pass, the best first.
 * @property {Opcode[]} unsearched Those that the filters pass.
 */

/**
 * What a model says of the CPUs that have it.
 * @typedef {object} Sheet
 * @property {string} model
 * @property {string[]} bases
 * @property {"none" | "per_operand" | "itineraries" | "both"} kind
 * @property {Record<string, number | boolean | null>} parameters
 * @property {Resource[]} resources
 * @property {RegisterFile[]} register_files
 * @property {string | null} load_queue
 * @property {string | null} store_queue
 * @property {string[]} functional_units
 * @property {Record<Status, number>} coverage
 * @property {string[]} units The columns of the heat map.
 * @property {Schedule[]} schedules
 * @property {number[]} schedule_of By opcode, an index into `schedules`.
 */

/**
 * @typedef {object} Schedule
 * @property {Status} status
 * @property {Case[]} cases The default is last.
 * @property {Itinerary | null} itinerary
 * @property {{when: Condition | null, cycles: number, operand: number | null}[]} adjustments
 * @property {{when: Condition | null, kind: string}[]} idioms
 * @property {string[]} summaries By case, its resources in words.
 * @property {Record<number, number>[]} loads By case and by unit, the cycles.
 */

/**
 * @typedef {object} Case
 * @property {Condition | null} when
 * @property {Status} status
 * @property {number | null} latency
 * @property {number | null} micro_ops
 * @property {number | null} throughput
 * @property {{name: string, acquire: number, release: number}[]} resources
 * @property {{latency: number | null}[]} results
 * @property {{read: number, cycles: number, after: string | null}[]} read_advances
 * @property {string[]} flags
 */

/**
 * @typedef {object} Itinerary
 * @property {string} class
 * @property {{start: number, cycles: number, units: string[], reserved: boolean}[]} stages
 * @property {{cycle: number, bypass: string | null}[]} operands
 */

/**
 * @typedef {object} RegisterFile
 * @property {string} name
 * @property {number} registers
 * @property {number} max_moves_eliminated_per_cycle
 * @property {boolean} zero_move_elimination_only
 * @property {{class: string, cost: number, move_elimination: boolean}[]} costs
 */

/** @typedef {{name: string, units: number, buffer_size: number, members: string[], super: string | null}} Resource */
/** @typedef {{text: string, label: string}} Condition */
/** @typedef {"modelled" | "unsupported" | "missing"} Status */

export {};
