import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { allows, convert, readAgent } from '@agentfmt/core';
import { applyWrites, inProjects, planWrites, writePlanner } from '@agentfmt/core/node';
import { expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';

const agent = (name) => `---\nname: ${name}\ndescription: Bakes.\n---\nBake ${name}.\n`;

it("gives each of many files its own project's limits, and only that project's faults", () => {
  const root = scratch({
    'strict/.claude/settings.json': '{ "permissions": { "deny": ["Bash"] } }',
    'open/opencode.json': '{ "agent": { "a7": { "permission": { "bash": "deny" } } } }',
    'broken/opencode.json': '{ "permission": ',
  });
  const add = inProjects();
  const names = Array.from({ length: 300 }, (_, index) => `a${index}`);
  const filesIn = (home) =>
    names.map((name) => {
      const path = join(root, home, `${name}.md`);
      return { path, load: add(path, agent(name)) };
    });
  const [strict, open, broken] = ['strict/.claude', 'open/.opencode', 'broken/.opencode'].map((home) =>
    filesIn(`${home}/agents`),
  );
  const withoutShell = (files) =>
    files
      .map(({ path, load }) => readAgent(load(), { path }))
      .flatMap((read) => (allows(read, 'shell') === 'deny' ? read.name : []));

  for (const { load } of broken.slice(0, 2)) expect(load).toThrow('opencode.json');
  expect(withoutShell(strict)).toEqual(names);
  expect(withoutShell(open)).toEqual(['a7']);
});

it.each(['{ "permission": { "bash": "deny" } }', '{ "permission": '])(
  "leaves a plugin's agent as it is, beside the settings %s of those who work on it",
  (settings) => {
    const root = scratch({
      '.claude-plugin/plugin.json': '{ "name": "bakery" }',
      'opencode.json': settings,
    });
    expect(inProjects()(join(root, 'agents/a.md'), agent('a'))()).toBe(agent('a'));
  },
);

it('plans files one by one as it plans them together, and writes none where a folder has become a link since', async () => {
  const root = scratch({ 'out/old.md': 'Old', 'elsewhere/kept.md': 'Kept' });
  symlinkSync('old.md', join(root, 'out/link.md'));
  const targets = ['out/new.md', 'out/link.md', 'out/later/deep.md'].map((path) => ({
    writes: [{ path: join(root, path), content: 'New' }],
  }));
  const planOf = writePlanner();
  const steps = targets.flatMap((target) => planOf([target]).steps);
  expect(steps).toEqual(planWrites(targets).steps);
  expect(steps.map(({ action, real }) => `${action} ${real.slice(root.length)}`)).toEqual([
    'create /out/new.md',
    'change /out/old.md',
    'create /out/later/deep.md',
  ]);

  symlinkSync('../elsewhere', join(root, 'out/later'));
  await expect(applyWrites(planOf(targets), { force: true })).rejects.toMatchObject({ code: 'changed' });
});

it.each([
  ['.mcp.json', '{ "mcpServers": { "db": { "command": "a" }, "db_admin": { "command": "b" } } }'],
  ['.vscode/mcp.json', '// Ours\n{ "servers": { "db": {}, "db_admin": {}, "dbx": {} } }'],
  ['opencode.json', '{ "mcp": { "db": {}, "db_admin": {} } }'],
])("keeps one agent's file for OpenCode from a server in %s that starts like its own", (file, servers) => {
  const text = '---\nname: a\ndescription: Asks.\ntools: mcp__db\n---\nAsk.\n';
  const path = join(scratch({ [file]: servers }), '.claude/agents/a.md');
  const { output } = convert(inProjects()(path, text)(), { to: 'opencode-agent', path });
  expect(output).toMatch(/\n {2}db_\*: ask\n {2}db_admin_\*: deny\n---\n/);
});
