export type A2aVersion = '0.3' | '1.0';

export interface A2aSkill {
  id: string;
  name: string;
  description: string;
  tags: string[];
  examples?: string[];
}

export interface A2aExtension {
  uri: string;
  description?: string;
  required?: boolean;
  params?: Record<string, unknown>;
}

interface A2aCommon {
  name: string;
  description: string;
  /** The agent's own version, not the protocol's. */
  version: string;
  provider?: { organization: string; url: string };
  iconUrl?: string;
  documentationUrl?: string;
  capabilities: { streaming?: boolean; pushNotifications?: boolean; extensions?: A2aExtension[] };
  defaultInputModes: string[];
  defaultOutputModes: string[];
  skills: A2aSkill[];
}

/** An Agent Card of A2A 0.3 or earlier, which is what Rizom serves and reads. */
export interface A2aCardV03 extends A2aCommon {
  protocolVersion: string;
  url: string;
  preferredTransport?: string;
}

/** An Agent Card of A2A 1.0. The preferred interface comes first. */
export interface A2aCardV1 extends A2aCommon {
  supportedInterfaces: { url: string; protocolBinding: string; protocolVersion: string; tenant?: string }[];
}

/** The fields of an A2A Agent Card that agentfmt maps. A card may hold others, such as security schemes. */
export type A2aCard = A2aCardV03 | A2aCardV1;

/** Rizom's extension, which says who runs an agent. */
export const ANCHOR_EXTENSION = 'https://rizom.ai/ext/anchor-profile/v1';
