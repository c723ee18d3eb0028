import { formatPath, type Path } from '@agentfmt/core';

/** Each leading part of a path, with a file's folders among them: `a`, `a/b.json`, `a/b.json/0`. */
export function prefixesOf(path: Path): string[] {
  const steps = path.join('/').split('/');
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}

/** A path for people, with a file's name set apart from the path inside it. */
export function spellPath([first, ...rest]: Path): string {
  if (first === undefined) return 'the agent';
  const isFile = /[./]/.test(String(first)) && rest.length > 0;
  return isFile ? `${first} › ${formatPath(rest)}` : formatPath([first, ...rest]);
}

const MARKER =
  /^(irVersion|\$type|format)$|\/\$schema$|(^|^supportedInterfaces\/0\/)protocolVersion$|^capabilities\/extensions\/\d+\/uri$|^manifest\.json\/(format_?[vV]ersion|counts)$/;

/** A value that only says what format a document has. No report accounts for it, and no output carries it. */
export function isMarker(path: Path, value: unknown): boolean {
  const key = path.join('/');
  return MARKER.test(key) || (key === 'version' && typeof value === 'number');
}
