import { convert, readAgent, validate } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';

const json = JSON.stringify;
const ROUTINES = '.houston/routines/routines.json';
const morning = { id: 'morning', name: 'Morning list', prompt: 'List the orders.', schedule: '0 5 * * 1' };
const weigh = '---\nname: weigh\ndescription: Weighs.\n---\n\nAdd the weight to `outputs.json`.\n';

const bakery = ({ routines = [morning], seeds = {}, files = {} } = {}) => ({
  'houston.json': json({
    id: 'bakery',
    name: 'Bakery',
    description: 'Bakes.',
    agentSeeds: { 'outputs.json': '[]', 'config/oven.json': '{}\n', [ROUTINES]: json(routines), ...seeds },
  }),
  'CLAUDE.md': 'Read `config/oven.json`, as `data-schema.md` says. Follow voice.md.\n',
  '.agents/skills/weigh/SKILL.md': weigh,
  'data-schema.md': '# Fields\n\nEvery row has an id.\n',
  'voice.md': 'Be warm.\n',
  ...files,
});

const TARGETS = [
  'claude',
  'agents-md',
  'houston',
  'claude-subagent',
  'copilot-agent',
  'gemini-agent',
  'opencode-agent',
  'codex-agent',
];
const all = (output) => (typeof output === 'string' ? output : json(output));
const replaced = (output, from, to) =>
  typeof output === 'string' ? output.replace(from, to) : JSON.parse(json(output).replace(from, to));
const back = (input, from, base, more = {}) =>
  convert(input, { from, to: 'houston-folder', base, name: 'bakery', ...more });
const routinesIn = (files) => readAgent(files).routines;

describe.each(TARGETS)('routines and data files, to %s', (to) => {
  const there = () => convert(bakery(), { to });

  it('arrive, with a step for the schedule', () => {
    const { output, verdict, steps } = there();
    expect(verdict).toBe('needs-setup');
    expect(steps).toEqual([
      {
        kind: 'schedule',
        subject: 'morning',
        text: expect.stringMatching(/"morning": .*Monday.*cron 0 5 \* \* 1/),
      },
    ]);
    for (const text of ['List the orders.', 'Every row has an id.', 'Be warm.'])
      expect(all(output)).toContain(text);
    expect(validate(output, { from: to, name: 'bakery' }).findings).toEqual([]);
  });

  it('come from the data of an agent as from its files', () => {
    expect(convert(readAgent(bakery()), { to }).output).toEqual(there().output);
  });

  it('change no byte on the way back', () => {
    const { output, changes, verdict } = back(there().output, to, bakery());
    expect([output, changes, verdict]).toEqual([bakery(), { written: [], removed: [] }, 'works']);
  });

  it('change nothing where the output is updated from the same source', () => {
    const { output } = there();
    const again = convert(bakery(), { to, base: output, prune: false });
    expect([again.output, again.differences]).toEqual([output, []]);
  });

  it("take an edit of the command as the routine's prompt, and as no skill", () => {
    const edited = replaced(there().output, 'List the orders.', 'List the late orders.');
    const { output, verdict } = back(edited, to, bakery(), { skip: ['weigh'] });
    expect(routinesIn(output)).toMatchObject([
      { id: 'morning', prompt: 'List the late orders.', cron: '0 5 * * 1' },
    ]);
    expect([Object.keys(output).sort(), verdict]).toEqual([Object.keys(bakery()).sort(), 'works']);
  });

  it.each(['\n', '\r\n'])('take an edit of a document into its file, whose lines end in %j', (end) => {
    const withRule = (rule) => bakery({ files: { 'data-schema.md': ['# Fields', '', rule, ''].join(end) } });
    const edited = replaced(there().output, 'an id.', 'a date.');
    const { output, verdict, changes } = back(edited, to, withRule('Every row has an id.'));
    expect([output, verdict, changes.written]).toEqual([
      withRule('Every row has a date.'),
      'works',
      ['data-schema.md'],
    ]);
  });

  it("report an edit of a command's description", () => {
    const message = /takes a new prompt from it and no other edit/;
    const { output, report } = back(
      replaced(there().output, 'Carries out the routine', 'Other'),
      to,
      bakery(),
    );
    expect(output).toEqual(bakery());
    expect(report).toContainEqual(
      expect.objectContaining({ impact: 'loses', message: expect.stringMatching(message) }),
    );
  });

  it('never reach a card', () => {
    const { output } = convert(there().output, {
      from: to,
      name: 'bakery',
      to: 'a2a',
      supply: { url: 'https://a.example' },
    });
    expect(json(output)).not.toMatch(/List the orders|Morning list|Every row|oven/);
  });
});

