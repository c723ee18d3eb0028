import type { Remedy } from '@agentfmt/core';
import { quote } from '@agentfmt/core/internal/issues';
import { listWords } from '@agentfmt/core/internal/text';
import { kebab } from './issues.ts';
import { paint, safe, shellWord } from './terminal.ts';

/** Past this many, a list of flags is no longer something to paste. */
const MAX_FLAGS = 12;

function flagOf(remedy: Remedy): string {
  switch (remedy.option) {
    case 'supply':
      return `--set ${shellWord(`${remedy.field}=${remedy.example ?? remedy.choices?.[0] ?? 'NAME'}`)}`;
    case 'accept':
      return `--accept ${shellWord(remedy.path)}`;
    case 'toolMap':
      return `--tool-map ${shellWord(remedy.choices.map((tool) => `${tool}=NAME`).join(','))}`;
    case 'modelMap':
      return `--model-map ${shellWord(remedy.choices.map((model) => `${model}=NAME`).join(','))}`;
    case 'routine':
      return '--routine NAME';
    case 'skills':
    case 'skip':
      return `--${remedy.option} NAMES`;
    default:
      return `--${kebab(remedy.option)}`;
  }
}

/** The names that a flag takes, where it cannot show them itself. */
function choicesOf(remedy: Remedy): string {
  const isChoice = remedy.option === 'routine' || remedy.option === 'skills' || remedy.option === 'skip';
  return isChoice && remedy.choices.length > 0
    ? ` (there ${remedy.choices.length > 1 ? 'are' : 'is'} ${listWords(remedy.choices.map(quote))})`
    : '';
}

const restrictedParts = (remedy: Remedy | undefined): readonly string[] | undefined =>
  remedy?.option === 'dropRestrictions' && remedy.or?.option === 'skip' ? remedy.or.choices : undefined;

/** The parts that could be left out in place of consent, each once. */
export const restrictedIn = (entries: readonly { readonly remedy?: Remedy | undefined }[]): string[] => [
  ...new Set(entries.flatMap(({ remedy }) => restrictedParts(remedy) ?? [])),
];

/** At most four lines: the flags that would settle some entries or refusals, and the other ways to do so. */
export function remedyLines(
  lead: string,
  entries: readonly { readonly remedy?: Remedy | undefined }[],
): string[] {
  const unique = (remedies: readonly (Remedy | undefined)[]): Map<string, Remedy> =>
    new Map(remedies.flatMap((remedy) => (remedy ? [[flagOf(remedy), remedy] as const] : [])));
  const firsts = unique(entries.map(({ remedy }) => remedy));
  if (firsts.size === 0) return [];
  const seconds = unique(entries.map(({ remedy }) => (restrictedParts(remedy) ? undefined : remedy?.or)));
  const parts = restrictedIn(entries);
  const flags = [...firsts.keys()];
  const more = flags.length > MAX_FLAGS ? ` and ${flags.length - MAX_FLAGS} more` : '';
  const hints = [
    ...(parts.length > 0 ? [`Or leave out the restricted parts: --skip ${shellWord(parts.join(','))}`] : []),
    ...[...firsts].flatMap(([flag, remedy]) =>
      choicesOf(remedy) ? `Choose ${flag}${choicesOf(remedy)}.` : [],
    ),
    ...[...seconds].map(([flag, remedy]) => `Or use ${flag}${choicesOf(remedy)}.`),
    ...([...firsts.values()].some(({ option }) => option === 'accept') ? ['Or leave out --strict.'] : []),
  ];
  const hasValues = flags.some((flag) => flag.includes(' ') && !flag.startsWith('--accept'));
  return [
    `${lead}, add${hasValues ? ' these flags, with your own values' : ''}:`,
    `  ${paint('bold', safe(flags.slice(0, MAX_FLAGS).join(' ')))}${more}`,
    ...hints.slice(0, 2).map(safe),
  ];
}
