import { expose, transfer } from 'comlink';
import type { GasFrame } from '../../physics/gas/gasRun.ts';
import { GasHost, type GasRequest } from './gasHost.ts';

class WorkerHost extends GasHost {
  override advance(id: number, order: GasRequest): GasFrame {
    const frame = super.advance(id, order);
    return transfer(frame, [frame.positions.buffer, frame.bins.buffer]);
  }
}

expose(new WorkerHost());
