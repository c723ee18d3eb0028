import { findCuts } from '../../internal/frontmatter/cuts.ts';
import { holdsFiles } from '../../kit/format.ts';
import type { Writer } from '../../kit/writer.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { portableText } from '../../model/skills/portable-skill.ts';
import type { Path, ReportEntry } from '../../validators/index.ts';
import type { Reading } from '../read/read.ts';
import type { Written } from '../write/write.ts';

const lostFrom = (text: string, path: Path, asWritten = (): string => ''): ReportEntry[] =>
  findCuts(text).flatMap(({ key, rest, problem }) =>
    asWritten().includes(rest)
      ? []
      : { kind: 'shortened', impact: 'loses', path: [...path, key], message: problem },
  );

/** A writer records no value where it spells a part anew in a folder, or folds it whole into a longer text. */
function writtenText(skill: AgentSkill, out: Writer): string {
  if (!skill.text) return '';
  const value = out.fates.get(skill.text)?.value;
  if (typeof value === 'string') return value;
  return holdsFiles(out.target) ? '' : portableText(skill, skill.id.value);
}

/** Each comment that may be the end of a sentence, in an agent's own file or a part's, and that the output lacks. */
export function cutEntries(
  source: Reading,
  base: Reading | undefined,
  { agent, out }: Written,
): ReportEntry[] {
  const { input } = source;
  const given = new Map(source.agent.skills.map(({ path, text }) => [path, text]));
  const ofParts = agent.skills.flatMap((skill) => {
    const own = given.get(skill.path);
    if (!own || skill.isThere || out.isKept(skill.text) || (out.isOwnApp && own.written)) return [];
    return lostFrom(String(own.written ?? own.value), own.path, () => writtenText(skill, out));
  });
  // A file that passes through is its own base.
  return input.kind === 'text' && input !== base?.input ? [...lostFrom(input.text, []), ...ofParts] : ofParts;
}
