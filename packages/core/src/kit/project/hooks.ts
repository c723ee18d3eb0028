import type { Tree } from '../../internal/files/tree.ts';
import { listWords, textOf } from '../../internal/text/index.ts';
import type { AgentHook } from '../../model/parts.ts';
import { isGuard } from '../../model/permissions/settings.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { adapterText } from '../running/adapter.ts';
import { eventsOf, type HookDialect } from '../running/hook-dialect.ts';
import { type Hooks, printHooks, readHooks } from '../running/hook-shape.ts';
import { getsSameInput, readHook, spellHook } from '../running/translate-hook.ts';
import { dropHooks } from '../running/write.ts';
import type { Writer } from '../writer.ts';
import type { HookPlace, OpenProject, Placed } from './app.ts';

/** The dialect that has an event under this name of the app's own. */
const dialectOf = (event: string, { dialects }: HookPlace): HookDialect | undefined =>
  dialects.find((dialect) => Object.values(eventsOf(dialect)).includes(event));

/** Takes our adapter for a dialect, if the folder has it unchanged. */
function takeAdapter(tree: Tree, dialect: HookDialect): boolean {
  const file = tree.file(dialect.adapter?.file ?? '');
  if (file === undefined || tree.peekText(file) !== adapterText(dialect)) return false;
  tree.text(file);
  return true;
}

export function readProjectHooks({ tree, reader, settings }: OpenProject, place: HookPlace): Hooks {
  const adapted = place.dialects.filter((dialect) => takeAdapter(tree, dialect));
  const all = settings.map(({ file, source, staysHome }): Hooks => {
    const { hooks, restrictions } = readHooks(source.peek('hooks'), [file, 'hooks']);
    source.skip('hooks');
    return {
      restrictions,
      hooks: hooks.map(({ value, path }) => {
        const dialect = dialectOf(value.event, place) ?? place.dialects[0];
        const { env, ...rest } = value.settings ?? {};
        const message = `the variables of its hook for ${value.event} stay home`;
        if (env)
          reader.leave({
            path: [...path, value.event, 'env'],
            value: env,
            impact: 'breaks',
            message,
            staysHome: true,
            isSecret: true,
          });
        const hook = readHook({ ...value, settings: rest }, dialect, adapted.includes(dialect));
        return { value: { ...hook, home: value.home }, path, ...(staysHome && { staysHome }) };
      }),
    };
  });
  return {
    hooks: all.flatMap(({ hooks }) => hooks),
    restrictions: all.flatMap(({ restrictions }) => restrictions),
  };
}

const readsTranscript = ({ command, files }: AgentHook): boolean =>
  [command, ...(files?.() ?? []).map(({ content }) => textOf(content()))].some((text) =>
    text?.includes('transcript_path'),
  );

/** The hooks of one place. One that was made for Claude Code runs through the adapter. */
export function writeProjectHooks(
  fields: readonly Sourced<AgentHook>[],
  home: Path,
  place: HookPlace,
  out: Writer,
): Placed[] {
  const { dialects } = place;
  const all = fields.map((field) => {
    const { event, speaks, isUnsure } = field.value;
    const own = dialects.find(({ id }) => id === speaks);
    const dialect =
      own ?? dialects.find((one) => one.adapter && Object.hasOwn(eventsOf(one), event)) ?? dialects[0];
    // It was read from this very app, with no adapter around it.
    const isBare =
      !speaks &&
      isUnsure === true &&
      getsSameInput(field.value, dialect) &&
      (out.isOwnApp || out.isKept(field) || field.value.isInBase === true);
    const isOwn = own !== undefined || isBare;
    return { field, dialect, value: spellHook(field.value, dialect, isOwn), isWrapped: !isOwn && !speaks };
  });
  dropHooks(
    all.flatMap(({ field, value }) => (value ? [] : field)),
    out,
    `${out.target.label} has nothing like`,
  );
  const spelt = all.flatMap(({ value, ...rest }) => (value ? { value, ...rest } : []));
  for (const { field, dialect, isWrapped } of spelt.filter(({ field }) => !out.isKept(field))) {
    const { value: hook, path } = field;
    const say = (problem: string): void =>
      out.note({ kind: 'changed', impact: 'breaks', path, message: `its hook for ${hook.event} ${problem}` });
    const lost = Object.keys(hook.settings ?? {}).filter((key) => !/^(timeout|statusMessage)$/.test(key));
    if (place.step)
      out.needStep(path, `${out.target.label} skips a hook until a person trusts it`, place.step);
    if (!isWrapped) continue;
    out.change(
      field,
      home,
      undefined,
      `they run through ${dialect.adapter?.file}, which translates their input and answers`,
    );
    if (lost.length > 0) say(`goes without ${listWords(lost)}`);
    if (readsTranscript(hook))
      say(`reads the transcript, which ${out.target.label} does not keep in the same form`);
    if (!getsSameInput(hook, dialect))
      say(
        `may get other arguments from the tools of ${out.target.label}${isGuard(hook) ? ', and so may not block' : ''}`,
      );
  }
  if (spelt.length === 0) return [];
  const adapters = [
    ...new Set(spelt.flatMap(({ dialect, isWrapped }) => (isWrapped ? dialect : []))),
  ].flatMap((dialect): Placed[] => (dialect.adapter ? [[[dialect.adapter.file], adapterText(dialect)]] : []));
  for (const [path] of adapters) out.derive(path, undefined, 'runs the hooks that were made for Claude Code');
  return [
    ...Object.entries(place.fields ?? {}).map(([key, value]): Placed => [[...home.slice(0, 1), key], value]),
    [home, printHooks(spelt, place.flatEvents)],
    ...adapters,
  ];
}
