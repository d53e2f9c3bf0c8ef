// The types of the data that `schedgen report` puts in the page. This file is not part of it.

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {string[]} opcodes
 * @property {Sheet[]} sheets
 */

/**
 * A model, and the CPUs that have it.
 * @typedef {object} Sheet
 * @property {string[]} cpus
 * @property {string} model
 * @property {string[]} bases
 * @property {"none" | "per_operand" | "itineraries" | "both"} kind
 * @property {Record<string, number | boolean | null>} parameters
 * @property {Resource[]} resources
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

/** @typedef {{name: string, units: number, buffer_size: number, members: string[], super: string | null}} Resource */
/** @typedef {{text: string, label: string}} Condition */
/** @typedef {"modelled" | "unsupported" | "missing"} Status */

export {};
