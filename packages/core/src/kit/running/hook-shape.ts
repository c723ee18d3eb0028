// A map of events to hooks, as most coding tools lay it out.
import { compact, type Fields, groupBy, isFields } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Hook } from '../../model/parts.ts';
import type { Path } from '../../validators/index.ts';

/** Hooks, and the restriction that stands for those that cannot be read. */
export type Hooks = Pick<Agent, 'hooks' | 'restrictions'>;

const listOf = (value: unknown): Fields[] =>
  [value].flat().map((item) => (isFields(item) ? item : { value: item }));

/** Events map to groups, each of which has a matcher and handlers. A handler outside any group is read as it was meant. */
function parseHooks(events: Fields): Hook[] {
  return Object.entries(events).flatMap(([event, groups]): Hook[] => {
    const hooks = listOf(groups).flatMap(({ matcher, hooks: handlers, ...bare }) =>
      listOf(handlers ?? bare).map(({ type, command, ...rest }): Hook => {
        const isPlain = type === 'command' && typeof command === 'string';
        const settings = compact({
          ...(!isPlain && { type: type ?? null }),
          ...(typeof command !== 'string' && { command }),
          ...rest,
        }) as Fields;
        return {
          event,
          ...(Boolean(matcher) && {
            matcher: typeof matcher === 'string' ? matcher : JSON.stringify(matcher),
          }),
          ...(typeof command === 'string' && { command }),
          ...(Object.keys(settings).length > 0 && { settings }),
        };
      }),
    );
    return hooks.length > 0 ? hooks : [{ event }];
  });
}

/** Hooks that cannot be read may block a tool, and so count as a restriction. */
export function readHooks(events: unknown, path: Path, home: Path = path): Hooks {
  if (events === undefined) return { hooks: [], restrictions: [] };
  if (!isFields(events))
    return { hooks: [], restrictions: [{ path, value: { kind: 'hooks', setting: events } }] };
  return {
    hooks: parseHooks(events).map((hook) => ({ value: { ...hook, home }, path, written: events })),
    restrictions: [],
  };
}

/** The map of events for the hooks of one place. Where all are from one document, it is that document's own. */
export function printHooks(
  fields: readonly { readonly value: Hook; readonly written?: unknown }[],
  flatEvents?: RegExp,
): unknown {
  const written = fields[0]?.written;
  if (
    isFields(written) &&
    fields.every((field) => field.written === written) &&
    parseHooks(written).length === fields.length
  )
    return written;
  const events = [
    ...groupBy(
      fields.map(({ value }) => value),
      ({ event }) => event,
    ),
  ].map(([event, hooks]) => {
    const handled = hooks.filter(({ command, settings }) => command !== undefined || settings);
    const groups = [...groupBy(handled, ({ matcher }) => matcher)].map(([matcher, some]) => ({
      matcher,
      hooks: some.map(({ command, settings: { type = 'command', ...rest } = {} }) => ({
        type: type ?? undefined,
        command,
        ...rest,
      })),
    }));
    return [
      event,
      flatEvents?.test(event)
        ? groups.flatMap(({ matcher, hooks }) => hooks.map((one) => ({ matcher, ...one })))
        : groups,
    ];
  });
  return Object.fromEntries(events);
}
