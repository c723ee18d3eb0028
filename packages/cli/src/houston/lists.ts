import { shorten } from '@agentfmt/core/internal/text';
import type { Listing } from '@agentfmt/houston';
import { paint, print, safe, tell } from '../shared/terminal.ts';
import type { SearchFlags, StoreFlags } from './flags.ts';
import { runCommand } from './outcome.ts';
import { openStore, ownAgents, requireToken } from './store.ts';

const CELL_LENGTH = 80;

function printTable(heading: string[], rows: string[][]): void {
  const cells = [heading, ...rows].map((row) =>
    row.map((cell) => safe(shorten(cell, CELL_LENGTH, 'codePoints'))),
  );
  const widths = heading.map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const [first = '', ...rest] = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  print(paint('dim', first, process.stdout), rest.join('\n'));
}

export async function search(words: readonly string[], flags: SearchFlags): Promise<void> {
  const client = openStore(flags);
  const q = words.join(' ');
  await runCommand(q || 'search', flags, async () => {
    const found: Listing[] = [];
    for await (const listing of client.search({ ...flags, q }))
      if (found.push(listing) === flags.limit) break;
    return {
      output: found,
      show() {
        if (found.length === 0)
          return tell('No public agent matches. An unlisted agent can be found only through its link.');
        printTable(
          ['SLUG', 'INSTALLS', 'NAME', 'ABOUT'],
          found.map(({ slug, installsCount, name, tagline, description }) => [
            slug ?? '',
            String(installsCount),
            name,
            tagline || description,
          ]),
        );
        if (found.length === flags.limit) tell('There may be more. Raise --limit to see them.');
      },
    };
  });
}

export async function list(flags: StoreFlags): Promise<void> {
  const client = openStore(flags);
  await runCommand('list', flags, async () => {
    requireToken('Listing your agents');
    const listings = await ownAgents(client);
    return {
      output: listings,
      show() {
        if (listings.length === 0) return tell('You have no agents in this store.');
        printTable(
          ['ID', 'STATE', 'VISIBILITY', 'SLUG', 'NAME'],
          listings.map(({ id, state, visibility, slug, name }) => [id, state, visibility, slug ?? '-', name]),
        );
      },
    };
  });
}
