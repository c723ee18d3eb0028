// The table of parts on the formats page. Each cell is what a real conversion did with a sample that has only that part.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineAgent, type Format, formatInfo, formats, readAgent } from '@agentfmt/core';
import { unzipSync } from 'fflate';
import { convertAnyway, refusalsOf, SAMPLE_NAME } from './convert-anyway.ts';
import { table } from './markdown.ts';

export const FORMATS_PAGE = fileURLToPath(new URL('../../docs/guide/formats.md', import.meta.url));

const BETWEEN_MARKERS = /(?<=<!-- parts:start[^\n]*-->\n)[\s\S]*?(?=<!-- parts:end -->)/;

type Draft = Parameters<typeof defineAgent>[0];
type Agent = ReturnType<typeof readAgent>;

/** Only the part on trial has this word. */
const WORD = 'marigold';
const BARE = { name: 'Garden', description: 'Plans the beds.', instructions: 'Water at dawn.' };

const skill = (kind: 'skill' | 'command' | 'subagent'): Trial => ({
  draft: { skills: [{ id: 'sow', kind, description: 'Spaces seeds.', body: `Sow the ${WORD}.` }] },
  isIn: ({ skills }) => skills.some((part) => (part.kind ?? 'skill') === kind),
});

interface Trial {
  readonly draft: Partial<Draft>;
  isIn(agent: Agent): boolean;
}

const PARTS: Record<string, Trial> = {
  Instructions: { draft: { instructions: `Water the ${WORD}.` }, isIn: () => true },
  Rules: {
    draft: { rules: [{ id: 'shed', paths: ['shed/**/*.md'], text: `Pot the ${WORD}.` }] },
    isIn: ({ rules }) => rules.length > 0,
  },
  Skills: skill('skill'),
  Commands: skill('command'),
  Subagents: skill('subagent'),
  Servers: {
    draft: { servers: [{ id: 'seeds', url: `https://example.com/${WORD}` }] },
    isIn: ({ servers }) => servers.length > 0,
  },
  Hooks: {
    draft: { hooks: [{ event: 'PostToolUse', matcher: 'Bash', command: `echo ${WORD}` }] },
    isIn: ({ hooks }) => hooks.length > 0,
  },
  Routines: {
    draft: { routines: [{ id: 'dawn', name: 'Dawn', prompt: `Check the ${WORD}.`, cron: '0 6 * * *' }] },
    isIn: ({ routines }) => routines.length > 0,
  },
};

const header = (line: string): string => `---\nname: sow\ndescription: Spaces seeds.\n${line}\n---\n\nSow.\n`;
const project = (path: string, text: string): object => ({ 'CLAUDE.md': BARE.instructions, [path]: text });
const settings = (value: object): object => project('.claude/settings.json', JSON.stringify(value));

/** Inputs with one restriction each. */
const RESTRICTIONS: Record<string, unknown> = {
  'allow list': header('tools: Read'),
  'deny list': header('disallowedTools: Bash'),
  'read-only': header('permissionMode: plan'),
  'rules for commands': settings({ permissions: { deny: ['Bash(rm *)'] } }),
  guard: settings({
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'exit 2' }] }] },
  }),
  'manual-only skill': project('.claude/skills/sow/SKILL.md', header('disable-model-invocation: true')),
  "subagent's tools": project('.claude/agents/sow.md', header('tools: Read')),
};

function textOf(output: unknown): string {
  if (!(output instanceof Uint8Array)) return JSON.stringify(output);
  return Object.values(unzipSync(output))
    .map((bytes) => new TextDecoder().decode(bytes))
    .join('\n');
}

function fateOf({ draft, isIn }: Trial, to: Format): string {
  const routine = formatInfo(to).takesRoutine ? draft.routines?.[0]?.id : undefined;
  const { output, steps } = convertAnyway(defineAgent({ ...BARE, ...draft }), { to, routine });
  const [text, agent] = [textOf(output), readAgent(output, { from: to, name: SAMPLE_NAME })];
  if (formatInfo(to).isCard) return text.includes('Spaces seeds.') ? 'listed' : '–';
  if (steps.some(({ kind }) => kind === 'add-server')) return 'step';
  if (!text.includes(WORD)) return '–';
  if (/<agentfmt-(rule|skill) /.test(text)) return 'text';
  return isIn(agent) ? 'yes' : (agent.skills[0]?.kind ?? 'skill');
}

function restrictionsKept(to: Format): string {
  if (formatInfo(to).isCard) return '–';
  const kept = Object.entries(RESTRICTIONS).filter(
    ([, input]) => !refusalsOf(input, { to, name: SAMPLE_NAME }).some(({ gain }) => gain),
  );
  return kept.map(([name]) => name).join(', ') || '–';
}

/** The formats page, with its table as the formats now make it. */
export function formatsPage(): string {
  const page = readFileSync(FORMATS_PAGE, 'utf8');
  if (!BETWEEN_MARKERS.test(page)) throw new Error('The formats page has lost the markers around its parts.');
  const rows = formats.map((to) => [
    `\`${to}\``,
    ...Object.values(PARTS).map((trial) => fateOf(trial, to)),
    restrictionsKept(to),
  ]);
  const heads = ['Format', ...Object.keys(PARTS), 'Restrictions kept'];
  return page.replace(BETWEEN_MARKERS, () => `\n${table(heads, rows)}\n\n`);
}
