import { asGiven } from '../../formats/significantFigures.ts';

export const MASSES = [0.5, 1, 1.5, 2, 3, 4, 5, 6];

export const kilograms = (mass: number): string => `${asGiven(mass)}\u00a0kg`;
