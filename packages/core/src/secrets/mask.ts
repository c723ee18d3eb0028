import { locateSecrets, type Span } from './patterns.ts';

/** Enough to recognise a credential by, and no more than its public prefix. */
export const maskSpan = (text: string, { start }: Span): string => `${text.slice(start, start + 4)}…`;

/** The text with each credential cut to its first four characters, for messages and logs. */
export function maskSecrets(text: string): string {
  let masked = '';
  let position = 0;
  for (const span of locateSecrets(text)) {
    masked += text.slice(position, span.start) + maskSpan(text, span);
    position = span.end;
  }
  return masked + text.slice(position);
}
