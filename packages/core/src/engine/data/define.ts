import type { FormatDefinition } from '../../kit/format.ts';
import { Reader } from '../../kit/reader.ts';
import type { AgentData, AgentDefinition } from '../../model/data.ts';
import { commonTools } from '../../model/permissions/common-tools.ts';
import { withListsSpeltOut } from '../../model/permissions/permission.ts';
import { finish, type Reading } from '../read/read.ts';
import { checkData, checkDefinition } from './check.ts';
import { fromData } from './from-data.ts';
import { toData } from './to-data.ts';

/** Stands for the app of an agent that was written in code. It holds every kind of part, and is no target. */
export const inCode: FormatDefinition<'agent', 'json'> = {
  id: 'agent',
  label: 'an agent in code',
  role: {
    kind: 'runnable',
    expresses: [],
    skillsExpress: ['tools', 'denied-tools', 'read-only', 'manual-only', 'hooks', 'other'],
    holds: ['rules', 'commands', 'servers', 'hooks', 'routines'],
    offers: { app: 'code', fillsIn: true },
  },
  tools: commonTools,
  // An update finds its edits by this round trip.
  read: (source) =>
    fromData(
      Object.fromEntries(source.keys().map((key) => [key, source.skip(key) ?? source.peek(key)])) as never,
      inCode,
    ),
  write: (agent, out) => {
    const { permissions, restrictions, ...parts } = toData(agent, out.source, {});
    return { ...parts, permissions };
  },
};

/** Reads plain data as an agent of the format that it came from, so that its own app gets all of it back. */
export function openData(formats: readonly FormatDefinition[], data: AgentData): Reading {
  checkData(data);
  const format = formats.find(({ id }) => id === data.format) ?? inCode;
  const input = { kind: 'json', document: data, isData: true } as const;
  return finish(format, input, fromData(data as never, format), new Reader(), () => ({}));
}

/**
 * An agent written in code, as the same plain data that `readAgent` gives.
 *
 * @throws ValidationError where a field is missing, misspelt or of the wrong type, an id is repeated, or a schedule cannot be read.
 *
 * @example
 * ```ts
 * import { convert, defineAgent } from '@agentfmt/core';
 *
 * const agent = defineAgent({
 *   name: 'Bakery',
 *   instructions: 'Give every weight in grams.',
 *   permissions: [{ tool: 'shell', match: 'rm *', effect: 'deny' }],
 * });
 * console.log(Object.keys(convert(agent, { to: 'claude' }).output));
 * ```
 */
export function defineAgent(definition: AgentDefinition): AgentData<'agent'> {
  checkDefinition(definition);
  const { agent } = openData([], { ...definition, format: inCode.id } as AgentData);
  const data = toData(agent, inCode, {});
  // The permissions stay in the author's own words.
  return { ...data, format: inCode.id, permissions: withListsSpeltOut(definition.permissions ?? []) };
}
