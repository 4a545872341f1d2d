import type { JSX } from 'preact';
import { isOverall } from '../../shared/text/facet-names.ts';
import { goTo, type Place } from '../state/place.ts';
import { labelOf } from '../wording.ts';
import { type Option, Tabs } from './controls.tsx';

/** The facet that the place names, or else the overall one, or else the first. */
export function chosenFacet<Facet extends { name: string }>(facets: Facet[], place: Place): Facet {
  return facets.find(({ name }) => name === place.facet) ?? facets.find(({ name }) => isOverall(name)) ?? facets[0];
}

export const overallFirst = <Facet extends { name: string }>(facets: Facet[]): Facet[] =>
  facets.toSorted((a, b) => Number(isOverall(b.name)) - Number(isOverall(a.name)));

export const facetOptions = (facets: { name: string }[]): Option[] =>
  overallFirst(facets).map(({ name }) => [name, labelOf(name)]);

export function FacetTabs({ facets, place }: { facets: { name: string }[]; place: Place }): JSX.Element {
  return (
    <Tabs
      label="Facet"
      value={chosenFacet(facets, place).name}
      options={facetOptions(facets)}
      onChange={(facet) => goTo({ ...place, facet, start: undefined })}
    />
  );
}
