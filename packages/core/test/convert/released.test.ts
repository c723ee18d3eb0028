// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables that the tools fill in.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { convert, readAgent } from '@agentfmt/core';
import { readInput } from '@agentfmt/core/node';
import { describe, expect, it } from 'vitest';

/** The example agent, as 0.1.0 wrote it in each format. These files are never edited. */
const stored = (name) => fileURLToPath(new URL(`released/0.1.0/${name}`, import.meta.url));

const expected = JSON.parse(readFileSync(stored('expected.houston.json'), 'utf8'));
const names = [
  'agent.houstonagent',
  'folded.subagent.md',
  'folded.cogitae.json',
  'claude-folder',
  'houston-folder',
];

it.each(names)('%s from 0.1.0 reads whole', (name) => {
  const { output } = convert(readInput(stored(name)), {
    to: 'houston',
    embedFiles: false,
    dropRestrictions: true,
  });
  const { instructions, skills, learnings } = expected;
  // In the store, its routine now becomes one more skill.
  const own = output.skills.filter(({ slug }) => slug !== 'friday-draft');
  expect({ ...output, skills: own }).toMatchObject({ instructions, skills, learnings });
});

it.each(['claude', 'houston-folder'])(
  'a %s folder from 0.1.0 is not changed by what 0.1.0 made of it',
  (to) => {
    const base = readInput(stored(to.replace(/(-folder)?$/, '-folder')));
    const { changes } = convert(convert(base, { to: 'houston', embedFiles: false }).output, { to, base });
    expect(changes).toEqual({ written: [], removed: [] });
  },
);

// A project is read by its adapter's very text, so a new adapter must leave version 1 known.
describe.each(['copilot', 'opencode', 'codex', 'gemini'])('a project of %s with adapter 1', (format) => {
  const project = () => readInput(fileURLToPath(new URL(`released/adapters-1/${format}`, import.meta.url)));

  it('reads with its hooks', () => {
    const guard = `! grep -q 'rm -rf' || { echo "Not in $CLAUDE_PROJECT_DIR." >&2; exit 2; }`;
    expect(readAgent(project()).hooks).toEqual([
      { event: 'PreToolUse', matcher: 'Bash', command: guard, settings: { timeout: 5 } },
      { event: 'PostToolUse', matcher: 'Bash', command: 'echo "${USER}" >> log.txt' },
    ]);
  });

  it('goes to Claude with no consent, and is not changed by the way back', () => {
    const { output, from, verdict } = convert(project(), { to: 'claude' });
    expect([from, verdict]).toEqual([format, 'works']);
    expect(convert(output, { to: format, base: project() }).changes).toEqual({ written: [], removed: [] });
  });
});

// Each stored format that is new in 0.2.0, as that release wrote it.
describe('what 0.2.0 wrote', () => {
  const pathOf = (name) => fileURLToPath(new URL(`released/0.2.0/${name}`, import.meta.url));
  const read = (name) => readAgent(readInput(pathOf(name)));
  const skill = (id) => read('sections.houston.json').skills.find((each) => each.id === id);

  it('has its rule sections read as rules', () => {
    expect(read('sections.houston.json')).toMatchObject({
      instructions: 'Plan the beds.\n',
      rules: [{ id: 'shed', paths: ['shed/**'], text: 'Oil each tool after use.\n' }],
    });
  });

  it('has its file sections read as files', () => {
    expect(skill('sow')).toMatchObject({
      body: 'Run scripts/dates.sh.\n',
      files: [{ path: 'scripts/dates.sh', text: '#!/bin/sh\necho March\n' }],
    });
  });

  it('has its note read apart from the body', () => {
    expect(skill('water')).toMatchObject({
      body: 'Water the bed called $ARGUMENTS.\n',
      note: ['`$ARGUMENTS` is what the user asked for. Put it in before you use a command or a path.'],
    });
  });

  it('has a description that came from the body read as none', () => {
    expect([skill('water').description, skill('sow').description]).toEqual(['', 'Says when to sow.']);
  });

  it("has Gemini's spelling undone", () => {
    expect(read('spelling.gemini.md').instructions).toBe('Read the plan in ${GARDEN}.\n');
  });

  it('takes no tool from a base where a comment says that it was left out', () => {
    const base =
      '---\nname: gardener\ndescription: Tends the beds.\ntools: Read, Edit\n---\nKeep the plan tidy.\n';
    const update = (text) => convert(text, { from: 'opencode-agent', to: 'claude-subagent', base }).output;
    const text = readFileSync(pathOf('left-out.opencode.md'), 'utf8');
    expect(update(text)).toBe(base);
    expect(update(text.replace(/^# agentfmt left out.*\n/m, ''))).not.toContain('Edit');
  });

  it("has Codex's rules read as permissions", () => {
    expect(read('codex').permissions).toEqual([
      { tool: 'shell', match: 'rm *', effect: 'deny' },
      { tool: 'shell', match: 'git push *', effect: 'ask' },
    ]);
  });
});

it("an OpenCode project with prompt adapter 1 and a plugin's files reads whole", () => {
  const project = readInput(fileURLToPath(new URL('released/prompt-adapter-1', import.meta.url)));
  const root = '.opencode/files/plugins/tides';
  const command = `export CLAUDE_PLUGIN_ROOT="\${CLAUDE_PROJECT_DIR}/${root}"; sh "\${CLAUDE_PROJECT_DIR}/${root}/hooks/scan.sh"`;
  const files = [{ path: `${root}/hooks/scan.sh` }, { path: `${root}/lib/words.txt` }];
  expect(readAgent(project).hooks).toMatchObject([{ event: 'UserPromptSubmit', command, files }]);
  expect(convert(project, { to: 'claude' }).verdict).toBe('works');
});
