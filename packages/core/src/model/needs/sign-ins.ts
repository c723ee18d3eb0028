// The programs that act on someone's account, and so do nothing until a person has signed in.
import { namesAt } from './find.ts';

/** Well-known ones, by commands that are never prose. In code, a command may be a list of words. */
const ON_ACCOUNT =
  /(?:^[ \t]{0,20}|[`("'|&] ?)(?:(gh|glab)(?: |["'], ?["'])(?:auth token|pr|mr|issue|api|repo|run|release|workflow|search|project|gist|label)\b|(aws|az|gcloud|vercel|netlify|heroku|flyctl|wrangler) [a-z][a-z\d-]{1,30} [a-z-])/gm;

/** Any other, by the command that signs in. */
const LOGIN = /(?:^[ \t]{0,20}|`)([a-z][a-z\d-]{1,30}) auth login\b/gm;

export function signInsOf(code: string): string[] {
  const known = Array.from(code.matchAll(ON_ACCOUNT), ([, one, other]) => one ?? other ?? '');
  return [...new Set([...known, ...namesAt(code, LOGIN)])];
}
