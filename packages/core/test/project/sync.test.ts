import { chmodSync, cpSync, existsSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { applySync, planSync } from '@agentfmt/core/node';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';
import { snapshot } from '../../../../test/support/snapshot.ts';
import { agentFiles, project, skill, targets } from './fixtures.ts';

const STATE = '.agentfmt-sync.json';
const all = Object.values(targets);
const later = { now: new Date('2031-05-06T07:08:09.010Z') };

describe('writing', () => {
  it('writes every target, and at a later time leaves every byte', async () => {
    const { root, plan, sync } = project(all);
    expect(plan().isCurrent).toBe(false);
    await sync();
    const before = snapshot(root);
    expect(plan(later)).toMatchObject({ isCurrent: true, writes: { steps: [] } });
    await sync(later);
    expect(snapshot(root)).toEqual(before);
  });

  it('replaces its own output without force, and only what the edit reaches', async () => {
    const { read, edit, sync, statuses } = project([targets.houston, targets.rizom]);
    await sync();
    const card = read('dist/card.json');
    edit('agent/CLAUDE.md', 'tidy', 'wild');
    expect(statuses()).toEqual(['stale', 'current']);
    await sync(later);
    expect([read('dist/agent.json').includes('wild'), read('dist/card.json')]).toEqual([true, card]);

    edit('agent/.claude-plugin/plugin.json', 'a garden', 'a park');
    await sync(later);
    expect(JSON.parse(read('dist/card.json')).createdAt).toBe(later.now.toISOString());
  });

  it("notices a change in a date that is the source's own", async () => {
    const first = project([targets.rizom]);
    await first.sync(later);
    const files = { 'card.json': first.read('dist/card.json') };
    const { edit, sync, statuses } = project([{ to: 'rizom', out: 'copy.json' }], files, 'card.json');
    await sync();
    edit('card.json', '2031-05', '2031-06');
    expect(statuses()).toEqual(['stale']);
  });

  it('writes nothing where one target fails', async () => {
    const { root, sync } = project([targets.houston, { to: 'cogitae', out: 'dist/runner.json' }]);
    const before = snapshot(root);
    await expect(sync()).rejects.toMatchObject({
      issues: [{ code: 'missing', file: 'agentfmt.json', line: 10, remedy: { field: 'trigger.source' } }],
    });
    expect(snapshot(root)).toEqual(before);
  });

  it('refuses a plan that the disk has outrun', async () => {
    const { read, edit, plan, sync } = project([targets.houston]);
    await sync();
    edit('agent/CLAUDE.md', 'tidy', 'wild');
    const planned = plan();
    edit('dist/agent.json', 'tidy', 'very neat');
    await expect(applySync(planned)).rejects.toMatchObject({ code: 'changed' });
    expect(read('dist/agent.json')).toContain('very neat');
  });

  it('passes the options of convert on, with a base from the same folder', async () => {
    const { root, read, edit, configure, sync } = project([targets.cogitae]);
    await sync();
    cpSync(join(root, 'dist/runner.json'), join(root, 'base.json'));
    edit('base.json', '"clipboard"', '"calendar"');
    configure([
      { to: 'cogitae', out: 'dist/runner.json', base: 'base.json' },
      { ...targets.houston, skip: ['wa*'] },
    ]);
    await sync();
    expect(JSON.parse(read('dist/runner.json')).trigger).toEqual({ source: 'calendar' });
    expect(JSON.parse(read('dist/agent.json')).skills.map(({ slug }) => slug)).toEqual(['weed']);
  });

  it('puts a fault in a source at its own line', () => {
    const { plan } = project([targets.claude], { 'a.json': '{\n  "irVersion": oops\n}' }, 'a.json');
    expect(plan().targets[0].issues).toMatchObject([{ file: 'a.json', line: 2, code: 'syntax' }]);
    expect(project([targets.claude], {}).plan().targets[0].issues).toMatchObject([
      { file: 'agentfmt.json', line: 4, problem: 'agent: there is no such file or folder' },
    ]);
  });
});

describe('the state file', () => {
  it('is the same in another place, at another time, and with the targets in another order', async () => {
    const undated = [targets.houston, targets.folder, targets.zip];
    const [one, two] = [project(undated), project(undated.toReversed())];
    await Promise.all([one.sync(), two.sync(later)]);
    expect(one.read(STATE)).toBe(two.read(STATE));
    expect(one.read(STATE)).not.toContain(one.root);
  });

  it('holds after a checkout with CRLF, and after a formatter', async () => {
    const { root, read, write, edit, plan, sync, statuses } = project(all);
    await sync();
    write('dist/card.json', JSON.stringify(JSON.parse(read('dist/card.json')), null, '\t'));
    for (const path of Object.keys(snapshot(root)).filter((path) => /\.(md|json)$/.test(path)))
      write(path, read(path).replaceAll('\n', '\r\n'));
    expect(plan(later)).toMatchObject({ isCurrent: true, writes: { steps: [] } });
    edit('agent/.claude-plugin/plugin.json', 'a garden', 'a park');
    expect(new Set(statuses())).toEqual(new Set(['stale']));
  });

  it('is made anew from targets that are current', async () => {
    const { root, sync } = project(all);
    await sync();
    const before = snapshot(root);
    rmSync(join(root, STATE));
    await sync(later);
    expect(snapshot(root)).toEqual(before);
  });

  it.each([
    ['<<<<<<< HEAD\n{}', /broken JSON at line 1/],
    ['{ "version": 2 }', /a newer agentfmt/],
    ['{ "version": 1, "targets": [{ "out": 1 }] }', /targets\[0\]\.out: expected a string/],
  ])('is refused when it holds %s', (text, problem) => {
    const { write, plan } = project(all);
    write(STATE, text);
    expect(plan).toThrow(problem);
  });
});

describe('hand edits', () => {
  it('are kept until force, even where the source has not changed', async () => {
    const { read, edit, plan, sync } = project([targets.houston]);
    await sync();
    edit('dist/agent.json', 'tidy', 'wild');
    expect(plan().targets[0]).toMatchObject({
      status: 'edited',
      edit: { differences: [{ path: ['instructions'] }], merge: { to: 'claude', base: 'agent' } },
    });
    await expect(sync()).rejects.toMatchObject({ code: 'exists', path: 'dist/agent.json' });
    await sync({ force: true });
    expect(read('dist/agent.json')).toContain('tidy');
  });

  it('tells a file that it never wrote from an edit', async () => {
    const { statuses, sync } = project([targets.houston], { ...agentFiles(), 'dist/agent.json': 'mine' });
    expect(statuses()).toEqual(['foreign']);
    await expect(sync()).rejects.toMatchObject({ code: 'exists' });
  });

  it('get no merge that would undo a change in the source, or another merge', async () => {
    const { edit, plan, sync } = project([targets.houston, targets.claude]);
    await sync();
    const obstacles = () => plan().targets.map(({ edit }) => edit.obstacle);
    edit('dist/agent.json', 'tidy', 'wild');
    edit('dist/claude/.claude/skills/weed/SKILL.md', 'Do the', 'Skip the');
    expect(obstacles()).toEqual([undefined, 'both-changed']);
    edit('agent/.claude/skills/water/SKILL.md', 'Do the', 'Finish the');
    expect(obstacles()).toEqual(['both-changed', 'both-changed']);
  });

  it('get no merge that would bring a supplied value along, or that would do nothing', async () => {
    const renamed = { ...targets.houston, supply: { identity: { name: 'Shop Name' } } };
    const { edit, plan, sync } = project([renamed, targets.cogitae]);
    await sync();
    edit('dist/agent.json', 'tidy', 'wild');
    edit('dist/runner.json', 'clipboard', 'calendar');
    expect(plan().targets.map(({ edit }) => edit.obstacle)).toEqual(['brings-more', 'no-place']);
  });
});

describe('leftovers', () => {
  const WEED = 'dist/claude/.claude/skills/weed/SKILL.md';

  it('stay until prune, which takes only what sync wrote', async () => {
    const { root, write, configure, plan, sync } = project([targets.houston, targets.claude, targets.folder]);
    await sync();
    write('dist/claude/notes.txt', 'mine');
    rmSync(join(root, 'agent/.claude/skills/weed'), { recursive: true });
    configure([targets.claude]);
    await sync();
    expect(plan().isCurrent).toBe(false);
    expect(plan().leftovers).toContainEqual({ path: WEED, isEdited: false });
    await sync({ prune: true });
    expect(Object.keys(snapshot(join(root, 'dist')))).toEqual([
      'claude/.claude/skills/water/SKILL.md',
      'claude/.claude-plugin/plugin.json',
      'claude/CLAUDE.md',
      'claude/notes.txt',
    ]);
    expect(plan().isCurrent).toBe(true);
  });

  it('need force too where they were edited', async () => {
    const { root, edit, configure, sync } = project([targets.claude]);
    await sync();
    edit(WEED, 'Do the', 'Skip the');
    configure([{ ...targets.claude, skip: ['weed'] }]);
    await sync();
    await expect(sync({ prune: true })).rejects.toMatchObject({ code: 'exists', path: WEED });
    await sync({ prune: true, force: true });
    expect(existsSync(join(root, WEED))).toBe(false);
  });

  it.each([
    [targets.claude, 'dist/claude'],
    [targets.houston, 'dist/agent.json'],
    [{ to: 'claude-subagent', out: 'other/.claude/agents/a.md' }, 'other'],
  ])('are never those of a target that became a source: $out', async (target, source) => {
    const { root, configure, plan, sync } = project([target], { ...agentFiles(), ...agentFiles('other') });
    await sync();
    configure([targets.cogitae], source);
    expect(plan().leftovers).toEqual([]);
    await sync({ prune: true, force: true });
    expect(existsSync(join(root, target.out))).toBe(true);
  });
});

describe('where outputs land', () => {
  it.each([
    ['a Claude project', agentFiles('.')],
    ['a lone skill', { 'SKILL.md': skill('weed'), 'list.txt': 'dock' }],
    ['a Houston folder', { 'houston.json': '{ "name": "Gardener" }', 'CLAUDE.md': 'Dig.' }],
  ])("%s does not take in the outputs in its folder, nor the project's files", async (_, files) => {
    const { root, plan, sync } = project([targets.houston, targets.claude, targets.folder], files, '.');
    const reports = plan().targets.map(({ report }) => report);
    await sync();
    expect(plan()).toMatchObject({ isCurrent: true, targets: reports.map((report) => ({ report })) });
    expect(Object.keys(snapshot(join(root, 'dist'))).filter((path) => /agentfmt|dist/.test(path))).toEqual(
      [],
    );
  });

  it('may be where coding tools look, beside a Claude project or in one folder', async () => {
    const beside = [
      { to: 'copilot-agent', out: '.github/agents/gardener.agent.md' },
      { to: 'codex-agent', out: '.codex/agents/gardener.toml' },
    ];
    const shared = ['claude', 'agents-md'].map((to) => ({ to, out: '.' }));
    for (const { sync, statuses } of [project(beside, agentFiles('.'), '.'), project(shared)]) {
      await sync();
      expect(statuses()).toEqual(['current', 'current']);
    }
  });

  it("may be the project's own folder", async () => {
    const { read, plan, sync } = project([{ to: 'claude', out: '.' }]);
    await sync();
    expect([read('CLAUDE.md').trim(), plan().isCurrent]).toEqual(['Keep the garden tidy.', true]);
  });

  it.each([
    [{ to: 'claude', out: 'agent' }, /would land on agent/],
    [{ to: 'claude', out: './agent/' }, /would land on agent/],
    [{ to: 'claude', out: 'link' }, /would land on agent/],
    [{ to: 'claude-subagent', out: 'agent/CLAUDE.md' }, /part of the agent/],
    [{ to: 'claude-subagent', out: 'agent/.claude/agents/new.md' }, /part of the agent/],
    [{ to: 'houston', out: 'agent/houston.json' }, /part of the agent/],
    [{ to: 'houston', out: 'agent/.claude/skills/weed/a.json' }, /part of the agent/],
    [{ to: 'claude-subagent', out: 'shelf/prune/SKILL.md' }, /would land on agent/],
    [{ to: 'houston', out: 'agentfmt.json' }, /own files/],
    [{ to: 'houston', out: STATE }, /own files/],
    [{ to: 'houston', out: '.git/config' }, /private/],
    [{ to: 'houston', out: 'shelf' }, /is not a file/],
    [{ to: 'houston', out: 'agentfmt.json/a.json' }, /is not a folder/],
    [{ to: 'claude-subagent', out: 'dist/Agent.json' }, /would clash/],
    [{ to: 'claude', out: 'dist/agent.json' }, /would clash/],
  ])('is never $out, even with force', async (target, problem) => {
    const { root, sync } = project([targets.houston, target], {
      ...agentFiles(),
      'shelf/prune/SKILL.md': skill('prune'),
    });
    symlinkSync('agent', join(root, 'link'));
    symlinkSync('../../../shelf/prune', join(root, 'agent/.claude/skills/prune'));
    const before = snapshot(root);
    await expect(sync({ force: true })).rejects.toThrow(problem);
    expect(snapshot(root)).toEqual(before);
  });

  it("is never another agent's source", () => {
    const agents = [
      { source: 'agent', targets: [{ to: 'houston', out: 'a.json' }] },
      { source: 'a.json', targets: [] },
    ];
    const root = scratch({ ...agentFiles(), 'agentfmt.json': JSON.stringify({ agents }) });
    expect(planSync(root).targets[0].issues[0].message).toMatch(/would land on a\.json/);
    expect(readdirSync(root)).toEqual(['agent', 'agentfmt.json']);
  });

  it('follows a script that becomes executable', async () => {
    const files = { ...agentFiles(), 'agent/.claude/skills/weed/run.sh': '#!/bin/sh\n' };
    const { root, sync } = project([targets.folder], files);
    await sync();
    chmodSync(join(root, 'agent/.claude/skills/weed/run.sh'), 0o750);
    await sync();
    expect(statSync(join(root, 'dist/folder/.agents/skills/weed/run.sh')).mode & 0o777).toBe(0o750);
  });

  it.each([targets.zip, targets.claude, targets.folder])(
    '$out is stale after each change of a mode',
    async (target) => {
      const script = 'agent/.claude/skills/weed/run.sh';
      const { root, read, statuses, sync } = project([target], { ...agentFiles(), [script]: 'echo dock\n' });
      await sync();
      const state = read(STATE);
      for (const mode of [0o755, 0o644]) {
        chmodSync(join(root, script), mode);
        expect(statuses()).toEqual(['stale']);
        await sync();
        expect(statuses()).toEqual(['current']);
        // Digests leave modes out, so those that an earlier release stored still match.
        expect(read(STATE)).toBe(state);
      }
    },
  );
});

describe('consent', () => {
  const subagent = (settings: string) =>
    `---\nname: reader\ndescription: Reads.\n${settings}\n---\nRead it.\n`;
  const restricted = (dropRestrictions: unknown) =>
    project([{ ...targets.houston, dropRestrictions }], { 'a.md': subagent('tools: Read, Grep') }, 'a.md');

  it.each([[undefined], [false], [[]]])('is not given by %j', async (value) => {
    const { configure, plan, sync } = restricted(value);
    await expect(sync({ force: true })).rejects.toMatchObject({ issues: [{ code: 'restrictions' }] });
    configure([{ ...targets.houston, dropRestrictions: plan().targets[0].consent }]);
    await sync();
    expect(plan().isCurrent).toBe(true);
  });

  it.each(['tools: Read', 'tools: Read, Grep\npermissionMode: plan'])(
    'does not reach to %j',
    async (settings) => {
      const { write, edit, configure, plan, sync, statuses } = restricted(true);
      await sync();
      edit('a.md', 'Read it.', 'Read it twice.');
      await sync();
      write('a.md', subagent(settings));
      await expect(sync({ force: true })).rejects.toThrow(/new since you agreed/);
      const { consent } = plan().targets[0];

      configure([{ to: 'houston', out: 'moved.json', dropRestrictions: true }]);
      expect(statuses()).toEqual(['failed']);
      configure([{ ...targets.houston, dropRestrictions: consent }]);
      await sync();
    },
  );

  it('covers nothing where it was given before any restriction', async () => {
    const { write, sync, statuses } = restricted(true);
    write('a.md', subagent('color: red'));
    await sync();
    write('a.md', subagent('tools: Read'));
    expect(statuses()).toEqual(['failed']);
  });

  it('is not needed for a gain that the target supplies', () => {
    const target = { ...targets.cogitae, supply: { ...targets.cogitae.supply, tools: ['Read', 'Bash'] } };
    const [{ status, report }] = project([target], { 'a.md': subagent('tools: Read') }, 'a.md').plan()
      .targets;
    expect([status, report.some(({ gain }) => gain?.isSupplied)]).toEqual(['stale', true]);
  });

  it("is needed for the restrictions in a base's private files", () => {
    const files = {
      ...agentFiles(),
      ...agentFiles('base'),
      'base/.claude/settings.local.json': '{ "permissions": { "deny": ["Bash"] } }',
    };
    const [{ issues }] = project([{ ...targets.claude, base: 'base' }], files).plan().targets;
    expect(issues).toMatchObject([{ code: 'restrictions' }]);
  });
});
