// Generated from scripts/codegen/a2a.ts by `npm run generate`. Do not edit.

import { array, boolean, string } from 'valibot';
import { openObject, optional, plain } from '../../validators/valibot.ts';

export function buildParams() {
  return openObject({});
}

export function buildExtension() {
  return openObject({
    uri: string(),
    description: optional(string()),
    required: optional(boolean()),
    params: optional(plain(buildParams())),
  });
}

export function buildCapabilities() {
  return openObject({
    streaming: optional(boolean()),
    pushNotifications: optional(boolean()),
    extensions: optional(array(buildExtension())),
  });
}

export function buildSkill() {
  return openObject({
    id: string(),
    name: string(),
    description: string(),
    tags: array(string()),
    examples: optional(array(string())),
  });
}

export function buildProvider() {
  return openObject({ organization: string(), url: string() });
}

export function buildCardV03() {
  return openObject({
    name: string(),
    description: string(),
    version: string(),
    capabilities: plain(buildCapabilities()),
    defaultInputModes: array(string()),
    defaultOutputModes: array(string()),
    skills: array(buildSkill()),
    protocolVersion: string(),
    url: string(),
    provider: optional(buildProvider()),
    iconUrl: optional(string()),
    documentationUrl: optional(string()),
    preferredTransport: optional(string()),
  });
}

export function buildSupportedInterface() {
  return openObject({
    url: string(),
    protocolBinding: string(),
    protocolVersion: string(),
    tenant: optional(string()),
  });
}

export function buildCardV1() {
  return openObject({
    name: string(),
    description: string(),
    version: string(),
    capabilities: plain(buildCapabilities()),
    defaultInputModes: array(string()),
    defaultOutputModes: array(string()),
    skills: array(buildSkill()),
    supportedInterfaces: array(buildSupportedInterface()),
    provider: optional(buildProvider()),
    iconUrl: optional(string()),
    documentationUrl: optional(string()),
  });
}
