import { type ParameterDescription, type ParameterType, describeParameters } from '../catalogue/describe.ts';
import { MODELS, type ModelName } from './catalogue.ts';

export interface ModelDescription {
  name: ModelName;
  summary: string;
  reference?: string;
  resamplesInside: boolean;
  parameters: ParameterDescription<ParameterType | 'weights'>[];
}

export function describeModels(): ModelDescription[] {
  return MODELS.map(({ name, summary, reference, resamplesInside, params }) => ({
    name,
    summary,
    reference,
    resamplesInside,
    parameters: describeParameters(params),
  }));
}
