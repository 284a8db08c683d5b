/** The kernels whose memory threads share: compiled, but not yet given one. */
export const evidenceModule: WebAssembly.Module, seamsModule: WebAssembly.Module;
