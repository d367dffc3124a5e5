export { parseNumber } from './parseNumber.ts';
export { readScene, writeScene } from './sceneFile.ts';
export { sceneLink } from './sceneLink.ts';
