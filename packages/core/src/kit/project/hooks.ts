import { listWords } from '../../internal/text/index.ts';
import type { AgentHook } from '../../model/parts.ts';
import { canBlock } from '../../model/permissions/settings.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { adapterText } from '../running/adapter.ts';
import { type Hooks, printHooks, readHooks } from '../running/hook-shape.ts';
import { getsSameInput, readHook, spellHook } from '../running/translate-hook.ts';
import { dropHooks } from '../running/write.ts';
import type { Writer } from '../writer.ts';
import type { HookPlace, OpenProject, Placed } from './app.ts';

export function readProjectHooks({ tree, reader, settings }: OpenProject, { dialects }: HookPlace): Hooks {
  const [usual] = dialects;
  const adapter = tree.file(usual.adapter?.file ?? '');
  const hasAdapter = adapter !== undefined && tree.peekText(adapter) === adapterText(usual);
  if (hasAdapter) tree.text(adapter);
  const all = settings.map(({ file, source, staysHome }): Hooks => {
    const { hooks, restrictions } = readHooks(source.peek('hooks'), [file, 'hooks']);
    source.skip('hooks');
    return {
      restrictions,
      hooks: hooks.map(({ value, path }) => {
        const dialect = dialects.find(({ events }) => Object.values(events).includes(value.event)) ?? usual;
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
        const hook = readHook({ ...value, settings: rest }, dialect, hasAdapter);
        return { value: { ...hook, home: value.home }, path, ...(staysHome && { staysHome }) };
      }),
    };
  });
  return {
    hooks: all.flatMap(({ hooks }) => hooks),
    restrictions: all.flatMap(({ restrictions }) => restrictions),
  };
}

/** The hooks of one place. One that was made for Claude Code runs through the adapter. */
export function writeProjectHooks(
  fields: readonly Sourced<AgentHook>[],
  home: Path,
  place: HookPlace,
  out: Writer,
): Placed[] {
  const [usual] = place.dialects;
  const all = fields.map((field) => {
    const { speaks, isUnsure } = field.value;
    const own = place.dialects.find(({ id }) => id === speaks);
    // It was read from this very app, with no adapter around it.
    const isBare =
      !speaks &&
      isUnsure === true &&
      getsSameInput(field.value, usual) &&
      (out.isOwnApp || out.isKept(field) || field.value.isInBase === true);
    const isOwn = own !== undefined || isBare;
    return { field, value: spellHook(field.value, own ?? usual, isOwn), isWrapped: !isOwn && !speaks };
  });
  dropHooks(
    all.flatMap(({ field, value }) => (value ? [] : field)),
    out,
    `${out.target.label} has nothing like`,
  );
  const spelt = all.flatMap(({ value, ...rest }) => (value ? { value, ...rest } : []));
  for (const { field, isWrapped } of spelt.filter(({ field }) => !out.isKept(field))) {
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
      `they run through ${usual.adapter?.file}, which translates their input and answers`,
    );
    if (lost.length > 0) say(`goes without ${listWords(lost)}`);
    if (!getsSameInput(hook, usual))
      say(
        `may get other arguments from the tools of ${out.target.label}${canBlock(hook.event) ? ', and so may not block' : ''}`,
      );
  }
  if (spelt.length === 0) return [];
  const adapter = usual.adapter && spelt.some(({ isWrapped }) => isWrapped) && usual.adapter.file;
  if (adapter) out.derive([adapter], undefined, 'runs the hooks that were made for Claude Code');
  return [
    ...Object.entries(place.fields ?? {}).map(([key, value]): Placed => [[...home.slice(0, 1), key], value]),
    [home, printHooks(spelt)],
    ...(adapter ? [[[adapter], adapterText(usual)] as const] : []),
  ];
}
