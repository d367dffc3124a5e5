import 'inter-ui/inter.css';
import 'source-serif/source-serif-text.css';
import './theme.css';
import './base.css';
import { StrictMode } from 'react';
import { App } from './pages/App.tsx';
import { loadFirstPage } from './pages/loadFirstPage.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

// The renderer is the largest file, so the others can run while it is still arriving.
const renderer = import('react-dom/client');

// Not `await`: a lesson's script imports this one, and would wait for it to finish.
void Promise.all([renderer, loadFirstPage()]).then(([{ createRoot }]) =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
