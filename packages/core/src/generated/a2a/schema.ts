// Generated from scripts/codegen/a2a.ts by `npm run generate`. Do not edit.

import { array, boolean, looseObject, string } from 'valibot';
import { optional, plain } from '../../validators/valibot.ts';

export function buildParams() {
  return looseObject({});
}

export function buildExtension() {
  return looseObject({
    uri: string(),
    description: optional(string()),
    required: optional(boolean()),
    params: optional(plain(buildParams())),
  });
}

export function buildCapabilities() {
  return looseObject({
    streaming: optional(boolean()),
    pushNotifications: optional(boolean()),
    extensions: optional(array(buildExtension())),
  });
}

export function buildSkill() {
  return looseObject({
    id: string(),
    name: string(),
    description: string(),
    tags: array(string()),
    examples: optional(array(string())),
  });
}

export function buildProvider() {
  return looseObject({ organization: string(), url: string() });
}

export function buildCardV03() {
  return looseObject({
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
  return looseObject({
    url: string(),
    protocolBinding: string(),
    protocolVersion: string(),
    tenant: optional(string()),
  });
}

export function buildCardV1() {
  return looseObject({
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
