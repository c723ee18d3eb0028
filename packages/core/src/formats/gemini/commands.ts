import { editToml, parseToml } from '../../internal/toml/index.ts';
import {
  type Agent,
  type CommandPlace,
  type Grant,
  mapIncludes,
  commandGrants as usualGrants,
} from '../../kit/index.ts';

/** Gemini's own spellings of a command's output and of a file. Braces may nest once. */
const INJECTION = /([!@])\{((?:[^{}]|\{\{args\}\}|\{[^{}]{0,500}\}){1,2000})\}/g;

const fromGemini = (prompt: string): string =>
  prompt
    .replace(INJECTION, (_, sign, inner: string) =>
      sign === '@' ? `@${inner}` : /[`\n]/.test(inner) ? `\n\`\`\`!\n${inner}\n\`\`\`\n` : `!\`${inner}\``,
    )
    .replaceAll('{{args}}', '$$ARGUMENTS');

const toGemini = (body: string): string =>
  mapIncludes(body, { shell: (command) => `!{${command}}`, file: (path) => `@{${path}}` }).replace(
    /\$ARGUMENTS(?!\[)/g,
    '{{args}}',
  );

export const COMMANDS: CommandPlace = {
  kind: 'command',
  folders: ['.gemini/commands'],
  ending: '.toml',
  isManual: true,
  file: { parse: (text) => parseToml(text), print: (fields, base) => editToml(base?.text ?? '', fields) },
  read: (source) => ({
    description: source.text('description')?.value,
    body: fromGemini(source.text('prompt')?.value ?? ''),
  }),
  write: ({ description, body }) => ({
    description: description === undefined ? undefined : String(description),
    prompt: toGemini(body),
  }),
};

/** Gemini's spellings are only words to other apps. */
export function commandGrants(agent: Agent): Grant[] {
  const own = agent.skills.flatMap(({ kind, id, text, restrictions = [] }): Grant[] => {
    const isCommand = kind === 'command' || restrictions.some(({ value }) => value.kind === 'manual-only');
    const setting = isCommand && text?.value.match(INJECTION);
    return setting && text
      ? [{ path: text.path, part: id.value, could: 'run commands or read files as it loads', setting }]
      : [];
  });
  return [...usualGrants(agent, true), ...own];
}
