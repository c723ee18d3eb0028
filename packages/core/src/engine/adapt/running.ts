// For a target that runs no code of the agent's. Its writer never sees an address or a command.
import { dropHooks, dropServers } from '../../kit/running/write.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';

export function withoutServers(agent: Agent, out: Writer): Agent {
  dropServers(agent.servers, out);
  return { ...agent, servers: [] };
}

export function withoutHooks(agent: Agent, out: Writer): Agent {
  dropHooks(agent.hooks, out, `${out.target.label} cannot run`);
  return { ...agent, hooks: [] };
}
