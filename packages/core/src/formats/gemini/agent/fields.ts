import type { Fields } from '../../../internal/values/index.ts';

/** An agent's mapped frontmatter, and its body. */
export interface GeminiFields {
  name: string;
  description: string;
  tools?: readonly string[];
  model?: string;
  body: string;
}

export interface GeminiLayout {
  /** The inputs that the prompt has Gemini fill in. An update leaves these as they are. */
  readonly inputs?: readonly string[];
}

const SHARED_KEYS = 'kind name description display_name';

export const LOCAL_KEYS = `${SHARED_KEYS} tools mcp_servers model temperature max_turns timeout_mins`;

export const REMOTE_KEYS = `${SHARED_KEYS} agent_card_url agent_card_json auth`;

/** A remote agent is an A2A agent that runs elsewhere. A card makes it one, even without `kind`. */
export const isRemote = ({ kind, agent_card_url, agent_card_json }: Fields): boolean =>
  kind === undefined ? (agent_card_url ?? agent_card_json) !== undefined : kind === 'remote';

export const isName = (name: string): boolean => /^[a-z\d_-]+$/.test(name);

/** These stand for a model that Gemini picks, and mean nothing in other apps. */
export const isOwnAlias = (model: string): boolean =>
  /^(auto(-gemini-[\d.]+)?|pro|flash(-lite)?)$/.test(model);

/** Gemini loads any name, and fails only when it calls the model. */
export const isModel = (model: string): boolean =>
  model === 'inherit' || isOwnAlias(model) || /^(gemini|gemma)-[a-z\d.-]+$/.test(model);
