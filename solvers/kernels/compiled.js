// @ts-self-types="./compiled.d.ts"
// This is JavaScript because the type checker cannot yet parse a source import.

import source evidenceModule from "./evidence/evidence.wasm";
import source seamsModule from "./seams/seams.wasm";

export { evidenceModule, seamsModule };
