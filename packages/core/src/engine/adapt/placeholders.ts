// What only some apps fill in. Elsewhere the model sees it as it is written, and is told what it means.
import { parentOf } from '../../internal/files/folder.ts';
import { listWords, slugFor } from '../../internal/text/index.ts';
import type { Writer } from '../../kit/writer.ts';
import type { AgentSkill } from '../../model/agent.ts';
import {
  INLINE_SHELL,
  includesFiles,
  numberedArguments,
  pathsAfter,
  teachesPlugins,
} from '../../model/needs/find.ts';
import type { Placeholder } from '../../model/needs/offers.ts';
import { headerValue, wordsOf } from '../../model/skills/skill-file.ts';
import type { Text } from '../../model/sourced.ts';
import { inNote } from '../../model/text/note.ts';

const RUN_IT =
  'A command in backquotes that is marked with `!` has not been run. Run it first, and read its output in its place.';
const READ_IT = 'A path after `@` is a file that you have not been shown. Read it first.';

/** The lines that make the model act. A stored note is searched for these very words, so they never change. */
export const ORDERS: readonly string[] = [RUN_IT, READ_IT];

const variable = (name: string): string => `\`\${${name}}\``;

const ASK_FOR_IT = `Each \`\${user_config.…}\` is a setting that is not filled in. Ask the user for it, and put it in before you use a command.`;

function numberedLines(text: string, skill: AgentSkill | undefined): string[] {
  const isHinted = skill !== undefined && headerValue(skill, 'argument-hint') !== undefined;
  const declared = skill ? wordsOf(headerValue(skill, 'arguments')).map((name) => `$${name}`) : [];
  const single = [
    ...(isHinted || skill?.kind === 'command' ? numberedArguments(text, isHinted) : []),
    ...declared.filter((name) => text.includes(name)),
  ];
  return single.length > 0
    ? [`Take ${listWords(single.map(inNote))} from what the user asked for, in that order.`]
    : [];
}

/** VS Code fills these in, in a prompt of Copilot's. No app that we write for does. */
export function editorLines(text: string): string[] {
  const found = new Set(
    text.match(
      /\$\{(input:[^{}\n]{1,200}|selection|selectedText|file(Basename\w{0,12}|Dirname)?|workspaceFolder\w{0,8})\}/g,
    ),
  );
  const has = (start: string): boolean => [...found].some((one) => one.startsWith(`\${${start}`));
  return [
    has('input:') &&
      `Take each ${variable('input:…')} from what the user asked for, and ask for one that is missing.`,
    (has('select') || has('file')) &&
      `${variable('file')} and ${variable('selection')} are the file and the text that the user means. Ask if that is not clear.`,
    has('workspaceFolder') && `${variable('workspaceFolder')} is the folder that you work in.`,
  ].filter((line) => line !== false);
}

/** Each part by the path that it had: a skill's folder, or the file of any other. */
export const partsByHome = (skills: readonly AgentSkill[]): Map<string, AgentSkill> =>
  new Map(
    skills.flatMap((part) =>
      (part.homes ?? [`skills/${part.id.value}/SKILL.md`]).map((home) => [
        /\/skill\.md$/i.test(home) ? parentOf(home) : home,
        part,
      ]),
    ),
  );

