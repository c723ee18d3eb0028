import { listWords } from '@agentfmt/core/internal/text';
import type { HandEdit, MergeBack, MergeObstacle, SyncPlan, SyncTarget } from '@agentfmt/core/node';
import { commandName } from '../shared/command-name.ts';
import { diffLines, fileLines } from '../shared/diff-lines.ts';
import { paint, safe, shellWord } from '../shared/terminal.ts';

const OBSTACLES: Readonly<Record<MergeObstacle, string>> = {
  'both-changed':
    'The source has changed too, or another merge is about to change it. A merge would undo that.',
  'brings-more': 'A merge would change the source in other ways too.',
  'no-place': 'A merge cannot bring all of this edit into the source.',
};

/** A path that a command does not take for a flag. */
const pathWord = (path: string): string => shellWord(path.startsWith('-') ? `./${path}` : path);

function mergeCommand(out: string, { from, to, base, skills, skip, toolMap = {}, prune }: MergeBack): string {
  const tools = Object.entries(toolMap).flatMap(([tool, names]) =>
    [names].flat().map((name) => `${tool}=${name}`),
  );
  const lists = Object.entries({ skills, skip, 'tool-map': tools }).flatMap(([flag, words]) =>
    words?.length ? `--${flag} ${shellWord(words.join(','))}` : [],
  );
  const place = `--base ${pathWord(base)} --out ${pathWord(base)} --force`;
  const words = [pathWord(out), `--from ${from} --to ${to}`, place, ...lists, ...(prune ? ['--prune'] : [])];
  return `${commandName()} convert ${words.join(' ')}`;
}

/** By meaning where that differs, since a JSON file has a whole text on one line. */
function changeLines({ files, differences }: HandEdit): string[] {
  const entries = files.flatMap(({ path, keys }) =>
    keys
      ? safe(
          `  ${path}: sync ${keys.length > 0 ? `replaces ${listWords(keys)}` : 'adds its entries'}, and keeps the others`,
        )
      : [],
  );
  if (differences.length > 0) return [...diffLines(differences), ...entries];
  const lines = files.flatMap((file) =>
    file.before === undefined ? [] : [`  ${safe(file.path)}`, ...fileLines(file)],
  );
  return [...lines, ...entries];
}

/** What is in the way of a target, and how to keep it. */
function editLines({ status, source, out, edit }: SyncTarget, isAlone: boolean): string[] {
  if (!edit) return [];
  const { files, merge, obstacle } = edit;
  const paths = paint('bold', safe(listWords(files.map(({ path }) => path))));
  const cause = status === 'edited' ? 'edited by hand' : 'there already, and not written by sync';
  const advice = merge
    ? [
        `To keep the edit, merge it into ${safe(source)}${isAlone ? ', and sync again' : ''}:`,
        `  ${paint('bold', safe(mergeCommand(out, merge)))}`,
      ]
    : [
        ...(obstacle ? [OBSTACLES[obstacle]] : []),
        `Copy what you want to keep into ${source === '.' ? 'the source' : safe(source)}.`,
      ];
  return [
    `${paths}: ${paint('red', cause)}. Against what sync would write:`,
    ...changeLines(edit),
    ...advice,
  ];
}

/** All that only `--force` would get past, and the ways on. With `prune`, that includes the leftovers. */
export function obstacleLines({ targets, leftovers }: SyncPlan, prune: boolean): string[] {
  const edited = targets.filter(({ edit }) => edit);
  const left = leftovers.flatMap(({ path, isEdited }) => (prune && isEdited ? path : []));
  const count = edited.length + left.length;
  if (count === 0) return [];
  const command = `${commandName()} sync${prune ? ' --prune' : ''} --force`;
  const what = count > 1 ? 'all of these' : 'it';
  return [
    ...edited.flatMap((target) => editLines(target, count === 1)),
    ...(left.length > 0 ? [`These leftovers were edited by hand: ${safe(listWords(left))}.`] : []),
    `To discard ${what}, run ${command}.`,
  ];
}
