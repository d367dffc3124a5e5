/**
 * A SCORM 1.2 API with the faults of Moodle's. It starts from the values in
 * `launch`, and gives `post` only those that have changed since the last commit,
 * whether or not that commit arrived. It uses nothing from outside itself, so
 * that a browser test can put it in a page.
 */
export function standInApi(launch, post) {
  const STATUS = 'cmi.core.lesson_status';
  const FORMATS = [
    [/status$/, /^(passed|completed|failed|incomplete|browsed)$/],
    [/score\.(raw|min|max)$/, /^(100(\.0+)?|\d\d?(\.\d\d?)?)$/],
    [/suspend_data$/, /^.{0,4096}$/s],
    [/exit$/, /^(time-out|suspend|logout|)$/],
    [/session_time$/, /^\d{2,4}:\d\d:\d\d$/],
    [/\.id$/, /^[!-~]{1,255}$/],
    [/\.type$/, /^(choice|fill-in|likert|numeric)$/],
    [/\.result$/, /^(correct|wrong|unanticipated|neutral)$/],
    [/(student_response|lesson_location)$/, /^.{0,255}$/s],
  ];
  const indexIn = (name) => Number(/^cmi\.interactions\.(\d+)/.exec(name)?.[1]);
  const values = { [STATUS]: 'not attempted', ...launch };
  let counted = { ...values };
  let isRunning = false;
  const count = () =>
    new Set(Object.keys(values).map(indexIn).filter(Number.isInteger)).size;

  function commit() {
    const changed = Object.entries(values).filter(
      ([name, value]) =>
        value !== counted[name] && !name.endsWith('session_time'),
    );
    counted = { ...values };
    return String(post(Object.fromEntries(changed)));
  }

  return {
    LMSInitialize() {
      const wasRunning = isRunning;
      isRunning = true;
      return String(!wasRunning);
    },
    LMSGetValue(name) {
      if (!isRunning) return '';
      return name === 'cmi.interactions._count'
        ? count()
        : (values[name] ?? '');
    },
    LMSSetValue(name, value) {
      const [, format] = FORMATS.find(([end]) => end.test(name)) ?? [];
      if (!isRunning || !format?.test(value) || indexIn(name) > count())
        return 'false';
      // A score is kept as a number, so "75.0" is no change from "75".
      values[name] = name.includes('.score.') ? String(Number(value)) : value;
      return 'true';
    },
    LMSCommit: () => (isRunning ? commit() : 'false'),
    LMSFinish() {
      if (!isRunning) return 'false';
      isRunning = false;
      if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
      return commit();
    },
  };
}
