import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { convert, detectFormat, findAgents, validate } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { corpusPath, noCorpus } from '../../../../test/support/corpus.ts';
import { supplies } from '../convert/agents.ts';

const MARK = 'One more line.';

/** Every agent of a tool: those with a file of their own, and those in settings. */
function agentsOf(tool: string) {
  const paths = readdirSync(corpusPath('coding-agents', tool), { recursive: true }).map(String);
  return paths
    .filter((path) => /\.(md|toml|json)$/.test(path) && path !== 'SOURCES.md')
    .flatMap((path) => {
      const [input, name] = [readFileSync(corpusPath('coding-agents', tool, path), 'utf8'), basename(path)];
      return /\.json$/.test(path) ? findAgents(input, { name }) : { input, name, path };
    });
}

describe.skipIf(noCorpus).each(['copilot', 'opencode', 'codex'])('real %s agents', (tool) => {
  const from = `${tool}-agent`;

  test('are detected', () => {
    const agents = agentsOf(tool);
    expect(agents.length).toBeGreaterThan(20);
    for (const { input, name, path } of agents) expect(detectFormat(input, { name, path }), name).toBe(from);
  });

  test.for(['houston', 'rizom', 'cogitae', 'claude-subagent'])(
    'go to %s, and come back byte for byte',
    (to) => {
      for (const { input, name, path } of agentsOf(tool)) {
        const supply =
          to === 'rizom'
            ? { ...supplies.rizom, anchor: { category: 'team', name: 'Example' } }
            : supplies[to];
        const { output } = convert(input, { name, path, to, supply, dropRestrictions: true });
        expect(
          validate(output, { from: to }).findings.filter(({ severity }) => severity === 'error'),
          name,
        ).toEqual([]);
        expect(convert(output, { from: to, to: from, base: input }).output, name).toBe(input);
      }
    },
  );

  test('take an edit, and keep every other line', () => {
    for (const { input, name, path } of agentsOf(tool)) {
      const { output } = convert(input, { name, path, to: 'houston', dropRestrictions: true });
      if (!output.instructions) continue;
      const edited = { ...output, instructions: `${MARK}\n${output.instructions}` };
      const updated = convert(edited, { to: from, base: input }).output;
      expect(updated).toContain(MARK);
      expect(updated.replace(new RegExp(`${MARK}\r?\n`), ''), name).toBe(input);
    }
  });
});
