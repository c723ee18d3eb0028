import { expect, it } from 'vitest';
import { withRelease } from '../release/changelog.ts';

const changeset = (body: string, bump = 'minor') => `---\n'@agentfmt/core': ${bump}\n---\n\n${body}\n`;
const sectionOf = (...changesets: string[]) =>
  withRelease('# Changelog\n\n## 1.0.0\n', '1.1.0', changesets).replace(
    /^# Changelog\n\n## 1.1.0\n\n|\n\n## 1.0.0\n$/g,
    '',
  );

it('puts each step first, below the sentence that says what it is about', () => {
  const body = 'Files travel. More do.\n\n- Links do.\n- Keys stay.\n  **To upgrade,** name them.';
  expect(sectionOf(changeset('It costs $& less.', 'patch'), changeset(body))).toBe(`### Upgrade steps

- Files travel.
  - Keys stay.
    **To upgrade,** name them.

### New and changed

- Files travel. More do.
  - Links do.

### Fixes

- It costs $& less.`);
});

it.each([
  ['**To upgrade:**', '**New:**'],
  ['## Upgrade steps', '## New'],
])('takes all below %s as steps', (upgrade, other) => {
  expect(sectionOf(changeset(`${upgrade}\n\n- One.\n- Two.\n\n${other}\n\n- Three.`))).toBe(
    '### Upgrade steps\n\n- One.\n- Two.\n\n### New and changed\n\n- Three.',
  );
});

it.each(['| a | b |\n| - | - |', '```ts\nrun();\n\n- 1;\n```', '- One.\n- Two.'])(
  'keeps %j with the step that announces it',
  (rest) => {
    const section = sectionOf(changeset(`**To upgrade,** write:\n\n${rest}\n\nIt is quicker.`));
    const [steps, changes] = section.split('### New and changed');
    expect(steps).toContain(rest.replace(/^(?=.)/gm, '  '));
    expect(changes).toBe('\n\n- It is quicker.');
  },
);
