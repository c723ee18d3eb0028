/** V8's bytecode fits only the engine and the kind of machine that made it. */
export const CODE_CACHE = `main-${process.versions.v8}-${process.platform}-${process.arch}.cache`;
