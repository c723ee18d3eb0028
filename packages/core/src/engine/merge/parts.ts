// The parts that are merged whole: each is the base's, unless the input's differs from the echo's.
import { slugFor } from '../../internal/text/index.ts';
import { equal, groupBy } from '../../internal/values/index.ts';
import type { Agent, AgentRule } from '../../model/agent.ts';
import { type AgentFile, areAmong, type Opaque } from '../../model/opaque.ts';
import { type AgentHook, type AgentServer, withoutPlace } from '../../model/parts.ts';
import type { Sourced } from '../../model/sourced.ts';
import { mergeFields } from './fields.ts';
import { mergeLists } from './lists.ts';

/** The base's agent, its echo's, and the input's. */
export type Three = readonly [ours: Agent, before: Agent, after: Agent];

type ListKey = { [Key in keyof Agent]-?: Agent[Key] extends readonly unknown[] ? Key : never }[keyof Agent];

/** With `isOwn`, the base's items are known by the same keys as the input's. */
export function mergeWhole<Key extends ListKey>(
  [ours, before, after]: Three,
  list: Key,
  key: (item: Agent[Key][number]) => string,
  isSame: (a: Agent[Key][number], b: Agent[Key][number]) => boolean,
  isOwn = true,
): Agent[Key][number][] {
  return mergeLists<Agent[Key][number]>({
    base: ours[list],
    before: before[list],
    after: after[list],
    key,
    baseKey: (item) => (isOwn ? key(item) : undefined),
    merge: (own, old, fresh) => (isSame(own, fresh) || (old && isSame(old, fresh)) ? own : fresh),
    isEdited: (old, fresh) => !isSame(old, fresh),
  });
}

const haveSameFiles = (a: readonly AgentFile[] = [], b: readonly AgentFile[] = []): boolean =>
  a.length === b.length && areAmong(a, b);

export const isSameRunning = (
  a: Sourced<AgentServer | AgentHook>,
  b: Sourced<AgentServer | AgentHook>,
): boolean => {
  const [one, other] = [a, b].map(({ value }) => ('values' in value ? value.values?.() : undefined));
  return (
    equal(withoutPlace(a.value), withoutPlace(b.value)) &&
    (!one || !other || equal(one, other)) &&
    haveSameFiles(a.value.files?.(), b.value.files?.())
  );
};

/** A new hook that takes the place of one for the same event and tools is that one, edited. It keeps its file and its dialect. */
function withEditsInPlace(merged: Agent['hooks'], olds: Agent['hooks']): Agent['hooks'] {
  const staying = new Set(merged);
  const keyOf = ({ value }: Sourced<AgentHook>): string => `${value.event} ${value.matcher}`;
  const gone = groupBy(
    olds.filter((hook) => !staying.has(hook)),
    keyOf,
  );
  return merged.map((hook) => {
    const old = hook.isBase ? undefined : gone.get(keyOf(hook))?.shift()?.value;
    if (!old) return hook;
    const { speaks, ...fresh } = hook.value;
    const settings = old.speaks ? { ...old.settings, ...fresh.settings } : fresh.settings;
    const own = {
      home: old.home,
      isUnsure: old.isUnsure,
      isInBase: true,
      ...(old.speaks && { speaks: old.speaks }),
    };
    return {
      ...hook,
      value: { ...fresh, ...own, ...(settings && Object.keys(settings).length > 0 && { settings }) },
    };
  });
}

/** Where the edits make the base's hooks the same as those of its own app's input, they are laid out as they are there. */
export function mergeHooks(three: Three, isOwnApp: boolean): Agent['hooks'] {
  const [, , { hooks: given }] = three;
  const keyOf = ({ value }: Sourced<AgentHook>): string =>
    JSON.stringify([value.event, value.matcher, value.command]);
  const merged = mergeWhole(three, 'hooks', keyOf, isSameRunning);
  const isInputs =
    isOwnApp &&
    merged.some(({ isBase }) => !isBase) &&
    merged.length === given.length &&
    merged.every((hook, index) => isSameRunning(hook, given[index] ?? hook));
  return isInputs ? given : isOwnApp ? merged : withEditsInPlace(merged, three[0].hooks);
}

export function mergeOpaque(three: Three, isOwnApp: boolean): Opaque[] {
  const keyOf = ({ path, value, files, message }: Opaque): string =>
    JSON.stringify(value !== undefined || files ? [path] : [path, message]);
  // Another app's files are only named, so what they hold is no news.
  const isSame = (a: Opaque, b: Opaque): boolean =>
    equal(a.value, b.value) && (!isOwnApp || haveSameFiles(a.files?.(), b.files?.()));
  return mergeWhole(three, 'opaque', keyOf, isSame, isOwnApp);
}

export function mergeRules([ours, before, after]: Three, isOwnApp: boolean): AgentRule[] {
  const key = ({ id }: AgentRule): string => slugFor(id.value, 'rule');
  return mergeLists({
    base: ours.rules,
    before: before.rules,
    after: after.rules.map((rule) => (isOwnApp ? rule : { ...rule, home: undefined })),
    key,
    baseKey: key,
    merge: (own, old, fresh) => ({ ...mergeFields(own, old, fresh), id: own.id }),
  });
}
