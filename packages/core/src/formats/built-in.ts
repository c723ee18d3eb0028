import * as list from './list.ts';

export type BuiltInFormat = (typeof list)[keyof typeof list];

/** Sorted by id, since bundlers differ on the order of a module's exports. */
const byId = (): BuiltInFormat[] => Object.values(list).sort((a, b) => (a.id < b.id ? -1 : 1));

export const builtInFormats: readonly BuiltInFormat[] = /* @__PURE__ */ byId();
