// How far a review has got.
export { Progress as ReviewSummary } from './comment.js';
