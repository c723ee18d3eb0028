import { type Format, listFields, readModel } from '../codegen/index.ts';
import { fieldOf, leavesOf } from './leaves.ts';
import type { Sample } from './samples/sample.ts';

/** Throws where a spec has a field that no sample fills, since the conversion tables would be silent on it. */
export function demandCoverage(format: Format, samples: readonly Sample[]): void {
  const paths = samples.flatMap(({ input }) => leavesOf(input, format.id)).map(({ path }) => path);
  const filled = new Set(paths.flatMap((path) => path.map((_, index) => fieldOf(path.slice(0, index + 1)))));
  const absent = listFields(readModel(format)).filter(({ path }) => !filled.has(path));
  if (absent.length === 0) return;
  const fields = absent.map(({ path }) => path).join(', ');
  throw new Error(`No sample in scripts/docs/samples has these fields of ${format.name}: ${fields}`);
}
