/** seams.wasm, compiled but not yet given a memory. */
declare const compiled: WebAssembly.Module;
export default compiled;
