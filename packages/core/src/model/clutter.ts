// Which of a folder's unread files make no difference to its agent. Only what is listed here is harmless.
import { isReadmeName, TOOL_FOLDER } from '../internal/files/git-ignore.ts';
import { peekAtKeys } from '../internal/frontmatter/peek.ts';
import { isTest, SCRIPT } from './skills/file-kinds.ts';

/**
 * What a folder is, besides its agent's parts.
 * - `project`: what the agent works on. Only the tools' own files and folders matter.
 * - `package`: all of it is the agent, and is meant to be shared, as a plugin or a template is.
 * - `workplace`: all of it matters to the agent, but it holds the agent's work, and so stays home.
 */
export type Extent = 'project' | 'package' | 'workplace';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** Wherever it lies. */
const ANYWHERE = anyOf(
  '(^|/)(readme(_\\w+)?|changelog|changes|contributing|licen[cs]e|(third[_-]party[_-])?notices?|security|code_of_conduct)([.-][^/]*)?$',
  '(^|/)(tests?|__tests__|evals?|fixtures)(/|$)',
  '\\.(png|jpe?g|gif|svg|webp|ico|mp4|lock|log|bak|tmp|example|sample|zip)$',
  '(^|/)\\.git[a-z]*$',
);

/** A tool's notes on its own runs, and what a code host keeps beside Copilot's files. */
const IN_TOOL_FOLDER = anyOf(
  '^\\.[^/]+/(worktrees|plans|todos|tasks|logs?|cache|tmp|sessions|launch\\.json|package(-lock)?\\.json)(/|$)',
  '\\.local\\.[^/]+$',
  '^\\.(houston|claude-plugin)(/|$)',
  '^\\.gemini/(config\\.ya?ml|styleguide\\.md)$',
  '^\\.github/(?!(agents|prompts|instructions|chatmodes|skills|hooks|copilot)(/|$)|copilot-instructions\\.md$)',
);

/** A tool loads these from a project's root. */
const TOOL_FILE =
  /^((claude|agents|gemini)\.md|\.(cursor|windsurf|cline)rules|opencode\.jsonc?|gemini-extension\.json)$/i;

/** No app loads these from a package. They count only once a text, a hook or a server names them. */
const IN_PACKAGE = anyOf(
  '^\\.(?!lsp\\.json$)',
  '^(docs?|examples?|assets|images|media|screenshots|scripts|hooks|references?|specs?|templates?|shared|src|lib|dist|build)(/|$)',
  '^(package(-lock)?|tsconfig[^/]*|gemini-extension|agentfmt|plugin|release-please-config)\\.json$|^(pyproject\\.toml|requirements\\.txt|makefile|version|pnpm-lock\\.yaml)$',
  // Trials of its skills, and what Claude's skill creator keeps of their runs.
  '^evals?[._-][^/]*$|^skills/[^/]+-workspace$',
);

const isLooseScript = (path: string): boolean => !path.includes('/') && SCRIPT.test(path);

/** Private files that an app loads. */
const PRIVATE_PART = /^(\.mcp\.json|\.claude\/settings\.json|\.[^/]+\/mcp\.json|\.gemini\/settings\.json)$/i;

/** A folder with this file is a package of its own, which is installed apart from the one around it. */
export const PACKAGE_MARK = '.claude-plugin/plugin.json';

/** Among commands or agents, a README says what the folder holds. One that describes itself as they do is one of them. */
export const isReadme = (path: string, read: () => string | undefined): boolean =>
  isReadmeName(path) && !peekAtKeys(read() ?? '').has('description');

export const isToolFolder = (path: string): boolean => TOOL_FOLDER.test(path);

/** Whether the agent may act differently without an entry that its format did not read. */
export function matters(path: string, extent: Extent, isWithheld: boolean): boolean {
  if (isWithheld) return extent !== 'package' && PRIVATE_PART.test(path);
  if (ANYWHERE.test(path)) return false;
  if (extent === 'package') return !IN_PACKAGE.test(path) && !isTest(path) && !isLooseScript(path);
  if (isToolFolder(path.split('/')[0] ?? '')) return !IN_TOOL_FOLDER.test(path);
  return extent === 'workplace' ? !path.startsWith('.') : TOOL_FILE.test(path);
}
