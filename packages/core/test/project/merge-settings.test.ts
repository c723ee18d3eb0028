import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';
import { textOf } from '../../src/internal/text/index.ts';
import { WriteError, withKeptSettings } from '../../src/node/index.ts';
import { mergeSettingsFile } from '../../src/node/settings/merge.ts';

function merge(name: string, found: string, wanted: unknown, own: readonly string[] = []) {
  const text = typeof wanted === 'string' ? wanted : JSON.stringify(wanted);
  const merged = mergeSettingsFile({ to: 'houston-folder', name, path: name, found }, text, (entry) =>
    own.includes(entry),
  );
  return { ...merged, text: textOf(merged.content) as string };
}

describe('a merge', () => {
  it.each([
    [
      'opencode.json',
      '{\n  // Mine.\n  "theme": "dark",\n  "instructions": ["a.md"],\n  "mcp": {\n    "till": { "type": "remote" }, // ours\n  },\n}\n',
      { instructions: ['b.md'], mcp: { stock: { command: ['node'] } }, permission: { edit: 'ask' } },
      /\["a.md", "b.md"\].*\/\/ ours\n {4}"stock".*"edit": "ask"/s,
    ],
    [
      '.codex/config.toml',
      '# Mine.\nmodel = "o" # quick\n\n[mcp_servers.till]\nurl = "u"\n\n[tui]\nbell = true\n',
      'developer_instructions = "Weigh."\n[mcp_servers.stock]\ncommand = "node"\n',
      /# quick\ndeveloper_instructions = "Weigh."\n.*\n\n\[mcp_servers.stock\]\ncommand = "node"\n\n\[tui\]/s,
    ],
  ])('adds to %s, and leaves it as it was when it takes that out', (name, found, wanted, expected) => {
    const { text, own, displaced } = merge(name, found, wanted);
    expect([text, displaced]).toEqual([expect.stringMatching(expected), []]);
    expect(merge(name, text, wanted, own).content).toBe(text);
    expect(merge(name, text, '', own).text).toBe(found);
  });

  it('replaces a server whole, and names it', () => {
    const merged = merge(
      '.codex/config.toml',
      '[mcp_servers.a]\nurl = "u"\n',
      '[mcp_servers.a]\ncommand = "c"',
    );
    expect(merged).toMatchObject({ text: '[mcp_servers.a]\ncommand = "c"\n', displaced: ['mcp_servers.a'] });
  });

  it.each([
    [['AGENTS.md'], ['MINE.md', 'AGENTS.md']],
    [
      ['AGENTS.md', 'MINE.md'],
      ['MINE.md', 'AGENTS.md'],
    ],
    [['MINE.md'], 'MINE.md'],
  ])('keeps a single text where %j comes', (fileName, expected) => {
    const merged = merge('.gemini/settings.json', '{"context":{"fileName":"MINE.md"}}', {
      context: { fileName },
    });
    expect([JSON.parse(merged.text).context.fileName, merged.displaced]).toEqual([expected, []]);
  });

  it('goes into opencode.jsonc where only that is there', () => {
    const into = (files: Record<string, string>) =>
      Object.keys(withKeptSettings(scratch(files), { 'opencode.json': '{"a":1}' }, 'houston-folder'));
    expect(into({ 'opencode.jsonc': '// Mine.' })).toEqual(['opencode.jsonc']);
    expect(into({ 'opencode.jsonc': '{}', 'opencode.json': '{}' })).toEqual(['opencode.json']);
  });

  it.each([
    [
      'opencode.json',
      '{\n  "a": 1\n  "b": 2\n}',
      /opencode.json is not a JSON object \(at line 3, column 3: a comma/,
    ],
    ['.codex/config.toml', 'a = 1\nb = \n', /config.toml is not TOML \(at line 2/],
  ])('names the place of damage in %s', (name, found, message) => {
    expect(() => merge(name, found, '')).toThrow(message);
  });

  const hook = (matcher: string, command: string, timeout?: number) => ({
    matcher,
    hooks: [{ command, timeout }],
  });
  it.each([
    [hook('Bash', './guard.sh', 5), 1],
    [hook('Bash', './guard.sh --old'), 1],
    [hook('Edit', './guard.sh'), 1],
    [hook('Bash|Read', './guard.sh'), 2],
    [hook('Bash', './mine.sh'), 2],
  ])('beside %j, a hook makes %i', (old, count) => {
    const fresh = hook('Bash|Edit', './guard.sh');
    const { text } = merge('.codex/hooks.json', JSON.stringify({ hooks: { Pre: [old] } }), {
      hooks: { Pre: [fresh] },
    });
    expect(JSON.parse(text).hooks.Pre).toEqual([old, fresh].slice(-count));
  });
});

describe("OpenCode's permission", () => {
  const ours = { bash: { '*': 'ask', 'git commit *': 'ask', 'rm *': 'deny' }, edit: 'ask' };
  const mergeRules = (settings: object, permission: unknown = ours, own: readonly string[] = []) =>
    merge('opencode.json', JSON.stringify(settings), { permission }, own);
  const asks = '"git commit *":"ask","rm *":"deny"';

  it.each([
    [{ bash: { 'git *': 'allow' } }, `{"bash":{"*":"ask","git *":"allow",${asks}},"edit":"ask"}`],
    [{ bash: 'allow', edit: 'allow' }, `{"bash":{"*":"allow",${asks}},"edit":"allow"}`],
    [{ bash: 'deny' }, '{"bash":{"*":"deny","rm *":"deny"},"edit":"ask"}'],
    ['allow', `{"*":"allow","bash":{"*":"ask",${asks}},"edit":"ask"}`],
  ])('goes into %j', (permission, expected) => {
    expect(JSON.stringify(JSON.parse(mergeRules({ permission }).text).permission)).toBe(expected);
  });

  it('moves our rule below one that was added after it', () => {
    const { own, text } = mergeRules({});
    const { permission } = JSON.parse(text);
    permission.bash['git *'] = 'allow';
    const { bash } = JSON.parse(mergeRules({ permission }, ours, own).text).permission;
    expect(Object.keys(bash)).toEqual(['*', 'git *', 'git commit *', 'rm *']);
  });

  it('names the rule that leaves ours no place', () => {
    expect(() => mergeRules({ permission: { bash: { 'rm *': 'deny', 'rm tmp/*': 'allow' } } })).toThrow(
      /rule {"bash":{"rm \*":"deny"}}.*{"bash":{"rm tmp\/\*":"allow"}} is in the way/,
    );
  });

  type Setting = string | Record<string, string>;
  const entries = <Value>(value: string | Record<string, Value>) =>
    Object.entries(typeof value === 'string' ? { '*': value } : value);
  const matches = (pattern: string, text: string) =>
    new RegExp(`^${pattern.replace(/ \*$/, '( *)?').replaceAll('*', '.*')}$`).test(text);
  /** The last rule that matches, as OpenCode finds it. */
  function ruleFor(
    settings: { tools?: object; permission?: string | Record<string, Setting> },
    tool: string,
    input: string,
  ) {
    const switches = Object.entries(settings.tools ?? {}).map(
      ([key, isOn]) => [key, isOn ? 'allow' : 'deny'] as const,
    );
    return [...new Map<string, Setting>([...switches, ...entries(settings.permission ?? {})])]
      .flatMap(([key, setting]) => entries(setting).map(([pattern, action]) => ({ key, pattern, action })))
      .findLast(({ key, pattern }) => matches(key, tool) && matches(pattern, input));
  }
  const freedom = (rule?: { action: string }) => ['deny', 'ask', 'allow'].indexOf(rule?.action ?? 'allow');

  it("never loosens the user's rules, and makes ours hold", () => {
    const action = fc.constantFrom('allow', 'ask', 'deny');
    const mapOf = <Value>(keys: string[], value: fc.Arbitrary<Value>) =>
      fc.dictionary(fc.constantFrom(...keys), value, { minKeys: 1, maxKeys: 3 });
    const setting = fc.oneof(action, mapOf(['*', 'git *', 'git push *', 'git log', 'rm *', '* -f'], action));
    const byTool = mapOf(['bash', 'edit', '*'], setting);
    const user = fc.record(
      { tools: mapOf(['bash', 'edit'], fc.boolean()), permission: fc.oneof(action, byTool, byTool, byTool) },
      { requiredKeys: ['permission'] },
    );
    const inputs = [
      'ls',
      'git',
      'git log',
      'git push',
      'git push -f',
      'git add -f',
      'rm a',
      'rm -f',
      'ls -f',
    ];
    let refused = 0;
    fc.assert(
      fc.property(user, byTool, (theirs, permission) => {
        let merged: ReturnType<typeof merge>;
        try {
          merged = mergeRules(theirs, permission);
        } catch (error) {
          if (!(error instanceof WriteError)) throw error;
          refused++;
          return;
        }
        const after = JSON.parse(merged.text);
        for (const tool of ['bash', 'edit', 'read'])
          for (const input of inputs) {
            const [old, wanted, now] = [theirs, { permission }, after].map((each) =>
              ruleFor(each, tool, input),
            );
            expect(freedom(now)).toBeLessThanOrEqual(freedom(old));
            const yields = wanted?.pattern === '*' && wanted.action === 'ask' && freedom(old) === 2;
            if (!yields || !old || (old.key === '*' && wanted.key !== '*'))
              expect(freedom(now)).toBeLessThanOrEqual(freedom(wanted));
          }
        if (merged.displaced.length === 0)
          expect(merge('opencode.json', merged.text, { permission }, merged.own).text).toBe(merged.text);
      }),
      { seed: 24, numRuns: 1000 },
    );
    // Rules in a random order often contradict each other.
    expect(refused).toBeLessThan(350);
  });

  it('finds a place among rules that go from the wide to the narrow', () => {
    const some = (keys: string[], value: fc.Arbitrary<unknown>) =>
      fc.record(Object.fromEntries(keys.map((key) => [key, value])), { requiredKeys: [] });
    const action = fc.constantFrom('allow', 'ask', 'deny');
    const setting = fc.oneof(action, some(['*', 'git *', 'git commit *', 'git push *', 'rm *'], action));
    const user = fc.tuple(some(['*'], action), some(['bash', 'edit'], setting));
    fc.assert(
      fc.property(user, ([wide, narrow]) => void mergeRules({ permission: { ...wide, ...narrow } })),
      { seed: 25, numRuns: 500 },
    );
  });
});
