/** The console, and every route that has no function of its own. */
export { answerRequest as handler } from './runtime/http.ts';
