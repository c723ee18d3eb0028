import type { Agent } from '../../model/agent.ts';
import { type Restriction, toolRestrictions } from '../../model/permissions/restrictions.ts';
import { foreignRestrictionIn, restrictionIn } from '../../model/permissions/settings.ts';
import { allowsEveryTool } from '../../model/permissions/tool-lists.ts';
import { changesBehaviour } from '../../model/skills/losses.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Reader } from '../reader.ts';
import type { Source } from '../source.ts';
import type { Writer } from '../writer.ts';

type ToolList = Sourced<readonly string[]> | undefined;

/** Tool lists as restrictions, for an app in which an absent list, or `*`, means every tool. `reader` reports the `*`. */
export function readToolLists(allowed: ToolList, denied: ToolList, reader?: Reader): Sourced<Restriction>[] {
  if (allowed && allowsEveryTool(allowed.value))
    reader?.note(allowed.path, '"*" allows every tool, so it was read as no list');
  return toolRestrictions(allowed, denied);
}

/** Whether a model is named as only Claude Code names it, such as `sonnet`. */
export const isModelAlias = (model: string): boolean =>
  /^(sonnet|opus|haiku|fable|inherit|default)(\[\w+\])?$/i.test(model);

/** The model, if it is named as the target needs. `needs` says how that is, for the report. */
export function writeModel(
  { model }: Agent,
  out: Writer,
  fits: (model: string) => boolean,
  needs: string,
): string | undefined {
  return model && (out.isKept(model) || fits(model.value))
    ? out.carry(model, ['model'])
    : out.drop(model, `${needs}, so the session's model is used`, {
        remedy: { option: 'supply', field: 'model' },
      });
}

/**
 * Accounts for what a subagent's file has beyond the usual fields: settings that change how it acts.
 * It gives the restrictions under the keys that are not its app's own.
 */
export function readOtherSettings(source: Source, isOwn: (key: string) => boolean): Sourced<Restriction>[] {
  for (const key of source.keys())
    if (changesBehaviour(key, source.peek(key)) && !restrictionIn(key, source.peek(key)))
      source.leave(key, undefined, 'breaks');
  return source.keys().flatMap((key) => {
    const value = !isOwn(key) && foreignRestrictionIn(key, source.peek(key));
    if (!value) return [];
    source.skip(key);
    return { path: [key], value };
  });
}
