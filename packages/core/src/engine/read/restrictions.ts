import type { Tree } from '../../internal/files/tree.ts';
import { isRestrictingKey } from '../../internal/frontmatter/keys.ts';
import type { FormatDefinition } from '../../kit/format.ts';
import type { Reader } from '../../kit/reader.ts';
import { type FormatFacts, offersOf } from '../../kit/role.ts';
import type { AgentSkill } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { guessedTools } from '../../model/permissions/common-tools.ts';
import { formerShape } from '../../model/permissions/gain.ts';
import { permissionsOf } from '../../model/permissions/meaning.ts';
import { describeGain, type Restriction } from '../../model/permissions/restrictions.ts';
import {
  foreignRestrictionIn,
  notUnderstood,
  restrictionIn,
  skillRestrictionIn,
} from '../../model/permissions/settings.ts';
import { headerOf } from '../../model/skills/skill-file.ts';
import type { Sourced } from '../../model/sourced.ts';

type Found = Sourced<Restriction>[];

/** Fails closed: a setting that a reader left, and that looks like a restriction, counts as one. */
export function findHiddenRestrictions(
  left: readonly Opaque[],
  { role }: FormatFacts,
): { opaque: Opaque[]; restrictions: Found } {
  const [opaque, restrictions]: [Opaque[], Found] = [[], []];
  for (const field of left) {
    const { path, value, impact } = field;
    const key = path.at(-1);
    // A reader that says what losing a value means has understood it.
    const isLeft =
      role.kind === 'runnable' && typeof key === 'string' && value !== undefined && impact === undefined;
    const found = isLeft && foreignRestrictionIn(key, value);
    if (found) restrictions.push({ path, value: found, written: value });
    else opaque.push(field);
  }
  return { opaque, restrictions };
}

/** The limits that the settings of some formats' apps set in a project. Each app has its own names for tools. */
export function projectLimits(formats: readonly FormatDefinition[], tree: Tree, reader: Reader): Found {
  return formats.flatMap((format) =>
    (format.project?.limits?.(tree, reader) ?? []).map(({ value, ...field }): Found[number] => {
      const permissions = 'tools' in value && permissionsOf(value, format.tools ?? guessedTools);
      const could = describeGain(value);
      return {
        ...field,
        isProjects: true,
        app: offersOf(format)?.app,
        value: permissions ? { kind: 'rules', could, setting: formerShape(value), permissions } : value,
      };
    }),
  );
}

/** The skill, with those restrictions in its frontmatter that the format's app obeys, or that some of its apps do. */
export function withSkillRestrictions(skill: AgentSkill, { role, label }: FormatFacts): AgentSkill {
  const { skillsExpress = [], skillsMayObey = [] } = role.kind === 'runnable' ? role : {};
  const { text, ignores } = skill;
  if (!text || skillsExpress.length + skillsMayObey.length === 0) return { ...skill, restrictions: [] };
  const { data, status } = headerOf(text);
  const find = skill.kind === 'subagent' ? restrictionIn : skillRestrictionIn;
  const found = Object.entries(data).map(([key, setting]) => [key, find(key, setting, data)] as const);
  if (status === 'unreadable' || status === 'missing') {
    // Frontmatter that cannot be read, or that a title line hides.
    const [, header = ''] =
      /^(?:.*\n){0,3}?\s*---.*((?:\n(?!---).*){0,2000})/.exec(text.value.slice(0, 65_536)) ?? [];
    const keys = header.match(/(?<=^[ \t]{0,8})[\w-]{1,40}(?=:)/gm) ?? [];
    for (const key of new Set(keys.filter(isRestrictingKey)))
      found.push([key, notUnderstood(key, undefined)]);
  }
  const restrictions = found.flatMap(([key, value]): Found => {
    if (!value || ![...skillsExpress, ...skillsMayObey].includes(value.kind)) return [];
    const idle = skillsMayObey.includes(value.kind)
      ? `not every app that reads ${label} obeys this restriction`
      : ignores?.kinds.includes(value.kind) && ignores.reason;
    return [
      {
        value, // A text that was translated has other keys than its file.
        path: text.written === undefined ? [...text.path, key] : text.path,
        ...(idle && { idle }),
        ...(text.isBase && { isBase: true }),
      },
    ];
  });
  return { ...skill, restrictions };
}
