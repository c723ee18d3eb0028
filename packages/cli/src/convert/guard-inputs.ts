import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { once } from '@agentfmt/core/internal/values';
import { WriteError, type WritePlan } from '@agentfmt/core/node';
import type { Source } from '../shared/sources.ts';

const realPathOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** Gives a check that throws where one input's output would replace another input, or a file in it. */
export function guardInputs(sources: readonly Source[]): (plan: WritePlan, own: Source) => void {
  const inputs = once(
    () => new Map(sources.flatMap(({ disk, label }) => (disk ? [[realPathOf(disk), label] as const] : []))),
  );
  return ({ steps }, own) => {
    const changes = steps.filter(({ action }) => action === 'change');
    const ownPath = changes.length > 0 && own.disk && realPathOf(own.disk);
    for (const step of changes) {
      for (let path = step.real; path !== ownPath && path !== dirname(path); path = dirname(path)) {
        const input = inputs().get(path);
        if (input === undefined) continue;
        const relation = path === step.real ? 'another of the inputs' : `part of the input ${input}`;
        throw new WriteError(
          'path',
          step.path,
          `is ${relation}, so it is not replaced; choose another --out`,
        );
      }
    }
  };
}
