import 'inter-ui/inter.css';
import 'source-serif/source-serif-text.css';
import './theme.css';
import './base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './pages/App.tsx';
import { loadFirstPage } from './pages/loadFirstPage.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

// Not `await`: a lesson's script imports this one, and would wait for it to finish.
void loadFirstPage().then(() =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
