import { convert, diff, formatInfo } from '@agentfmt/core';
import { expect } from 'vitest';
import { nameless, now } from './agents.ts';
import { MARK, wholeText, wordsOf } from './one-change.ts';

/** What `attempt` gives, or nothing where it is refused or its input is no longer valid. */
export function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!error.issues) throw error;
    return undefined;
  }
}

/** Markers, dates and where a document came from. No agent acts by them. */
const CLUTTER =
  /(protocolVersion|houstonVersion|exporter|created(At|_at|_by)|updatedAt|mission_id|^kind: local)$/;

/** Returns whether the change could be judged. */
export function expectShown(input, { at, apply }, side) {
  const differences = unlessRefused(() => diff(input, apply(), { before: side, after: side }));
  if (differences && !CLUTTER.test(at)) expect(differences.length, at).toBeGreaterThan(0);
  return differences !== undefined;
}

/** `there` is `base` in the format of `side`. Returns whether the change could be judged. */
export function expectMerged(base, to, there, { at, apply, isRemoval }, side) {
  // A folder with no manifest says nothing of what one holds, and a card has no files to lose.
  if (isRemoval && (/(plugin|houston)\.json /.test(at) || formatInfo(to).isCard)) return false;
  const input = apply();
  const edits = unlessRefused(() => diff(there, input, { before: side, after: side }));
  // Nor does a copy say anything of the files that stay home, or of the name of a folder that has none.
  const isMute = ({ path, before }) =>
    (isRemoval && before === '(not shown)') || (nameless.includes(to) && path[0] === 'name');
  if (!edits || edits.every(isMute)) return false;
  const options = { ...side, to, base, now };
  const [plain, result] = [there, input].map((one) => unlessRefused(() => convert(one, options)));
  if (!plain || !result) return false;

  const where = `${at}, from ${side.from}`;
  const known = new Set(plain.report.map((entry) => JSON.stringify(entry)));
  const isReported = result.report.some(
    (entry) =>
      !known.has(JSON.stringify(entry)) || (entry.path.length > 0 && at.startsWith(entry.path.join('.'))),
  );
  const arrives = wholeText(result.output).includes(MARK);
  expect(
    arrives ||
      isReported ||
      (!wholeText(input).includes(MARK) && wholeText(result.output) !== wholeText(plain.output)),
    where,
  ).toBe(true);
  if (isRemoval || result.differences.some(({ privilege }) => privilege)) return true;

  // What a card left blank for being private gives way to whatever is written there.
  if (formatInfo(side.from).isCard && edits.some(({ before }) => before === undefined)) return true;

  // Only the word that was changed may go, and what is gone with a reason.
  const left = wordsOf(result.output);
  const edited = [...wordsOf(input)]
    .filter((word) => word.includes(MARK))
    .map((word) => word.replace(MARK, ''));
  const gone = [...wordsOf(plain.output)].filter((word) => !left.has(word) && !edited.includes(word));
  if (result.report.every(({ impact }) => impact === 'none') && arrives) expect(gone, where).toEqual([]);
  return true;
}
