import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ConversionError, convert } from '@agentfmt/core';
import { parse as parseToml } from 'smol-toml';
import { onTestFinished } from 'vitest';
import { parse as parseYaml } from 'yaml';

export const TOOLS = ['copilot', 'opencode', 'codex', 'gemini'];
export const FORMATS = ['claude', ...TOOLS];

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
export const markdown = (lines, body) => ['---', ...lines, '---', '', body, ''].join('\n');
export const part = (name, body = 'Help.', ...lines) =>
  markdown([`name: ${name}`, 'description: Helps.', ...lines], body);

/** The least that makes a folder a project of each tool. */
export const bare = {
  claude: { 'CLAUDE.md': 'Keep the mill.\n' },
  copilot: { '.github/copilot-instructions.md': 'Keep the mill.\n' },
  opencode: { 'AGENTS.md': 'Keep the mill.\n', 'opencode.json': '{}\n' },
  codex: { 'AGENTS.md': 'Keep the mill.\n', '.codex/config.toml': '' },
  gemini: { 'GEMINI.md': 'Keep the mill.\n' },
};

/** Converts a project of `from` that has these files too. */
export const go = (from, to, files, options = {}) =>
  convert({ ...bare[from], ...files }, { from, to, ...options });

export const claudeSettings = (value) => ({ '.claude/settings.json': json(value) });
export const hooksFor = (event, matcher, command, more = {}) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command, ...more }] }] },
});

/** The fields of a file in any of the tools' syntaxes. Markdown's text is its `body`. */
export function fieldsOf(files, path) {
  const text = files[path];
  if (text === undefined) throw new Error(`${path} is not among ${Object.keys(files).join(', ')}`);
  if (path.endsWith('.toml')) return structuredClone(parseToml(text));
  if (path.endsWith('.json')) return JSON.parse(text);
  if (path.endsWith('.yaml')) return parseYaml(text);
  const [, header = '', body] = /^(?:---\n((?:.*\n)*?)---\n)?([\s\S]*)$/.exec(text);
  return { ...parseYaml(header), body: body.trim() };
}

/** One line for each entry of these impacts, so that a failure shows what was said. */
export const said = ({ report }, ...impacts) =>
  report
    .filter(({ impact }) => impacts.length === 0 || impacts.includes(impact))
    .map(({ path, message }) => `${path.join(' > ')}: ${message}`)
    .join('\n');

/** The same for a refusal. It is empty where the conversion goes through. */
export function refusal(action) {
  try {
    action();
    return '';
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    return error.issues
      .map(({ code, path, problem }) => `[${code}] ${path.join(' > ')}: ${problem}`)
      .join('\n');
  }
}

/** Every text with one word replaced. The word must be there. */
export function edited(files, from, to) {
  if (!Object.values(files).some((text) => text.includes(from))) throw new Error(`no file has ${from}`);
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll(from, to)]));
}

/** A folder that lasts as long as the test. Its name has a space, as many do. */
export function onDisk(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'whole project ')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}
