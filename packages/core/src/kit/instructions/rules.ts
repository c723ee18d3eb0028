// Rules in a folder: files whose frontmatter names their paths, and instruction files in its subfolders.
import { type FileMap, joinPath, parentOf } from '../../internal/files/folder.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { readFrontmatter, updateFrontmatter, writeFrontmatter } from '../../internal/frontmatter/index.ts';
import { claimUnique, slugFor, splitLines } from '../../internal/text/index.ts';
import { equal } from '../../internal/values/index.ts';
import type { AgentRule } from '../../model/agent.ts';
import type { Writer } from '../writer.ts';
import type { Importer } from './imports.ts';
import { APPLY_TO_FILE, globsOf, isRuleHeader, pathsHeader, pathsKeyOf } from './rule-paths.ts';
import { type InstructionLayout, splitInstructions } from './split.ts';

/** Where the lines of one rule came from. */
export interface RuleLayout extends InstructionLayout {
  /** All that comes before its text. Empty where its folder says what it is for. */
  readonly header: string;
}

export interface RuleFile {
  readonly id: string;
  readonly file: string;
  /** Present where its place gives them, and not its frontmatter. */
  readonly paths?: readonly string[];
}

/** Frontmatter that says when a rule applies, with the blank line after it. It is no part of the rule's text. */
export function ruleHeader(file: string, text: string): string {
  const { data, body } = readFrontmatter(text);
  return isRuleHeader(data) || APPLY_TO_FILE.test(file)
    ? text.slice(0, text.length - body.replace(/^\n/, '').length)
    : '';
}

const globFor = (folder: string): string => `${folder.replace(/[[\]{}()*?!]/g, '\\$&')}/**`;

/** Each marks a folder as another agent, or another repository. */
const OTHERS = ['.git', '.claude-plugin', '.houston', 'houston.json', 'SKILL.md'];

/** The first of `names` in each subfolder of a project, as a rule for that folder. */
export function nestedRuleFiles(tree: Tree, names: readonly string[]): RuleFile[] {
  const enters = ({ name, path }: TreeEntry): boolean =>
    !/^(\.|(fixtures|testdata)$)/.test(name) && !OTHERS.some((other) => tree.find(joinPath(path, other)));
  return Array.from(tree.folders('', enters)).flatMap(({ path }) => {
    const file = path && tree.file(...names.map((name) => joinPath(path, name)));
    return file ? { id: path, file, paths: [globFor(path)] } : [];
  });
}

/** Reads each file that `importer` has not taken into the instructions, with its own imports. */
export function readRules(
  tree: Tree,
  files: readonly RuleFile[],
  importer: Importer,
): { rules: AgentRule[]; layouts: Map<string, RuleLayout> } {
  const [layouts, taken, counts] = [
    new Map<string, RuleLayout>(),
    new Set<string>(),
    new Map<string, number>(),
  ];
  const rules = files.flatMap(({ id, file, paths }): AgentRule[] => {
    if (importer.has(file)) return [];
    const whole = tree.text(file);
    const header = paths ? '' : ruleHeader(file, whole);
    const own = importer.another();
    own.add(file, splitLines(whole.slice(header.length), [file]));
    const { pieces, parents, parts } = own;
    const value = pieces.flatMap(({ shown }) => shown).join('\n');
    if (!value.trim()) return [];
    layouts.set(file, { file, header, pieces, parents, rules: [] });
    const path = [file];
    const slug = slugFor(id, 'rule');
    const unique = claimUnique(slug, taken, undefined, counts);
    return [
      {
        path,
        home: file,
        id: { value: unique === slug ? id : unique, path },
        paths: { value: paths ?? globsOf(readFrontmatter(whole).data), path },
        text: { value, path, parts },
      },
    ];
  });
  return { rules, layouts };
}

/** A rule's own file, and those of its imports that it changes. The others are someone's documents, and outlive it. */
function updateRule(text: string, paths: readonly string[], layout: RuleLayout): FileMap {
  const { file, header, pieces } = layout;
  const { data } = readFrontmatter(header);
  const head =
    !header || equal(globsOf(data), paths)
      ? header
      : updateFrontmatter(header, pathsHeader(pathsKeyOf(data), paths));
  const { files } = splitInstructions(text, layout);
  const old = splitInstructions(pieces.flatMap(({ shown }) => shown).join('\n'), layout).files;
  const edited = Object.entries(files).filter(([path, content]) => content !== old[path]);
  return { ...Object.fromEntries(edited), [file]: head + (files[file] ?? '') };
}

/** Writes each rule where it was, or else in a new file in `folder`. */
export function writeRules(
  rules: readonly AgentRule[],
  out: Writer,
  layouts: ReadonlyMap<string, RuleLayout> | undefined,
  {
    rulesFolder: folder = '',
    ruleEnding = '.md',
  }: { readonly rulesFolder?: string; readonly ruleEnding?: string },
  takenFiles: readonly string[] = [],
): FileMap {
  const taken = new Set(
    [...takenFiles, ...(layouts?.keys() ?? [])].map((file) => file.replace(/(\.instructions)?\.md$/i, '')),
  );
  const counts = new Map<string, number>();
  const files = rules.map(({ id, home = '', ...fields }): FileMap => {
    const { value: paths } = fields.paths;
    const layout = layouts?.get(home);
    const isNested =
      (layout !== undefined || out.isOwnApp) &&
      equal(paths, [globFor(parentOf(home))]) &&
      /(^|\/)(claude|agents|gemini)\.md$/i.test(home);
    const stem = joinPath(folder, slugFor(id.value, 'rule'));
    const file =
      layout?.header || isNested ? home : claimUnique(stem, taken, stem.length + 10, counts) + ruleEnding;
    for (const field of [id, fields.paths]) out.carry<unknown>(field, [file]);
    const text = out.carry(fields.text, [file]);
    if (layout && file === home) return updateRule(text, paths, layout);
    if (layout) out.moves.set(file, home);
    const header = pathsHeader(APPLY_TO_FILE.test(file) ? 'applyTo' : 'paths', paths);
    return { [file]: isNested ? text : writeFrontmatter(header, `\n${text}`) };
  });
  return Object.fromEntries(files.flatMap((some) => Object.entries(some)));
}
