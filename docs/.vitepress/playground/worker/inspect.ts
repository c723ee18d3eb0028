import { findAgents, type Member, type PlacedFinding, readAgent, validate } from '@agentfmt/core';
import { caught } from '../caught.ts';
import { excerpt, failure } from '../excerpt.ts';
import type { Given, Input, Inspection } from '../messages.ts';
import { open, type Readable } from './open.ts';
import { pack } from './pack.ts';
import { otherParts, partOf } from './parts.ts';

const keyOf = ({ path, name }: Member): string => `${path} ${name}`;

interface Inspected {
  readonly agent?: Readable | undefined;
  /** Call it once the agent has been used, since only then is it known which files that takes. */
  finish(): Inspection;
}

export function inspect({ input, from, member: key }: Given): Inspected {
  const opened = caught(() => open(input));
  if (opened instanceof Error) return { finish: () => failure(opened.issues[0]?.message ?? opened.message) };

  // Whatever stops the search for members, `validate` finds too.
  const found = caught(() => findAgents(opened.content, { name: input.name }));
  const all = found instanceof Error ? [] : found;
  const members = all.filter(({ input }) => input !== undefined);
  const member = members.find((one) => keyOf(one) === key) ?? members[0];
  const content = member?.input ?? opened.content;
  const options = { from, name: member?.name ?? input.name, path: member && `${input.name}/${member.path}` };

  const { format, findings } = validate(content, options);
  const data = format && caught(() => readAgent(content, options));
  const agent = !data || data instanceof Error ? undefined : { content, options, data };
  const listed = {
    members: members.map((one) => ({ key: keyOf(one), name: one.name })),
    absentMembers: all.length - members.length,
    root: member?.path,
  };
  const inspection: Inspection = {
    ...listed,
    format,
    name: agent?.data.name,
    findings: excerpt(member ? findings.map((finding) => placeInWhole(finding, member, input)) : findings),
    parts: agent?.data.skills.map(partOf),
    otherParts: agent && otherParts(agent.data),
  };
  const finish = (): Inspection => {
    const said =
      opened.lacking.size > 0 ? { ...listed, findings: excerpt([]), lacksFiles: true as const } : inspection;
    return { ...said, ...pack(input, opened, members.length > 1 ? undefined : agent) };
  };
  return { agent, finish };
}

/** A member's findings are placed from its own root. One that lies in no file of the input has no line to show. */
function placeInWhole(
  { file, line, column, ...finding }: PlacedFinding,
  member: Member,
  input: Input,
): PlacedFinding {
  const path = [member.path, file].filter(Boolean).join('/');
  if (input.kind !== 'folder' || !input.files.has(path)) return finding;
  return { ...finding, file: path, ...(line && { line }), ...(column && { column }) };
}
