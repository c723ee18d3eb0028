import type { Tree } from '../../internal/files/tree.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { splitLines } from '../../internal/text/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Text } from '../../model/sourced.ts';
import type { Reader } from '../reader.ts';
import { Importer } from './imports.ts';
import { readPrompt } from './prompt.ts';
import { globsOf } from './rule-paths.ts';
import { nestedRuleFiles, type RuleFile, type RuleLayout, readRules, ruleHeader } from './rules.ts';
import type { InstructionLayout } from './split.ts';

/** Where an app looks for instructions in a folder. */
export interface InstructionPlaces {
  /** The main file, in a new folder. */
  readonly file: string;
  /** A folder of rules. Each that names no paths joins the instructions. */
  readonly rulesFolder?: string;
  /** What the name of a rule's file there ends in. By default `.md`. */
  readonly ruleEnding?: string;
  /** Another tool's folder of rules, which its app loads too. */
  readonly sharedRules?: string;
  /** A file in that folder, for learnings. Without it, they are sections of the instructions. */
  readonly learningsFile?: string;
  /** The names of the file that holds a subfolder's instructions. The first that is there counts. */
  readonly nested: readonly string[];
  /** Its app hides no HTML comment from the model. */
  readonly showsComments?: boolean;
}

/** Which file each line of the instructions and the rules came from, so that an update can put it back. */
export interface InstructionFiles extends InstructionPlaces, InstructionLayout {
  /** That of each rule with paths, by its file. */
  readonly scoped: ReadonlyMap<string, RuleLayout>;
}

/**
 * All that an app loads at the start of a session, as one text with its imports, and the rules that it loads for some
 * files. The first of `files` is the main one, and the others join it.
 */
export function readInstructionFiles(
  tree: Tree,
  reader: Reader,
  [found, ...others]: readonly string[],
  places: InstructionPlaces,
): Pick<Agent, 'instructions' | 'learnings' | 'rules'> & { layout: InstructionFiles } {
  const { rulesFolder, sharedRules, learningsFile, nested: names, showsComments = false } = places;
  const file = found ?? places.file;
  const importer = new Importer(tree, reader, { showsComments });
  const { pieces, parents } = importer;
  if (found && tree.text(found)) importer.add(found, splitLines(tree.text(found), [found]));

  let learnings: Agent['learnings'] = [];
  const [joined, scoped]: [Text[], RuleFile[]] = [[], []];
  const idsIn = (folder: string | undefined, ending = '.md'): [file: string, id: string][] =>
    (folder ? tree.walk(folder) : []).flatMap(({ kind, path }) =>
      kind === 'file' && path.toLowerCase().endsWith(ending)
        ? [[path, path.slice(`${folder}/`.length, -ending.length)]]
        : [],
    );
  const ids = new Map([...idsIn(rulesFolder, places.ruleEnding), ...idsIn(sharedRules)]);
  for (const path of [...others, ...ids.keys()]) {
    if (importer.has(path)) continue;
    const source = { value: tree.text(path), path: [path] };
    if (!others.includes(path) && globsOf(readFrontmatter(source.value).data).length > 0) {
      scoped.push({ id: ids.get(path) ?? path, file: path });
      continue;
    }
    const folded = path === learningsFile ? readPrompt(source) : undefined;
    learnings = folded?.learnings ?? learnings;
    const text = folded ? (folded.instructions?.value ?? '') : source.value;
    if (!text.trim()) continue;
    if (pieces.findLast(({ shown }) => shown.length > 0)?.shown.at(-1))
      pieces.push({ file, written: [], shown: [''] });
    const header = ruleHeader(path, text);
    if (header) pieces.push({ file: path, written: splitLines(header.replace(/\n$/, '')), shown: [] });
    importer.add(path, splitLines(text.slice(header.length), [path]));
    importer.endFile(file);
    parents.set(path, file);
    joined.push({ ...source, change: 'joined to the instructions' });
  }
  const nested = names.length > 0 ? nestedRuleFiles(tree, names) : [];
  const { rules, layouts } = readRules(tree, [...scoped, ...nested], importer);
  const value = pieces.flatMap(({ shown }) => shown).join('\n');
  const path = found ? [found] : (joined[0]?.path ?? []);
  return {
    instructions: value ? { value, path, pieces, parts: [...importer.parts, ...joined] } : undefined,
    learnings,
    rules,
    layout: {
      ...places,
      file,
      pieces,
      parents,
      scoped: layouts,
      rules: joined.map((rule) => String(rule.path[0])),
    },
  };
}
