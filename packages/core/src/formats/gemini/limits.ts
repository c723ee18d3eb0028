import { parseJsonc, type Tree } from '../../internal/files/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { isEmpty, isFields, isTextList } from '../../internal/values/index.ts';
import {
  type Agent,
  guardsAt,
  notUnderstood,
  type OpenProject,
  type Permission,
  type Placed,
  type ProjectWriter,
  projectPermissions,
  Reader,
  type Restriction,
  restrictionAt,
  type Source,
  toolNames,
} from '../../kit/index.ts';
import { geminiTools } from './tools.ts';

export const SETTINGS = '.gemini/settings.json';

/** It makes a folder an extension. */
export const MANIFEST = 'gemini-extension.json';

const POLICIES = '.gemini/policies';
const GUARDS_OF_EXTENSION = ['hooks/hooks.json', 'policies'];
const IGNORE_FILE = '.geminiignore';

/** Undefined where there is no such file, and `null` where it is no text. */
export function settingsIn(tree: Tree | undefined): unknown {
  const file = tree?.find(SETTINGS)?.path;
  return file && parseJsonc(tree?.peekText(file) ?? 'null', [file]);
}

/** The limits that are files of their own. Gemini does not read a file that its ignore file names. */
function limitsOfFiles(tree: Tree): Agent['restrictions'] {
  const file = tree.find(IGNORE_FILE)?.path;
  const lines = (file ? (tree.peekText(file) ?? '*') : '').split('\n').map((line) => line.trim());
  const matches = lines.flatMap((line) =>
    /^[^#!]/.test(line) ? line.replace(/^\//, './').replace(/\/$/, '/**') : [],
  );
  const permissions = matches.map((match): Permission => ({ tool: 'read', match, effect: 'deny' }));
  const value = {
    kind: 'rules',
    could: `read ${listWords(matches)}`,
    setting: matches,
    permissions,
  } as const;
  const guards = guardsAt(tree, [POLICIES, ...(tree.file(MANIFEST) ? GUARDS_OF_EXTENSION : [])]);
  return [...(file && matches.length > 0 ? [{ path: [file], value }] : []), ...guards];
}

/** A list with a pattern in it denies every other command, or nothing, so it is only known to be a limit. */
function listAt(
  source: Source,
  key: string,
  kind: 'tools' | 'denied-tools' | 'other',
): Agent['restrictions'] {
  const written = source.peek(key);
  source.skip(key);
  if (isEmpty(written)) return [];
  const isPlain = isTextList(written) && !written.some((name) => name.includes('('));
  if (kind === 'other' && isPlain) return source.leave(key, undefined, 'none') ?? [];
  const value: Restriction =
    isPlain && kind !== 'other' ? { kind, tools: written } : notUnderstood(key, written);
  return [{ path: [...source.path, key], value, written }];
}

function limitsOf(settings: Source): Agent['restrictions'] {
  const [tools, general] = [settings.at('tools'), settings.at('general')] as [Source, Source];
  const isPlanning = general.peek('defaultApprovalMode') === 'plan';
  return [
    ...restrictionAt(isPlanning && general.text('defaultApprovalMode'), { kind: 'read-only' }),
    ...listAt(tools, 'core', 'tools'),
    ...listAt(settings, 'coreTools', 'tools'),
    ...listAt(tools, 'exclude', 'denied-tools'),
    ...listAt(settings, 'excludeTools', 'denied-tools'),
    ...listAt(tools, 'allowed', 'other'),
  ];
}

function limitsOfManifest(tree: Tree): Agent['restrictions'] {
  const file = tree.file(MANIFEST);
  if (!file) return [];
  const manifest = tree.peekJson(file);
  return isFields(manifest) ? limitsOf(new Reader().source(manifest, [file])) : guardsAt(tree, [file]);
}

/** The limits of a project or an extension, for an agent of another format that lives in it. */
export const geminiLimits = (tree: Tree, reader: Reader): Agent['restrictions'] => [
  ...limitsOfProject(tree, reader),
  ...limitsOfManifest(tree),
];

function limitsOfProject(tree: Tree, reader: Reader): Agent['restrictions'] {
  const file = tree.find(SETTINGS)?.path;
  const settings = settingsIn(tree);
  if (!file || !isFields(settings)) return [...limitsOfFiles(tree), ...guardsAt(tree, [SETTINGS])];
  reader.leaveSettings(file, settings, ['mcpServers', 'hooks']);
  const events = Object.keys(settings.hooks ?? {}).filter((event) => /^Before(Tool|Model|Agent)/.test(event));
  const could = `do what its hooks for ${listWords(events)} now check and can block`;
  return [
    ...limitsOf(new Reader().source(settings, [file])),
    ...(events.length > 0
      ? [{ path: [file, 'hooks'], value: { kind: 'other', could, setting: settings.hooks } } as const]
      : []),
    ...limitsOfFiles(tree),
  ];
}

export function readLimits({ tree, settings }: OpenProject): Pick<Agent, 'restrictions' | 'approvals'> {
  const own = settings.flatMap(({ source, staysHome }) =>
    limitsOf(source).map((field) => ({ ...field, ...(staysHome && { staysHome }) })),
  );
  return { restrictions: [...own, ...limitsOfFiles(tree)], approvals: [] };
}

/** Of a project's rules, Gemini holds only the denial of a whole tool. */
export function writeLimits(agent: Agent, out: ProjectWriter): Placed[] {
  const at = [SETTINGS, 'tools', 'exclude'];
  const whole = projectPermissions(agent, out, at).flatMap(({ tool, match, effect, except }) =>
    effect === 'deny' && !match && !except && !/^(\*|mcp|other)/.test(tool) ? tool : [],
  );
  const olds = agent.restrictions.flatMap((field) =>
    (out.isKept(field) || out.isOwnApp) && field.path.join() === at.join() && isTextList(field.written)
      ? field.written
      : [],
  );
  const names = toolNames(whole, geminiTools);
  return names.length > 0 ? [[at, [...new Set([...olds, ...names])]]] : [];
}
