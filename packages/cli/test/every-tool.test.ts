import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { agentfmt } from '../../../test/support/command.ts';
import { scratch } from '../../../test/support/scratch.ts';
import { snapshot } from '../../../test/support/snapshot.ts';
import { differing } from './workspace.ts';

const TOOLS = ['copilot', 'opencode', 'codex', 'gemini'];
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const part = (header: string, body: string) => `---\n${header}\n---\n${body}\n`;
const guard = { type: 'command', command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh' };

const plain = {
  'CLAUDE.md': '# Harbour\n\nGive every depth in metres.\n',
  '.claude/skills/sound/SKILL.md': part('name: sound\ndescription: Measures the depth.', 'Drop the line.'),
};
const harbour = {
  ...plain,
  'office/CLAUDE.md': 'Never log a skipper’s address.\n',
  '.claude/rules/charts.md': part('paths:\n  - "charts/**"', 'Date every chart.'),
  '.claude/commands/berth.md': part('description: Finds a berth.', 'Find a berth for $ARGUMENTS'),
  '.claude/agents/pilot.md': part(
    'name: pilot\ndescription: Plans a passage.\ntools: Read, Grep',
    'Plan it.',
  ),
  '.claude/hooks/guard.sh': '#!/bin/sh\nif grep -q "git push"; then exit 2; fi\n',
  '.claude/settings.json': json({
    permissions: { deny: ['Bash(rm *)'], ask: ['Bash(git commit *)'] },
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [guard] }] },
  }),
  '.mcp.json': json({ mcpServers: { tides: { command: 'node', args: ['tides.js'] } } }),
};
const settings = {
  'opencode.jsonc': '{\n  // Easy on the eyes.\n  "theme": "dark",\n}\n',
  '.codex/config.toml': '# Quiet, please.\n[tui]\nnotifications = false\n',
  '.gemini/settings.json': '{\n  // No banner.\n  "ui": { "hideBanner": true }\n}\n',
};

function project(files: Record<string, string>, tools?: string[]) {
  const cwd = scratch(files);
  const run = (line: string) => agentfmt(line.split(' '), { cwd });
  const write = (path: string, text: string) => writeFileSync(join(cwd, path), text);
  const configure = (list: string[]) => {
    const targets = list.map((to) => ({ to, out: '.', dropRestrictions: true }));
    write('agentfmt.json', json({ agents: [{ source: '.', from: 'claude', name: 'harbour', targets }] }));
  };
  if (tools) configure(tools);
  return {
    cwd,
    run,
    write,
    configure,
    read: (path: string) => readFileSync(join(cwd, path), 'utf8'),
    async must(line: string) {
      const result = await run(line);
      expect(result.code, result.stdout + result.stderr).toBe(0);
      return result;
    },
  };
}

