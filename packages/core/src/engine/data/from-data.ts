import { equal, hasAgentShape } from '../../internal/values/index.ts';
import type { ReadResult } from '../../kit/format.ts';
import type { FormatFacts } from '../../kit/role.ts';
import type { Agent, AgentSkill, Routine } from '../../model/agent.ts';
import type { AgentData, AgentDefinition, HookData, RoutineData, ServerData } from '../../model/data.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { permissionsOf, restrictionsFor } from '../../model/permissions/meaning.ts';
import type { Restriction } from '../../model/permissions/restrictions.ts';
import type { Sourced, Text } from '../../model/sourced.ts';
import { DETAILS } from './check.ts';
import { fileFromData } from './files.ts';
import { skillFromData } from './skill-from-data.ts';
import { agentPermissions } from './to-data.ts';

type Given = AgentDefinition & Partial<Omit<AgentData, keyof AgentDefinition>>;

export const isAgentData = (value: unknown): value is AgentData => hasAgentShape(value);

function detailsOf(data: Given): Partial<Agent> {
  const isOwn = (key: string, value: unknown): boolean => key !== 'description' || value !== data.tagline;
  const fields = Object.entries(data).flatMap(([key, value]) =>
    Object.hasOwn(DETAILS, key) && value !== undefined && value !== '' && isOwn(key, value)
      ? [[key, { value, path: [key], ...(data.derived?.[key] === value && { derived: true }) }]]
      : [],
  );
  return Object.fromEntries(fields);
}

/** The source's own spelling of its limits holds for as long as `permissions` still says the same. */
function limitsOf(data: Given, format: FormatFacts): Pick<Agent, 'restrictions' | 'approvals'> {
  const restrictions = (data.restrictions ?? []).flatMap(({ kind, path, part, tools, details = {} }) => {
    const { written, idle, staysHome, isUsual, isAmongHooks, ...rest } = details;
    const value = { kind, ...(tools && { tools }), ...rest };
    return part !== undefined || isAmongHooks
      ? []
      : ({ value, path, written, idle, staysHome, isUsual } as Sourced<Restriction>);
  });
  const approvals = (data.opaque ?? []).flatMap(({ path, value, impact, approves }) =>
    approves ? { value: approves, path, impact, written: value } : [],
  );
  const { permissions = [] } = data;
  if (equal(agentPermissions({ restrictions, approvals }, format), permissions))
    return { restrictions, approvals };
  const path = ['permissions'];
  const approved = permissions.filter((one) => one.unasked);
  return {
    restrictions: [
      ...restrictionsFor(permissions, format.tools ?? commonTools).map((value) => ({ value, path })),
      ...restrictions.filter(({ value }) => !permissionsOf(value, commonTools)),
    ],
    approvals:
      approved.length > 0 ? [{ value: { could: 'act without asking', permissions: approved }, path }] : [],
  };
}

/** A part's text says most of its limits again. These are the others, but for those that its `permissions` say. */
function withStated(skill: AgentSkill, { restrictions = [] }: Given): AgentSkill {
  const stated = restrictions.flatMap(
    ({ kind, part, path, details: { isStated, idle, derived, ...rest } = {} }) => {
      // Earlier releases marked none, and had only those of a whole file.
      const isOwn = part === skill.id.value && (isStated || (kind === 'manual-only' && path.length === 1));
      return isOwn && kind !== 'rules' && !kind.endsWith('tools')
        ? ({ value: { kind, ...rest }, path, idle, derived } as Sourced<Restriction>)
        : [];
    },
  );
  return stated.length > 0 ? { ...skill, restrictions: [...(skill.restrictions ?? []), ...stated] } : skill;
}

function running<Part extends ServerData | HookData>(parts: readonly Part[] = [], list: string) {
  return parts.map(({ files = [], ...part }) => ({
    value: { ...part, files: () => files.map(fileFromData) },
    path: [list],
  }));
}

function routineOf({
  enabled = true,
  settings,
  ...routine
}: Partial<RoutineData> & Pick<Routine, 'id' | 'name'>): Routine {
  const own = settings && {
    settings: 'enabled' in settings || !enabled ? { ...settings, enabled } : settings,
  };
  return { ...routine, ...own, ...(!enabled && { isOff: true }) };
}

/** Plain data as the model. Each value's place is its path in the data. */
export function fromData(data: Given, format: FormatFacts): ReadResult {
  const texts = (key: 'tags' | 'integrations' | 'values'): Text[] =>
    (data[key] ?? []).map((value, index) => ({ value, path: [key, index], subject: value }));
  const { rules = [], variant } = data;
  const always = rules.flatMap(({ paths, text }) => (paths?.length ? [] : text));
  const instructions = [data.instructions, ...always].filter(Boolean).join('\n\n');
  return {
    ...detailsOf(data),
    instructions: instructions ? { value: instructions, path: ['instructions'] } : undefined,
    note: data.note,
    tags: texts('tags'),
    integrations: texts('integrations'),
    values: texts('values'),
    rules: rules.flatMap(({ id, paths, text }, index) => {
      const path = ['rules', index];
      if (!paths?.length) return [];
      return { path, id: { value: id, path }, paths: { value: paths, path }, text: { value: text, path } };
    }),
    skills: (data.skills ?? []).map((skill, index) =>
      withStated(skillFromData(skill as never, ['skills', index], format), data),
    ),
    servers: running(data.servers, 'servers'),
    hooks: running(data.hooks, 'hooks'),
    learnings: (data.learnings ?? []).map(({ id, text, createdAt }, index) => {
      const at = (key: string, value: string): Text => ({ value, path: ['learnings', index, key] });
      const date = createdAt ? at('createdAt', createdAt) : undefined;
      return { path: ['learnings', index], id: at('id', id), text: at('text', text), createdAt: date };
    }),
    routines: (data.routines ?? []).map((routine, index) => ({
      value: routineOf(routine),
      path: ['routines', index],
      subject: routine.name,
    })),
    ...limitsOf(data, format),
    opaque: (data.opaque ?? []).flatMap(({ approves, files, ...rest }) =>
      approves ? [] : { ...rest, ...(files && { files: () => files.map(fileFromData) }) },
    ),
    origin: { variant, options: { variant } },
  };
}
