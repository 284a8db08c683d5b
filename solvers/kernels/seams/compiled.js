// @ts-self-types="./compiled.d.ts"
// This is JavaScript because the type checker cannot yet parse a source import.

import source compiled from "./seams.wasm";

export default compiled;
