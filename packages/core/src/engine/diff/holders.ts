// The one answer to "what could it do now?", for `diff` and for the check of every output.
import { slugFor } from '../../internal/text/index.ts';
import { groupBy } from '../../internal/values/index.ts';
import type { FormatFacts, Grant } from '../../kit/role.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { commonTools, guessedTools } from '../../model/permissions/common-tools.ts';
import { exceeds } from '../../model/permissions/exceeds.ts';
import {
  approvingHooks,
  isSameSetting,
  type Limit,
  ownRestrictions,
  routineRestrictions,
} from '../../model/permissions/limits.ts';
import { grantsOf, type ToolTable } from '../../model/permissions/tool-table.ts';
import { bySlug } from './view.ts';

/** The agent, a skill or a routine, with all that decides what it may do. */
export interface Holder {
  /** The id of the skill, or the name of the routine. Absent for the agent itself. */
  readonly part?: string;
  readonly skill?: AgentSkill;
  readonly routine?: Agent['routines'][number];
  readonly limits: readonly Limit[];
  readonly grants: readonly Grant[];
}

export const AGENT = '';

/** With this table, a name means only itself. */
const NAMES_ALONE: ToolTable = { names: {} };

/** The holders of an agent of `format`, by key. An app that does not say what its tools are called borrows the names of `other`. */
export function holdersOf(
  agent: Agent,
  format: FormatFacts,
  other: FormatFacts,
  idOf?: (skill: AgentSkill) => string,
): Map<string, Holder> {
  const table = format.tools ?? other.tools ?? NAMES_ALONE;
  // Such an app's denial may mean more than the borrowed name does.
  const forDenials: ToolTable =
    format.tools || !other.tools
      ? table
      : { names: {}, grants: (name) => grantsOf(table, name) ?? grantsOf(guessedTools, name) };
  const grants = (format.role.kind === 'runnable' && format.role.grants?.(agent)) || [];
  const byPart = groupBy(grants, ({ part }) => part);
  const own: Holder = {
    limits: ownRestrictions(agent).map((field) => ({
      field,
      table: field.value.kind === 'denied-tools' ? forDenials : table,
    })),
    grants: [
      ...(byPart.get(undefined) ?? []),
      ...[...agent.approvals, ...approvingHooks(agent)].map(({ path, value }) => ({ path, ...value })),
    ],
  };
  const skills = [...bySlug(agent.skills, idOf)].map(([slug, skill]): [string, Holder] => {
    const limits = (skill.restrictions ?? []).map((field) => ({ field, table: commonTools }));
    const part = skill.id.value;
    return [
      `skill ${slug}`,
      {
        part,
        skill,
        limits,
        grants: [
          ...(byPart.get(part)?.filter(({ path }) => path === skill.text?.path) ?? []),
          ...(skill.approvals ?? []).map(
            (one): Grant => ({ ...one, path: skill.path, part, isSetting: true }),
          ),
        ],
      },
    ];
  });
  const routines = agent.routines.map((routine): [string, Holder] => [
    `routine ${slugFor(routine.value.id, 'routine')}`,
    {
      part: routine.value.name,
      routine,
      limits: routineRestrictions(routine).map((field) => ({ field, table })),
      grants: [],
    },
  ]);
  return new Map([[AGENT, own], ...skills, ...routines]);
}

/** The limits that can stand in for `before`. One that its app ignores can only if that was ignored too. */
export const counting = (after: readonly Limit[], before: Limit, isOneApp: boolean): Limit[] =>
  after.filter(({ field }) => !field.idle || (isOneApp && before.field.idle));

/** The settings of `after` that are not understood, and that `before` lacks. Any of them may be a gain. */
export const newUnknowns = (before: readonly Limit[], after: readonly Limit[]): Limit[] =>
  after.filter(
    ({ field }) =>
      field.value.kind === 'other' &&
      field.value.isUnknown &&
      !before.some((old) => isSameSetting(old.field, field)),
  );

export const grantKey = ({ could, setting }: Grant): string => JSON.stringify([could, setting]);

/** Those of `grants` that go beyond the `known` ones. */
export function newGrants(grants: readonly Grant[], known: readonly Grant[]): Grant[] {
  if (grants.length === 0) return [];
  const keys = new Set(known.map(grantKey));
  const approved = known.flatMap(({ permissions = [] }) => permissions);
  return grants.filter((grant) =>
    grant.permissions ? exceeds(grant.permissions, approved).length > 0 : !keys.has(grantKey(grant)),
  );
}
