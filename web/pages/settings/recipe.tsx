import type { JSX } from 'preact';
import type { RecipeName } from '../../../shared/config/recipe-settings.ts';
import { Check } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import type { EditorProps } from './edits.ts';

const RECIPES: Record<RecipeName, string> = {
  stacked: 'The usual choice: accurate, quick and cheap.',
  encoder:
    'Reads meaning as well as words. Choose it for reviews in several languages, or if you have only a few hundred. ' +
    'It is far slower, and needs ONNX Runtime to be installed where facetrate runs.',
  svr: 'The method of a research paper, kept for comparison. Every facet needs ratings.',
  bayes: 'The simplest method, and the least accurate. Every facet needs ratings.',
};

export function Recipe({ settings, onChange }: EditorProps): JSX.Element {
  return (
    <Card title="Recipe" about="How the model learns.">
      {(Object.keys(RECIPES) as RecipeName[]).map((recipe) => (
        <Check
          key={recipe}
          radio="recipe"
          checked={recipe === (settings.recipe ?? 'stacked')}
          onChange={() => onChange({ ...settings, recipe })}
        >
          <strong>{recipe}</strong> <span class="muted">{RECIPES[recipe]}</span>
        </Check>
      ))}
    </Card>
  );
}
