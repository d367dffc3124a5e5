declare module '*.mdx' {
  export const steps: import('../formats/lesson.ts').LessonOutline['steps'];
  const Words: import('mdx/types').MDXContent;
  export default Words;
}
