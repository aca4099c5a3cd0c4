// Checks what would be lost or misread on the way to the solver, which checks the rules and the limits.

/** @import * as Public from "./types.js" */
/** @import * as wasm from "../build/library/landgrab_library.js" */

/** @type {typeof Public.WALL} */
export const WALL = 255;
const MAX_PLAYER = 9;
const STRENGTHS = ["easy", "medium", "strong", "perfect"];

/**
 * @param {string | Uint8Array} text
 * @param {number} limit One byte past it is enough to be refused, so the rest need not be copied.
 */
export function bytesOf(text, limit) {
  if (typeof text === "string") return utf8(text.slice(0, limit + 1));
  expect(isBytes(text), "the text to be a string or a Uint8Array");
  return text.subarray(0, limit + 1);
}

/**
 * Nearly every text is ASCII, and in Chromium filling a buffer of known size is much quicker than `encode`.
 * @param {string} text
 */
function utf8(text) {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(text.length);
  return encoder.encodeInto(text, bytes).read === text.length ? bytes : encoder.encode(text);
}

/**
 * @param {Public.InfluenceBoard} board
 * @returns {wasm.InfluenceBoard}
 */
export function influenceBoard(board) {
  expect(["hexagonal", "square"].includes(board?.layout), 'an Influence board, with layout "hexagonal" or "square"');
  expect(isCount(board.players), "players to be a whole number from 2 to 4");
  return { ...grid(board), players: board.players, layout: board.layout };
}

/**
 * @param {Public.KilaniBoard} board
 * @returns {wasm.KilaniBoard}
 */
export function kilaniBoard(board) {
  expect(Array.isArray(board?.speeds), "a Kilani board, with an array of speeds");
  const speeds = [...board.speeds];
  expect(speeds.every(isCount), "each speed to be a whole number from 1 to 1000000000");
  return { ...grid(board), speeds };
}

/**
 * @param {Public.Boards} boards
 * @returns {wasm.Boards}
 */
export function boardsOf(boards) {
  const list = Array.isArray(boards) ? [...boards] : [boards];
  const isBoard = (/** @type {unknown} */ value) => "cells" in Object(value);
  expect(list.every(isBoard), "a board, or an array of boards");
  if (!list.some((board) => board.speeds)) return { influence: list.map(influenceBoard) };
  expect(list.length === 1, "a Kilani board to be the only board");
  return { kilani: kilaniBoard(list[0]) };
}

/** @param {string} page */
export function address(page) {
  expect(typeof page === "string", "the page's address to be a string");
  return page;
}

/**
 * @param {Public.SearchOptions} options
 * @returns {wasm.SearchOptions}
 */
export function searchOptions(options) {
  expect(isCount(options?.moves), "options with moves, a whole number from 0");
  const { moves, first, timeLimitMillis, strength, seed, ...others } = options;
  const [unknown] = Object.keys(others);
  expect(unknown === undefined, `the options moves, first, timeLimitMillis, strength and seed, not ${unknown}`);
  expect(first === undefined || (isCount(first) && first >= 1 && first <= MAX_PLAYER), "first to be a player's number");
  const isTime = typeof timeLimitMillis === "number" && timeLimitMillis >= 0;
  expect(timeLimitMillis === undefined || isTime, "timeLimitMillis to be a number from 0");
  expect(strength === undefined || STRENGTHS.includes(strength), `strength to be one of ${STRENGTHS.join(", ")}`);
  expect(seed === undefined || (Number.isSafeInteger(seed) && seed >= 0), "seed to be a whole number from 0");
  return { moves, first, timeLimitMillis, strength, seed };
}

/** @param {Public.Board} board */
function grid({ rows, columns, cells }) {
  expect(isCount(rows) && isCount(columns), "rows and columns to be whole numbers from 1");
  expect(isBytes(cells), "cells to be a Uint8Array");
  expect(cells.length === rows * columns, `${rows}×${columns} cells, not ${cells.length}`);
  const stray = cells.findIndex((cell) => cell > MAX_PLAYER && cell !== WALL);
  expect(stray < 0, `cells[${stray}] to be 0, a player's number or WALL, not ${cells[stray]}`);
  // The bindings know only this realm's arrays.
  return { rows, columns, cells: new Uint8Array(cells.buffer, cells.byteOffset, cells.length) };
}

/**
 * Unlike `instanceof`, this also knows an array from another realm: a frame, or the sandbox of a test runner.
 * @param {unknown} value
 */
function isBytes(value) {
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === "[object Uint8Array]";
}

/** @param {number} value */
function isCount(value) {
  return Number.isInteger(value) && value >= 0 && value < 2 ** 32;
}

/**
 * @param {boolean} holds
 * @param {string} expected
 */
function expect(holds, expected) {
  if (!holds) throw new TypeError(`expected ${expected}`);
}
