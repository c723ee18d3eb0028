import { type Command, Option } from 'commander';
import { parseCount } from '../shared/count.ts';

export interface NetworkFlags {
  plcUrl?: string;
  handleResolverUrl?: string;
  relayUrl?: string;
  jetstreamUrl?: string;
  allowLocal?: boolean;
  /** In seconds. */
  timeout?: number;
  json?: boolean;
}

export interface AccountFlags extends NetworkFlags {
  account?: string;
  swapRecord?: string;
  yes?: boolean;
  dryRun?: boolean;
}

export interface StreamFlags extends NetworkFlags {
  allowUnverified?: boolean;
  concurrency?: number;
  limit?: number;
}

export const PASSWORD_VARIABLE = 'RIZOM_APP_PASSWORD';
export const LOCAL_VARIABLE = 'RIZOM_ALLOW_LOCAL';

export const accountOption = (): Option =>
  new Option('--account <handle>', 'the handle or DID of the account that holds the card').env(
    'RIZOM_ACCOUNT',
  );

export const unverifiedOption = (): Option =>
  new Option('--allow-unverified', 'also accept a card that its site does not vouch for');

export const jsonOption = (): Option => new Option('--json', 'print one JSON object with the result');

export function addNetworkFlags(command: Command, ...services: Option[]): Command {
  command
    .optionsGroup('Network:')
    .addOption(new Option('--plc-url <url>', 'the PLC directory').env('RIZOM_PLC_URL'))
    .addOption(
      new Option('--handle-resolver-url <url>', 'a PDS to resolve handles').env('RIZOM_HANDLE_RESOLVER_URL'),
    );
  for (const service of services) command.addOption(service);
  return command
    .option('--allow-local', `allow local addresses, for development (env: ${LOCAL_VARIABLE}=1)`)
    .option('--timeout <seconds>', 'the time limit of one request', parseCount);
}

export function addAccountFlags(command: Command): Command {
  command
    .addOption(accountOption())
    .option('--swap-record <cid>', 'go ahead only if the stored card is this version, as `get` printed it')
    .option('-y, --yes', 'do not ask first')
    .option('--dry-run', 'show the card, and change nothing')
    .addOption(jsonOption())
    .addHelpText('after', `\nThe app password comes from ${PASSWORD_VARIABLE}, or else from a prompt.`);
  return addNetworkFlags(command);
}

export function addStreamFlags(command: Command, ...services: Option[]): Command {
  command
    .addOption(unverifiedOption())
    .option('--concurrency <n>', 'how many accounts to check at the same time; by default 16', parseCount)
    .option('--limit <n>', 'stop after this many results, not counting failures', parseCount)
    .option('--json', 'print one JSON object per line');
  const relay = new Option('--relay-url <url>', 'the relay that lists repos').env('RIZOM_RELAY_URL');
  return addNetworkFlags(command, relay, ...services);
}
