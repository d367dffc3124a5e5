import { readAsText } from '../../components/controls/readAsText.ts';
import { checkFileSize, readScene } from '../../formats/sceneFile.ts';
import { inLabWords } from './refusal.ts';
import type { LabState } from './store/labState.ts';

/** A file that is refused leaves the open scene as it was. */
export async function openFile(
  file: File,
  { open, setNotice }: LabState['actions'],
): Promise<void> {
  try {
    checkFileSize(file.size);
    const scene = readScene(await readAsText(file));
    open({ scene, notice: { text: `Opened “${file.name}”.` } });
  } catch (error) {
    setNotice({
      text: `“${file.name}” was not opened. ${inLabWords(error as Error)}`,
      fault: true,
    });
  }
}

export function openDropped(
  [file, another]: File[],
  actions: LabState['actions'],
): void {
  if (another)
    actions.setNotice({ text: 'Drop one scene file at a time.', fault: true });
  else if (file) void openFile(file, actions);
}
