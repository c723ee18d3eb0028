import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundle, librariesIn, namesIn } from './bundle.ts';

const converterOf = (names: string) => `import { createConverter } from '@agentfmt/core';
  import { ${names} } from '@agentfmt/core/formats';
  export const { convert } = createConverter([${names}]);`;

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

it.each([
  ['houstonAgent', 47, 'houston', ['@sindresorhus', 'diff', 'escape-string-regexp', 'js-yaml']],
  ['brainCard', 17, 'rizom', ['@sindresorhus', 'escape-string-regexp']],
  ['cogitaeAgent', 12, 'cogitae', ['croner']],
])('%s takes at most %i KB, with only the libraries that it calls', (name, kilobytes, format, libraries) => {
  const { code, files } = bundle(`export { ${name} } from '@agentfmt/${format}';`);
  expect(gzipSync(code).length).toBeLessThanOrEqual(kilobytes * 1000);
  expect(librariesIn(files)).toEqual(libraries);
});

it('a converter with houston and cogitae takes at most 166 KB', () => {
  expect(gzipSync(bundle(converterOf('houston, cogitae')).code).length).toBeLessThanOrEqual(166_000);
});

it('a converter with only JSON formats holds nothing that opens a folder or a zip', () => {
  const { files } = bundle(converterOf('houston, rizom, cogitae, a2a'));
  expect(librariesIn(files).filter((name) => /^(crc-32|fflate|ignore|smol-toml)$/.test(name))).toEqual([]);
  expect(namesIn(files, /files\/(tree|listing|zip)\./)).toEqual([]);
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
  const { files } = bundle(converterOf(names));
  expect(namesIn(files, /formats\/(.+)\//)).toEqual(folders);
});

it.each(['houston', 'claude', 'codexAgent, copilotAgent, geminiAgent, opencodeAgent'])(
  'a converter with %s holds neither `projectFormat` nor a hook adapter',
  (names) => {
    const { code, files } = bundle(converterOf(names));
    expect(namesIn(files, /kit\/project\/(format|read|write)/)).toEqual([]);
    expect(code).not.toContain('agentfmt hook adapter');
  },
);

it('the kit brings only what is used of it, and never the engine or a format', () => {
  expect(bundle(`export { defineJsonFormat } from '@agentfmt/core/kit';`).code.length).toBeLessThan(100);
  const { files } = bundle(`export * from '@agentfmt/core/kit';`);
  expect(namesIn(files, /module\/(engine|formats|kit|node)\//)).toEqual(['kit']);
});