/** The variable as what a sentence is about: by itself in backquotes, or before a made-up path. */
const ROOT_AS_TOPIC = /`\$\{?CLAUDE_PLUGIN_ROOT\}?(\/(path(\/to\/[^`\n]{1,60})?|\.{3}|…))?`/g;

/** A plugin's own files came along with each part that names them, under the paths that they had. */
function rootLines(
  field: Text,
  skill: AgentSkill | undefined,
  parts: ReadonlyMap<string, AgentSkill>,
  out: Writer,
): string[] {
  const paths = pathsAfter('CLAUDE_PLUGIN_ROOT', field.value);
  if (paths.length === 0) return [];
  const names = skill?.files.map(({ value }) => `${value.name}/`) ?? [];
  const isOwn = (path: string): boolean => path !== '' && names.some((name) => name.startsWith(`${path}/`));
  const homeOf = (path: string): string | undefined =>
    !path || parts.has(path) ? path || undefined : homeOf(parentOf(path));
  const homes = new Set(paths.flatMap((path) => (isOwn(path) ? [] : (homeOf(path) ?? []))));
  const lines = [...homes].map((home) => {
    const part = parts.get(home);
    const what =
      part === skill ? 'this skill' : `the skill ${inNote(slugFor(part?.id.value ?? '', 'skill'))}`;
    return `${inNote(`\${CLAUDE_PLUGIN_ROOT}/${home}`)} is ${home.endsWith('.md') ? what : `the folder with the files of ${what}`}.`;
  });
  if (paths.some(isOwn))
    lines.push(
      `${variable('CLAUDE_PLUGIN_ROOT')} is ${lines.length > 0 ? 'otherwise ' : ''}the folder with this skill's files. Set that variable before you run a script.`,
    );
  const isUsed = (): boolean =>
    pathsAfter('CLAUDE_PLUGIN_ROOT', field.value.replace(ROOT_AS_TOPIC, '')).length > 0;
  if (lines.length === 0 && isUsed() && !teachesPlugins(field.value)) {
    const message = `it uses \${CLAUDE_PLUGIN_ROOT}, and none of the plugin's files came along with it`;
    out.note({ kind: 'changed', impact: 'breaks', path: field.path, message });
  }
  return lines;
}

/** A file that a skill reached by climbing out of its folder is now among its own. */
function climbingLines(text: string, skill: AgentSkill | undefined): string[] {
  const names = new Set(skill?.files.flatMap(({ value }) => (value.isShared ? value.name : [])));
  return (names.size > 0 ? pathsAfter('CLAUDE_SKILL_DIR', text) : []).flatMap((path) => {
    const name = path.replace(/^(\.\.\/)+/, '');
    return name !== path && names.has(name)
      ? `${inNote(`\${CLAUDE_SKILL_DIR}/${path}`)} is now this skill's file ${inNote(name)}.`
      : [];
  });
}

/** The lines on one kind of placeholder, where a text has any. */
export function placeholderLines(
  kind: Placeholder,
  field: Text,
  skill: AgentSkill | undefined,
  parts: ReadonlyMap<string, AgentSkill>,
  out: Writer,
): string[] {
  const { value: text } = field;
  const meanings = {
    CLAUDE_SKILL_DIR: "the folder with this skill's files",
    CLAUDE_PROJECT_DIR: 'the folder that you work in',
    CLAUDE_PLUGIN_DATA: 'a folder of your choice that you keep between runs',
    CLAUDE_SESSION_ID: 'any name that you make up for this conversation',
  };
  const variables = text.includes('CLAUDE_') && !teachesPlugins(text) ? Object.entries(meanings) : [];
  const lines: Record<Placeholder, () => string[]> = {
    arguments: () =>
      /\$ARGUMENTS(?!\[)/.test(text)
        ? ['`$ARGUMENTS` is what the user asked for. Put it in before you use a command or a path.']
        : [],
    numbered: () => numberedLines(text, skill),
    shell: () => (INLINE_SHELL.test(text) ? [RUN_IT] : []),
    files: () => (skill && includesFiles(text) ? [READ_IT] : []),
    variables: () => [
      ...rootLines(field, skill, parts, out),
      ...climbingLines(text, skill),
      ...(text.includes(`\${user_config.`) && !teachesPlugins(text) ? [ASK_FOR_IT] : []),
      ...variables.flatMap(([name, meaning]) =>
        pathsAfter(name, text).length > 0 ? `${variable(name)} is ${meaning}.` : [],
      ),
    ],
  };
  return lines[kind]();
}
