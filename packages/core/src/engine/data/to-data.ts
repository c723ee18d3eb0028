import { compact, equal, type Fields } from '../../internal/values/index.ts';
import type { FormatFacts, Origin } from '../../kit/role.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import type { AgentData, OpaqueData, RestrictionData, SkillData } from '../../model/data.ts';
import { type AgentHook, type AgentServer, withoutPlace } from '../../model/parts.ts';
import { commonTools, guessedTools } from '../../model/permissions/common-tools.ts';
import { describePart } from '../../model/permissions/gain.ts';
import { ownRestrictions, routineRestrictions } from '../../model/permissions/limits.ts';
import { meanings } from '../../model/permissions/meaning.ts';
import type { Permission } from '../../model/permissions/permission.ts';
import { describeGain, type Restriction } from '../../model/permissions/restrictions.ts';
import { asText, headerOf, headerValue, summarise } from '../../model/skills/skill-file.ts';
import { isSourced, type Sourced } from '../../model/sourced.ts';
import { withSkillRestrictions } from '../read/restrictions.ts';
import { fileToData } from './files.ts';

export const agentPermissions = (
  { restrictions, approvals }: Pick<Agent, 'restrictions' | 'approvals'>,
  { tools = guessedTools }: FormatFacts,
): Permission[] => [
  ...meanings(restrictions, tools),
  ...approvals.flatMap(({ value, staysHome }) => (staysHome ? [] : value.permissions)),
];

/** All but its files. */
export function skillToData(skill: AgentSkill): Omit<SkillData, 'files'> {
  const { title, description } = summarise(skill);
  const permissions = meanings(skill.restrictions ?? [], commonTools);
  const model = asText(headerValue(skill, 'model'));
  return {
    id: skill.id.value,
    kind: skill.kind ?? 'skill',
    name: title.value || skill.id.value,
    description: description.value,
    ...(skill.text && { body: headerOf(skill.text).body.replace(/^\n/, ''), text: skill.text.value }),
    ...(model && { model }),
    ...(skill.note && { note: skill.note }),
    ...(permissions.length > 0 && { permissions }),
    ...(skill.tags?.value.length && { tags: skill.tags.value }),
    ...(skill.examples?.value.length && { examples: skill.examples.value }),
  };
}

/** `isStated` for a part's restriction that its text does not say. */
function restrictionToData(field: Sourced<Restriction>, part?: string, isStated = false): RestrictionData {
  const { path, value, written, idle, staysHome, isProjects, isUsual, derived } = field;
  const { kind, tools, guards, setting, ...rest } = value as Restriction & Partial<Record<string, never>>;
  // A part's are found in it again, and guards among the hooks. Of a personal file, only the limit is told.
  const own = guards ? { isAmongHooks: true } : { setting, written: isProjects ? undefined : written };
  const details =
    part === undefined
      ? { ...rest, idle, isUsual, ...(staysHome ? { staysHome } : own) }
      : isStated
        ? { ...rest, idle, derived, isStated }
        : {};
  const known = compact(details) as Fields;
  return {
    kind,
    path,
    ...(part !== undefined && { part }),
    ...(tools && { tools }),
    description: describePart(part, describeGain(value)),
    ...(Object.keys(known).length > 0 && { details: known }),
  };
}

function runningToData<Part extends AgentServer | AgentHook>(fields: readonly Sourced<Part>[]) {
  return fields.flatMap(({ value, staysHome }) => {
    const files = value.files?.().map(fileToData) ?? [];
    return staysHome ? [] : { ...withoutPlace(value), ...(files.length > 0 && { files }) };
  });
}

function opaqueToData({ opaque, skills, approvals, servers }: Agent): OpaqueData[] {
  const all = [
    ...opaque,
    ...skills.flatMap((skill) => skill.opaque?.filter((one) => !one.onlyElsewhere) ?? []),
  ];
  const fields = all.map(({ path, value, files, impact = 'loses', message, staysHome, dataFile }) => ({
    path,
    dataFile,
    impact,
    message,
    value: staysHome ? undefined : value,
    files: impact === 'none' ? undefined : files?.().map(fileToData),
  }));
  const approving = approvals.map(({ path, value, written, impact = 'loses', staysHome, derived }) =>
    staysHome
      ? { path, impact: 'none' }
      : { path, impact: derived ? 'none' : impact, value: written, approves: value },
  );
  const personal = servers.flatMap(({ path, staysHome }) =>
    staysHome ? { path, impact: 'breaks', message: 'its servers are in a file that stays home' } : [],
  );
  return compact([...fields, ...approving, ...personal]) as OpaqueData[];
}

/** The agent without its places in the source. What stays home is named, and no more. */
export function toData(agent: Agent, format: FormatFacts, { variant }: Origin): AgentData {
  const fields = Object.entries(agent).flatMap(([key, field]) => (isSourced(field) ? { key, ...field } : []));
  const derived = fields.flatMap(({ key, value, derived }) => (derived ? [[key, value]] : []));
  const description = agent.description ?? agent.tagline;
  const data: AgentData = {
    format: format.id,
    ...(variant && { variant }),
    ...Object.fromEntries(fields.map(({ key, value }) => [key, value])),
    ...(description && { description: description.value }),
    ...(derived.length > 0 && { derived: Object.fromEntries(derived) }),
    instructions: agent.instructions?.value ?? '',
    ...(agent.note && { note: agent.note }),
    tags: agent.tags.map(({ value }) => value),
    integrations: agent.integrations.map(({ value }) => value),
    values: agent.values.map(({ value }) => value),
    rules: agent.rules.map(({ id, paths, text }) => ({ id: id.value, paths: paths.value, text: text.value })),
    skills: agent.skills.map((skill) => ({
      ...skillToData(skill),
      files: skill.files.map(({ value }) => ({
        ...fileToData(value),
        isNeeded: value.isNeeded,
        ...(value.isShared && value.homes?.[0] && { sharedAt: value.homes[0] }),
      })),
    })),
    servers: runningToData(agent.servers),
    hooks: runningToData(agent.hooks),
    learnings: agent.learnings.map(({ id, text, createdAt }) => ({
      id: id.value,
      text: text.value,
      ...(createdAt && { createdAt: createdAt.value }),
    })),
    routines: agent.routines.map(({ value: { isOff, ...routine } }) => ({ ...routine, enabled: !isOff })),
    permissions: agentPermissions(agent, format),
    restrictions: [
      ...ownRestrictions(agent).map((field) => restrictionToData(field)),
      ...agent.skills.flatMap((skill) => {
        const said = withSkillRestrictions(skill, format).restrictions ?? [];
        return (skill.restrictions ?? []).map((one) =>
          restrictionToData(one, skill.id.value, !said.some(({ value }) => equal(value, one.value))),
        );
      }),
      ...agent.routines.flatMap((routine) =>
        routineRestrictions(routine).map((one) => restrictionToData(one, routine.value.name)),
      ),
    ],
    opaque: opaqueToData(agent),
  };
  // The caller may edit it, and some of its values are still the input's own objects.
  return compact(data) as AgentData;
}