describe('a routine', () => {
  const COMMAND = '.claude/commands/morning.md';

  it("takes no skill's id", () => {
    const base = bakery({ routines: [{ ...morning, id: 'Weigh' }] });
    const { output, steps } = convert(base, { to: 'agents-md' });
    expect(output['.agents/skills/weigh/SKILL.md']).toBe(weigh);
    expect(output['.agents/skills/weigh-2/SKILL.md']).toContain('List the orders.');
    expect(steps[0].subject).toBe('weigh-2');
    expect(back(output, 'agents-md', base).output).toEqual(base);
  });

  it('that is off has no step, and only a person can start it', () => {
    const base = bakery({ routines: [{ ...morning, enabled: false }] });
    const { output, steps, verdict } = convert(base, { to: 'claude' });
    expect([steps, verdict]).toEqual([[], 'works']);
    expect(output[COMMAND]).toContain('disable-model-invocation: true');
    expect(back(output, 'claude', base).output).toEqual(base);
    for (const to of ['agents-md', 'claude-subagent'])
      expect(all(convert(base, { to }).output)).not.toContain('List the orders.');
  });

  it('can be skipped, as can the data files', () => {
    const { output, steps, report } = convert(bakery(), { to: 'houston', skip: ['morning', 'data-files'] });
    expect([output.skills.map(({ slug }) => slug), steps]).toEqual([['weigh'], []]);
    expect(report.flatMap(({ subject }) => subject ?? [])).toEqual(['morning', 'data-files']);
  });

  it('that an event wakes has a step for that', () => {
    const routines = [{ ...morning, schedule: undefined, trigger: { toolkit: 'gmail' } }];
    expect(convert(bakery({ routines }), { to: 'claude' }).steps[0].text).toMatch(/started by the event/);
  });

  it('needs consent where its prompt would run a command by itself', () => {
    const routines = [{ ...morning, prompt: 'See !`date`.' }];
    expect(() => convert(bakery({ routines }), { to: 'claude' })).toThrow(/takes effect in a Claude folder/);
  });

  it('stays where its command was deleted, and that is reported', () => {
    const { [COMMAND]: _, ...rest } = convert(bakery(), { to: 'claude' }).output;
    const { output, report } = back(rest, 'claude', bakery());
    expect(output).toEqual(bakery());
    expect(report.filter(({ impact }) => impact !== 'none')).toMatchObject([
      { impact: 'loses', message: expect.stringContaining('"Morning list", but the base keeps it') },
    ]);
  });

  it.each(['claude', 'agents-md'])('likewise a document that was deleted in %s', (to) => {
    const files = Object.entries(convert(bakery(), { to }).output);
    const rest = Object.fromEntries(files.filter(([path]) => !path.endsWith('voice.md')));
    const { output, report } = back(rest, to, bakery());
    expect(output).toEqual(bakery());
    expect(report.filter(({ impact }) => impact !== 'none')).toMatchObject([
      { impact: 'loses', message: expect.stringContaining('voice.md, but the base keeps it') },
    ]);
  });

  it.each(['SKILL.md', '.claude/skills/weigh/SKILL.md'])(
    'no document is missed in an input that is only %s',
    (path) => {
      const { report } = back({ [path]: weigh }, 'claude', bakery());
      expect(report.filter(({ message }) => message.includes('voice.md'))).toEqual([]);
    },
  );

  it('needs consent to go without a limit that its command was given', () => {
    const { output } = convert(bakery(), { to: 'claude' });
    const limited = {
      ...output,
      [COMMAND]: output[COMMAND].replace('---\n', '---\ndisallowed-tools: Bash\n'),
    };
    expect(() => back(limited, 'claude', bakery())).toThrow(/in the routine "Morning list"/);
  });

  it('that Cogitae was not given has a remedy', () => {
    const routines = [morning, { ...morning, id: 'night', name: 'Night' }];
    const { report } = convert(bakery({ routines }), { to: 'cogitae', routine: 'morning' });
    expect(report.filter(({ impact }) => impact === 'breaks')).toMatchObject([
      { subject: 'Night', remedy: { option: 'routine', choices: ['Morning list', 'Night'] } },
    ]);
  });
});

