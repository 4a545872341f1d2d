export type { ConfigInput as Config } from './config/config.ts';
export { FacetrateError } from './errors.ts';
export { loadModel, type Model, type RateOptions, type Review } from './model/model.ts';
export type { FacetReport, Report } from './model/report.ts';
export type { Evidence, FacetResult, Result } from './model/result.ts';
export type { Facet, Scale } from './reviews/facet.ts';
export { type RatedReview, type TrainOptions, type TrainResult, train } from './training/train.ts';
