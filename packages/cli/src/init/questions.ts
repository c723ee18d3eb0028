import type { Format, Supplies } from '@agentfmt/core';
import { currentConverter, type InitOptions, planInit } from '@agentfmt/core/node';
import { loadPrompts } from '../shared/confirm.ts';
import { safe } from '../shared/terminal.ts';

const output = process.stderr;

async function answer<Value>(question: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await question;
  if (typeof value === 'symbol') throw new Error('cancelled, and nothing was written');
  return value as Exclude<Value, symbol>;
}

/** Asks for a new agent's name and description, for the targets, and for what those lack. */
export async function askForOptions(folder: string): Promise<InitOptions> {
  const { starter, config } = planInit(folder);
  const { text, select, multiselect } = await loadPrompts();
  const withDefault = (message: string, usual: string): Promise<string> =>
    answer(text({ message, placeholder: safe(usual), defaultValue: safe(usual), output }));

  const identity = starter && {
    name: await withDefault('What is the agent called?', starter.name),
    description: await withDefault('What does it do?', starter.description),
  };
  const chosen = await answer(
    multiselect<Format>({
      message: 'Which formats should sync write?',
      options: currentConverter().formats.map((value) => ({
        value,
        label: value,
        hint: currentConverter().formatInfo(value).label,
      })),
      initialValues: config.agents[0]?.targets.map(({ to }) => to) ?? [],
      output,
    }),
  );

  const supplies = new Map<Format, Supplies[Format]>();
  const options = (): InitOptions => ({
    ...identity,
    targets: chosen.map((to) => ({ to, supply: supplies.get(to) })),
  });
  for (const { to, field, example, choices = [] } of planInit(folder, options()).missing) {
    const message = `Which ${field} should the ${to} target have?`;
    const validate = (typed = ''): string | undefined => (typed.trim() ? undefined : 'It has no default.');
    const value = await answer(
      choices.length > 0
        ? select({ message, options: choices.map((value) => ({ value })), initialValue: example, output })
        : text({ message: example ? `${message} Such as ${example}` : message, validate, output }),
    );
    supplies.set(to, currentConverter().assign(to, supplies.get(to) ?? {}, field, String(value).trim()));
  }
  return options();
}
