import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applySync, planSync } from '@agentfmt/core/node';
import { scratch } from '../../../../test/support/scratch.ts';

export const skill = (name: string, extra = '') =>
  `---\nname: ${name}\ndescription: Helps with ${name}.\n${extra}---\n\nDo the ${name} work.\n`;

export const agentFiles = (folder = 'agent') => ({
  [join(folder, 'CLAUDE.md')]: 'Keep the garden tidy.\n',
  [join(folder, '.claude-plugin/plugin.json')]: JSON.stringify({
    name: 'gardener',
    description: 'Looks after a garden.',
    author: { name: 'Allotment Club' },
    skills: './.claude/skills',
  }),
  [join(folder, '.claude/skills/weed/SKILL.md')]: skill('weed'),
  [join(folder, '.claude/skills/water/SKILL.md')]: skill('water'),
});

export const targets = {
  houston: { to: 'houston', out: 'dist/agent.json' },
  cogitae: { to: 'cogitae', out: 'dist/runner.json', supply: { trigger: { source: 'clipboard' } } },
  rizom: {
    to: 'rizom',
    out: 'dist/card.json',
    supply: { siteUrl: 'https://example.com', anchor: { category: 'team' } },
  },
  folder: { to: 'houston-folder', out: 'dist/folder' },
  claude: { to: 'claude', out: 'dist/claude' },
  zip: { to: 'claude', out: 'dist/claude.zip' },
  package: { to: 'houston-package', out: 'dist/agent.houstonagent' },
  subagent: { to: 'claude-subagent', out: 'dist/gardener.md' },
};

export const configOf = (list: object[], source = 'agent') =>
  JSON.stringify({ agents: [{ source, targets: list }] }, null, 2);

/** A project in a scratch folder, with one source. */
export function project(list: object[], files: Record<string, string> = agentFiles(), source = 'agent') {
  const root = scratch({ ...files, 'agentfmt.json': configOf(list, source) });
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  const write = (path: string, text: string) => writeFileSync(join(root, path), text);
  return {
    root,
    read,
    write,
    edit(path: string, from: string, to: string) {
      if (!read(path).includes(from)) throw new Error(`${path} lacks ${from}`);
      write(path, read(path).replaceAll(from, to));
    },
    configure: (next: object[], nextSource = source) => write('agentfmt.json', configOf(next, nextSource)),
    plan: (options = {}) => planSync(root, options),
    statuses: () => planSync(root).targets.map(({ status }) => status),
    sync: (options = {}) => applySync(planSync(root, options)),
  };
}
