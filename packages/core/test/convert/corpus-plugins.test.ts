import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { convert, findAgents, validate } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import { describe, expect, it } from 'vitest';
import { corpusPath, noCorpus } from '../../../../test/support/corpus.ts';

const filesBelow = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());
const bodyOf = (text) => text.replace(/^---\n.*?\n---\n/s, '').trim();

describe.skipIf(noCorpus)('real plugins', () => {
  it('reach Houston with every part, and with each file that a skill names by its path', () => {
    const members = findAgents(openFolder(corpusPath('plugins')));
    expect(members).toHaveLength(5);
    let named = 0;
    for (const { path, input } of members) {
      const root = corpusPath('plugins', path);
      const parts = filesBelow(root).filter((file) =>
        /^(skills\/[^/]+\/SKILL|(commands|agents)\/.+)\.md$/.test(relative(root, file)),
      );
      const { output } = convert(input, { to: 'houston', dropRestrictions: true });
      expect([output.skills.length, validate(output).findings], path).toEqual([parts.length, []]);
      for (const part of parts) {
        const text = readFileSync(part, 'utf8');
        const skill = output.skills.find(({ body }) => body.includes(bodyOf(text)));
        expect(skill, part).toBeDefined();
        const beside = part.endsWith('SKILL.md') ? filesBelow(dirname(part)) : [];
        for (const file of beside.filter(
          (file) => file !== part && text.includes(relative(dirname(part), file)),
        )) {
          expect(skill.body, file).toContain(readFileSync(file, 'utf8'));
          named++;
        }
      }
      expect(convert(output, { to: 'claude', base: input }).changes).toEqual({ written: [], removed: [] });
    }
    expect(named).toBeGreaterThan(10);
  });
});
