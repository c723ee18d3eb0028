import { valueAt } from '../../internal/values/index.ts';
import type { Entry } from './entries.ts';

/** A script is the same hook whatever its flags. Any other command is known only by its whole text. */
const SCRIPT_CALL = /^(.*?\.(?:sh|bash|py|rb|ps1|[cm]?[jt]s)["']?)\s+-/s;

function programsOf(group: unknown): string[] {
  const handlers = valueAt(group, ['hooks']);
  return (Array.isArray(handlers) ? handlers : []).map((handler) => {
    const command = valueAt(handler, ['command']);
    return typeof command === 'string'
      ? (SCRIPT_CALL.exec(command)?.[1] ?? command)
      : JSON.stringify(handler);
  });
}

/** Only a plain list of names is taken apart. */
function toolsOf(group: unknown): string[] {
  const matcher = String(valueAt(group, ['matcher']) || '*');
  return /[()[\\]/.test(matcher) ? [matcher] : matcher.split('|');
}

/**
 * Whether `old` is an earlier version of the hook `fresh`. A hook has no name, so that can be told only where the new
 * one runs all its programs, at the same event and for all its tools. No guard is lost by that.
 */
export function isOlderHook(old: Entry, fresh: Entry): boolean {
  if (old.keys[0] !== 'hooks' || !old.isItem || `${old.keys}` !== `${fresh.keys}`) return false;
  const [programs, tools] = [programsOf(fresh.value), toolsOf(fresh.value)];
  const before = programsOf(old.value);
  return (
    before.length > 0 &&
    before.every((program) => programs.includes(program)) &&
    (tools.includes('*') || toolsOf(old.value).every((tool) => tools.includes(tool)))
  );
}
