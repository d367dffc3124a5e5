export { parseNumber } from './parseNumber.ts';
