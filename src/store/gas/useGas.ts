import { useStore } from 'zustand';
import { useActions } from '../sceneContext.ts';
import { GasSession, type GasView } from './gasSession.ts';

/** By the scene's actions, which every copy of its store shares. */
const sessions = new WeakMap<object, GasSession>();

function sessionFor(actions: object): GasSession {
  const session = sessions.get(actions) ?? new GasSession();
  sessions.set(actions, session);
  return session;
}

export function useGasSession(): GasSession {
  return sessionFor(useActions());
}

export function useGas<T>(select: (view: GasView) => T): T {
  return useStore(useGasSession().view, select);
}
