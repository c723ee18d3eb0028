import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { agentFiles, project, skill } from './fixtures.ts';

const subagent = (name: string, extra = '') =>
  `---\nname: ${name}\ndescription: Does the ${name} work.\n${extra}---\n\nWork well.\n`;
const files = { '.claude/agents/dig.md': subagent('dig'), '.claude/agents/sow.md': subagent('sow') };

describe('a source of several agents', () => {
  it.each([
    ['.claude/agents', 'houston', 'dist', 'dist/rake.json'],
    ['.claude/agents', 'houston', '.claude/agents/out/', '.claude/agents/out/rake.json'],
    ['.claude/agents', 'opencode-agent', '.claude/agents/out', '.claude/agents/out/rake.md'],
    ['.claude/agents/*.md', 'opencode-agent', '.opencode/agents', '.opencode/agents/rake.md'],
    ['.claude/**/*.md', 'claude', '.claude/dist', '.claude/dist/agents/rake/CLAUDE.md'],
  ])('follows %s to %s in %s, as agents come and go', async (source, to, out, added) => {
    const { root, write, plan, statuses, sync } = project([{ to, out }], files, source);
    await sync();
    expect([statuses(), plan().isCurrent]).toEqual([['current', 'current'], true]);

    write('.claude/agents/rake.md', subagent('rake'));
    expect(plan().targets.flatMap(({ changes }) => changes)).toContainEqual({
      action: 'create',
      path: added,
    });
    await sync();
    expect(plan().isCurrent).toBe(true);

    rmSync(join(root, '.claude/agents/rake.md'));
    await sync();
    expect(statuses()).toEqual(['current', 'current']);
    expect(plan().leftovers).toContainEqual({ path: added, isEdited: false });
    await sync({ prune: true });
    expect([existsSync(join(root, added)), plan().isCurrent]).toEqual([false, true]);
  });

  it('may be a marketplace, whose plugins from elsewhere are named', async () => {
    const plugins = [
      { name: 'gardener', source: './plugins/gardener' },
      { name: 'weeder', source: './', strict: false, skills: ['./skills/weed'] },
      { name: 'far', source: { source: 'github', repo: 'a/b' } },
    ];
    const market = {
      ...agentFiles('plugins/gardener'),
      'skills/weed/SKILL.md': skill('weed'),
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shed', owner: { name: 'Club' }, plugins }),
    };
    const { plan, sync } = project([{ to: 'houston', out: 'dist' }], market, '.');
    await sync();
    expect(plan()).toMatchObject({
      isCurrent: true,
      targets: [{ out: 'dist/plugins/gardener.json' }, { out: 'dist/weeder.json' }],
      skipped: [{ name: 'far' }],
    });
  });

  it('passes over what git ignores', async () => {
    const more = { ...files, '.gitignore': 'sow.md\n', '.git/HEAD': '' };
    const { root, sync } = project([{ to: 'houston', out: 'dist' }], more, '.claude/agents/*');
    await sync();
    expect(readdirSync(join(root, 'dist'))).toEqual(['dig.json']);
  });

  it.each(['.claude/agents', '.claude/agents/*.md', '.'])("keeps the project's limits, from %s", (source) => {
    const limited = { ...files, '.claude/settings.json': '{ "permissions": { "deny": ["Bash"] } }' };
    expect(project([{ to: 'houston', out: 'dist' }], limited, source).statuses()).toContain('failed');
  });

  it('asks afresh for a new agent, with one list for all', async () => {
    const target = { to: 'houston', out: 'dist', dropRestrictions: true };
    const limited = { ...files, '.claude/agents/dig.md': subagent('dig', 'tools: Read\n') };
    const { write, configure, plan, statuses, sync } = project([target], limited, '.claude/agents');
    await sync();
    write('.claude/agents/rake.md', subagent('rake', 'tools: Grep\n'));
    expect(statuses()).toEqual(['current', 'failed', 'current']);
    configure([{ ...target, dropRestrictions: plan().targets[1].consent }]);
    await sync();
    expect(plan().isCurrent).toBe(true);
  });

  it('writes one file for a folder of one, where out names a file', async () => {
    const { read, sync } = project(
      [{ to: 'houston', out: 'a.json' }],
      { 'agents/dig.md': subagent('dig') },
      'agents',
    );
    await sync();
    expect(read('a.json')).toContain('Work well.');
  });

  it.each([
    ['.claude/agents', { out: 'dist/a.json' }, /out: the source stands for 2 agents, so name a folder/],
    ['.claude/agents', { out: 'dist', base: 'a.json' }, /a base is for one/],
    ['agents/*.md', { out: 'dist' }, /source: agents\/\*\.md matches nothing/],
    ['.claude/agents/dig.md', { out: 'dist/' }, /is one file, so name it, such as "dist\/agent.json"/],
  ])('refuses %s with %j', (source, target, message) => {
    expect(project([{ to: 'houston', ...target }], files, source).plan).toThrow(message);
  });

  it('never writes over one of its agents', () => {
    const { plan } = project([{ to: 'opencode-agent', out: '.claude/agents' }], files, '.claude/agents');
    expect(plan({ force: true }).targets[0].issues[0].message).toMatch(
      /would land on .claude\/agents\/dig.md/,
    );
  });
});
