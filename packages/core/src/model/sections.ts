/**
 * Sections folded into one text, for formats that have no field for skills or learnings. This is a stored format:
 * whatever version 1 wrote must always unfold.
 */

export interface Section {
  readonly kind: 'guide' | 'skill' | 'learning' | 'routine';
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly text: string;
}

export interface Unfolded {
  readonly instructions: string;
  readonly sections: readonly Section[];
}

const GUIDE: Section = {
  kind: 'guide',
  attributes: { version: '1' },
  text: 'The sections below are part of your instructions. Follow a skill when its description fits the task. A learning is a lesson from earlier work. A routine is the task to carry out on each run.',
};

const MARKER =
  /(?<![^\n])<(?:(agentfmt\d{0,9})-(guide|skill|learning|routine)((?: [^\n]*)?)>[ \t]*(\r?\n)|\/(agentfmt\d{0,9})-(guide|skill|learning|routine)>)/g;

/** Texts are never escaped. As with a code fence, the marker is chosen so that none of them holds it. */
export function fold(instructions: string, sections: readonly Section[]): string {
  if (sections.length === 0 && !findMarker(instructions)) return instructions;
  const texts = [instructions, ...sections.map(({ text }) => text)];
  const used = new Set(texts.flatMap((text) => text.match(/agentfmt\d{0,9}(?=-)/g) ?? []));
  let marker = 'agentfmt';
  for (let count = 2; used.has(marker); count++) marker = `agentfmt${count}`;
  const printed = [GUIDE, ...sections].map(({ kind, attributes, text }) => {
    const pairs = Object.entries(attributes).flatMap(([name, value]) =>
      value === undefined ? [] : ` ${name}=${JSON.stringify(value)}`,
    );
    return `<${marker}-${kind}${pairs.join('')}>\n${text}\n</${marker}-${kind}>\n`;
  });
  return (instructions && `${instructions}\n\n`) + printed.join('\n');
}

/** Nothing is lost: text that someone added around the sections, or a section that they broke, joins the instructions. */
export function unfold(prompt: string): Unfolded {
  const marker = findMarker(prompt);
  if (!marker) return { instructions: prompt, sections: [] };
  const outside: string[] = [];
  const sections: Section[] = [];
  let position = 0;
  let open: RegExpExecArray | undefined;
  for (const match of prompt.matchAll(MARKER)) {
    if (match[1] === marker) open = match;
    if (!open || match[5] !== marker || match[6] !== open[2]) continue;
    const section = readSection(open, prompt.slice(open.index + open[0].length, match.index));
    outside.push(prompt.slice(position, open.index));
    if (section.kind !== 'guide') sections.push(section);
    else if (section.text !== GUIDE.text) outside.push(section.text);
    position = match.index + match[0].length;
    open = undefined;
  }
  const [first = '', ...later] = [...outside, prompt.slice(position)];
  const lead = first.endsWith('\n\n') ? first.slice(0, -2) : first.replace(/\r\n\r\n$/, '');
  return { instructions: [lead, ...later.map((text) => text.trim())].filter(Boolean).join('\n\n'), sections };
}

/** The real sections come last, so their marker is the last one closed that also has a guide. */
function findMarker(text: string): string | undefined {
  if (!text.includes('<agentfmt')) return undefined;
  const guided = new Set<string | undefined>();
  let marker: string | undefined;
  for (const [, opened, kind, attributes, , closed] of text.matchAll(MARKER)) {
    if (kind === 'guide' && attributes === ' version="1"') guided.add(opened);
    if (guided.has(closed)) marker = closed;
  }
  return marker;
}

function readSection([, , kind, attributes = '', lineEnd = '\n']: RegExpExecArray, text: string): Section {
  const pairs = [...attributes.matchAll(/ (\w+)="(.*?)(?<!\\)((?:\\\\)*)"/gs)];
  return {
    kind: kind as Section['kind'],
    attributes: Object.fromEntries(
      pairs.map(([, name, value = '', slashes]) => [name, unescaped(value + slashes)]),
    ),
    text: text.endsWith(lineEnd) ? text.slice(0, -lineEnd.length) : text.slice(0, -1),
  };
}

function unescaped(value: string): string {
  try {
    return JSON.parse(`"${value}"`);
  } catch {
    return value;
  }
}
