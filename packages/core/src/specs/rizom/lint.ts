import { collect, lintWith } from '../../internal/issues/findings.ts';
import { rizomShape } from '../../internal/issues/index.ts';
import type { BrainCard, Finding, SpecCode } from '../../validators/index.ts';
import type { RizomErrorCode } from './checked.ts';
import { rizomErrors } from './errors.ts';
import { headlessCardIssue } from './headless.ts';
import { rizomSpec } from './spec.ts';
import { olderShapeIssue } from './upgrade.ts';
import { rizomWarnings } from './warnings.ts';

/** The codes that Rizom's `lint` gives. */
export type RizomLintCode =
  SpecCode | RizomErrorCode | 'duplicate-id' | 'text-lost' | 'skill-dropped' | 'older-shape' | 'headless';

/** What Rizom refuses (errors), or may ignore or misread (warnings). The lexicon's own issues are errors. */
export function lintRizom(document: unknown): Finding<RizomLintCode>[] {
  const rules = (card: BrainCard): Finding[] => [...rizomErrors(card), ...rizomWarnings(card)];
  const otherShape = olderShapeIssue(document) ?? headlessCardIssue(document);
  return [
    ...lintWith(rizomSpec, rizomShape, rules, document),
    ...collect('warning', otherShape ? [otherShape] : []),
  ] as Finding<RizomLintCode>[];
}
