import type { AgentSkill } from '../../model/agent.ts';
import { isHidden, isTest } from '../../model/skills/file-kinds.ts';
import { pathsIn } from '../../model/skills/mentions.ts';

/**
 * A skill may keep a file for another part, which names the skill and the file's path in it. Such a file is needed,
 * though its own skill never names it. Only code and documentation count: other files stay home as before.
 */
export function withLentFiles(parts: readonly AgentSkill[]): readonly AgentSkill[] {
  const isSpare = ({ value: { name, isNeeded, staysHome } }: AgentSkill['files'][number]): boolean =>
    !isNeeded && !staysHome && name.includes('/') && !isHidden(name) && !isTest(name);
  const spare = new Set(parts.flatMap(({ files }) => files.filter(isSpare).map(({ value }) => value.name)));
  if (spare.size === 0) return parts;
  /** For each such path, the words of the texts that name it and have no such file of their own. */
  const borrowers = new Map<string, Set<string>[]>();
  for (const { text, files } of parts) {
    const named = [...pathsIn(text?.value ?? '')].filter((path) => spare.has(path));
    if (named.length === 0) continue;
    const own = new Set(files.map(({ value }) => value.name));
    const words = new Set(text?.value.match(/[\w-]+/g));
    for (const path of named)
      if (!own.has(path) && !borrowers.get(path)?.push(words)) borrowers.set(path, [words]);
  }
  return parts.map((part) => {
    const isLent = (file: AgentSkill['files'][number]): boolean =>
      borrowers.get(file.value.name)?.some((words) => words.has(part.id.value)) === true && isSpare(file);
    if (!part.files.some(isLent)) return part;
    const files = part.files.map((file) =>
      isLent(file) ? { ...file, value: { ...file.value, isNeeded: true } } : file,
    );
    return { ...part, files };
  });
}
