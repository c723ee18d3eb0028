import { convert } from '@agentfmt/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cogitae, houston, toCogitae } from './samples.ts';

const unfold = (prompt) => {
  const { instructions, skills, learnings } = convert(cogitae({ prompt }), { to: 'houston' }).output;
  return { instructions, skills, learnings };
};

// Users have stored prompts like this one. It must never change, and must always come apart the same way.
const VERSION_1 = `Draft only.

<agentfmt-guide version="1">
The sections below are part of your instructions. Follow a skill when its description fits the task. A learning is a lesson from earlier work. A routine is the task to carry out on each run.
</agentfmt-guide>

<agentfmt-skill id="close">
Close the month.

</agentfmt-skill>

<agentfmt-learning id="say \\"hi\\"" created="2026-01-31T09:00:00Z">
VAT is quarterly.
</agentfmt-learning>
`;

const parts = {
  instructions: 'Draft only.',
  skills: [{ slug: 'close', body: 'Close the month.\n' }],
  learnings: [{ id: 'say "hi"', text: 'VAT is quarterly.', createdAt: '2026-01-31T09:00:00Z' }],
};

it('writes and reads version 1', () => {
  expect(convert(houston(parts), toCogitae).output.prompt).toBe(VERSION_1);
  expect(unfold(VERSION_1)).toEqual(parts);
});

it('reads it after an editor changed its line ends or trimmed it', () => {
  expect(unfold(VERSION_1.trim())).toEqual(parts);
  expect(unfold(VERSION_1.replaceAll('\n', '\r\n'))).toEqual({
    ...parts,
    skills: [{ slug: 'close', body: 'Close the month.\r\n' }],
  });
});

it('keeps the text of a broken section and of an edited guide', () => {
  const { instructions, skills, learnings } = unfold(
    VERSION_1.replace('</agentfmt-skill>', '').replace('The sections below', 'My words'),
  );
  expect(instructions).toMatch(/^Draft only\.\n\nMy words.*Close the month\./s);
  expect([skills, learnings]).toEqual([[], parts.learnings]);
});

it('leaves a plain prompt as it is', () => {
  expect(convert(houston({ skills: [], learnings: [] }), toCogitae).output.prompt).toBe(
    houston().instructions,
  );
});

it('any texts come apart as they went in, markers and whole folded prompts included', () => {
  const piece = fc.constantFrom(
    'a',
    '\n',
    '\r',
    '\n\n',
    ' ',
    '"',
    '\\',
    '>',
    '\u2028',
    VERSION_1,
    '\n</agentfmt-skill>\n',
    '\n<agentfmt2-skill id="x">\n',
    '<agentfmt-guide version="1">\n',
  );
  const text = (minLength) => fc.array(piece, { minLength, maxLength: 5 }).map((pieces) => pieces.join(''));
  const learning = fc.record(
    { id: text(1).map((id) => id.slice(0, 64)), text: text(1) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(
      text(0),
      fc.array(text(1), { maxLength: 3 }),
      fc.array(learning, { maxLength: 1 }),
      (instructions, bodies, learnings) => {
        const agent = {
          instructions,
          skills: bodies.map((body, index) => ({ slug: `s${index}`, body })),
          learnings,
        };
        const { prompt } = convert(houston(agent), toCogitae).output;
        expect(unfold(prompt)).toEqual(agent);
        for (const whole of [instructions, ...bodies]) expect(prompt).toContain(whole);
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});
