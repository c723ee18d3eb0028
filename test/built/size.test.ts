import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundle, librariesIn, namesIn } from './bundle.ts';

it.each([
  ['AgentIR', 'houston'],
  ['BrainCard', 'rizom'],
  ['CogitaeAgent', 'cogitae'],
])('%s takes at most 6 KB, with no library but valibot', (name, format) => {
  const { code, files } = bundle(`export { ${name} } from '@agentfmt/${format}';`);
  expect(gzipSync(code).length).toBeLessThanOrEqual(6000);
  expect(librariesIn(files)).toEqual(['valibot']);
  expect(namesIn(files, /generated\/(\w+)\/guard/)).toEqual([format]);
});

it.each(['core', 'core/kit', 'houston', 'rizom', 'cogitae'])(
  'all of %s needs no Node built-in and no eval',
  (name) => {
    const { code, files } = bundle(`export * from '@agentfmt/${name}';`);
    expect(code).not.toMatch(/\beval\(|\bFunction\(/);
    expect(librariesIn(files)).not.toContain('undici');
  },
);

it.each([
  ['claudeSubagent, cogitae', ['claude/subagent', 'cogitae']],
  ['agentsMd', ['agents-md']],
  ['claude', ['claude', 'claude/lint', 'claude/subagent']],
  ['codexAgent', ['codex', 'codex/agent']],
  ['gemini', ['gemini', 'gemini/agent']],
  ['houston', ['houston', 'houston/store']],
  ['rizom', ['rizom']],
])('a converter with %s holds no other format', (names, folders) => {
  const { files } = bundle(`import { createConverter } from '@agentfmt/core';
    import { ${names} } from '@agentfmt/core/formats';
    export const { convert } = createConverter([${names}]);`);
  expect(namesIn(files, /formats\/(.+)\//)).toEqual(folders);
});

it.each(['houston', 'claude', 'codexAgent, copilotAgent, geminiAgent, opencodeAgent'])(
  'a converter with %s holds neither `projectFormat` nor a hook adapter',
  (names) => {
    const { code, files } = bundle(`import { createConverter } from '@agentfmt/core';
      import { ${names} } from '@agentfmt/core/formats';
      export const { convert } = createConverter([${names}]);`);
    expect(namesIn(files, /kit\/project\/(format|read|write)/)).toEqual([]);
    expect(code).not.toContain('agentfmt hook adapter');
  },
);

it('the kit brings only what is used of it, and never the engine or a format', () => {
  expect(bundle(`export { defineFormat } from '@agentfmt/core/kit';`).code.length).toBeLessThan(100);
  const { files } = bundle(`export * from '@agentfmt/core/kit';`);
  expect(namesIn(files, /module\/(engine|formats|kit|node)\//)).toEqual(['kit']);
});
