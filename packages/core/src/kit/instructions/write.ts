import type { FileMap } from '../../internal/files/index.ts';
import type { Agent } from '../../model/agent.ts';
import { fold } from '../../model/text/sections.ts';
import { writeInstructions } from '../skills/texts.ts';
import type { Writer } from '../writer.ts';
import { hasHiddenComment } from './lines.ts';
import { learningSections, PROMPT, writePrompt } from './prompt.ts';
import type { InstructionFiles, InstructionPlaces } from './read.ts';
import { writeRules } from './rules.ts';
import { splitInstructions } from './split.ts';

/** The instructions, learnings and rules, in a new folder's `places` or in those of a base's layout. */
export function writeInstructionFiles(
  agent: Agent,
  out: Writer,
  places: InstructionPlaces | InstructionFiles,
): {
  /** The main file is undefined where it would be empty. */
  files: Partial<FileMap>;
  /** For each of the base's files that no longer counts, the one that has what is left of its text. */
  replaced: Map<string, string | undefined>;
} {
  const layout: InstructionFiles = {
    pieces: [],
    parents: new Map(),
    rules: [],
    scoped: new Map(),
    ...places,
  };
  const { file, learningsFile, showsComments } = layout;
  const text = learningsFile
    ? writeInstructions(agent, out, [file])
    : writePrompt({ ...agent, skills: [] }, out, [file]);
  const { files, replaced } = splitInstructions(text, layout);
  if (!showsComments) noteHiddenComment(agent, out, file);
  const learnings = learningsFile && {
    [learningsFile]:
      fold(
        PROMPT,
        files[learningsFile] ?? '',
        learningSections(agent, out, [learningsFile], learningsFile),
      ) || undefined,
  };
  const taken = learningsFile ? [...layout.rules, learningsFile] : layout.rules;
  const rules = writeRules(agent.rules, out, layout.scoped, layout, taken);
  return {
    files: { ...rules, ...files, [file]: files[file] || undefined, ...learnings },
    replaced: new Map(replaced.map((path) => [path, layout.parents.get(path)])),
  };
}

function noteHiddenComment({ instructions, rules }: Agent, out: Writer, file: string): void {
  if (out.source === out.target || out.base) return;
  const message = 'it has an HTML comment, which Claude Code will hide from the model';
  if (instructions && hasHiddenComment(instructions.value))
    out.change(instructions, [file], undefined, message, { impact: 'breaks' });
  // In a rule it is nearly always for a linter.
  for (const { text } of rules)
    if (hasHiddenComment(text.value))
      out.note({ kind: 'changed', impact: 'loses', path: text.path, message });
}
