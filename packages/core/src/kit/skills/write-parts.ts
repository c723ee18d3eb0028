import { type FileMap, joinPath, parentOf } from '../../internal/files/index.ts';
import { claimUnique, slugFor } from '../../internal/text/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import type { Writer } from '../writer.ts';
import { embedFiles } from './embedded-files.ts';
import { writeSkillText } from './texts.ts';
import { writeCompanions } from './write.ts';

/** Writes commands and subagents in `commands/` and `agents/` on a `shelf`, or where the base already has them. */
export function writePartFiles(parts: readonly AgentSkill[], out: Writer, shelf: string): FileMap {
  const [taken, counts] = [new Set<string>(), new Map<string, number>()];
  const claim = (stem: string): string => `${claimUnique(stem, taken, stem.length + 10, counts)}.md`;
  for (const { homes = [] } of out.base?.agent.skills ?? [])
    for (const home of homes) taken.add(home.slice(0, -'.md'.length));
  const files: FileMap = {};
  for (const part of parts.filter(({ isThere }) => !isThere))
    Object.assign(files, writePart(part, out, shelf, claim));
  return files;
}

/** A command or a subagent stays what it is, in the file that it came from. */
function writePart(part: AgentSkill, out: Writer, shelf: string, claim: (stem: string) => string): FileMap {
  const [home] = out.base ? (part.homes ?? []) : [];
  const root = joinPath(shelf, part.kind === 'command' ? 'commands' : 'agents');
  const id = out.carry(part.id, []);
  const stem = part.kind === 'command' && !home ? id : slugFor(id, 'agent');
  // A command is named by its file, and a subagent by its frontmatter.
  const file =
    home && (out.isKept(part.id) || part.kind === 'subagent')
      ? home
      : claim(joinPath(home ? parentOf(home) : root, stem));
  if (home && file !== home) out.moves.set(file, home);
  // No key makes a subagent manual-only.
  const restrictions = part.kind === 'subagent' ? [] : part.restrictions;
  const text = writeSkillText({ ...part, kind: undefined, restrictions }, stem, out, [file]);
  const isApart = ({ value }: AgentSkill['files'][number]): boolean =>
    Boolean(value.homes?.length) || out.source === out.target;
  return {
    [file]: embedFiles(
      text,
      part.files.filter((companion) => !isApart(companion)),
      out,
      [file],
    ),
    ...writeCompanions(part.files.filter(isApart), [shelf], true, out),
  };
}
