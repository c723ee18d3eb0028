import { fix, readAgent } from '@agentfmt/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { houston } from '../convert/samples.ts';
import { markdown, plugin, project, template } from './support.ts';

const subagent = (lines) => markdown(`name: picker\n${lines}\nmodel: opus`);

it.each([
  ['description: Use when: asked\n# keep', 'description: "Use when: asked"\n# keep'],
  ['description: Use when: asked  # keep', 'description: "Use when: asked"  # keep'],
  ['description: Use when: asked\n\n  # keep #2\n', 'description: "Use when: asked"\n  # keep #2\n'],
  ['description: Use when: # one\n  asked # two', 'description: "Use when: asked" # one\n# two'],
  ['description: Use\n# keep\n  when: asked', 'description: "Use when: asked"\n# keep'],
  ['description: 1099 # a form', 'description: "1099" # a form'],
  ['description: Use when: "a # b" # keep', 'description: "Use when: \\"a # b\\"" # keep'],
  ['description: One\ntwo\n# keep', 'description: "One\\ntwo"\n# keep'],
  ['description: Picks.\ntools: * # all', 'description: Picks.\ntools: "*" # all'],
  ['description: Picks.\ncolor: #c00 # red', 'description: Picks.\ncolor: "#c00" # red'],
])('keeps the comments of %j', (before, after) => {
  expect(fix(subagent(before))).toMatchObject({ output: subagent(after), findings: [] });
});

it.each(['Posts to #general', 'Use when: asked #keep', 'Counts the # of rows'])(
  'reads %j whole, and leaves it for its author to tell text from a comment',
  (description) => {
    const text = subagent(`description: ${description}`);
    expect(readAgent(text).description).toBe(description);
    expect(fix(text)).toMatchObject({
      fixes: [],
      findings: [{ problem: expect.stringContaining('whether its # is text') }],
    });
  },
);

it('sees no fault in a comment that holds a #', () => {
  expect(fix(subagent('description: Picks. # see #12'))).toMatchObject({ fixes: [], findings: [] });
});

/** Each puts a Markdown text where one format keeps it, and finds it again in what `fix` gives. */
const inFolder = (make, file) => (text) => fix(make({ [file]: text })).files[file];
const HOMES: Record<string, (text: string) => unknown> = {
  'claude-subagent': (text) => fix(text, { from: 'claude-subagent' }).output,
  'copilot-agent': (text) => fix(text, { from: 'copilot-agent' }).output,
  'opencode-agent': (text) => fix(text, { from: 'opencode-agent' }).output,
  'gemini-agent': (text) => fix(text, { from: 'gemini-agent' }).output,
  "a project's skill": inFolder(project, '.claude/skills/picker/SKILL.md'),
  "a plugin's command": inFolder(plugin, 'commands/picker.md'),
  'agents-md': inFolder((files) => ({ 'AGENTS.md': 'Tend.', ...files }), '.agents/skills/picker/SKILL.md'),
  'houston-folder': inFolder(template, '.agents/skills/picker/SKILL.md'),
  houston: (body) =>
    (fix(houston({ skills: [{ slug: 'picker', body }] })).output as ReturnType<typeof houston> | undefined)
      ?.skills?.[0]?.body,
};

it.each(Object.entries(HOMES))('never changes a comment in %s', (_, mend) => {
  const comment = fc.constantFrom(
    '# note',
    '# note: "a"',
    "# it's note",
    '#note',
    '# 2 notes',
    '## note',
    '# note #1',
  );
  const entry = (...values: string[]) =>
    fc.record({
      value: fc.constantFrom(...values),
      beside: fc.option(comment, { freq: 2 }),
      below: fc.array(fc.tuple(fc.constantFrom('', '', '  ', '\n'), comment), { maxLength: 2 }),
    });
  const entries = fc.tuple(
    entry('name: picker', 'name:picker', 'name: 12'),
    entry(
      'description: Picks.',
      'description: Use when: asked',
      'description: Use when: asked\n  twice',
      'description: "Says "hi" back"',
      'description: [Beta] tool',
      'description: One\ntwo',
    ),
    entry('color: red', 'argument-hint: [a] | b', 'tags:\n\t- a'),
  );
  let mended = 0;
  fc.assert(
    fc.property(
      entries,
      fc.constantFrom('', '', '<!-- MIT -->\n'),
      fc.constantFrom('\n', '\r\n'),
      (all, top, end) => {
        const comments: string[] = [];
        const numbered = (text: string) => comments[comments.push(`${text} (${comments.length})`) - 1];
        const lines = all.flatMap(({ value, beside, below }) => [
          beside ? `${value} ${numbered(beside)}` : value,
          ...below.map(([gap, text]) => gap + numbered(text)),
        ]);
        const text = top + markdown([...lines, 'license: MIT'].join('\n'), '<!-- note -->\nPick.');
        const output = mend(text.replaceAll('\n', end));
        if (typeof output !== 'string') return;
        mended++;
        const [, header = '', body] = output.replaceAll('\r', '').split(/^---\n/m);
        // Each is still there, in its order, and is no part of any value.
        expect(header.match(/(?<!\S)#.*/g) ?? []).toEqual(comments);
        expect(JSON.stringify(parse(header))).not.toContain('note');
        expect(body).toBe(`${top}<!-- note -->\nPick.\n`);
      },
    ),
    { seed: 21, numRuns: 300 },
  );
  expect(mended).toBeGreaterThan(50);
});

it.each([
  ['TOML', '# keep\nname = "picker" # keep\ndeveloper_instructions = "Pick."\n', { from: 'codex-agent' }],
  [
    'JSON',
    '{\n  // keep\n  "agent": { "picker": { "prompt": "Pick.", "model": "x" } }\n}',
    { name: 'opencode.jsonc' },
  ],
  ['a closing line', '---\nname: picker\ndescription: Use when: asked\n--- # keep\nPick.\n', {}],
] as const)('leaves a file with a comment in %s as it is', (_, text, options) => {
  const { output, files, findings } = fix(text, options);
  expect([output, files]).toEqual([undefined, {}]);
  expect(findings).not.toEqual([]);
});
