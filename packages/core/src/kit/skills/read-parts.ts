import { holdsMarkdown, nameOf, type Tree } from '../../internal/files/index.ts';
import { lacksOpeningFence, readFrontmatter } from '../../internal/frontmatter/index.ts';
import { textOf } from '../../internal/text/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import { isReadme } from '../../model/clutter.ts';
import { isNo } from '../../model/permissions/settings.ts';
import { asText, describeRepair, headerOf, headerValue, summarise } from '../../model/skills/skill-file.ts';
import type { Reader } from '../reader.ts';
import { skillFolders, tidyFences } from './read.ts';
import { type OwnFiles, withSharedFiles } from './shared-files.ts';

/** The commands or subagents at or below `roots`, each one Markdown file. A file that was read already is none. */
export function readPartFiles(
  tree: Tree,
  roots: readonly string[],
  kind: 'command' | 'subagent',
  { isPlugin }: OwnFiles,
): AgentSkill[] {
  const ids = new Map<string, string>();
  const skillFiles = new Set(tree.usedFiles());
  for (const root of roots) {
    const entries = tree.file(root) ? [tree.find(root)] : tree.walk(root);
    for (const entry of entries) {
      if (
        entry?.kind !== 'file' ||
        !/\.md$/i.test(entry.name) ||
        ids.has(entry.path) ||
        skillFiles.has(entry.path)
      )
        continue;
      const text = textOf(tree.content(entry.path)) ?? tree.text(entry.path);
      // In a project, a subagent's file with no frontmatter is documentation.
      const isBare = (): boolean => readFrontmatter(text).status === 'missing' && !lacksOpeningFence(text);
      if (!text.trim() || isReadme(entry.path, () => text) || (kind === 'subagent' && !isPlugin && isBare()))
        continue;
      ids.set(
        entry.path,
        (entry.path.slice(root ? root.length + 1 : 0) || nameOf(entry.path)).slice(0, -'.md'.length),
      );
    }
  }
  return [...ids].map(([file, id]) => {
    const path = [file];
    const text = tidyFences({ value: tree.text(file), path });
    const value = kind === 'subagent' ? asText(headerOf(text).data.name) || nameOf(id) : id;
    return { kind, path, id: { value, path }, homes: [file], text, files: [] };
  });
}

/** Claude Code forgives frontmatter that other readers refuse, so a part that leaves it is repaired. */
function repaired(part: AgentSkill): AgentSkill {
  const { text, repairs, status, problem } = headerOf(part.text);
  if (!part.text || (repairs.length === 0 && status !== 'misplaced')) return part;
  const change =
    repairs.length > 0 ? describeRepair(repairs) : `its frontmatter was moved to the top: ${problem}`;
  return { ...part, text: { ...part.text, value: text, change } };
}

/** Several tools' folders may each have a part of one name, kept by hand. That of the earlier folder counts. */
function withoutShadowed(parts: readonly AgentSkill[], reader: Reader): AgentSkill[] {
  const firsts = new Map<string, AgentSkill>();
  const shelfOf = ({ path }: AgentSkill): string | undefined => /^\.[\w-]+\//.exec(String(path[0]))?.[0];
  return parts.filter((part) => {
    const key = `${part.kind} ${part.id.value}`;
    const first = firsts.get(key) ?? firsts.set(key, part).get(key) ?? part;
    if (!shelfOf(first) || !shelfOf(part) || shelfOf(first) === shelfOf(part)) return true;
    reader.leave({
      path: part.path,
      impact: 'loses',
      message: `${first.path[0]} has the same name, and takes its place`,
    });
    return false;
  });
}

/**
 * For an app that forgives broken frontmatter: mends each part's, and adds the files that it names outside its own folder.
 * With a `reader`, a part that another of its name hides is reported and left out.
 */
export const completeParts = (
  tree: Tree,
  parts: readonly AgentSkill[],
  own: OwnFiles,
  reader?: Reader,
): AgentSkill[] =>
  withSharedFiles((reader ? withoutShadowed(parts, reader) : parts).map(repaired), tree, own);

/** Whether a folder has skills or commands at its root, as a plugin does that has no manifest. */
export function hasRootParts(tree: Tree): boolean {
  if (skillFolders(tree, 'skills').length > 0) return true;
  // Any folder of agents' files may have a folder of commands too.
  return holdsMarkdown(tree, 'commands') && !tree.list('').some(({ name }) => /(?<!readme)\.md$/i.test(name));
}

/** The description under which a skill is offered to people. One that only the model can start has none. */
export const offeredAs = (skill: AgentSkill): string | undefined =>
  isNo(headerValue(skill, 'user-invocable')) ? undefined : summarise(skill).description.value;
