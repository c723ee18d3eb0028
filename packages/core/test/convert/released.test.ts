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
