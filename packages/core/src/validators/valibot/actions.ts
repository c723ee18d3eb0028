import { type GenericValidation, rawCheck } from 'valibot';
import { isDateTime, isLexiconDateTime } from '../checks/date-time.ts';
import { countBytes, countCodePoints, fitsBytes, fitsCodePoints } from '../checks/length.ts';
import { isLexiconUri, isUri } from '../checks/uri.ts';

// valibot's own date and URL actions differ from the specs, and its length actions count every text in full.

type TextAction = GenericValidation<string>;

function textAction(
  type: string,
  expects: string,
  passes: (text: string) => boolean,
  count?: (text: string) => number,
): TextAction {
  const action = rawCheck<string>(({ dataset, addIssue }) => {
    if (dataset.typed && !passes(dataset.value)) addIssue(count && { received: `${count(dataset.value)}` });
  });
  return { ...action, type, expects };
}

function characters(count: number): string {
  return count === 1 ? '1 character' : `${count} characters`;
}

export function minCodePoints(min: number): TextAction {
  return textAction('min_text', characters(min), (text) => !fitsCodePoints(text, min - 1), countCodePoints);
}

export function maxCodePoints(max: number): TextAction {
  return textAction('max_text', characters(max), (text) => fitsCodePoints(text, max), countCodePoints);
}

export function minBytes(min: number): TextAction {
  return textAction('min_text', `${min} bytes of UTF-8`, (text) => !fitsBytes(text, min - 1), countBytes);
}

export function maxBytes(max: number): TextAction {
  return textAction('max_text', `${max} bytes of UTF-8`, (text) => fitsBytes(text, max), countBytes);
}

const A_DATE_TIME = 'a date and time such as 2026-01-31T09:30:00Z';

export function dateTime(): TextAction {
  return textAction('format', A_DATE_TIME, isDateTime);
}

export function lexiconDateTime(): TextAction {
  return textAction('format', A_DATE_TIME, isLexiconDateTime);
}

export function uri(): TextAction {
  return textAction('format', 'a URI such as https://example.com, with spaces and non-ASCII escaped', isUri);
}

export function lexiconUri(): TextAction {
  return textAction('format', 'a URI such as https://example.com, without spaces, up to 8 KB', isLexiconUri);
}
