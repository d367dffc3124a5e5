import type { ReactNode } from 'react';
import {
  isSwitch,
  numberOf,
  NUMBERS,
  readNumber,
  showNumber,
  type NumberName,
} from '../../formats/numbers.ts';
import { useActions, useScene } from '../../store/sceneContext.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Switch } from '../controls/Switch.tsx';

/** A field for one of the scene's numbers. */
export function SceneField(props: {
  name: NumberName;
  label?: string;
}): ReactNode {
  const { name, label = NUMBERS[name].label } = props;
  const value = useScene((state) => numberOf(state.setup, name));
  const { change } = useActions();
  if (isSwitch(name)) {
    return (
      <Switch
        label={label}
        on={value === 1}
        onChange={(on) => change({ [name]: Number(on) })}
      />
    );
  }
  return (
    <NumberField
      label={label}
      shown={showNumber(name, value)}
      read={(text) => readNumber(name, text)}
      onChange={(typed) => change({ [name]: typed })}
      signed={NUMBERS[name].min < 0}
    />
  );
}
