// Turns changesets into one release's section of the changelog, with every upgrade step first.

/** A paragraph or a list item, with the table or code that belongs to it. */
interface Note {
  text: string;
  readonly isItem: boolean;
  readonly isStep: boolean;
}

const FRONTMATTER = /^---\n([\s\S]*?)^---\n/m;
/** Fenced code whole, or else the lines up to an empty one, a list item or a fence. */
const BLOCK = /^ *(`{3,})[\s\S]*?^ *\1$|^#+ .*|^.*\S.*(?:\n(?![-*] | *```).*\S.*)*/gm;
/** A heading, or a line that is all bold, such as `**To upgrade:**`. */
const LABEL = /^(#+ .*|\*\*[^*]+\*\*:?)$/;

function notesIn(body: string): Note[] {
  const notes: Note[] = [];
  let isUnderUpgrade = false;
  for (const block of body.match(BLOCK) ?? []) {
    const last = notes.at(-1);
    const isItem = /^[-*] /.test(block);
    if (LABEL.test(block)) {
      isUnderUpgrade = /upgrad/i.test(block);
    } else if (last && /^(\||```| )/.test(block)) {
      last.text += `\n\n${last.isItem ? outdent(block) : block}`;
    } else if (last?.isStep && !last.isItem && isItem && /:\**(\n+[-*] [\s\S]*)?$/.test(last.text)) {
      // The list that a step announces is part of it.
      last.text += `\n${block}`;
    } else {
      const text = isItem ? outdent(block.slice(2)) : block;
      notes.push({ text, isItem, isStep: isUnderUpgrade || /\*\*To upgrade/.test(block) });
    }
  }
  return notes;
}

const outdent = (text: string): string => text.replace(/^ {2}/gm, '');
const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');
const item = (text: string): string => `- ${indent(text).trimStart()}`;

/** The texts as a list, below the sentences that say what they are about. */
function listOf(lead: string | undefined, notes: readonly Note[]): string[] {
  const items = notes.map(({ text }) => item(text));
  return lead === undefined ? items : [[item(lead), ...items.map(indent)].join('\n')];
}

function entriesOf(changeset: string): Record<'steps' | 'changes' | 'fixes', string[]> {
  const text = changeset.replaceAll('\r\n', '\n');
  const notes = notesIn(text.replace(FRONTMATTER, ''));
  const [first] = notes;
  const lead = first && !first.isItem && !first.isStep ? first.text : undefined;
  const steps = notes.filter(({ isStep }) => isStep);
  const rest = listOf(lead, notes.filter(({ isStep }) => !isStep).slice(lead ? 1 : 0));
  const isFix = !/\b(minor|major)\b/.test(FRONTMATTER.exec(text)?.[1] ?? '');
  return {
    steps: steps.length > 0 ? listOf(lead?.split(/(?<=\.)\s+(?=[A-Z`])/)[0], steps) : [],
    changes: isFix ? [] : rest,
    fixes: isFix ? rest : [],
  };
}

/** The changelog with a section for `version` above its others. */
export function withRelease(changelog: string, version: string, changesets: readonly string[]): string {
  const entries = changesets.map(entriesOf);
  const headings = [
    ['steps', 'Upgrade steps'],
    ['changes', 'New and changed'],
    ['fixes', 'Fixes'],
  ] as const;
  const parts = headings.flatMap(([kind, heading]) => {
    const items = entries.flatMap((entry) => entry[kind]);
    return items.length > 0 ? [`### ${heading}`, items.join('\n')] : [];
  });
  return changelog.replace(/^(?=## )/m, () => `${[`## ${version}`, ...parts].join('\n\n')}\n\n`);
}