describe('sync in place', () => {
  it('writes four tools beside the source, in any order, and takes it all away again', async () => {
    const files = { ...harbour, ...settings };
    const { cwd, must, read, configure } = project(files, TOOLS);
    const before = snapshot(cwd);
    const alone = await must('convert . --from claude --to claude --json');
    await must('sync');
    for (const [path, text] of Object.entries(harbour)) expect(read(path)).toBe(text);
    for (const path of Object.keys(settings)) expect(read(path)).toMatch(/(\/\/|#) [A-Z].*tides/s);
    expect(existsSync(join(cwd, 'opencode.json'))).toBe(false);
    await must('sync --check');
    expect((await must('convert . --from claude --to claude --json')).stdout).toBe(alone.stdout);

    const reversed = project(files, TOOLS.toReversed());
    await reversed.must('sync');
    expect(differing(snapshot(cwd), snapshot(reversed.cwd))).toEqual(['agentfmt.json']);

    configure([]);
    await must('sync --prune');
    expect(differing(before, snapshot(cwd))).toEqual(['.agentfmt-sync.json', 'agentfmt.json']);
  });

  it('follows the source, in files of settings too', async () => {
    const { cwd, run, must, read, write } = project(harbour, TOOLS);
    await must('sync');
    write('.mcp.json', harbour['.mcp.json'].replaceAll('tides', 'winds'));
    rmSync(join(cwd, '.claude/commands/berth.md'));
    expect((await run('sync --check')).stdout).toMatch(/stale +opencode.json.*leftover +\S+berth/s);
    await must('sync --prune');
    for (const path of ['opencode.json', '.codex/config.toml', '.gemini/settings.json']) {
      expect(read(path)).toContain('winds');
      expect(read(path)).not.toContain('tides');
    }
    await must('sync --check');
  });

  it('needs force for a hand-kept file or value, and names it', async () => {
    const theirs = {
      '.opencode/commands/berth.md': 'Mine.\n',
      '.codex/config.toml': '[mcp_servers.tides]\ncommand = "open-sesame"\n',
    };
    const { cwd, run, must } = project({ ...harbour, ...theirs }, TOOLS);
    const before = snapshot(cwd);
    const { code, stderr } = await run('sync');
    expect([code, snapshot(cwd)]).toEqual([1, before]);
    expect(stderr).toMatch(
      /berth.md: there already.*config.toml: sync replaces mcp_servers.tides.*sync --force/s,
    );
    expect(stderr).not.toContain('open-sesame');
    await must('sync --force');
    await must('sync --check');
  });

  it.each(Object.keys(settings))('names a damaged %s, and writes nothing', async (path) => {
    const { cwd, run } = project({ ...harbour, [path]: '{ "a":' }, TOOLS);
    const before = snapshot(cwd);
    const { code, stderr } = await run('sync --force');
    expect([code, stderr, snapshot(cwd)]).toEqual([1, expect.stringContaining(path), before]);
  });

  it('never writes through a link to the source', async () => {
    const { cwd, run, read } = project(harbour, ['codex']);
    symlinkSync('CLAUDE.md', join(cwd, 'AGENTS.md'));
    await run('sync --force');
    await run('sync --force --prune');
    await run('convert . --from claude --to codex --out . --force --drop-restrictions');
    expect(read('CLAUDE.md')).toBe(harbour['CLAUDE.md']);
  });
});

describe('convert into its own folder', () => {
  it.each(TOOLS)('writes what sync does, for %s', async (to) => {
    const [one, other] = [project(harbour), project(harbour, [to])];
    await one.must(`convert . --to ${to} --out . --drop-restrictions`);
    await other.must('sync');
    expect(differing(snapshot(one.cwd), snapshot(other.cwd))).toEqual([
      '.agentfmt-sync.json',
      'agentfmt.json',
    ]);
  });

  it('takes maps of models and of words', async () => {
    const pilot = part('name: pilot\ndescription: Plans.\nmodel: sonnet', 'Read the almanac.');
    const { must, read } = project({ ...plain, '.claude/agents/pilot.md': pilot });
    await must('convert . --to opencode --out . --model-map sonnet=openai/gpt-5.5 --text-map almanac=chart');
    expect(read('.opencode/agents/pilot.md')).toMatch(/openai\/gpt-5.5.*Read the chart/s);
  });
});

describe('init', () => {
  const used = { ...settings, '.github/copilot/settings.json': '{}' };

  it('proposes the tools whose files it finds', async () => {
    const { must, read } = project({ ...plain, ...used });
    await must('init --yes');
    const targets = TOOLS.toSorted().map((to) => ({ to, out: '.' }));
    expect(JSON.parse(read('agentfmt.json')).agents).toMatchObject([
      { source: '.', from: 'claude', targets },
    ]);
    await must('sync');
    await must('sync --check');
  });

  it('leaves out a tool that needs consent, and says how to have it', async () => {
    const { must } = project({ ...harbour, ...used });
    expect((await must('init --yes')).stderr).toMatch(/Left out the gemini target.*"out":"\."/s);
    await must('sync');
  });
});
