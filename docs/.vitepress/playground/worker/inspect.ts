import {
  findAgents,
  type Member,
  type PlacedFinding,
  readAgent,
  type SkillData,
  validate,
} from '@agentfmt/core';
import { excerpt, failure } from '../excerpt.ts';
import type { Given, Input, Inspection, Part } from '../messages.ts';
import { caught } from './caught.ts';
import { open, type Readable } from './open.ts';
import { pack } from './pack.ts';

const keyOf = ({ path, name }: Member): string => `${path} ${name}`;

export function inspect({ input, from, member: key }: Given): { inspection: Inspection; agent?: Readable } {
  const opened = caught(() => open(input));
  if (opened instanceof Error) return { inspection: failure(opened.issues[0]?.message ?? opened.message) };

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
  const inspection: Inspection = {
    format,
    findings: excerpt(member ? findings.map((finding) => placeInWhole(finding, member, input)) : findings),
    members: members.map((one) => ({ key: keyOf(one), name: one.name })),
    absentMembers: all.length - members.length,
    root: member?.path,
    parts: agent?.data.skills.map(partOf),
    packed: pack(input, opened, agent),
  };
  return { inspection, ...(agent && { agent }) };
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

function partOf({ id, kind, description, text = '', files }: SkillData): Part {
  const size = files.reduce((sum, file) => sum + (file.text?.length ?? 0), text.length);
  return { id, kind, description, size };
}
