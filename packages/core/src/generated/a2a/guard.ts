// Generated from scripts/codegen/a2a.ts by `npm run generate`. Do not edit.

import { isJsonObject, isKeyed } from '../../validators/checks/json.ts';
import { expected, missingKeys, notAnObject } from '../../validators/faults.ts';
import { below, type Place } from '../../validators/place.ts';

export function isParams(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);

  return isJsonObject(value) || notAnObject(at, value);
}

export function isExtension(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'uri':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'description':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'required':
        if (
          !(
            field === undefined ||
            typeof field === 'boolean' ||
            expected(below(at, value, key), field, 'true or false')
          )
        )
          return false;
        break;
      case 'params':
        if (!(field === undefined || isParams(field) || (at && isParams(field, below(at, value, key)))))
          return false;
        break;
    }
  }
  return found === 1 || missingKeys(at, value, ['uri']);
}

export function isExtensionList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isExtension(item) || (at && isExtension(item, below(at, value, index))))) return false;
  }
  return true;
}

export function isCapabilities(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'streaming':
        if (
          !(
            field === undefined ||
            typeof field === 'boolean' ||
            expected(below(at, value, key), field, 'true or false')
          )
        )
          return false;
        found++;
        break;
      case 'pushNotifications':
        if (
          !(
            field === undefined ||
            typeof field === 'boolean' ||
            expected(below(at, value, key), field, 'true or false')
          )
        )
          return false;
        found++;
        break;
      case 'extensions':
        if (
          !(
            field === undefined ||
            isExtensionList(field) ||
            (at && isExtensionList(field, below(at, value, key)))
          )
        )
          return false;
        found++;
        break;
    }
  }
  return found > 0 || isJsonObject(value) || notAnObject(at, value);
}

export function isStringList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' || expected(below(at, value, index), item, 'a string'))) return false;
  }
  return true;
}

export function isSkill(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const idField = value.id;
  if (!(typeof idField === 'string' || expected(below(at, value, 'id'), idField, 'a string'))) return false;
  const nameField = value.name;
  if (!(typeof nameField === 'string' || expected(below(at, value, 'name'), nameField, 'a string')))
    return false;
  const descriptionField = value.description;
  if (
    !(
      typeof descriptionField === 'string' ||
      expected(below(at, value, 'description'), descriptionField, 'a string')
    )
  )
    return false;
  const tagsField = value.tags;
  if (!(isStringList(tagsField) || (at && isStringList(tagsField, below(at, value, 'tags'))))) return false;
  const examplesField = value.examples;
  if (
    !(
      examplesField === undefined ||
      isStringList(examplesField) ||
      (at && isStringList(examplesField, below(at, value, 'examples')))
    )
  )
    return false;
  return true;
}

export function isSkillList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isSkill(item) || (at && isSkill(item, below(at, value, index))))) return false;
  }
  return true;
}

export function isProvider(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const organizationField = value.organization;
  if (
    !(
      typeof organizationField === 'string' ||
      expected(below(at, value, 'organization'), organizationField, 'a string')
    )
  )
    return false;
  const urlField = value.url;
  if (!(typeof urlField === 'string' || expected(below(at, value, 'url'), urlField, 'a string')))
    return false;
  return true;
}

export function isCardV03(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'name':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'description':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'version':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'capabilities':
        if (!(isCapabilities(field) || (at && isCapabilities(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'defaultInputModes':
        if (!(isStringList(field) || (at && isStringList(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'defaultOutputModes':
        if (!(isStringList(field) || (at && isStringList(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'skills':
        if (!(isSkillList(field) || (at && isSkillList(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'protocolVersion':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'url':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'provider':
        if (!(field === undefined || isProvider(field) || (at && isProvider(field, below(at, value, key)))))
          return false;
        break;
      case 'iconUrl':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'documentationUrl':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'preferredTransport':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
    }
  }
  return (
    found === 9 ||
    missingKeys(at, value, [
      'name',
      'description',
      'version',
      'capabilities',
      'defaultInputModes',
      'defaultOutputModes',
      'skills',
      'protocolVersion',
      'url',
    ])
  );
}

export function isSupportedInterface(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const urlField = value.url;
  if (!(typeof urlField === 'string' || expected(below(at, value, 'url'), urlField, 'a string')))
    return false;
  const protocolBindingField = value.protocolBinding;
  if (
    !(
      typeof protocolBindingField === 'string' ||
      expected(below(at, value, 'protocolBinding'), protocolBindingField, 'a string')
    )
  )
    return false;
  const protocolVersionField = value.protocolVersion;
  if (
    !(
      typeof protocolVersionField === 'string' ||
      expected(below(at, value, 'protocolVersion'), protocolVersionField, 'a string')
    )
  )
    return false;
  const tenantField = value.tenant;
  if (
    !(
      tenantField === undefined ||
      typeof tenantField === 'string' ||
      expected(below(at, value, 'tenant'), tenantField, 'a string')
    )
  )
    return false;
  return true;
}

export function isSupportedInterfaceList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');

  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isSupportedInterface(item) || (at && isSupportedInterface(item, below(at, value, index)))))
      return false;
  }
  return true;
}

export function isCardV1(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'name':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'description':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'version':
        if (!(typeof field === 'string' || expected(below(at, value, key), field, 'a string'))) return false;
        found++;
        break;
      case 'capabilities':
        if (!(isCapabilities(field) || (at && isCapabilities(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'defaultInputModes':
        if (!(isStringList(field) || (at && isStringList(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'defaultOutputModes':
        if (!(isStringList(field) || (at && isStringList(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'skills':
        if (!(isSkillList(field) || (at && isSkillList(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'supportedInterfaces':
        if (
          !(isSupportedInterfaceList(field) || (at && isSupportedInterfaceList(field, below(at, value, key))))
        )
          return false;
        found++;
        break;
      case 'provider':
        if (!(field === undefined || isProvider(field) || (at && isProvider(field, below(at, value, key)))))
          return false;
        break;
      case 'iconUrl':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
      case 'documentationUrl':
        if (
          !(
            field === undefined ||
            typeof field === 'string' ||
            expected(below(at, value, key), field, 'a string')
          )
        )
          return false;
        break;
    }
  }
  return (
    found === 8 ||
    missingKeys(at, value, [
      'name',
      'description',
      'version',
      'capabilities',
      'defaultInputModes',
      'defaultOutputModes',
      'skills',
      'supportedInterfaces',
    ])
  );
}
