import type { Job } from '../../convert/job.ts';
import { quote } from '../../internal/issues/index.ts';
import type { Agent, Sourced } from '../../model/agent.ts';
import { allowsEveryTool } from '../../model/tool-lists.ts';
import type { ReportEntry } from '../../validators/index.ts';
import { withoutDenied } from '../cogitae/rules/index.ts';

type ToolList = Sourced<readonly string[]> | undefined;

export interface ToolLists {
  readonly tools?: readonly string[] | undefined;
  readonly disallowedTools?: readonly string[] | undefined;
}

/** In the model only a real restriction is present: `*` is no allow list, and `[]` is no deny list. */
export function readToolLists(
  allowed: ToolList,
  denied: ToolList,
): Pick<Agent, 'tools' | 'deniedTools'> & { notes: ReportEntry[] } {
  const isOpen = allowed && allowsEveryTool(allowed.value);
  return {
    tools: isOpen ? undefined : allowed,
    deniedTools: denied?.value.length ? denied : undefined,
    notes: isOpen
      ? [{ kind: 'changed', path: allowed.path, message: '"*" allows every tool, so it was read as no list' }]
      : [],
  };
}

/** For a runnable target that cannot express these restrictions: losing one needs consent. */
export function refuseRestrictions(job: Job, ...restrictions: (Sourced<unknown> | undefined)[]): void {
  for (const field of restrictions) {
    if (!field) continue;
    job.drop(
      field,
      `${job.context.label} cannot express this restriction, so the agent is no longer bound by it`,
    );
    if (job.context.options.dropRestrictions) continue;
    job.refuse(
      'restrictions',
      field.path,
      `${job.context.label} cannot express this restriction, so the agent would gain privileges`,
      { field },
    );
  }
}

/** The base's own lists, where the input changed neither. */
export function keptToolLists({ tools, deniedTools }: Agent, job: Job): ToolLists | undefined {
  const base = job.context.base?.agent;
  if (!base || tools !== base.tools || deniedTools !== base.deniedTools) return undefined;
  return { tools: job.carry(tools, ['tools']), disallowedTools: job.carry(deniedTools, ['disallowedTools']) };
}

/**
 * Lists for another app, where the same names may match nothing. An unknown name in an allow list grants nothing,
 * but in a deny list it denies nothing, so only the allow list is relied on.
 */
export function writeToolLists({ tools, deniedTools }: Agent, job: Job, emptyListNote = ''): ToolLists {
  const disallowedTools =
    deniedTools &&
    job.change(
      deniedTools,
      ['disallowedTools'],
      [...deniedTools.value],
      'copied but not relied on, since tool names differ between apps',
    );
  if (!tools) {
    // A base that already went by a deny list alone keeps its other tools.
    const base = job.context.base?.agent;
    if (base?.deniedTools && !base.tools) return { disallowedTools };
    const message = `left empty, since a deny list may match nothing in another app, and tool names differ between apps${emptyListNote}`;
    return { tools: deniedTools && job.derive(['tools'], [], message), disallowedTools };
  }
  const allowed = withoutDenied(tools.value, deniedTools?.value ?? []);
  const kept = new Set(allowed);
  const removed = tools.value.filter((tool) => !kept.has(tool)).slice(0, 10);
  const less =
    removed.length > 0 ? `, less what the deny list touches (${removed.map(quote).join(', ')})` : '';
  const message = `copied${less}; tool names differ between apps, so check them${allowed.length > 0 ? '' : emptyListNote}`;
  return { tools: job.change(tools, ['tools'], allowed, message), disallowedTools };
}
