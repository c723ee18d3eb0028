import { parseUrl } from '../../internal/text/index.ts';

/** `*` stands for any text, and `?` for one character. It never goes back further than the last star. */
export function matches(pattern: string, text: string): boolean {
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < text.length; ) {
    if (pattern[at] === '*') [star, resume] = [at++, index];
    else if (pattern[at] === text[index] || (pattern[at] === '?' && text[index] !== '*'))
      [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(at));
}

const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ').replace(/^\.\//, '');

/**
 * Whether a permission's pattern matches a command, a path or an address. `rm *` also matches `rm` alone, `**` any
 * number of folders, and `domain:example.com` any address there. Given another pattern, it says whether it covers all of that.
 */
export function matchesPattern(pattern: string, subject: string): boolean {
  const [wanted, text] = [tidy(pattern), tidy(subject)];
  const host = wanted.startsWith('domain:') && parseUrl(text)?.hostname;
  if (host) return matches(wanted.slice('domain:'.length), host);
  return [wanted, wanted.replace(/ \*$/, ''), wanted.replaceAll('**/', '')].some((one) => matches(one, text));
}

/** False only where no text can match both. */
export function mayOverlap(a: string, b: string): boolean {
  const [one = '', other = ''] = [a, b].map((pattern) => tidy(pattern).replace(/ ?[*?].*/s, ''));
  return one.startsWith(other) || other.startsWith(one);
}
