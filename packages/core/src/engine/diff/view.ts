// An agent as the values that can make two of them act differently, each under a name that no format changes.
import { numberRepeats, slugFor } from '../../internal/text/index.ts';
import { groupBy, isEmpty } from '../../internal/values/index.ts';
import { type FormatFacts, type Origin, shareParts } from '../../kit/role.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { type AgentFile, cleanContent, isExecutable } from '../../model/opaque.ts';
import { type AgentServer, type Server, variablesIn, withoutPlace } from '../../model/parts.ts';
import { restrictionIn } from '../../model/permissions/settings.ts';
import { portableText } from '../../model/skills/portable-skill.ts';
import { headerOf, summarise } from '../../model/skills/skill-file.ts';
import { isSourced, type Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { usualImpact } from '../report/impact.ts';

/** A value that is compared whole. */
export interface Leaf {
  readonly value: unknown;
  /** In its own document. */
  readonly path: Path;
  /** Many documents cannot say it, so it differs only where both sides have it. */
  readonly isOptional?: boolean | undefined;
  /** It was worked out, and not written. */
  readonly derived?: boolean | undefined;
  /** When its value is not shown: `always`, or where the other side lacks it. */
  readonly hidden?: 'always' | 'alone' | undefined;
}

export type View = Map<string, View | Leaf>;

export interface Side {
  readonly agent: Agent;
  readonly format: FormatFacts;
  readonly origin: Origin;
}

/** What two sides have in common, which decides how closely they can be compared. */
export interface Ground {
  readonly bothRun: boolean;
  /** Both tell a command and a subagent from a skill, and keep each in the same text. */
  readonly haveKinds: boolean;
  readonly isOneFormat: boolean;
}

export const groundOf = (a: FormatFacts, b: FormatFacts): Ground => ({
  bothRun: a.role.kind === 'runnable' && b.role.kind === 'runnable',
  haveKinds: shareParts(a, b),
  isOneFormat: a === b,
});

type Entry = readonly [string, View | Leaf | undefined | false];

function viewWith(entries: Iterable<Entry>): View {
  const view: View = new Map();
  for (const [key, node] of entries)
    if (node && (node instanceof Map || !isEmpty(node.value))) view.set(key, node);
  return view;
}

const KINDS = ['skill', 'command', 'subagent'];

/** Each skill by its slug. Where a skill, a command and a subagent share one, they are numbered in that order. */
export function bySlug(
  skills: readonly AgentSkill[],
  idOf = ({ id }: AgentSkill): string => id.value,
): Map<string, AgentSkill> {
  const rank = ({ kind = 'skill' }: AgentSkill): number => KINDS.indexOf(kind);
  const sorted = skills.toSorted((a, b) => rank(a) - rank(b));
  const slugs = numberRepeats(sorted.map((skill) => slugFor(idOf(skill), 'skill')));
  return new Map(sorted.map((skill, index) => [slugs[index] ?? '', skill]));
}

function fileEntries(files: readonly { readonly value: AgentFile; readonly path: Path }[]): Entry[] {
  const contents = files.map(({ value, path }): [string, Leaf] => [
    value.name,
    { value: cleanContent(value), path, hidden: value.staysHome ? 'alone' : undefined },
  ]);
  const modes = files.map(
    ({ value, path }): Entry => [value.name, { value: isExecutable(value), path, isOptional: true }],
  );
  // An empty file is a file too.
  return [
    ['files', new Map(contents)],
    ['executable', viewWith(modes)],
  ];
}

/** Each app has its own notes, so only two of one format can differ. Nobody wrote one, so it never has to arrive. */
const noteEntry = ({ note }: Agent | AgentSkill, path: Path, isOneFormat: boolean): Entry => [
  'note',
  isOneFormat && { value: note?.join('\n'), path, derived: true },
];

function skillView(skill: AgentSkill, slug: string, { bothRun, haveKinds, isOneFormat }: Ground): View {
  const path = skill.text?.path ?? skill.path;
  if (!bothRun) {
    const { description, ...rest } = summarise(skill);
    return viewWith(Object.entries(isOneFormat ? { description, ...rest } : { description }));
  }
  // As a plain skill, a subagent has only a name and a description.
  const settings = Object.entries(
    skill.kind === 'subagent' && !haveKinds ? headerOf(skill.text).data : {},
  ).filter(
    ([key, value]) =>
      !/^(name|description|color)$/.test(key) && value !== 'inherit' && !restrictionIn(key, value),
  );
  const others = isOneFormat
    ? Object.entries(skill.fields ?? {}).filter(
        ([key]) => !/^(body|prompt|developer_instructions|description|model)$/.test(key),
      )
    : (skill.opaque ?? []).flatMap(({ path, value, impact }) =>
        impact === 'none' ? [] : [[String(path.at(-1)), value] as const],
      );
  // A server's settings may hold credentials.
  const own = others.map(
    ([key, value]): Entry => [
      key,
      { value, path: [...path, key], hidden: /mcp|auth|hooks|options/i.test(key) ? 'always' : undefined },
    ],
  );
  return viewWith([
    ['kind', haveKinds && { value: skill.kind, path }],
    ['text', { value: haveKinds ? skill.text?.value : portableText(skill, slug), path }],
    [
      'settings',
      viewWith([...settings.map(([key, value]): Entry => [key, { value, path: [...path, key] }]), ...own]),
    ],
    ['guide', skill.guide],
    noteEntry(skill, path, isOneFormat),
    ...fileEntries(skill.files),
  ]);
}

function detailEntries(agent: Agent, { isOneFormat }: Ground): Entry[] {
  const counts = (key: string, { impact }: Sourced<unknown>): boolean =>
    (impact ?? usualImpact(key)) !== 'none';
  const fields = Object.entries(agent).flatMap(([key, field]): Entry[] =>
    isSourced(field) && counts(key, field) ? [[key, field]] : [],
  );
  const labels = (['tags', 'integrations', 'values'] as const).map((key): Entry => {
    const [first] = agent[key];
    return [
      key,
      first && {
        value: agent[key].map(({ value }) => value),
        path: first.path.slice(0, -1),
        derived: first.derived,
      },
    ];
  });
  return [...fields, ...labels, ['slug', isOneFormat && agent.slug && { ...agent.slug, isOptional: true }]];
}

/** With every variable that it needs, whether or not its list names them. */
function serverView(server: AgentServer): Server {
  const { env = [], ...rest } = withoutPlace(server);
  const names = [...new Set([...env, ...variablesIn(rest)])].sort();
  return { ...rest, ...(names.length > 0 && { env: names }) };
}

function runningEntries({ servers, hooks }: Agent): Entry[] {
  const values = servers.flatMap(({ value, path }) =>
    Object.entries(value.values?.() ?? {}).map(
      ([name, secret]): Entry => [
        `${value.id} ${name}`,
        { value: secret, path, hidden: 'always', isOptional: true },
      ],
    ),
  );
  const byEvent = [...groupBy(hooks, ({ value }) => value.event)].map(
    ([event, fields]): Entry => [
      event,
      { value: fields.map(({ value }) => withoutPlace(value)), path: fields[0]?.path ?? [] },
    ],
  );
  return [
    ['servers', viewWith(servers.map(({ value, path }) => [value.id, { value: serverView(value), path }]))],
    ['variables', viewWith(values)],
    ['hooks', viewWith(byEvent)],
  ];
}

function opaqueEntries({ opaque, servers, hooks, approvals }: Agent, { isOneFormat }: Ground): Entry[] {
  const files = [
    ...opaque.flatMap(({ files, impact }) => (impact === 'none' ? [] : (files?.() ?? []))),
    ...[...servers, ...hooks].flatMap(({ value }) => value.files?.() ?? []),
  ];
  const fields = opaque.flatMap(({ path, value, impact, staysHome, isSecret }): Entry[] =>
    impact === 'none' && (staysHome || !isOneFormat)
      ? []
      : [[path.join('.'), { value, path, hidden: isSecret && 'always' }]],
  );
  const approving = approvals.map(
    ({ path, written, staysHome }): Entry => [
      path.join('.'),
      isOneFormat && { value: written, path, hidden: staysHome && 'always' },
    ],
  );
  return [
    ...fileEntries(files.map((value) => ({ value, path: [value.name] }))),
    ['settings', viewWith([...fields, ...approving])],
  ];
}

/** What an agent means: no markers, defaults, dates of conversion, known clutter or order of parts. */
export function viewOf(agent: Agent, ground: Ground): View {
  const routines = agent.routines.map(({ path, value: { id, name, prompt, cron, settings = {} } }): Entry => {
    const own = Object.entries(settings).filter(
      ([key]) => ground.isOneFormat && !/^(enabled|\w+_at)$/.test(key),
    );
    const fields = [...Object.entries({ name, prompt, cron }), ...own];
    return [id, viewWith(fields.map(([key, value]) => [key, { value, path }]))];
  });
  const dates = agent.learnings.map(
    ({ id, createdAt }): Entry => [
      id.value,
      ground.isOneFormat && createdAt && { ...createdAt, isOptional: true },
    ],
  );
  return viewWith([
    ...detailEntries(agent, ground),
    noteEntry(agent, agent.instructions?.path ?? [], ground.isOneFormat),
    [
      'rules',
      viewWith(
        agent.rules.map(({ id, paths, text }) => [
          slugFor(id.value, 'rule'),
          viewWith(Object.entries({ paths, text })),
        ]),
      ),
    ],
    [
      'skills',
      new Map([...bySlug(agent.skills)].map(([slug, skill]) => [slug, skillView(skill, slug, ground)])),
    ],
    ...runningEntries(agent),
    ['learnings', viewWith(agent.learnings.map(({ id, text }) => [id.value, text]))],
    ['learned', viewWith(dates)],
    ['routines', viewWith(routines)],
    ...opaqueEntries(agent, ground),
  ]);
}
