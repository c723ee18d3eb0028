import { type Command, Option } from 'commander';
import { addConversionFlags, fromOption } from '../shared/conversion-flags.ts';
import { parseCount } from '../shared/count.ts';
import { examples } from '../shared/help.ts';
import {
  accountOption,
  addAccountFlags,
  addNetworkFlags,
  addStreamFlags,
  jsonOption,
  unverifiedOption,
} from './flags.ts';

const INPUT = 'a card, any agent that `convert` reads, or - for standard input';
const BRAIN = "a handle, a DID or a site's URL";

export function addRizom(program: Command): void {
  const rizom = program
    .command('rizom')
    .description('publish, verify and discover Rizom brain cards, and ask their brains')
    .addHelpText(
      'after',
      examples(
        'agentfmt rizom publish card.json --account brain.example.com',
        'agentfmt rizom site card.json --account brain.example.com --out public',
        'agentfmt rizom verify https://example.com',
        'agentfmt rizom discover --skill translation',
      ),
    );
  const command = (name: string, description: string, ...uses: string[]): Command =>
    rizom
      .command(name)
      .description(description)
      .addHelpText('after', examples(...uses.map((use) => `agentfmt rizom ${name} ${use}`.trim())));
  const addInputAndFlags = (target: Command): Command =>
    addConversionFlags(target.argument('<input>', INPUT).addOption(fromOption()));

  const publish = command(
    'publish',
    'publish a card in an AT Protocol account, or update it',
    'card.json --account brain.example.com',
    'my-agent --set siteUrl=https://example.com --set anchor.category=person --dry-run',
  );
  addAccountFlags(addInputAndFlags(publish)).action(async (input, flags) =>
    (await import('./publish.ts')).publish(input, flags),
  );

  const site = command(
    'site',
    'write the static files that prove a card belongs to your site',
    'card.json --account brain.example.com --out public',
  );
  addInputAndFlags(site)
    .addOption(accountOption())
    .option('--pds-url <url>', "also name the account's PDS in the DID document")
    .option('-o, --out <folder>', "the folder that is served as the root of the site's host")
    .option('--force', 'replace files that exist')
    .addOption(new Option('-y, --yes').hideHelp())
    .option('--dry-run', 'list the files, and write nothing')
    .addOption(jsonOption())
    .action(async (input, flags) => (await import('./site.ts')).site(input, flags));

  const verify = command(
    'verify',
    'run the checks that a brain runs before it accepts a card',
    'https://example.com',
  )
    .argument('<brain>', BRAIN)
    .addOption(jsonOption());
  addNetworkFlags(verify).action(async (brain, flags) => (await import('./verify.ts')).verify(brain, flags));

  const get = command(
    'get',
    "print a brain's card",
    'brain.example.com > card.json',
    'https://example.com --agent-card',
  )
    .argument('<brain>', BRAIN)
    .option('--agent-card', "print the A2A Agent Card of the brain's site instead")
    .addOption(unverifiedOption())
    .addOption(jsonOption());
  addNetworkFlags(get).action(async (brain, flags) => (await import('./get.ts')).get(brain, flags));

  const ask = command(
    'ask',
    "verify a brain's card, send it a message, and print its answer",
    "https://example.com 'What do you know about tides?'",
    'brain.example.com - --json < question.txt',
  )
    .argument('<brain>', BRAIN)
    .argument('<message>', 'the text to send, or - for standard input')
    .option('--context <id>', 'go on with the conversation of an earlier answer')
    .option('--task <id>', 'reply to a task that waits for more input')
    .option('--max-wait <seconds>', 'how long to wait for the whole answer; by default 120', parseCount)
    .addOption(unverifiedOption())
    .addOption(jsonOption());
  addNetworkFlags(ask).action(async (brain, message, flags) =>
    (await import('./ask.ts')).ask(brain, message, flags),
  );

  const discover = command(
    'discover',
    'list the brains on the network',
    '--skill translation',
    '--category team --json > brains.jsonl',
  )
    .option('--skill <text>', "only brains with this text in a skill's id, name or description")
    .option('--tag <tag>', 'only brains with a skill that has this tag')
    .option('--category <category>', 'only brains run by a person, a team or an organization');
  addStreamFlags(discover).action(async (flags) => (await import('./discover.ts')).discover(flags));

  const watch = command(
    'watch',
    'follow changes to cards as they happen',
    '',
    '--cursor 1767225600000000-1 --json',
  )
    .option(
      '--cursor <cursor>',
      "resume after this event's cursor, or start at a time such as 2026-01-01T00:00:00Z",
    )
    .option(
      '--all-accounts',
      'report every deactivated account, not only those that the relay lists as brains',
    );
  const jetstream = new Option('--jetstream-url <url>', 'the Jetstream server').env('RIZOM_JETSTREAM_URL');
  addStreamFlags(watch, jetstream).action(async (flags) => (await import('./watch.ts')).watch(flags));

  const remove = command('delete', "delete an account's card", '--account brain.example.com');
  addAccountFlags(remove).action(async (flags) => (await import('./delete.ts')).deleteCard(flags));
}
