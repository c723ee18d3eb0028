import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type AgentDefinition,
  allows,
  convert,
  defineAgent,
  diff,
  type FileMap,
  type Format,
  readAgent,
} from '@agentfmt/core';
import { applySync, planSync } from '@agentfmt/core/node';
import { printGrowth, type Work } from '../harness/growth.ts';
import { claudeProject, syncedProject, usualCounts, writeFiles } from '../harness/project.ts';

const TOOLS = ['opencode', 'copilot', 'codex', 'gemini'] as const;

const root = mkdtempSync(join(tmpdir(), 'agentfmt-bench-'));
process.on('exit', () => rmSync(root, { recursive: true }));

const projectOf = (scale: number): FileMap => claudeProject(usualCounts(scale));
const outputOf = (project: FileMap, to: Format): FileMap =>
  convert(project, { to, dropRestrictions: true }).output as FileMap;

/** With a word changed in every text, so that an update has as many edits as parts. */
const edited = (project: FileMap): FileMap =>
  Object.fromEntries(
    Object.entries(project).map(([path, text]) => [path, String(text).replace('mark-', 'sign-')]),
  );

function definitionOf(scale: number): AgentDefinition {
  const { instructions, skills, rules, servers } = readAgent(projectOf(scale));
  const permissions = Array.from(
    { length: 20 * scale },
    (_, index) => ({ tool: 'shell', match: `tool-${index} *`, effect: 'deny' }) as const,
  );
  return {
    name: 'Bench',
    instructions,
    skills: skills.map((skill) => ({ ...skill, text: skill.text ?? '' })),
    rules,
    servers,
    permissions,
  };
}

/** `make` is not timed. */
const on =
  <Input>(make: (scale: number) => Input, call: (input: Input) => unknown): Work =>
  (scale) => {
    const input = make(scale);
    return () => call(input);
  };

const forEachTool = (name: string, work: (to: Format) => Work): Record<string, Work> =>
  Object.fromEntries(TOOLS.map((to) => [name.replace('TOOL', `\`${to}\``), work(to)]));

const folderAt = (name: string, scale: number): string => join(root, `${name}-${scale}`);
for (const scale of [1, 10]) {
  for (const name of ['new', 'synced']) writeFiles(folderAt(name, scale), syncedProject(scale));
  await applySync(planSync(folderAt('synced', scale)));
}

printGrowth('A Claude Code project of 60 parts', {
  '`readAgent`': on(projectOf, (project) => readAgent(project)),
  '`defineAgent`': on(definitionOf, defineAgent),
  '`allows`, among 20 permissions': on(definitionOf, (agent) => allows(agent, 'shell', 'git status && ls')),
  '`convert` of that data to `claude`': on(
    (scale) => defineAgent(definitionOf(scale)),
    (agent) => convert(agent, { to: 'claude' }),
  ),
  ...forEachTool('`convert` to TOOL', (to) => on(projectOf, (project) => outputOf(project, to))),
  ...forEachTool('`convert` to TOOL, in place', (to) =>
    on(projectOf, (project) => convert(project, { to, dropRestrictions: true, beside: true })),
  ),
  ...forEachTool('`convert` from TOOL, edited, with `base`', (from) =>
    on(
      (scale) => [edited(outputOf(projectOf(scale), from)), projectOf(scale)],
      ([input, base]) => convert(input, { to: 'claude', from, base, dropRestrictions: true }),
    ),
  ),
  '`diff` with an edited `opencode`': on(
    (scale) => [projectOf(scale), edited(outputOf(projectOf(scale), 'opencode'))],
    ([before, after]) => diff(before, after),
  ),
  '`planSync` to four tools, the first time': (scale) => () => planSync(folderAt('new', scale)),
  '`planSync` to four tools, with nothing changed': (scale) => () => planSync(folderAt('synced', scale)),
});
