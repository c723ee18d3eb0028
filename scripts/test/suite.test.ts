import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpusPath, noCorpus } from '../../test/support/corpus.ts';
import { UnsupportedError } from '../codegen/model.ts';
import { readJsonSchema } from '../codegen/read-json-schema.ts';
import { load } from './load.ts';

describe.skipIf(noCorpus)('the official JSON Schema test suite', () => {
  it('passes in every group that uses only supported keywords', () => {
    const ran = { groups: 0, cases: 0 };
    const outOfScope = { groups: 0, cases: 0 };
    const unsupported = new Set();
    for (const file of readdirSync(corpusPath('json-schema')).filter((name) => name.endsWith('.json'))) {
      for (const { description, schema, tests } of JSON.parse(
        readFileSync(corpusPath('json-schema', file), 'utf8'),
      )) {
        let tally = ran;
        try {
          const verdicts = load(readJsonSchema(schema, file, 'Root'));
          for (const test of tests) {
            expect
              .soft(verdicts(test.data), `${file}: ${description}: ${test.description}`)
              .toEqual([test.valid, test.valid]);
          }
        } catch (error) {
          if (!(error instanceof UnsupportedError)) throw error;
          unsupported.add(error.message.match(/([^/]+):/)?.[1]);
          tally = outOfScope;
        }
        tally.groups++;
        tally.cases += tests.length;
      }
    }
    // docs/guide/validate.md states these figures.
    expect({ ran, outOfScope }).toEqual({
      ran: { groups: 94, cases: 416 },
      outOfScope: { groups: 11, cases: 39 },
    });
    expect([...unsupported].sort()).toEqual([
      '$defs',
      'allOf',
      'dependentSchemas',
      'patternProperties',
      'prefixItems',
      'propertyNames',
    ]);
  });
});
