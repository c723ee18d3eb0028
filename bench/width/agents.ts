import { assign, type ConvertOptions, convert, type FileMap, type Format, formats } from '@agentfmt/core';
import { Random } from '../harness/random.ts';

const random = new Random(11);

/** Both sizes draw on these, so that they have the same share of non-ASCII text. */
const paragraphs = random.list(30, 30, () => random.text(400, 600));

const prose = (count: number, start = 0): string =>
  `${Array.from({ length: count }, (_, index) => paragraphs[(start + index) % paragraphs.length]).join('\n\n')}\n`;

/** A Houston folder. For each step of `scale`: 10 KB of instructions, 6 skills of 5 KB, and 10 learnings. */
export function folder(scale: number): FileMap {
  const count = <Item>(each: number, item: (index: number) => Item): Item[] =>
    Array.from({ length: each * scale }, (_, index) => item(index));
  const skills = count(6, (index) => [
    [
      `.agents/skills/skill-${index}/SKILL.md`,
      `---\nname: skill-${index}\ndescription: "${prose(1, index).slice(0, 300)}"\nversion: 1\ntags: [a, b]\n---\n\nSee notes.md.\n\n${prose(10, index)}`,
    ],
    [`.agents/skills/skill-${index}/notes.md`, prose(2, index)],
  ]);
  return {
    'houston.json': JSON.stringify({
      id: 'bench',
      name: 'Bench',
      description: prose(1),
      author: 'Example',
      tags: ['a', 'b'],
    }),
    'CLAUDE.md': prose(20 * scale),
    '.houston/learnings/learnings.json': JSON.stringify(
      count(10, (index) => ({ id: `l${index}`, text: prose(1, index).slice(0, 200) })),
    ),
    ...Object.fromEntries(skills.flat()),
  };
}

const SUPPLIES: Partial<Record<Format, Record<string, string>>> = {
  rizom: { siteUrl: 'https://example.com', 'anchor.category': 'team', 'anchor.name': 'Example' },
  cogitae: { 'trigger.source': 'clipboard' },
  a2a: { url: 'https://example.com/a2a' },
};

/** What any source needs to become `to`, as options. */
export function optionsFor(to: Format): ConvertOptions {
  const supply = Object.entries(SUPPLIES[to] ?? {}).reduce(
    (sum, [path, text]) => assign(to, sum, path, text),
    {},
  );
  return { to, supply, dropRestrictions: true };
}

/** The same, as flags. */
export function flagsFor(to: Format): string[] {
  const sets = Object.entries(SUPPLIES[to] ?? {}).flatMap(([path, text]) => ['--set', `${path}=${text}`]);
  return ['--to', to, '--drop-restrictions', ...sets];
}

/** One agent in every format. */
export function everyFormat(scale: number): Record<Format, unknown> {
  const source = folder(scale);
  return Object.fromEntries(formats.map((to) => [to, convert(source, optionsFor(to)).output])) as Record<
    Format,
    unknown
  >;
}

/** A subagent of about 6 KB. One in sixteen is not valid YAML, as in public collections. */
export function subagent(index: number): string {
  const description = `${index % 16 === 0 ? 'Use when: ' : ''}${random.text(100, 400)}`;
  const tools = random.maybe('tools: Read, Write, Bash(git diff:*)\n') ?? '';
  return `---\nname: agent-${index}\ndescription: ${description}\n${tools}model: sonnet\n---\n\n${prose(random.int(4, 20), index)}`;
}
