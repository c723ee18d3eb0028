import { cogitaeShape, requireVersion, specErrors } from '../../internal/issues/index.ts';
import { type Fields, hasAnyKey } from '../../internal/values/index.ts';
import { defineJsonFormat, type Part } from '../../kit/index.ts';
import { lintCogitae } from '../../specs/cogitae/lint.ts';
import { cogitaeSpec } from '../../specs/cogitae/spec.ts';
import { type CogitaeAgent, cogitaeLimits } from '../../validators/index.ts';
import { fixCogitae } from './fix.ts';
import { readCogitae } from './read.ts';
import { writeCogitae } from './write.ts';

function checkVersion(document: Fields): Fields {
  requireVersion(document, 'version', cogitaeLimits.version.values[0]);
  return document;
}

export const cogitae = /* @__PURE__ */ defineJsonFormat({
  id: 'cogitae',
  label: 'a Cogitae agent',
  role: {
    kind: 'runnable',
    offers: {
      app: 'cogitae',
      servers: 'remote',
      grantsToolsAt: 'tools',
      // Its own tools are not documented, so these are only what takes none.
      instead: {
        ask: 'ask in your reply',
        todo: 'keep the list in your replies',
        delegate: 'do that work yourself, one task after another',
        skill: "follow that skill's section",
      },
    },
    expresses: ['tools', 'denied-tools', 'read-only'],
    takesRoutine: true,
  },
  types: {} as { output: CogitaeAgent; supply: Part<CogitaeAgent> },
  marker: 'format: "cogitae-agent" (Cogitae)',
  detect: (document) =>
    document.format === 'cogitae-agent'
      ? 'certain'
      : hasAnyKey(document, 'trigger', 'actionPolicy') && 'possible',
  read: readCogitae,
  write: writeCogitae,
  supply: { shape: cogitaeShape, isClosed: true, variants: { trigger: 'source' } },
  checks: {
    accept: (document) => cogitaeSpec.parse(checkVersion(document)),
    errors: (document) => specErrors(cogitaeSpec, document),
    lint: (document) => lintCogitae(checkVersion(document)),
    fix: (document) => fixCogitae(checkVersion(document)),
  },
});
