import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { Facetrate } from '../../infra/index.ts';

export function stackWith(props = {}, id = 'Default') {
  const app = new App({ context: { 'aws:cdk:disable-asset-staging': true, 'aws:cdk:bundling-stacks': [] } });
  const stack = new Stack(app, 'Facetrate');
  return { app, stack, facetrate: new Facetrate(stack, id, props) };
}

/** Fails on a circular dependency. */
export const templateWith = (props = {}) => Template.fromStack(stackWith(props).stack);

/** The resources of one type, each with its logical id. */
export const all = (template, type) =>
  Object.entries(template.findResources(`AWS::${type}`)).map(([id, resource]) => ({ id, ...resource }));

/** A template's value as text, with `<Id>` and `<Id.Attribute>` for references. */
export function flat(value) {
  if (value['Fn::Join']) return value['Fn::Join'][1].map(flat).join(value['Fn::Join'][0]);
  const reference = value.Ref ?? value['Fn::GetAtt']?.join('.');
  return reference ? `<${reference.replace(/[0-9A-F]{8}/, '')}>` : value;
}
