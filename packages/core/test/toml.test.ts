import fc from 'fast-check';
import { stringify } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { editToml, parseToml } from '../src/internal/toml/index.ts';
import { printInline } from '../src/internal/toml/print.ts';
import { type Fields, isFields } from '../src/internal/values/index.ts';

const CONFIG = `#:schema codex.json

model = 'gpt' # why
when = 1979-05-27 07:32:00Z
ratio = 1.0

[mcp_servers.mine]
args = [
  "a", # first
]
env.A = "#1"

# About the screen.
[tui]
keys = { up = "k" }
`;

describe('editToml', () => {
  it('prints a fresh file', () => {
    const after = { servers: { db: { args: ['a', 'b'] } }, text: 'One\nTwo\n', none: undefined };
    expect(editToml('', after)).toBe('text = """\nOne\nTwo\n"""\n\n[servers.db]\nargs = ["a", "b"]\n');
  });

  it.each(['\n', '\r\n'])('puts each addition by its kin, and takes it out again, with %j', (lineEnd) => {
    const text = CONFIG.replaceAll('\n', lineEnd);
    const edited = editToml(text, {
      ...parseToml(text),
      note: 'a\nb',
      mcp_servers: { mine: { args: ['a', 'b'], env: { A: '#1', B: '2' } }, db: { command: 'node' } },
      tui: { keys: { up: 'k', down: 'j' } },
    });
    const expected = CONFIG.replace('1.0\n', '1.0\nnote = """\na\nb"""\n')
      .replace('# first\n', '# first\n  "b",\n')
      .replace('"#1"\n', '"#1"\nenv.B = "2"\n\n[mcp_servers.db]\ncommand = "node"\n')
      .replace('"k"', '"k", down = "j"');
    expect(edited).toBe(expected.replaceAll('\n', lineEnd));
    expect(editToml(edited, parseToml(text))).toBe(text);
  });

  it('takes one table out of a list', () => {
    const text = '[[a]]\nx = 1\n\n[[a]]\nx = 2 # two\n';
    expect(editToml(text, { a: [{ x: 2 }] })).toBe('[[a]]\nx = 2 # two\n');
  });

  it('reaches any value from any other, and keeps every comment', () => {
    const { table } = fc.letrec<{ table: Fields; value: unknown }>((tie) => ({
      table: fc.dictionary(fc.constantFrom('a', 'b', 'c.d'), tie('value'), { noNullPrototype: true }),
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, true, '', '# "x" ]', 'a\n"""\\\r\n"'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.array(tie('table'), { maxLength: 3 }),
        tie('table'),
      ),
    }));
    const dotted = (value: unknown, keys: string[] = []): string =>
      isFields(value) && (keys.length === 0 || Object.keys(value).length > 0)
        ? Object.entries(value)
            .map(([key, child]) => dotted(child, [...keys, `"${key}"`]))
            .join('')
        : `${keys.join(' . ')} = ${printInline(value).replaceAll(', ', ',\n')}\n`;
    const inline = (value: Fields): string =>
      Object.entries(value)
        .map(([key, child]) => `'${key}'=${printInline(child)}`)
        .join('\n');
    const styles = fc.constantFrom<(value: Fields) => string>(stringify, dotted, inline);
    fc.assert(
      fc.property(table, table, styles, fc.boolean(), (before, after, print, hasComments) => {
        let count = 0;
        const text = print(before).replace(/\n/g, () => (hasComments ? ` # c${count++}.\n` : '\n'));
        expect(editToml(text, before)).toBe(text);
        const edited = editToml(text, after);
        expect(parseToml(edited)).toEqual(after);
        expect(edited.match(/c\d+\./g)?.sort()).toEqual(text.match(/c\d+\./g)?.sort());
        expect(parseToml(editToml('', after))).toEqual(after);
      }),
      { seed: 4, numRuns: 1000 },
    );
  });
});