describe('data files', () => {
  const FILES = ['outputs.json', 'config/oven.json', 'data-schema.md', 'voice.md'];

  it.each(['claude', 'agents-md'])('lie at their own paths in %s', (to) => {
    expect(convert(bakery(), { to }).output).toMatchObject({
      'outputs.json': '[]',
      'config/oven.json': '{}\n',
      'voice.md': 'Be warm.\n',
    });
  });

  it.each(['houston', 'houston-package'])(
    'are sections of one skill in %s, whichever skills are chosen',
    (to) => {
      const { skills } = readAgent(convert(bakery(), { to, skills: ['weigh'] }).output);
      const { files } = skills.find(({ id }) => id === 'data-files');
      expect(files.map(({ path }) => path).sort()).toEqual(FILES.toSorted());
    },
  );

  it("never hold a live agent's work", () => {
    const live = bakery({ files: { 'outputs.json': '["PRIVATE"]', 'voice.md': 'PRIVATE' } });
    const { 'houston.json': _, ...bare } = { ...live, [ROUTINES]: '[]' };
    for (const to of TARGETS)
      for (const input of [live, bare]) {
        const text = all(convert(input, { to, name: 'bakery' }).output);
        expect(text).not.toContain('PRIVATE');
        expect(text).toContain('Every row has an id.');
      }
  });

  it('leave work where it is, in both directions', () => {
    const used = { ...convert(bakery(), { to: 'claude' }).output, 'outputs.json': '["PRIVATE"]' };
    expect(convert(bakery(), { to: 'claude', base: used, prune: false }).changes.written).toEqual([]);
    expect(back(used, 'claude', bakery()).output).toEqual(bakery());
  });

  it.each([
    '../up.json',
    '/root.json',
    '.claude/settings.json',
    'hooks/hooks.json',
    'a/CLAUDE.md',
    'secrets.json',
    'aux.txt',
  ])('do not include a seed at %s', (path) => {
    const { output, report } = convert(bakery({ seeds: { [path]: 'PLANTED' } }), { to: 'claude' });
    expect(json(output)).not.toContain('PLANTED');
    expect(report.some((entry) => entry.path.at(-1) === path)).toBe(true);
  });
});

describe("near Houston's limit for a skill", () => {
  const filler = (size) => `${'# filler '.repeat(size / 9)}\n`;
  const embedded = (files) => {
    const { output, verdict } = convert(files, { to: 'houston', name: 'kit' });
    return { verdict, paths: readAgent(output).skills[0].files.map(({ path }) => path) };
  };
  const skill = (body) => ({ 'SKILL.md': `---\nname: kit\ndescription: Helps.\n---\n\n${body}\n` });

  it('40 KB of unit tests beside the scripts stay home, and all that is named fits', () => {
    const guides = Array.from({ length: 48 }, (_, n) => [`references/guide-${n}.md`, filler(3500)]);
    const { verdict, paths } = embedded({
      ...skill('Run scripts/run.py, and read references/.'),
      ...Object.fromEntries(guides),
      'scripts/run.py': 'print(1)\n',
      'scripts/NOTES.md': 'Check with test_run.py and tests/check.py.\n',
      'scripts/test_run.py': filler(20_000),
      'scripts/tests/check.py': filler(20_000),
    });
    expect([verdict, paths.length, paths.filter((path) => path.includes('test'))]).toEqual([
      'needs-setup',
      50,
      [],
    ]);
  });

  it('what the skill names goes first, then what that names, then what lies beside a script', () => {
    const { paths } = embedded({
      ...skill('Run scripts/run.sh, and read references/.'),
      'scripts/run.sh': 'cat assets/table.txt\n',
      'scripts/beside.sh': filler(80_000),
      'assets/table.txt': filler(80_000),
      'references/a.md': filler(80_000),
      'references/b.md': 'B.\n',
    });
    expect(paths).toEqual(['scripts/run.sh', 'references/a.md', 'references/b.md', 'assets/table.txt']);
  });
});
