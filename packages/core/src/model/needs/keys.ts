// The keys and tokens that a text's commands or a script take from the environment.
import { namesAt } from './find.ts';
import { neededLines } from './shell-lines.ts';

/** It starts with its service's name. A bare `API_KEY` stands for any, as in an example. */
const KEY = /^(?!(MY|YOUR|API|AUTH|ACCESS|BEARER|JWT|REFRESH|CLAUDE)_)\w+_(API_KEY|TOKEN|SECRET|ACCESS_KEY)$/;

/** With a value to fall back on, as in `${NAME:-none}`, it is not needed. */
const IN_SHELL = /\$\{?([A-Z][A-Z\d_]{3,60})(?!\w|:?-[^}])/g;
const IN_CODE =
  /\b(?:environ(?:\.get)?|getenv|process\.env|ENV)(?:\.|[[(]["'])([A-Z][A-Z\d_]{3,60})\b(?!["']?[\])]? ?(?:\|\||\?\?|or\b)|["'], ?["']\w)/g;

function keysIn(code: string, pattern: RegExp): string[] {
  const keys = new Set(namesAt(code, pattern).filter((name) => KEY.test(name)));
  // One that it gets from a command is its own.
  for (const name of keys.size > 0 ? namesAt(code, /\b([A-Z][A-Z\d_]{3,60})="?\$\(/g) : []) keys.delete(name);
  return [...keys];
}

export const keysOfText = (text: string): string[] =>
  /_(KEY|TOKEN|SECRET)\b/.test(text) ? keysIn(neededLines(text).join('\n'), IN_SHELL) : [];

/** The code with the value of each constant that holds a variable's name, as in `TOKEN = "TIDE_TOKEN"`, where it is used. */
function withConstants(code: string): string {
  const set = code.matchAll(/\b([A-Z][A-Z\d_]{1,60}) = (["'][A-Z][A-Z\d_]{3,60}["'])/g);
  const values = new Map(Array.from(set, ([, name, value]) => [name, value]));
  return code.replace(/(?<=[[(])[A-Z][A-Z\d_]{1,60}\b/g, (name) => values.get(name) ?? name);
}

export const keysOfScript = (name: string, text: string): string[] =>
  /\.(ba|z)?sh$/i.test(name) ? keysIn(text, IN_SHELL) : keysIn(withConstants(text), IN_CODE);
