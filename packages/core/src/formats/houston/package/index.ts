import { collect } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import { defineFormat, looseShape } from '../../../kit/index.ts';
import { fixHoustonParts, lintHoustonParts } from '../lint-parts.ts';
import { houstonOffers } from '../offers.ts';
import { acceptPackage, MANIFEST, readPackage, versionKeyOf } from './read.ts';
import { writePackage } from './write.ts';

export const houstonPackage = /* @__PURE__ */ defineFormat({
  id: 'houston-package',
  label: 'a Houston package',
  role: {
    kind: 'runnable',
    offers: houstonOffers,
    expresses: ['switched-off'],
    skillsExpress: ['manual-only'],
    holds: ['routines'],
    isPublished: true,
  },
  container: 'zip',
  types: {} as { supply: Fields },
  detect: (tree, { path }) =>
    ((versionKeyOf(tree) || (/\.houstonagent$/i.test(path) && tree.file(MANIFEST))) && 'certain') ||
    undefined,
  read: readPackage,
  write: writePackage,
  supply: {
    shape: /* @__PURE__ */ looseShape('agentName description exporter houstonVersion createdAt', {
      anonymized: 'boolean',
    }),
    place: (supply) => ({ [MANIFEST]: supply }),
  },
  file: {
    extension: '.houstonagent',
  },
  checks: {
    accept: acceptPackage,
    lint: (tree, read) => collect('warning', lintHoustonParts(tree, read())),
    fix: (tree, read) => fixHoustonParts(tree, read()),
  },
});
