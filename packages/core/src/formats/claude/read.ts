import type { Tree } from '../../internal/files/index.ts';
import { offeredAs, type Reader, type ReadResult, type Source, type Text } from '../../kit/index.ts';
import { readInstructions } from './instructions.ts';
import {
  type ClaudeLayout,
  isConfigFolder,
  kindOf,
  MANIFEST,
  type PluginManifest,
  pathsIn,
} from './layout.ts';
import { readParts } from './parts.ts';
import { readRunning } from './read-running.ts';

/** What Claude Code loads from a plugin, or from a project's `.claude/`, though no text names it. */
const LOADED =
  /^(\.claude-plugin\/marketplace\.json|\.lsp\.json|(bin|hooks)\/[^./]+|(\.claude\/)?(workflows|monitors|themes|output-styles)\/[^.].*)$/i;

export function readClaude(tree: Tree, reader: Reader): ReadResult<ClaudeLayout> {
  const kind = kindOf(tree, reader.name);
  const isConfig = isConfigFolder(tree, reader.name);
  const manifest = reader.manifest<PluginManifest>(tree, MANIFEST);
  const file = tree.file(MANIFEST);
  const { layout: memory, ...texts } =
    kind === 'project' ? readInstructions(tree, reader, isConfig) : { layout: undefined };
  const skills = readParts({ tree, kind, manifest, reader });
  // The paths in their commands start from a project or a plugin, so elsewhere only the limits count.
  const { settings, ...running } =
    kind === 'skill' || isConfig
      ? { settings: undefined }
      : readRunning(tree, kind === 'plugin', manifest, reader);
  if (kind === 'plugin') {
    leaveNotes(tree, reader);
    leaveUnlisted(tree, manifest, reader);
  }

  manifest.skip('$schema');
  const displayName = manifest.text('displayName');
  const author = manifest.at('author');
  const lone =
    !file && skills.length === 1 && !('instructions' in texts && texts.instructions) ? skills[0] : undefined;
  return {
    name:
      displayName ??
      manifest.text('name') ??
      derived(kind === 'skill' ? lone?.id.value : (reader.name ?? lone?.id.value)),
    slug: displayName && manifest.text('name'),
    description: manifest.text('description') ?? derived(lone && offeredAs(lone)),
    version: manifest.text('version'),
    author: withoutAddress(
      typeof manifest.peek('author') === 'string' ? manifest.text('author') : author.text('name'),
      reader,
    ),
    homepage: manifest.text('homepage') ?? author.text('url'),
    tags: manifest.texts('keywords'),
    ...texts,
    skills,
    ...running,
    origin: {
      layout: { memory, kind, manifest: file ?? MANIFEST },
      missingManifest: file ? undefined : MANIFEST,
      variant: kind === 'project' ? undefined : kind,
      options: { variant: kind === 'project' ? undefined : 'plugin' },
      extent: kind === 'plugin' ? 'package' : 'project',
      isOneSkill: kind === 'skill',
      isBare: !file && !tree.file('CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md') && !memory?.pieces.length,
      loads: (path) => LOADED.test(path),
      ...(settings && { settings }),
      // A project with parts where Claude Code does not look is written anew.
      passesThrough: ({ supply }) =>
        kind === 'plugin' ||
        (kind === 'project' &&
          !isConfig &&
          (file !== undefined || supply === undefined) &&
          /claude\.md$/i.test(memory?.file ?? '') &&
          skills.every(({ homes }) => homes?.[0]?.startsWith('.claude/'))),
    },
  };
}

/** A part that names one of these by its bare name means the file of that name in the user's project. */
function leaveNotes(tree: Tree, reader: Reader): void {
  const message =
    "it holds notes for the plugin's maintainers, which Claude Code does not load as instructions";
  for (const { path, name, kind, ignored } of tree.list('')) {
    if (!/\.md$/i.test(name) || tree.isUsed(path) || (kind !== 'file' && !ignored)) continue;
    const file = { name: path, content: () => tree.content(path), mode: () => tree.mode(path) };
    reader.leave({ path: [path], impact: 'none', message, ...(!ignored && { files: () => [file] }) });
  }
}

/** Several plugins may share one folder of parts, and each list its own. */
function leaveUnlisted(tree: Tree, manifest: Source<PluginManifest>, reader: Reader): void {
  const message = 'the manifest does not list it, so Claude Code does not load it';
  for (const key of ['commands', 'agents'] as const) {
    if (!pathsIn(manifest.peek(key)).some((path) => path?.startsWith(`${key}/`))) continue;
    for (const { path, name, kind } of tree.list(key)) {
      if (kind !== 'file' || !/\.md$/i.test(name) || tree.isUsed(path)) continue;
      const file = { name: path, content: () => tree.content(path), mode: () => tree.mode(path) };
      reader.leave({ path: [path], file: path, impact: 'none', message, files: () => [file] });
    }
  }
}

const derived = (value: string | undefined): Text | undefined =>
  value ? { value, path: [], derived: true } : undefined;

/** As npm spells it: `Name <address> (site)`. Only the name is for the public. */
function withoutAddress(field: Text | undefined, reader: Reader): Text | undefined {
  if (!field) return undefined;
  const value = field.value
    .slice(0, 1000)
    .replace(/<[^<>]*>|\([^()]*[@/][^()]*\)|\S+@\S+\.\S+/g, '')
    .trim();
  if (value === field.value) return field;
  reader.leave({ path: field.path, message: "only the author's name is taken, and never an address" });
  return value ? { ...field, value } : undefined;
}
