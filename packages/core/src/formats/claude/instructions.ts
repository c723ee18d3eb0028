import type { Tree } from '../../internal/files/tree.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import type { Agent, Text } from '../../model/agent.ts';
import { wordsOf } from '../../model/skill-file.ts';
import type { Extra } from '../../model/source.ts';
import { readPrompt } from '../shared/prompt.ts';
import { Importer, type Inclusion } from './imports.ts';

export const INSTRUCTIONS_FILE = 'CLAUDE.md';

/** Claude Code has no file for shared learnings, but it loads every rule. */
export const LEARNINGS_FILE = '.claude/rules/agentfmt-learnings.md';

export interface Instructions extends Pick<Agent, 'instructions' | 'learnings'> {
  readonly file: string;
  readonly inclusions: readonly Inclusion[];
  readonly extras: readonly Extra[];
}

/** All that Claude Code loads at the start of a session, as one text. */
export function readInstructions(tree: Tree): Instructions {
  const own = [tree.file(INSTRUCTIONS_FILE), tree.file(`.claude/${INSTRUCTIONS_FILE}`)].filter(
    (path) => path !== undefined,
  );
  const [file = tree.file('AGENTS.md'), ...others] = own;
  const importer = new Importer(tree);
  const main = file ? importer.expand(file, tree.text(file)) : { text: '', inclusions: [] };

  let { text } = main;
  let learnings: Agent['learnings'] = [];
  const inclusions = [...main.inclusions];
  const joined: Text[] = [];
  for (const path of [...others, ...ruleFiles(tree)]) {
    if (importer.has(path)) continue;
    const source = { value: tree.text(path), path: [path] };
    const folded = path === LEARNINGS_FILE ? readPrompt(source) : undefined;
    learnings = folded?.learnings ?? learnings;
    const rule = importer.expand(
      path,
      folded ? (folded.instructions?.value ?? '') : ruleText(source.value),
    ).text;
    if (!rule.trim()) continue;
    const shown = (text && (text.endsWith('\n') ? '\n' : '\n\n')) + rule;
    text += shown;
    inclusions.push({ shown, written: '', file: path, source: folded ? rule : source.value, isRule: true });
    joined.push({ ...source, change: 'joined to the instructions' });
  }
  const parts = [...importer.parts, ...joined];
  const path = file ? [file] : (joined[0]?.path ?? []);
  return {
    file: file ?? INSTRUCTIONS_FILE,
    instructions: text ? { value: text, path, parts } : undefined,
    learnings,
    inclusions,
    extras: importer.extras,
  };
}

function ruleFiles(tree: Tree): string[] {
  const rules = tree.find('.claude/rules');
  const entries = rules?.kind === 'folder' ? tree.walk(rules.path) : [];
  return entries.filter(({ kind, name }) => kind === 'file' && /\.md$/i.test(name)).map(({ path }) => path);
}

/** No other format can limit a rule to some files, so the limit is put into words. */
function ruleText(text: string): string {
  const { data, body } = readFrontmatter(text);
  const { paths, ...rest } = data;
  const globs = Array.isArray(paths) ? wordsOf(paths) : [paths].filter((glob) => typeof glob === 'string');
  if (globs.length === 0) return text;
  const scope = `The following applies only to files that match ${globs.map((glob) => `\`${glob}\``).join(' or ')}.`;
  return `${scope}\n\n${Object.keys(rest).length > 0 ? text : body.replace(/^\n/, '')}`;
}
