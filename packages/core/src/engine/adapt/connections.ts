// Servers and connected apps. Where the target has another way to reach them, a person must set it up.
import { listWords } from '../../internal/text/index.ts';
import { holds, isOneApp, offersOf } from '../../kit/role.ts';
import { dropServers } from '../../kit/running/write.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import { serversInWords, serversNamed, teachesPlugins } from '../../model/needs/find.ts';
import type { Connections } from '../../model/needs/offers.ts';
import type { AgentServer } from '../../model/parts.ts';
import type { Sourced, Text } from '../../model/sourced.ts';
import { inNote } from '../../model/text/note.ts';
import type { Step } from '../../validators/index.ts';
import { listToFill } from './tool-grants.ts';

const plain = (name: string): string => name.toLowerCase().replace(/^claude_ai_|mcp|server|[^a-z\d]/g, '');

/** By the server's name alone: another vendor's server may well lie at an address with that name in it. */
function appFor(id: string, { known, aliases = {} }: Connections): string | undefined {
  const name = plain(id);
  return Object.hasOwn(known, name) ? name : Object.hasOwn(aliases, name) ? aliases[name] : undefined;
}

function connect(id: string, known: Connections['known'] = {}): Step {
  const name = (Object.hasOwn(known, id) && known[id]) || id;
  return { kind: 'connect', subject: id, text: `Connect ${name}.` };
}

/** Only a plugin's addresses are public already, and only one with no secret or variable in it can be used as it is. */
const publicAddress = ({ url = '' }: AgentServer, out: Writer): string | undefined =>
  out.sourceVariant === 'plugin' && /^https:\/\/[\w.-]+(\/[\w./~-]*)?$/.test(url) ? url : undefined;

/** The texts that are new to the target. */
export const textsOf = ({ instructions, rules, skills }: Agent, out: Writer): Text[] =>
  [instructions, ...[...rules, ...skills].map(({ text }) => text)].flatMap((text) =>
    text && !out.isKept(text) ? text : [],
  );

/** The servers whose tools a text names, though nothing defines them. */
function undefinedServers(agent: Agent, out: Writer): Sourced<AgentServer>[] {
  const known = new Set(agent.servers.map(({ value }) => plain(value.id)));
  // Words may mean a server that goes by another id, so they count only where no other is in sight.
  const named = (text: string): string[] =>
    known.size > 0 || text.includes('mcp__') ? serversNamed(text) : serversInWords(text);
  return (isOneApp(out.source, out.target) ? [] : textsOf(agent, out)).flatMap(({ value, path }) =>
    (value.includes('mcp__') || value.includes('MCP')) && !teachesPlugins(value)
      ? named(value).flatMap((id) => (known.has(plain(id)) ? [] : { value: { id }, path }))
      : [],
  );
}

/** Whether a person can add it to the target. One that runs the agent's own files has nothing to run there. */
function canBeAdded({ command, url = '', files }: AgentServer, out: Writer): boolean {
  const { servers } = offersOf(out.target) ?? {};
  if (command === undefined)
    return servers === 'any' || (servers === 'remote' && !/\/\/(localhost|127\.|\[::1\])/.test(url));
  return servers === 'any' && !files?.().length;
}

/** The agent with an integration for each server that has one, and the lines of a note on how to reach them. */
export function withConnections(agent: Agent, out: Writer): { agent: Agent; lines: string[] } {
  const { connections } = offersOf(out.target) ?? {};
  const own = holds(out.target, 'servers') ? [] : agent.servers;
  const [apps, addresses, others] = [new Map<string, Text>(), [] as string[], new Set<string>()];
  dropServers(
    own.filter(({ value }) => !canBeAdded(value, out)),
    out,
  );
  for (const field of [
    ...own.filter(({ value }) => canBeAdded(value, out)),
    ...undefinedServers(agent, out),
  ]) {
    const { value: server, path } = field;
    const isOwn = own.includes(field);
    const cause = isOwn
      ? `${out.target.label} cannot hold its MCP servers`
      : 'it names the tools of an MCP server that nothing defines';
    const app = connections && appFor(server.id, connections);
    const address = publicAddress(server, out);
    if (isOwn) out.carry(field, []);
    if (!isOwn && offersOf(out.source)?.ownServers?.includes(server.id)) {
      const message = `it uses the server ${server.id}, which only its own app has`;
      out.note({ kind: 'changed', impact: 'breaks', path, message });
    } else if (app) {
      apps.set(app, { value: app, path, derived: true });
      out.needStep(path, cause, connect(app, connections.known));
      // Under another name it may reach more, as Atlassian's does Confluence beside Jira.
      if (address && app !== plain(server.id)) addresses.push(`${inNote(server.id)} at ${address}`);
    } else if (server.url === '') {
      out.note({
        kind: 'dropped',
        impact: 'none',
        path,
        message: `its server ${server.id} has no address yet`,
      });
    } else {
      const grant = listToFill(out) ? ', and grant the agent its tools' : '';
      const text = `Add the MCP server ${server.id}${address ? `, at ${address}` : ''}${grant}.`;
      out.needStep(path, cause, { kind: 'add-server', subject: server.id, text });
      if (address) addresses.push(`${inNote(server.id)} at ${address}`);
      else others.add(inNote(server.id));
    }
  }
  const listed = new Set(agent.integrations.map(({ value }) => value.toLowerCase()));
  const integrations = [
    ...agent.integrations,
    ...[...apps.values()].filter(({ value }) => !listed.has(value)),
  ];
  const names = listWords([...apps.keys()].map((id) => connections?.known[id] ?? id));
  const lines = connections && [
    names && `To reach ${names}, ${connections.reach}. That takes the place of their MCP tools.`,
    addresses.length > 0 &&
      `These MCP servers may not be there yet: ${listWords(addresses)}. When you need one, ${connections.addServer}.`,
    others.size > 0 &&
      `If you lack the tools of ${listWords([...others])}, ask the user for that MCP server's address.`,
  ];
  if (!connections) askToConnect(agent, out);
  return {
    agent: { ...agent, integrations, servers: own.length > 0 ? [] : agent.servers },
    lines: lines?.flatMap((line) => line || []) ?? [],
  };
}

/** For a target with no connections of its own. */
function askToConnect(agent: Agent, out: Writer): void {
  const { known, words } = offersOf(out.source)?.connections ?? {};
  const integrations = agent.integrations.filter((field) => !out.isKept(field));
  for (const field of integrations) {
    out.carry(field, []);
    out.needStep(
      field.path,
      `${out.target.label} has no integrations`,
      connect(field.value.toLowerCase(), known),
    );
  }
  const user =
    words && agent.integrations.length === 0 && textsOf(agent, out).find(({ value }) => words.test(value));
  if (user)
    out.needStep(user.path, "it reaches outside apps through its own app's connections", {
      kind: 'connect',
      subject: 'apps',
      text: 'Connect the outside apps that its texts name.',
    });
}
