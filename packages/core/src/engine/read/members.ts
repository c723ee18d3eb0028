import { isFileContent } from '../../internal/files/folder.ts';
import { overlay } from '../../internal/files/overlay.ts';
import { subFolder } from '../../internal/files/sub-folder.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { opensWithFrontmatter } from '../../internal/frontmatter/peek.ts';
import { textOf } from '../../internal/text/index.ts';
import { isFields } from '../../internal/values/index.ts';
import { containerOf, extensionOf, type FormatDefinition, type Member } from '../../kit/format.ts';
import { Reader } from '../../kit/reader.ts';
import { isReadme } from '../../model/clutter.ts';
import { SKILL_FILE } from '../../model/skills/skill-file.ts';
import { type Match, match } from './detect.ts';
import { contentOf, type Input, kindOf } from './input.ts';
import { projectLimits } from './restrictions.ts';

/** Files that coding tools load as something other than an agent. */
const OTHER_KINDS =
  /(^|\/)(commands|skills|rules|output-styles|\.github\/(prompts|instructions))\/|\.(prompt|instructions)\.md$|(^|\/)(skill|claude|agents)\.md$/i;

/** A repository's forms, whose frontmatter has a name as an agent's does. */
const TEMPLATES = /(^|\/)((issue|discussion|(pull|merge)_request)_templates?(\/|\.md$)|\.changeset\/)/i;

/** A repository's own pages. An agent may have such a name too, but then it has frontmatter. */
const PAGES =
  /(^|\/)(changelog|contributing|licen[cs]e|sources|security|support|code[_-]of[_-]conduct|governance|authors|maintainers|notice)\.md$/i;

/** How far down a folder's agents are looked for: `plugins/group/name`. */
const FOLDER_DEPTH = 3;

/** The agents that an input stands for, such as a marketplace's plugins. Undefined where it is one agent, or none. */
export function findMembers(
  formats: readonly FormatDefinition[],
  found: Match,
  path: string,
): readonly Member[] | undefined {
  const { input } = found;
  const isSettings = input.kind === 'json' && !found.confidence && isFields(input.document);
  const content = isSettings ? (input.text ?? JSON.stringify(input.document)) : undefined;
  for (const format of formats) {
    // A text format may also keep its agents in a JSON file of settings.
    const looksAt =
      kindOf(format) === input.kind ? contentOf(input) : kindOf(format) === 'text' ? content : undefined;
    const members = looksAt === undefined ? undefined : format.project?.members?.(looksAt as never, { path });
    if (members?.length) return members;
  }
  if (input.kind !== 'folder' || isSure(found) || (found.confidence && hasOwnFile(input.tree)))
    return undefined;
  const folders = agentFolders(formats, input.tree, '', FOLDER_DEPTH);
  if (folders.some(({ input }) => !isFileContent(input))) return folders;
  return isOneAgent(found) ? undefined : agentFiles(formats, input.tree, path);
}

const isSure = ({ confidence }: Match): boolean => confidence === 'certain' || confidence === 'likely';

/** Whether a folder is an agent itself. A coding tool's project with only subagents and settings stands for those agents. */
export const isOneAgent = (found: Match): boolean =>
  isSure(found) || found.formats.some(({ role }) => role.kind === 'card' || !role.translatesParts);

const hasOwnFile = (tree: Tree): boolean => tree.file(SKILL_FILE, 'AGENTS.md') !== undefined;

/** Beside the folders that are agents, one that holds only agents' files stands for those. */
function agentFolders(
  formats: readonly FormatDefinition[],
  tree: Tree,
  parent: string,
  depth: number,
): Member[] {
  const children =
    depth > 0 ? tree.list(parent).filter(({ kind, name }) => kind === 'folder' && !name.startsWith('.')) : [];
  return children.flatMap(({ path, name, storedAt }): Member[] => {
    if (tree.file(`${path}/${SKILL_FILE}`)) return [];
    const input = subFolder(tree.folder, storedAt);
    const inner = tree.afresh(input);
    if (isSure(match(formats, { kind: 'folder', tree: inner }, path))) return [{ path, name, input }];
    const files = homesIn(formats, inner).length > 0 ? agentFiles(formats, inner, path) : undefined;
    return (
      files?.map((file) => ({ ...file, path: `${path}/${file.path}` })) ??
      agentFolders(formats, tree, path, depth - 1)
    );
  });
}

function homesIn(formats: readonly FormatDefinition[], tree: Tree): string[] {
  return [...new Set(formats.flatMap(({ project }) => project?.homes ?? []))].filter(
    (home) => tree.find(home)?.kind === 'folder',
  );
}

function agentFiles(
  formats: readonly FormatDefinition[],
  tree: Tree,
  root: string,
): readonly Member[] | undefined {
  const texts = formats.filter((format) => containerOf(format) === 'text');
  const endings = texts.map((format) => extensionOf(format).replace(/^.*(?=\.)/, ''));
  // In a project, other Markdown with frontmatter is likely to be its docs.
  const homes = homesIn(texts, tree);
  const textAt = (path: string): string => (tree.file(path) && textOf(tree.content(path))) ?? '';
  const isAgent = (path: string): boolean => {
    const text = textAt(path);
    return texts.some((format) => format.detect?.(text as never, { path: `${root}/${path}` }));
  };
  const isPage = (path: string): boolean =>
    isReadme(path, () => textAt(path)) ||
    (PAGES.test(path) && !(opensWithFrontmatter(textAt(path)) && isAgent(path)));
  const files = (homes.length > 0 ? homes : [''])
    .flatMap((home) => tree.walk(home))
    .filter(
      ({ kind, path, ignored }) =>
        (kind === 'file' || ignored?.isPart) &&
        endings.some((ending) => path.toLowerCase().endsWith(ending)) &&
        !OTHER_KINDS.test(path) &&
        !TEMPLATES.test(path) &&
        !isPage(path),
    );
  // Once one is an agent, the others are listed too, so that each gets a result and none goes missing unnoticed.
  const found: readonly Member[] = files.some(({ path }) => isAgent(path))
    ? files.map(({ path, name, ignored, note }) => ({
        path,
        name,
        ...(ignored
          ? { problem: `${note}; to convert it, give the file itself` }
          : { input: tree.content(path) }),
      }))
    : [];
  const members = texts.reduce((sum, format) => format.project?.withSettings?.(sum, tree) ?? sum, found);
  return members.length > 0 ? members : undefined;
}

/** An agent's file keeps its project with it, where the project's settings set limits. */
export function withProjectLimits(
  formats: readonly FormatDefinition[],
  input: Input,
  members: readonly Member[] | undefined,
): readonly Member[] | undefined {
  if (input.kind !== 'folder' || !members?.some((member) => isFileContent(member.input))) return members;
  return members.map(limitsBinder(formats, input.tree));
}

/** Likewise for any members of one project, whose settings it reads once. */
export function limitsBinder(formats: readonly FormatDefinition[], tree: Tree): (member: Member) => Member {
  const binding = formats.filter((format) => projectLimits([format], tree, new Reader()).length > 0);
  const matters = formats.some(({ project }) => project?.matters?.(tree));
  return (member) => {
    // A format has written its own app's limits into its files already.
    const isBound = binding.some(
      ({ project: { withSettings, homes } = {} }) =>
        !withSettings || (member.path !== '' && !homes?.some((home) => member.path.startsWith(`${home}/`))),
    );
    return (isBound || matters) && isFileContent(member.input)
      ? { ...member, input: { ...overlay(tree.folder, {}), member: member.input } }
      : member;
  };
}
