import { convert, createConverter, defineFormat, zipFolder } from '@agentfmt/core';
import { claude, claudeSubagent, cogitae, houston, opencodeAgent } from '@agentfmt/core/formats';
import { describe, expect, it } from 'vitest';

const files = { 'CLAUDE.md': 'Be brief.' };
const folders = [
  ['a folder', files],
  ['a zip', zipFolder(files)],
] as const;

describe('a converter with only JSON formats', () => {
  const small = createConverter([houston, cogitae]);

  it('converts as the whole one does', () => {
    const { output } = convert(files, { to: 'houston', name: 'Brief' });
    const options = { to: 'cogitae', supply: { trigger: { source: 'clipboard' } } } as const;
    expect(small.convert(JSON.stringify(output), options)).toEqual(convert(output, options));
  });

  it.each(folders)('says that it takes no such thing as %s', (_, input) => {
    const message = "a folder or a zip holds no agent for houston and cogitae; give the agent's own file";
    expect(() => small.convert(input, { to: 'houston' })).toThrow(message);
    expect(small.validate(input).findings).toMatchObject([{ code: 'no-agent', message }]);
    expect(small.fix(input).fixes).toEqual([]);
    expect(() => small.readAgent(input, { from: 'houston' })).toThrow(
      'expected a Houston agent, found a folder',
    );
  });
});

it.each(folders)('one format for folders is enough to open %s', (_, input) => {
  const { convert } = createConverter([houston, claude]);
  expect(convert(input, { to: 'houston', name: 'Brief' }).output.instructions).toBe('Be brief.');
});

it("a format for one text finds its agents' files in a zip", () => {
  const zip = zipFolder({ 'scout.md': '---\nname: scout\ndescription: Looks.\n---\nBe brief.' });
  expect(createConverter([claudeSubagent]).findAgents(zip)).toMatchObject([{ path: 'scout.md' }]);
});

it.each(['folder', 'zip'] as const)(
  'a format of your own, as a %s, needs no other beside it',
  (container) => {
    const definition = {
      id: 'box',
      label: 'a box',
      container,
      role: { kind: 'runnable', expresses: [] },
      read: (tree) => ({ instructions: { value: tree.text('CLAUDE.md'), path: ['CLAUDE.md'] } }),
      write: (agent, out) => ({ 'CLAUDE.md': out.carry(agent.instructions, ['CLAUDE.md']) }),
    } as const;
    const { convert, readAgent } = createConverter([defineFormat(definition)]);
    const { output } = convert(zipFolder(files), { from: 'box', to: 'box' });
    expect(readAgent(output, { from: 'box' }).instructions).toBe('Be brief.');
    expect(() => createConverter([definition])).toThrow(
      '"box" is a folder or a zip, so it must be made with',
    );
  },
);

it('a format for one text checks each agent in settings that have comments', () => {
  const agent = { a: { description: 'A', prompt: 'Hi.' }, b: { description: 'B', prompt: 'Ho.' } };
  const { validate } = createConverter([opencodeAgent]);
  const { findings, members } = validate(`// Ours.\n${JSON.stringify({ agent })}`, {
    name: 'opencode.jsonc',
  });
  expect([findings, members.map(({ name }) => name)]).toEqual([[], ['a.md', 'b.md']]);
});
