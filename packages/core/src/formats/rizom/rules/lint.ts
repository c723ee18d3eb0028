import { collect, repeats } from '../../../internal/issues/findings.ts';
import { issueAt, quote } from '../../../internal/issues/index.ts';
import { BrainCard, type Finding, type Issue } from '../../../validators/index.ts';
import { rizomErrors } from './errors.ts';
import { olderShapeIssue } from './upgrade.ts';

function* doubts({ skills }: BrainCard): Generator<Issue> {
  for (const { value, index, first } of repeats(skills.map((skill) => skill.id)))
    yield issueAt(
      'duplicate-id',
      ['skills', index, 'id'],
      `${quote(value)} is also the id of skills[${first}], so a reader cannot tell them apart`,
    );
}

/** What Rizom refuses (errors), or may ignore or misread (warnings). The lexicon's own issues are errors. */
export function lintRizom(document: unknown): Finding[] {
  const result = BrainCard.safeParse(document);
  if (result.success) return [...rizomErrors(result.output), ...collect('warning', doubts(result.output))];
  const older = olderShapeIssue(document);
  return [...collect('error', result.issues), ...collect('warning', older ? [older] : [])];
}
