import type { ReactNode } from 'react';
import './ui.css';

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="labelled">
      <h3>{label}</h3>
      {children}
    </div>
  );
}
