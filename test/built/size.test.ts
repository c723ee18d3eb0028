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

it.each(['core', 'houston', 'rizom', 'cogitae'])('all of %s needs no Node built-in and no eval', (name) => {
  const { code, files } = bundle(`export * from '@agentfmt/${name}';`);
  expect(code).not.toMatch(/\beval\(|\bFunction\(/);
  expect(librariesIn(files)).not.toContain('undici');
});

it('a converter with two formats holds only those two', () => {
  const { files } = bundle(`import { createConverter } from '@agentfmt/core';
    import { claudeSubagent, cogitae } from '@agentfmt/core/formats';
    export const { convert } = createConverter([claudeSubagent, cogitae]);`);
  expect(namesIn(files, /formats\/(?!shared\/)([\w-]+)\//)).toEqual(['claude-subagent', 'cogitae']);
});
