import { houstonShape, issueAt, requireVersion, specErrors } from '../../../internal/issues/index.ts';
import { type Fields, hasAnyKey, isFields } from '../../../internal/values/index.ts';
import { defineJsonFormat, type Part } from '../../../kit/index.ts';
import { houstonErrors } from '../../../specs/houston/errors.ts';
import { lintHouston } from '../../../specs/houston/lint.ts';
import { houstonSpec } from '../../../specs/houston/spec.ts';
import { type AgentIR, houstonLimits, ValidationError } from '../../../validators/index.ts';
import { houstonOffers } from '../offers.ts';
import { fixHouston } from './fix.ts';
import { readHouston } from './read.ts';
import { writeHouston } from './write.ts';

const isManifest = (document: Fields): boolean =>
  ['id', 'name', 'description'].every((key) => hasAnyKey(document, key));

function checkKind(document: Fields): Fields {
  if (isFields(document) && isManifest(document) && !hasAnyKey(document, 'irVersion', 'identity'))
    throw new ValidationError([
      issueAt('unknown-format', [], 'this looks like a houston.json; give the folder that holds it'),
    ]);
  requireVersion(document, 'irVersion', houstonLimits.irVersion.values[0]);
  return document;
}

export const houston = /* @__PURE__ */ defineJsonFormat({
  id: 'houston',
  label: 'a Houston agent',
  role: {
    kind: 'runnable',
    offers: houstonOffers,
    expresses: [],
    skillsExpress: ['manual-only'],
    isPublished: true,
  },
  types: {} as { output: AgentIR; supply: Part<AgentIR> },
  marker: 'irVersion (Houston)',
  detect: (document) =>
    hasAnyKey(document, 'irVersion')
      ? 'certain'
      : (hasAnyKey(document, 'identity', 'provenance') || isManifest(document)) && 'possible',
  read: readHouston,
  write: writeHouston,
  supply: { shape: houstonShape, isClosed: true, variants: { icon: 'kind' } },
  checks: {
    accept: (document) => houstonSpec.parse(checkKind(document)),
    errors: (document) => specErrors(houstonSpec, document, houstonErrors),
    lint: (document) => lintHouston(checkKind(document)),
    fix: (document) => fixHouston(checkKind(document)),
  },
});
