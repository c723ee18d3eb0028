import { AgentIR, BrainCard, CogitaeAgent } from '@agentfmt/core/validators';
import { Lexicons } from '@atproto/lexicon';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { formats, isLexicon, loadSpec, readModel, type Spec } from '../codegen/formats.ts';
import { arbitraryOf } from './arbitrary.ts';

function peerFor(spec: Spec): (value: unknown) => boolean {
  if (!isLexicon(spec)) return addFormats(new Ajv2020({ strict: false })).compile(spec);
  const { lexicon, id, defs } = spec;
  const lexicons = new Lexicons([{ lexicon, id, defs }] as never);
  return (value) => {
    try {
      // This is the only way in that checks `$type`, which it also requires.
      lexicons.assertValidRecord(id, { $type: id, ...(value as object) });
      return true;
    } catch {
      return false;
    }
  };
}

describe.each(formats)('$name', (format) => {
  const validator = { houston: AgentIR, rizom: BrainCard, cogitae: CogitaeAgent }[format.id];
  const peer = peerFor(loadSpec(format));
  const model = readModel(format);
  const verdicts = (value: unknown): boolean[] => [
    validator.is(value),
    validator.safeParse(value).success,
    v.is(validator.schema, value),
    peer(value),
  ];

  it('accepts valid documents, as the valibot schema and the peer do', () => {
    const accepted = fc.property(arbitraryOf(model), (value) => verdicts(value).every(Boolean));
    fc.assert(accepted, { seed: 1, numRuns: 500 });
  });

  it('agrees with both on changed documents', () => {
    let valid = 0;
    const agreed = fc.property(fc.noBias(arbitraryOf(model, 20)), (value) => {
      const [guard, ...others] = verdicts(JSON.parse(JSON.stringify(value ?? null)));
      expect(others).toEqual([guard, guard, guard]);
      if (guard) valid++;
    });
    fc.assert(agreed, { seed: 1, numRuns: 4000 });
    expect(valid).toBeGreaterThan(500);
    expect(valid).toBeLessThan(3500);
  });
});
