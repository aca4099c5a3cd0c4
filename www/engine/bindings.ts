// The generated bindings, and with them every type that crosses from Rust.
export * from "../../build/wasm/landgrab.js";
export { default as instantiate } from "../../build/wasm/landgrab.js";
