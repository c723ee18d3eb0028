import { type Command, Option } from 'commander';
import { addConversionFlags, addTargetFlags, formatOption, fromOption } from '../shared/conversion-flags.ts';
import { parseCount } from '../shared/count.ts';
import { examples } from '../shared/help.ts';
import type { ChangeFlags, ClaimFlags, PublishFlags, PullFlags, SearchFlags, StoreFlags } from './flags.ts';

const ENVIRONMENT = `
Environment:
  HOUSTON_TOKEN      your ID token from the signed-in Houston app, valid for an hour;
                     without it, publish uploads anonymously
  HOUSTON_STORE_URL  the default for --store`;

const OWN_AGENT = "the agent's id, slug or share link";

/** So that a script can pass `--yes` to every command that changes something. */
const hiddenYesOption = (): Option => new Option('-y, --yes').hideHelp();

export function addHouston(program: Command): void {
  const group = program
    .command('houston')
    .description("publish to Houston's Agent Store, and search and pull from it")
    .addHelpText('after', ENVIRONMENT)
    .addHelpText(
      'after',
      examples('agentfmt houston publish my-agent', 'agentfmt houston search bookkeeping'),
    );

  const add = (name: string, description: string, ...samples: string[]): Command =>
    group
      .command(name)
      .description(description)
      .addOption(
        new Option('--store <url>', "the store's origin or API base; by default Houston's own").env(
          'HOUSTON_STORE_URL',
        ),
      )
      .option('--json', 'print one JSON object with the result')
      .addHelpText('after', ENVIRONMENT)
      .addHelpText(
        'after',
        examples(...samples.map((sample) => `agentfmt houston ${name} ${sample}`.trim())),
      );

  addConversionFlags(
    add(
      'publish',
      'publish or update your agents; without a token, upload a draft and get a link to claim it',
      'my-agent --dry-run',
      'my-agent --set identity.category=productivity',
      'my-agent --public',
      'agent.json --id release-notes --yes',
      'my-marketplace another-agent',
    ),
  )
    .argument('<input...>', "a file, an agent's folder, a marketplace, or - for standard input")
    .addOption(fromOption())
    .option('--id <listing>', 'the listing to update: an id, a slug or a share link')
    .addOption(
      new Option(
        '--new',
        'make a new listing, even if the agent has one or you have one with its name',
      ).conflicts('id'),
    )
    .option('--public', "also ask the store's staff to list it in search")
    .option('--override-app', "undo what was chosen in Houston's app: the parts, anonymising, typed details")
    .option('-y, --yes', 'send without asking')
    .option('--dry-run', 'show the changes and the document, and send nothing')
    .action(async (inputs: string[], flags: PublishFlags) =>
      (await import('./publish.ts')).publish(inputs, flags),
    );

  add('claim', 'make an anonymous upload yours', "'https://agents.gethouston.ai/claim#c=CODE&a=ID' --publish")
    .argument('<link>', 'the claim link, in quotes')
    .option('--publish', 'also publish it')
    .addOption(
      new Option('--public', "also publish it, and ask the store's staff to list it in search").implies({
        publish: true,
      }),
    )
    .option('--creator <name>', "the creator's name; by default the name in your profile")
    .addOption(hiddenYesOption())
    .action(async (link: string, flags: ClaimFlags) => (await import('./claim.ts')).claim(link, flags));

  const pull = add(
    'pull',
    'fetch a published agent, in any format',
    'release-notes --out agent.json',
    'https://agents.gethouston.ai/a/release-notes --to claude --out release-notes',
  )
    .argument('<agent>', 'a slug or a share link')
    .addOption(formatOption('--to <format>', 'the format to write').default('houston'))
    .option('-o, --out <path>', 'where to write; by default standard output');
  addTargetFlags(addConversionFlags(pull))
    .option('--force', 'replace files that exist')
    .action(async (agent: string, flags: PullFlags) => (await import('./pull.ts')).pull(agent, flags));

  add(
    'search',
    'find public agents',
    'release notes',
    '--category finance --integration gmail --sort installs',
  )
    .argument('[words...]', 'what to look for')
    .option('--category <slug>', 'only this category')
    .option('--integration <toolkit>', 'only agents that use this toolkit')
    .option('--creator <handle>', "only this creator's agents")
    .addOption(
      new Option('--sort <order>', 'the order of the results; by default recent').choices([
        'recent',
        'installs',
      ]),
    )
    .option('--limit <count>', 'how many results to show', parseCount, 24)
    .action(async (words: string[], flags: SearchFlags) => (await import('./lists.ts')).search(words, flags));

  add('list', 'list your agents, published or not', '', '--json').action(async (flags: StoreFlags) =>
    (await import('./lists.ts')).list(flags),
  );

  add('unpublish', 'take one of your agents offline without deleting it', 'release-notes')
    .argument('<agent>', OWN_AGENT)
    .option('--dry-run', 'show which agent is meant, and change nothing')
    .addOption(hiddenYesOption())
    .action(async (agent: string, flags: ChangeFlags) =>
      (await import('./withdraw.ts')).unpublish(agent, flags),
    );

  add('delete', 'delete one of your agents, after asking', 'release-notes', 'release-notes --yes')
    .argument('<agent>', OWN_AGENT)
    .option('-y, --yes', 'delete without asking')
    .option('--dry-run', 'show which agent is meant, and change nothing')
    .action(async (agent: string, flags: ChangeFlags) =>
      (await import('./withdraw.ts')).remove(agent, flags),
    );
}
