// The longest task on the playground's own thread, while a person types in a 500 KB document.
import type { Browser } from 'playwright-core';
import { chromiumPath, launch, paste } from '../test/docs/support/browser.ts';
import { buildSite, serveSite } from '../test/docs/support/site.ts';
import { duration, printTable } from './harness/report.ts';

const TARGET_MS = 50;
const SIZE = 500_000;
const TYPED = 'Check the totals before you send the report. ';
/** Milliseconds between keys: a quick typist, and one so slow that each key gets its result drawn. */
const PACES = [80, 400];

const STEP = '- Match each **payment** to its `invoice`, and note what is left over.\n';
const steps = (size: number): string => STEP.repeat(Math.ceil(size / STEP.length));
const header = (name: string): string => `---\nname: ${name}\ndescription: Keeps the books.\n---\n\n`;

const agent = {
  irVersion: '2.0.0',
  identity: {
    slug: 'books',
    name: 'Books',
    description: 'Keeps the books.',
    category: 'finance',
    creator: { displayName: 'Example' },
  },
  instructions: 'Draft, and never post.',
  skills: Array.from({ length: 60 }, (_, index) => ({
    slug: `task-${index}`,
    body: header(`task-${index}`) + steps(SIZE / 60),
  })),
  provenance: { createdVia: 'houston' },
};

const DOCUMENTS: Record<string, string> = {
  'Houston JSON, indented': JSON.stringify(agent, null, 2),
  'Houston JSON, on one line': JSON.stringify(agent),
  'Claude subagent': header('books') + steps(SIZE),
};
/** Typing starts this many characters before the end, which is inside a text. */
const FROM_END = 100;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds, on the clock and on the processor. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

async function tasksWhileTyping(
  browser: Browser,
  url: string,
  text: string,
  delay: number,
): Promise<TraceEvent[]> {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const converted = page.locator('.playground[aria-busy=false] .output');
  await page.goto(url);
  await page.getByRole('radio', { name: 'Claude folder' }).check();
  await paste(page, text);
  for (let moved = 0; moved < FROM_END; moved++) await page.keyboard.press('ArrowLeft');
  await converted.waitFor();

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.keyboard.type(TYPED, { delay });
  await converted.waitFor();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();

  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const threads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && threads.has(threadOf(event)));
  if (tasks.length < TYPED.length) throw new Error('The trace lacks the tasks of the page.');
  return tasks;
}

function cellsFor(tasks: readonly TraceEvent[]): string[] {
  const longest = (key: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  const over = tasks.filter(({ dur = 0 }) => dur / 1000 > TARGET_MS).length;
  return [duration(longest('dur')), duration(longest('tdur')), over > 0 ? `${over} **missed**` : '0'];
}

if (chromiumPath) {
  await buildSite();
  const [site, browser] = await Promise.all([serveSite(), launch()]);
  try {
    const rows: string[][] = [];
    for (const [name, text] of Object.entries(DOCUMENTS))
      for (const delay of PACES) {
        const tasks = await tasksWhileTyping(browser, `${site.origin}/playground.html`, text, delay);
        rows.push([name, `${delay} ms`, ...cellsFor(tasks)]);
      }
    printTable(
      `Typing ${TYPED.length} characters in a 500 KB document, in Chromium ${browser.version()}`,
      ['Document', 'Between keys', 'Longest task', 'Longest in processor time', `Tasks over ${TARGET_MS} ms`],
      rows,
    );
  } finally {
    await browser.close();
    site.close();
  }
} else console.log('Typing is not measured: no chromium is on PATH, and CHROMIUM_PATH is not set.\n');
